# A zone that the soak adds to Nether Wick, for a scene, a script and fights near the entrance.
scripts: [fair.lua]
reset_seconds: 20
rooms:
  fair:
    description: It is day 0 of the fair.
    contents: [juggler, 4 rat]
    exits: {up: green}
kinds:
  juggler: {like: character}
flags: {praying: player, prayers: {scope: world, counter: true}}
rules:
  - when: pray
    if: not praying
    then: [{set: praying}, You kneel., {wait: 5}, {add: prayers}, {clear: praying}, You are heard.]
  - {when: tidy tail, then: [{take: rat_tail}, You throw it to the crows.]}
  - {when: tidy bun, then: [{take: bun}, You throw it to the crows.]}
