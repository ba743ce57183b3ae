arcade_command_sources = files('arcade.c')
