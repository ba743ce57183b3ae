convert_needs = [load, maths]
convert = declare_dependency(
  link_with: static_library('convert',
    files(
      'circle.c', 'convert.c', 'directions.c', 'merc.c', 'nouns.c', 'old_world.c', 'prose.c',
      'records.c', 'report.c', 'resets.c', 'scanner.c', 'sources.c', 'start.c', 'write_exits.c',
      'write_kinds.c', 'write_rooms.c', 'writer.c',
    ),
    dependencies: convert_needs,
  ),
  dependencies: convert_needs,
)
