adventure_sources = files()
