# One of everything, close together.
title: The Small School
rooms: school.txt
goal: rodney
kinds:
  brass_key: {like: key}
  iron_key: {like: key}
  chest: {like: box, key: brass_key}
  nefarious: {beat_seconds: 1, rest_seconds: 3, move_percent: 70}
  cs: {rest_seconds: 0, phone_percent: 0}
  business: {rest_seconds: 0, price: 2}
  player: {hunger_seconds: 1, battery_seconds: 2}
locks:
  - {between: [Pond, Vault], key: iron_key}
place:
  - {kind: brass_key, rooms: [Gate]}
  - {kind: chest, rooms: [Shed]}
  - {kind: iron_key, inside: chest}
  - {kind: rodney, rooms: [Vault]}
  - {kind: nefarious, rooms: [Shed]}
  - {kind: cs, rooms: [Gate]}
  - {kind: business, rooms: [Gate]}
  - {kind: humanities, rooms: [Gate]}
  - {kind: vending, rooms: [Gate]}
  - {kind: companion, rooms: [Shed]}
  - {kind: treasure, rooms: [Gate]}
  - {kind: radioactive, rooms: [Gate]}
  - {kind: poutine, rooms: [Pond]}
cabinets:
  - {file: yard.ber, room: 2}
  - {file: ring.maze, room: 2}
