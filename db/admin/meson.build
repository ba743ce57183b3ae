rookery_admin = executable('rookery-admin',
  files(
    'groups.c', 'moderation.c', 'rosters.c',
    'accounts.c', 'admin.c', 'check.c', 'control.c', 'files.c', 'lists.c', 'main.c',
    'operate.c', 'print.c', 'saves.c', 'settings.c', 'shell.c',
    'database.c',
    'talk.c',
    'zones.c',
  ),
  dependencies: operations,
  install: true,
)
