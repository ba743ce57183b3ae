board_view_sources = files(
  'board.c', 'frames.c', 'glyphs.c', 'keys.c', 'panels.c', 'picture.c', 'screen.c', 'window.c',
  'words.c',
)
