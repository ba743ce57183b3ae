arcade_command_sources = files('arcade.c', 'maze.c', 'party.c', 'play.c', 'sight.c', 'steer.c')
