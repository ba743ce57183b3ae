title: The Shore
rooms:
  beach:
    description: Shingle and weed.
    contents: [gull]
    exits: {west: jetty, southeast: rock_pool}
  rock_pool:
kinds:
  gull:
    like: character
    moves: wander
    rooms: [beach, rock_pool, jetty]
    lines: ["{thing} eyes your pockets."]
