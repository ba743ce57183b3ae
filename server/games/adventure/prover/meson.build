prover_sources = files(
  'actions.c', 'bound.c', 'dead_ends.c', 'deeds.c', 'doubts.c', 'effects.c', 'estimate.c', 'explain.c',
  'facts.c', 'leftovers.c', 'map.c', 'model.c', 'moves.c', 'needed.c', 'outcomes.c', 'plans.c', 'races.c',
  'reading.c', 'run.c', 'search.c', 'shadows.c', 'state.c', 'verdict.c', 'wants.c', 'warnings.c',
)
