arcade_command_sources = files()
