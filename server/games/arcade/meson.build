arcade_sources = files(
  'buttons.c', 'cabinet.c', 'consent.c', 'join_requests.c', 'party.c', 'prompts.c', 'results.c',
  'scene.c',
  'collect/collect.c', 'collect/par.c', 'collect/replay.c', 'collect/scene.c', 'collect/tour.c',
  'maze/about.c', 'maze/blinky.c', 'maze/clock.c', 'maze/clyde.c', 'maze/ghost.c', 'maze/hero.c',
  'maze/inky.c', 'maze/maze.c', 'maze/menu.c', 'maze/phantom.c', 'maze/pinky.c', 'maze/scene.c',
)
