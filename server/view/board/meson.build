board_view_sources = files('board.c')
