subdir('adventure')
subdir('arcade')

commands = declare_dependency(
  link_with: static_library('commands',
    files('command.c', 'common.c', 'context.c', 'help.c', 'line.c', 'match.c',
      'modules/commands.c', 'modules/company.c', 'modules/fights.c', 'modules/shops.c',
      'scores.c', 'scripted.c', 'signposts.c', 'socials.c', 'speech.c', 'table.c', 'who.c')
      + adventure_command_sources + arcade_command_sources,
    dependencies: games,
  ),
  dependencies: games,
)
