# The default world comes first.
world_names = [
  'campus.yaml', 'campus.txt',
  'halcyon.yaml', 'halcyon.txt',
  'maps/porch.ber', 'maps/pantry.ber', 'maps/orchard.ber', 'maps/cloister.ber',
  'maps/switchback.ber', 'maps/archive.ber', 'maps/catacombs.ber', 'maps/citadel.ber',
  'maps/rooftops.ber',
  'mazes/belfry.maze', 'mazes/crossroads.maze', 'mazes/labyrinth.maze',
]

world_files = custom_target('world_files',
  input: world_names,
  output: 'world_files.c',
  command: [embed, '@OUTPUT@', 'shipped_world_files', meson.current_source_dir(), '@INPUT@'],
)

install_data(world_names, install_dir: data_dir / 'worlds', preserve_path: true)

# Only the default world is ever read from the program, so these are just installed.
install_data(
  'slackwater.yaml', 'slackwater/grounds.yaml', 'slackwater/house.yaml', 'slackwater/upstairs.yaml',
  'slackwater/cellars.yaml', 'slackwater/people.yaml', 'slackwater/case.yaml', 'slackwater/quests.yaml',
  install_dir: data_dir / 'worlds', preserve_path: true,
)
install_data(
  'netherwick.yaml', 'netherwick/things.yaml', 'netherwick/village.yaml', 'netherwick/meadows.yaml',
  'netherwick/marsh.yaml', 'netherwick/waxworks.yaml', 'netherwick/quests.yaml',
  install_dir: data_dir / 'worlds', preserve_path: true,
)
install_data(
  'duck.yaml', 'duck/dice.lua', 'duck/parrot.lua', 'duck/ferryman.lua',
  install_dir: data_dir / 'worlds',
  preserve_path: true,
)
