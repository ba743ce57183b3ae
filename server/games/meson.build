subdir('adventure/prover')
subdir('adventure/solver')
subdir('adventure')
subdir('arcade')

games = declare_dependency(
  link_with: static_library('games',
    files('listing.c', 'names.c', 'players.c', 'typing.c', 'world_change.c', 'world_summary.c')
      + prover_sources + solver_sources + adventure_sources + arcade_sources,
    dependencies: [sim, lua, maths],
  ),
  dependencies: [sim, lua, maths],
)
