adventure_command_sources = files()
