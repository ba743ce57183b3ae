subdir('board')

view = declare_dependency(
  link_with: static_library('view',
    files('audience.c', 'broadcasts.c', 'deeds.c', 'gmcp_event.c', 'gmcp_room.c', 'gmcp_state.c',
          'prose.c', 'room.c', 'stale.c', 'summary.c', 'tally.c', 'view.c')
      + board_view_sources,
    dependencies: sim,
  ),
  dependencies: sim,
)
