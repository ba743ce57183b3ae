sim = declare_dependency(
  link_with: static_library('sim',
    files(
      'entity.c', 'event.c', 'grid.c', 'kind.c', 'marks.c', 'random.c', 'restore.c', 'schedule.c',
      'score.c', 'search.c', 'sim.c', 'wording.c', 'world.c',
    ),
    dependencies: common,
  ),
  dependencies: common,
)
