title: The Meadows
rooms:
  east_gate:
    peaceful: true
    no_wandering: true
    description: A five-barred gate with no fence on either side. People use it anyway.
    exits: {east: clover}
  clover:
    name: Clover Field
    description: Knee-deep and humming. There are hives to the north, and an orchard further east.
    contents: [2 crow]
    exits: {north: apiary, east: orchard, south: barley}
  apiary:
    peaceful: true
    no_wandering: true
    description: Twelve straw hives in a row. From the end one comes the sound of a constitutional crisis.
    scenery:
      hives hive bees: The bees are forming committees.
    contents: [beekeeper]
  barley:
    name: Barley Field
    description: The crows have eaten everything except a neat circle round the pole.
    contents: [crow, scarecrow]
    exits: {east: pond}
  pond:
    name: Goose Pond
    description: Flattened reeds, a lost boot, and other signs of goose.
    contents: [goose]
    exits: {north: orchard}
  orchard:
    description: Old trees lean on their props. A tall elm stands to the north, and the wood begins to the east.
    contents: [3 apple, wasp]
    exits: {north: elm, east: wood_edge}
  elm:
    name: Under the Tall Elm
    description: Something glints a long way up. The branches are spaced almost like a ladder, by a liar.
    contents: [crow]
    exits: {up: elm_fork}
  elm_fork:
    name: Fork of the Elm
    no_wandering: true
    description: The tree sways. The nest is just above, and its owner is at home.
    contents: [magpie]
    exits: {up: nest}
  nest:
    name: Magpie's Nest
    no_wandering: true
    description: Spoons, mostly, arranged by size.
    scenery:
      spoons spoon: So that is why the inn serves soup with a fork.
    contents: [thimble, small_change]
  wood_edge:
    name: Edge of Taper Wood
    description: The birches stand thin and white, each with a tuft of yellow at the top.
    contents: [fox]
    exits: {east: crossways}
  crossways:
    description: Four paths meet at a fingerpost. Its arms say WASPS, BOARS, CHARCOAL and BACK.
    scenery:
      fingerpost post sign: North, south, east and west, in that order. BACK is worn smooth by grateful hands.
    exits: {north: buzzing_path, south: wallow, east: kiln}
  kiln:
    name: Charcoal Burner's Clearing
    peaceful: true
    no_wandering: true
    description: A turf kiln, stone cold. Without the smoke its owner has turned out to be a redhead.
    contents: [burner]
  wallow:
    name: The Wallow
    description: Black mud, stirred by experts.
    contents: [boar]
    exits: {south: thicket}
  thicket:
    name: Bramble Thicket
    description: A tunnel through the thorns ends at what is left of a pedlar's pack.
    contents:
      - boar
      - {kind: pack, holds: [cordial, fat_purse]}
  buzzing_path:
    description: The noise is like a saw that has been thinking about you. A dead oak stands to the north.
    contents: [2 wasp]
    exits: {north: oak}
  oak:
    name: The Hollow Oak
    description: Grey paper bulges from every crack. There is a way in at the roots.
    contents: [hornet]
    exits: {in: paper_cell}
  paper_cell:
    name: Paper Cell
    no_wandering: true
    description: The wasps have been holding a prisoner here, and by the look of it regretting it.
    contents: [queen_bee, honeycomb]
kinds:
  pack: {like: container, noun: torn pack, fixed: true, closed: true}
  beekeeper:
    like: character
    room_line: The beekeeper is here, or at any rate a veil and a smock are.
    description: A faint buzzing comes from inside. It may be how she breathes.
    greeting:
      - {if: done queen, text: '"Her Majesty is laying again, and has not mentioned you."'}
      - '"Wasps have carried off my queen, to the hollow oak in Taper Wood. Bring her home, before the hive goes republican."'
    sells: [honeycomb, royal_jelly]
  burner:
    like: character
    noun: charcoal burner
    description: He keeps looking at his own hands.
    greeting: '"I buy what comes out of the wood, and sell what keeps you in it. Dearer than the village, but then you are here."'
    sells: [cordial, cheese]
    buys: true
    markup_percent: 130
  crow:
    like: character
    level: 1
    coins: 1
    moves: wander
    carries: [black_feather]
    description: It is sizing up your eyes.
    words: {hits: "{actor} pecks {target} for {amount}."}
  scarecrow:
    like: character
    level: 3
    coins: 8
    wears: [straw_hat]
    room_line: A scarecrow hangs on its pole. It was facing the other way a moment ago.
    description: Nine nights of real darkness have given it ideas.
    words: {hits: "{actor} flails {target} for {amount}.", dies: "{actor} comes apart in handfuls."}
  goose:
    like: character
    plural: geese
    level: 2
    coins: 5
    aggressive: true
    flees_at_percent: 25
    room_line: A goose has seen you.
    description: There is nothing behind those eyes but goose.
    words: {attacks: "{actor} lowers its neck and comes for {target}!", hits: "{actor} wallops {target} for {amount}."}
  wasp:
    like: character
    noun: giant wasp
    level: 2
    health: 14
    coins: 4
    helps: true
    description: As big as a loaf, and it has friends.
    words: {hits: "{actor} stings {target} for {amount}."}
  hornet:
    like: character
    noun: hornet sergeant
    level: 4
    coins: 20
    guards: in
    room_line: A hornet sergeant hangs before the hole, showing its stripes.
    description: It has three, and has earned them all.
    words: {hits: "{actor} stings {target} for {amount}."}
  magpie:
    like: character
    level: 3
    health: 22
    coins: 15
    steal_percent: 20
    guards: up
    carries: [black_feather]
    room_line: A magpie is looking at your purse with its head on one side.
    description: One, for sorrow.
    words: {hits: "{actor} pecks {target} for {amount}."}
  fox:
    like: character
    plural: foxes
    level: 2
    coins: 6
    moves: wander
    flees_at_percent: 40
    description: It has an alibi.
    words: {hits: "{actor} bites {target} for {amount}."}
  boar:
    like: character
    noun: wild boar
    level: 4
    coins: 6
    carries: [tusk]
    room_line: A wild boar is rearranging the ground.
    description: A barrel of temper with a point at one end.
    words: {hits: "{actor} gores {target} for {amount}."}
