operations_needs = [store, games]
operations = declare_dependency(
  link_with: static_library('operations',
    files('accounts.c', 'files.c', 'moderation.c', 'names.c', 'operation.c', 'replacing.c',
      'player_reports.c', 'talk.c',
      'export_world.c', 'saves.c',
      'settings.c', 'table.c'),
    dependencies: operations_needs,
  ),
  dependencies: operations_needs,
)
