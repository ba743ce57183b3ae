asset_files = custom_target('assets',
  command: [find_program('make_assets.py'), '@OUTDIR@'],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  depend_files: files(
    'figures.py', 'pictures.py', 'scenery.py', 'synthesiser.py', 'sounds.txt',
    'art/ground.txt', 'art/palette.txt', 'art/rook.txt', 'art/spirits.txt', 'art/things.txt',
  ),
  output: [
    'sprites.bmp', 'sprites.json', 'start.wav', 'chomp.wav', 'cherry.wav', 'ghost.wav',
    'death.wav', 'collect.wav', 'door.wav', 'win.wav', 'phantom.wav',
  ],
)
