board_file_sources = files()
