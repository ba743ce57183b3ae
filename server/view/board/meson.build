board_view_sources = files()
