adventure_command_sources = files(
  'carrying.c',
  'commands.c',
  'go.c',
  'looking.c',
  'map.c',
  'map_drawing.c',
  'map_sheet.c',
  'map_words.c',
  'moving.c',
  'talking.c',
  'using.c',
)
