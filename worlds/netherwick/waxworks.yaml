title: The Old Waxworks
reset_seconds: 240
rooms:
  crypt:
    name: The Crypt
    peaceful: true
    no_wandering: true
    description: >-
      Master chandlers lie in rows, each dipped. The north wall has been pushed in from the other side,
      and beyond it is the kind of dark that needs a light.
    exits: {north: breach}
  breach:
    name: The Breach
    dark: true
    description: Broken bricks, and then a stair, every step rounded with wax.
    contents: [moth]
    exits: {down: clocking}
  clocking:
    name: Clocking-In Hall
    dark: true
    description: >-
      Two hundred cards stand in a rack, all punched OUT but one. The dipping hall is north, the wick
      walk west and the canteen east.
    scenery:
      cards card rack: "The one says: SNUFFER. It is owed a great deal of overtime."
    contents: [dripling]
    exits: {north: dipping, west: wick_walk, east: canteen}
  canteen:
    dark: true
    peaceful: true
    no_wandering: true
    description: Long tables, and an urn. It is the tea break here, and has been for ninety years, so nobody may fight.
    contents: [tea_lady]
    exits: {east: pantry}
  pantry:
    name: Works Pantry
    dark: true
    description: The shelves are bare, and the moths have started on the shelves.
    contents: [2 moth]
  wick_walk:
    dark: true
    description: A gallery a furlong long, strung with cords. Not all of them were made by people.
    contents: [spider]
    exits: {west: winding}
  winding:
    name: Winding Room
    dark: true
    description: Great bobbins stand about, and some smaller bundles that are roughly the shape of heroes.
    scenery:
      bundles bobbins heroes: That accounts for two of the beds at the inn. They are snoring.
    contents: [spider, {kind: locker, holds: [royal_jelly, wax_lump]}]
    exits: {north: roost}
  roost:
    name: The Moth Roost
    dark: true
    no_wandering: true
    description: The walls are furred with wings. They have gathered round the one bright thing in the works, to the north.
    contents: [emperor]
    exits: {north: lamp_room}
  lamp_room:
    dark: true
    no_wandering: true
    description: Spare parts for the beacon, each with a label saying that it must on no account be lost.
    contents: [reflector]
  dipping:
    name: Dipping Hall
    dark: true
    description: Frames hang over sunken vats. Things have been climbing out of the vats, a layer at a time.
    contents: [2 dripling]
    exits: {north: gantry, east: moulds}
  moulds:
    name: Mould Room
    dark: true
    description: Moulds for novelty candles, in the shapes of bishops. Two are empty.
    contents: [2 bishop]
    exits: {east: seconds}
  seconds:
    name: Seconds Store
    dark: true
    description: "Everything that came out wrong: square candles, candles with two wicks, a candle with none."
    contents: [dripling, {kind: locker, holds: [2 wax_lump, cordial]}]
  gantry:
    name: The Gantry
    dark: true
    description: An iron walk above the great vat. The foreman's office is west, and a fire door north.
    contents: [moth]
    exits:
      west: office
      down: vat
      north: {to: flue, door: fire door, key: foreman_key}
  vat:
    name: Bottom of the Great Vat
    dark: true
    no_wandering: true
    description: The floor is soft, and slightly warm, and has just breathed in.
    contents: [dregs]
  office:
    name: Foreman's Office
    dark: true
    no_wandering: true
    description: A chart on the wall shows output falling to nothing, and then carrying on along the skirting board.
    contents: [foreman, {kind: locker, holds: [wages]}]
  flue:
    name: The Long Flue
    dark: true
    description: A brick tunnel, thick with soot. Round footprints lead north. Your light is trying to get behind you.
    contents: [smut]
    exits: {north: last_bench}
  last_bench:
    name: The Last Bench
    dark: true
    peaceful: true
    no_wandering: true
    description: >-
      A good place to 'rest', and to wait for friends. Over the arch to the north is written: WOULD THE
      LAST TO LEAVE PLEASE PUT OUT THE LIGHT.
    exits: {north: snuffery}
  snuffery:
    name: The Snuffery
    dark: true
    no_wandering: true
    description: A round vault, where every candle that ever went out has left its thread of smoke.
    contents: [snuffer]
    exits: {north: saucer_room}
  saucer_room:
    name: The Cupboard
    peaceful: true
    no_wandering: true
    description: >-
      It could not put the Flame out, so it put it away. A ladder for sweeps goes up from here, towards
      a speck of sky.
    contents: [old_flame]
    exits:
      up: {to: hill_path, one_way: true}
