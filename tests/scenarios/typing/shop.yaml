title: The Shop
rooms:
  shop:
    name: Shop
    description: Two stone lions flank the counter. A notice hangs by the stairs.
    scenery:
      portrait painting: An admiral, who disapproves.
      red lever: It is red.
      blue lever: It is blue.
    contents: [apple, apple, apple, red_key, gold_key, pepper, table, chest, cloak, note, butler]
    exits:
      east: yard
      up: attic
      down: cellar
  yard:
    name: Yard
    scenery: {hut shed: It leans.}
    contents: [lamp, idol]
    exits:
      in: hut
      north: {to: lane, door: oak door, state: closed}
      south: {to: pond, door: iron door, state: closed}
  hut: {name: Garden Hut, exits: {chute: {to: pond, one_way: true}}}
  lane: {name: Lane}
  pond: {name: Pond}
  attic: {name: Attic}
  cellar:
    name: Cellar
    dark: true
    scenery: {rack: It is empty.}
    contents: [coin]
kinds:
  apple: {like: thing}
  red_key: {like: key}
  gold_key: {like: key}
  pepper: {like: thing, noun: salt and pepper}
  table: {like: surface}
  chest: {like: container, closed: true, fixed: true}
  cloak: {like: thing, wearable: true}
  note: {like: thing, text: Mind the step.}
  lamp: {like: thing, light: true}
  idol: {like: thing}
  coin: {like: thing}
  gem: {like: thing}
  butler:
    like: character
    greeting: He bows.
    topics:
      ghost spirit: He goes pale.
place: [{kind: gem, inside: chest}]
flags: {warned: player}
rules:
  - {when: take idol, then: The idol bites.}
  - {when: pull red lever, then: Clunk.}
  - {when: pull blue lever, then: Clink.}
  - {when: wind lamp, then: It whirs.}
  - {when: say open sesame, then: The wall groans.}
  - {when: answer echo, then: Correct.}
  - {when: open portrait, then: It swings out.}
  - {when: look portrait, in: shop, if: not warned, then: [{set: warned}, {tell: He glares.}]}
  - {when: west, in: shop, then: The wall is painted on.}
  - {when: north, in: yard, if: warned, then: A goose blocks the way.}
  - {when: chute, in: attic, then: It is bricked up.}
  - {when: give apple to butler, then: He polishes it.}
  - {when: use red key on door, in: attic, then: A trapdoor opens.}
  - {when: unlock chest, if: has gold_key, then: It was never locked.}
  - {when: lock chest, if: has idol, then: Click., else: The idol is the key.}
  - {when: leave, in: attic, then: You jump.}
  - {after: say thanks, then: The house creaks.}
quests:
  light:
    title: Let there be light
    steps: [{name: Find a lamp, done: has lamp, hint: Try the yard.}]
