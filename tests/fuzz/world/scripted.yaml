entrance: hall
needs: [hunger, battery]
fights: true
include: [annexe.yaml]
scripts: [calls.lua]
rooms:
  hall:
    contents: [cat, gem, bag, table, brass_key, food, friend]
    exits: {north: {to: yard, door: oak door, key: brass_key}, down: {to: pit, one_way: true}}
  yard: {contents: [cat, physics, nefarious, gem], exits: {east: annexe}}
  pit: {dark: true, contents: [vending, box]}
kinds:
  cat: {like: character, moves: wander, step_seconds: 1, level: 1, carries: [2 gem]}
  gem: {like: thing, wearable: true}
  probe: {like: thing}
  bag: {like: container}
  table: {like: surface}
  brass_key: {like: key}
  friend: {like: companion}
flags: {lit: {scope: world, lasts: 2}, score: {scope: player, counter: true}}
quests: {tour: {title: Tour, steps: [{name: Score, done: score >= 1}], reward: [{call: later}]}}
rules: [{when: chant, then: [{call: later}, {give: gem}]}]
