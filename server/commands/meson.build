subdir('adventure')
subdir('arcade')

commands = declare_dependency(
  link_with: static_library('commands',
    files('common.c', 'help.c', 'match.c', 'modules/commands.c',
      'scores.c', 'speech.c', 'table.c', 'who.c')
      + adventure_command_sources + arcade_command_sources,
    dependencies: games,
  ),
  dependencies: games,
)
