plan_sources = files('deal.c', 'explorer.c', 'plan.c', 'solve.c')
