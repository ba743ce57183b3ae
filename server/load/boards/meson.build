board_file_sources = files('ber.c', 'maze.c', 'scoring.c', 'sheet.c')
