subdir('boards')

load_sources = files(
  'draft.c', 'faults.c', 'generate.c', 'load.c', 'proof.c', 'puzzles.c', 'reading.c', 'report.c',
  'report_map.c', 'retired_kinds.c', 'room_file.c', 'room_line.c', 'room_shape.c',
  'syntax_fault.c', 'walkthrough.c', 'warnings.c',
  'manifest/cabinets.c', 'manifest/confinement.c', 'manifest/document.c', 'manifest/document_parse.c', 'manifest/doors.c',
  'manifest/exit_names.c', 'manifest/exits.c', 'manifest/kinds.c', 'manifest/locks.c',
  'manifest/manifest.c', 'manifest/names.c', 'manifest/placements.c', 'manifest/rooms.c',
  'manifest/outfits.c', 'open_world.c',
  'manifest/scripts.c', 'manifest/sections.c',
  'manifest/rules/conditions.c', 'manifest/rules/effects.c', 'manifest/rules/flags.c',
  'manifest/rules/habits.c', 'manifest/rules/quests.c', 'manifest/rules/rules.c',
  'manifest/rules/nouns.c', 'manifest/rules/scenery.c', 'manifest/rules/spelling.c',
  'manifest/rules/words.c',
  'manifest/document_json.c',
  'tree/diff.c', 'tree/exits.c', 'tree/files.c', 'tree/kinds.c', 'tree/load.c', 'tree/merge.c',
  'tree/merge_lists.c', 'tree/patch.c', 'tree/rooms.c', 'tree/world.c', 'tree/yaml_write.c',
)

load_needs = [games, jansson, sodium, yaml]
load = declare_dependency(
  link_with: static_library('load', load_sources + board_file_sources, dependencies: load_needs),
  dependencies: load_needs,
)
