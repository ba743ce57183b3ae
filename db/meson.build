# In the order in which they run. A file belongs to the format whose number starts its name.
# Once a format is released, its files never change: add the next format.
migrations = custom_target('migrations',
  input: files(
    'migrations/001-first.sql',
    'migrations/002-columns.sql',
    'migrations/002-people.sql',
    'migrations/002-worlds.sql',
    'migrations/002-views.sql',
    'migrations/002-modules.sql',
    'migrations/002-rules.sql',
  ),
  output: 'migrations.c',
  command: [embed, '@OUTPUT@', 'db_migrations', meson.current_source_dir(), '@INPUT@'],
)

db_needs = [common, sqlite, sodium, threads]
db = declare_dependency(
  link_with: static_library('db',
    files(
      'accounts.c', 'backup.c', 'check.c', 'db.c', 'entities.c', 'log.c', 'moderation.c', 'open.c',
      'password.c', 'reports.c', 'requests.c', 'saves.c', 'schema.c', 'scores.c', 'sql.c', 'status.c',
      'world_parts.c', 'worlds.c',
      'counters.c', 'files.c', 'guard.c', 'recover.c', 'rotation.c', 'stale_log.c', 'untrusted.c', 'watch.c',
    ),
    migrations,
    dependencies: db_needs,
  ),
  dependencies: db_needs,
)

# The program needs the store, which comes after this file, so it is built in admin/ and linked to.
custom_target('rookery-admin-link',
  output: 'rookery-admin',
  command: ['ln', '-sf', 'admin/rookery-admin', '@OUTPUT@'],
  build_by_default: true,
)
