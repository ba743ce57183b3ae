adventure_sources = files('adventure.c')
