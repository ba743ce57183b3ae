adventure_command_sources = files(
  'carrying.c',
  'commands.c',
  'go.c',
  'leaving.c',
  'looking.c',
  'map.c',
  'map_drawing.c',
  'moving.c',
  'talking.c',
  'topics.c',
  'using.c',
)
