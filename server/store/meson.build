subdir('parts')

store_needs = [db, load, sim]
store = declare_dependency(
  link_with: static_library('store',
    files('best_scores.c', 'read_game.c', 'store.c', 'stored_world.c', 'syncer.c', 'write_game.c'),
    files('format1.c', 'keeper.c', 'repair.c', 'world_cache.c', 'world_merge.c',
      'live_game.c', 'world_restore.c',
      'world_update.c'),
    world_files,
    part_sources,
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
