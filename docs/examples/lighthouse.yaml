title: Gull Rock
story: The light is out, and the mail boat is due at midnight.
rooms:
  jetty:
    description: Wet planks, and a path up the rock.
    exits:
      north: yard
  yard:
    description: The tower stands over a low cottage.
    exits:
      east: {to: kitchen, door: green door, key: iron_key}
      ladder: gallery
    contents: [lantern, notice, iron_key]
    scenery:
      tower lighthouse: Ninety feet of granite, dark at the top.
      cottage: Whitewashed, with a green door.
  kitchen:
    description: The stove has gone cold.
    exits:
      down: cellar
    contents: [keeper]
  gallery:
    name: Lamp Gallery
    description: Glass on every side, and the great lamp in the middle.
    exits:
      ladder: yard
    scenery:
      great lamp wick: Its wick is dry.
  cellar:
    dark: true
    description: Barrels, and a rusty lever in the wall.
    contents: [chest]
    scenery:
      rusty lever:
        - {if: hatch_open, text: It is down.}
        - It is up. Somebody has scratched PULL beside it.
    exits:
      south: {to: cave, if: hatch_open, hidden: true}
  cave:
    description: The tide booms below. A stone face is carved in the rock.
    scenery:
      stone face: "Words run round its mouth: I ANSWER ALL, AND NEVER SPEAK FIRST."
kinds:
  lantern:
    like: thing
    description: A storm lantern, burning low.
    light: true
  notice:
    like: thing
    fixed: true
    text: KEEPER UNWELL. Knock, or let yourself in.
  iron_key: {like: key}
  chest: {like: container, closed: true, fixed: true}
  oil_can: {like: thing}
  spectacles: {like: thing, article: some, plural: spectacles, aliases: [glasses]}
  keeper:
    like: character
    description: She is wrapped in three blankets, and squinting.
    greeting: '"Is that the doctor? No? Then make yourself useful."'
    topics:
      the lamp light: '"It wants oil and a match. The oil is in the cellar."'
      matches match:
        then:
          - tell: '"I cannot find them without my spectacles."'
          - set: asked
      spectacles glasses:
        if: asked
        then: '"I had them last in the cave, behind the cellar."'
  matchbox: {like: thing, aliases: [match, matches]}
place:
  - {kind: oil_can, inside: chest}
flags:
  hatch_open: world
  asked: player
  delivered: player
rules:
  - when: [pull lever, use lever]
    in: cellar
    if: not hatch_open
    then:
      - set: hatch_open
      - tell: A hatch grinds open in the south wall.
      - others: "{actor} pulls the lever, and a hatch grinds open."
    else: It is down as far as it will go.
  - when: [say echo, say it is an echo]
    in: cave
    if: not has spectacles
    then:
      - tell: The stone mouth drops open, and something slides into your hand.
      - give: spectacles
    else: The face has nothing more for you.
  - after: say *
    in: cave
    then: The face is unmoved.
  - when: give spectacles to keeper
    then:
      - take: spectacles
      - set: delivered
      - tell: She puts them on, and looks about her.
  - when: [light lamp, use matchbox on lamp, use oil_can on lamp]
    in: gallery
    if: [has oil_can, has matchbox]
    then:
      - take: oil_can
      - tell: You fill the lamp and strike a match. The wick smoulders.
      - wait: 10
      - everyone: A beam sweeps out from Gull Rock.
      - win: Far out, the mail boat turns away from the reef.
    else: You need oil, and something to light it with.
quests:
  errand:
    title: The keeper's spectacles
    if: asked
    steps:
      - {name: Find the spectacles, done: has spectacles, hint: Try the lever in the cellar.}
      - {name: Bring them to the keeper, done: delivered, hint: Give them to her.}
    reward:
      - tell: '"Sitting on them all along!" She hands you a matchbox.'
      - give: matchbox
include: [shore.yaml]
