store_needs = [db, load, sim]
store = declare_dependency(
  link_with: static_library('store',
    files('best_scores.c', 'read_game.c', 'store.c', 'stored_world.c', 'syncer.c', 'write_game.c'),
    files('keeper.c', 'repair.c'),
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
