subdir('boards')

load = declare_dependency(
  link_with: static_library('load',
    files('faults.c') + board_file_sources,
    dependencies: [games, yaml],
  ),
  dependencies: [games, yaml],
)
