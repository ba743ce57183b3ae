adventure_command_sources = files('commands.c')
