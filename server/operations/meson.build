operations_needs = [store, building, games]
operations = declare_dependency(
  link_with: static_library('operations',
    files(
      'csv.c', 'diff.c', 'groups.c', 'lists.c', 'personal_data.c', 'table_format.c',
      'roster/import.c', 'roster/layout.c', 'roster/match.c', 'roster/passwords.c', 'roster/read.c',
      'roster/real_names.c',
      'accounts.c', 'building.c', 'files.c', 'moderation.c', 'names.c', 'operation.c', 'replacing.c',
      'player_reports.c', 'talk.c',
      'export_world.c', 'saves.c',
      'settings.c', 'table.c'),
    dependencies: operations_needs,
  ),
  dependencies: operations_needs,
)
