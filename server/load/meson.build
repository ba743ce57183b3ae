subdir('boards')

load_sources = files(
  'check.c', 'draft.c', 'faults.c', 'generate.c', 'load.c', 'proof.c', 'reading.c', 'report.c',
  'report_map.c', 'room_file.c', 'room_line.c', 'room_shape.c', 'syntax_fault.c', 'warnings.c',
  'manifest/cabinets.c', 'manifest/document.c', 'manifest/document_open.c', 'manifest/kinds.c',
  'manifest/locks.c', 'manifest/manifest.c', 'manifest/names.c', 'manifest/placements.c',
)

load = declare_dependency(
  link_with: static_library('load', load_sources + board_file_sources, dependencies: [games, yaml]),
  dependencies: [games, yaml],
)
