sim = declare_dependency(
  link_with: static_library('sim',
    files(
      'amend.c', 'carry_over.c', 'entity.c', 'event.c', 'grid.c', 'journal.c', 'kind.c', 'layout.c', 'marks.c', 'prompts.c',
      'random.c', 'restore.c', 'room_match.c', 'rooms.c', 'schedule.c', 'score.c', 'search.c',
      'sim.c', 'undo.c', 'variables.c', 'wording.c', 'world.c', 'world_kinds.c',
      'layout/block.c', 'layout/position_table.c',
    ),
    dependencies: common,
  ),
  dependencies: common,
)