kinds:
  locker: {like: container, noun: tin locker, fixed: true, closed: true}
  tea_lady:
    like: character
    noun: ghost of the tea lady
    room_line: The ghost of the tea lady stands by her urn.
    description: You can see the price list through her.
    greeting: '"The foreman has the key to the fire door, dear, and the moths have that shiny thing. Anything off the trolley?"'
    sells: [cordial, royal_jelly, glow_jar]
    buys: true
    markup_percent: 150
  moth:
    like: character
    noun: tomb moth
    level: 4
    coins: 10
    moves: wander
    description: It is not you that it wants, but you are holding the light.
    words: {hits: "{actor} batters {target} for {amount}."}
  dripling:
    like: character
    level: 5
    coins: 12
    helps: true
    carries: [wax_lump]
    room_line: A dripling is pulling itself together.
    description: Ninety years of drips, with a wick for a tail.
    words: {hits: "{actor} spatters {target} for {amount}.", dies: "{actor} slumps into a puddle."}
  spider:
    like: character
    noun: wick spider
    level: 5
    min_damage: 4
    max_damage: 10
    coins: 18
    aggressive: true
    description: It spins three-ply.
    words: {hits: "{actor} bites {target} for {amount}."}
  bishop:
    like: character
    noun: wax bishop
    level: 6
    coins: 30
    carries: [candlestick]
    room_line: A wax bishop glides about, diagonally.
    description: Scented with sandalwood and disapproval.
    words: {hits: "{actor} smites {target} for {amount}."}
  emperor:
    like: character
    noun: Emperor Moth
    article: the
    level: 6
    health: 85
    min_damage: 5
    max_damage: 11
    experience: 200
    coins: 35
    guards: north
    wears: [moth_cloak]
    room_line: The Emperor Moth spreads his wings from wall to wall.
    description: The eyes on his wings are looking at you. So, less impressively, are his eyes.
    words: {hits: "{actor} buffets {target} for {amount}."}
  dregs:
    like: character
    noun: Great Blob
    article: the
    level: 8
    health: 130
    experience: 400
    coins: 90
    aggressive: true
    carries: [3 wax_lump, royal_jelly]
    description: Nothing says that you have to fight this.
    words: {hits: "{actor} rolls over {target} for {amount}."}
  foreman:
    like: character
    noun: wax foreman
    level: 7
    health: 100
    min_damage: 5
    max_damage: 13
    experience: 240
    coins: 45
    wears: [wick_shears]
    carries: [foreman_key]
    room_line: The wax foreman looks at you, and then at his watch.
    description: The real one had him made, so as to be seen at his desk.
    greeting: '"You are ninety years late."'
    words: {hits: "{actor} trims {target} for {amount}."}
  smut:
    like: character
    noun: soot devil
    level: 6
    coins: 20
    aggressive: true
    flees_at_percent: 20
    description: A cough with arms.
    words: {hits: "{actor} chokes {target} for {amount}."}
  snuffer:
    like: character
    noun: Snuffer
    article: the
    level: 9
    health: 170
    min_damage: 5
    max_damage: 12
    experience: 600
    coins: 150
    guards: north
    wears: [snuffer_cone]
    room_line: "The Snuffer stands before a cupboard: a brass cone, on nine feet of shadow."
    description: It is not wicked. It was told to put out the lights, and it is very conscientious.
    greeting: '"TIME, PLEASE," says the Snuffer.'
    words:
      hits: "{actor} comes down on {target} for {amount}."
      dies: '"OH," says the Snuffer. "IS IT MORNING?" The cone rings on the floor.'
rules:
  - when: hit snuffer
    if: not has reflector
    then: Your blow goes through shadow. You need something to throw light on it. 'flee'!
  - after: attack snuffer
    if: has reflector
    then: The reflector flings your little light across the vault, and the shadow has to be somewhere.
