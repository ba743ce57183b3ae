board_file_sources = files('ber.c', 'maze.c', 'sheet.c')
