part_sources = files(
  'boards.c', 'details.c', 'image.c', 'json_scan.c', 'kinds.c', 'origins.c', 'placements.c', 'plan.c',
  'reader.c', 'rooms.c', 'rules.c', 'scripts.c',
)
