admin_needs = [operations]
roster = declare_dependency(
  link_with: static_library('roster', files('csv.c', 'roster.c'), dependencies: admin_needs),
  dependencies: admin_needs,
)

rookery_admin = executable('rookery-admin',
  files(
    'account_import.c', 'accounts.c', 'admin.c', 'bans.c', 'check.c', 'control.c', 'diff.c', 'files.c', 'lists.c', 'main.c',
    'operate.c', 'print.c', 'saves.c', 'settings.c', 'shell.c',
    'database.c',
    'talk.c',
  ),
  dependencies: roster,
  install: true,
)
