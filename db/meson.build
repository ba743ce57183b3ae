# In the order in which they run. A file belongs to the format whose number starts its name.
# Once a format is released, its files never change: add the next format.
migration_files = files(
  'migrations/001-first.sql',
  'migrations/002-columns.sql',
  'migrations/002-people.sql',
  'migrations/002-talk.sql',
  'migrations/002-groups.sql',
  'migrations/002-worlds.sql',
  'migrations/002-kinds.sql',
  'migrations/002-views.sql',
  'migrations/002-modules.sql',
  'migrations/002-rules.sql',
  'migrations/002-building.sql',
  'migrations/002-merging.sql',
  'migrations/002-edits.sql',
  'migrations/002-copies.sql',
)
migrations = custom_target('migrations',
  input: migration_files,
  output: 'migrations.c',
  command: [embed, '@OUTPUT@', 'db_migrations', meson.current_source_dir(), '@INPUT@'],
)

# What the migrations make of nothing. Running them takes longer than exporting a small game.
empty_database = custom_target('empty-database',
  input: custom_target('empty.sqlite',
    input: migration_files,
    output: 'empty.sqlite',
    command: [find_program('make_empty.sh'), find_program('sqlite3'), '@OUTPUT@', '@INPUT@'],
  ),
  output: 'empty_database.c',
  command: [embed, '@OUTPUT@', 'db_empty_database', meson.current_build_dir(), '@INPUT@'],
)

db_needs = [common, sqlite, sodium, threads]
db = declare_dependency(
  link_with: static_library('db',
    files(
      'address_range.c', 'groups.c', 'personal_data.c', 'prune.c', 'save_rows.c',
      'accounts.c', 'backup.c', 'building.c', 'check.c', 'db.c', 'entities.c', 'log.c', 'moderation.c', 'open.c',
      'password.c', 'reports.c', 'requests.c', 'saves.c', 'schema.c', 'scores.c', 'sql.c', 'status.c',
      'world_bases.c', 'world_kinds.c', 'world_parts.c', 'worlds.c',
      'evidence.c', 'mail.c', 'talk.c',
      'checkpoint.c', 'counters.c', 'files.c', 'guard.c', 'recover.c', 'restart_outcome.c', 'rotation.c', 'stale_log.c', 'untrusted.c', 'watch.c',
    ),
    migrations,
    empty_database,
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
