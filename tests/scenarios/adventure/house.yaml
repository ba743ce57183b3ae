# The scenarios' world. Its own kinds leave nothing to chance, and scenarios put them where needed.
rooms: house.txt
goal: rodney
story: The raven has flown.
ending: The raven is home.
kinds:
  brass_key: {like: key}
  iron_key: {like: key}
  chest: {like: box, key: brass_key}
  poet: {like: humanities, phone_percent: 0}
  baker: {like: physics, phone_percent: 0, radioactive_percent: 0}
  boffin: {like: physics, phone_percent: 0, radioactive_percent: 100}
  broker: {like: business, phone_percent: 0}
  coder: {like: cs, phone_percent: 0}
  saint: {like: cs, phone_percent: 100, honest_percent: 100}
  cheat: {like: business, phone_percent: 100, honest_percent: 0}
  mover: {like: nefarious, phone_percent: 0, move_percent: 100}
  vandal: {like: nefarious, phone_percent: 0, move_percent: 0}
  fridge: {like: vending, stock: 2, bad_percent: 0}
  bin: {like: vending, bad_percent: 100}
locks:
  - {between: [Study, Vault], key: brass_key}
place:
  - {kind: brass_key, rooms: [Garden]}
  - {kind: rodney, rooms: [Vault]}
