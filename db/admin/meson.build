admin_needs = [store, games]
roster = declare_dependency(
  link_with: static_library('roster', files('csv.c', 'roster.c'), dependencies: admin_needs),
  dependencies: admin_needs,
)

rookery_admin = executable('rookery-admin',
  files(
    'account_import.c', 'accounts.c', 'admin.c', 'bans.c', 'check.c', 'diff.c', 'files.c', 'lists.c', 'main.c',
    'print.c', 'requests.c', 'saves.c', 'settings.c', 'shell.c',
    'database.c',
  ),
  dependencies: roster,
  install: true,
)
