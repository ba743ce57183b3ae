# One of everything, close together.
title: The Small School
rooms: school.txt
goal: rodney
kinds:
  brass_key: {like: key}
  iron_key: {like: key}
  chest: {like: box, key: brass_key}
locks:
  - {between: [Pond, Vault], key: iron_key}
place:
  - {kind: brass_key, rooms: [Gate]}
  - {kind: chest, rooms: [Shed]}
  - {kind: iron_key, inside: chest}
  - {kind: rodney, rooms: [Vault]}
  - {kind: nefarious, rooms: [Pond]}
  - {kind: companion, rooms: [Shed]}
  - {kind: treasure, rooms: [Gate]}
  - {kind: radioactive, rooms: [Shed]}
  - {kind: poutine, rooms: [Pond]}
cabinets:
  - {file: yard.ber, room: 2}
  - {file: ring.maze, room: 2}
