solver_sources = files('deal.c', 'explorer.c', 'solve.c')
