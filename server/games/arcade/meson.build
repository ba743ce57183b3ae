arcade_sources = files()
