subdir('adventure/plan')
subdir('adventure')
subdir('arcade')

games = declare_dependency(
  link_with: static_library('games',
    files('players.c') + plan_sources + adventure_sources + arcade_sources,
    dependencies: sim,
  ),
  dependencies: sim,
)
