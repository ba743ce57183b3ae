title: Gutter Marsh
rooms:
  mill_lane:
    peaceful: true
    no_wandering: true
    description: The lane slopes south, getting wetter, until it is more of an opinion than a lane.
    exits: {south: causeway}
  causeway:
    name: The Causeway
    description: Planks run across the marsh to a bridge in the south. There are reeds to the west, and an eel trap east.
    contents: [toad]
    exits: {south: bridge, west: reeds, east: eel_trap}
  reeds:
    name: Reed Beds
    description: The reeds whisper. It is mostly about you.
    contents: [2 toad]
    exits: {south: sunken_hut}
  sunken_hut:
    description: Only the attic is above water. The last tenant left by the chimney, and travelled light.
    contents:
      - wisp
      - {kind: trunk, holds: [waders, cordial]}
  eel_trap:
    description: A wicker funnel, as tall as a door. It works well, and nobody has dared to empty it.
    contents: [2 eel]
  bridge:
    name: Toll Bridge
    no_wandering: true
    description: >-
      One arch of mossy stone. A board says: TOLL, TEN PENCE OR ONE RIDDLE. You could 'pay toll', 'talk'
      to the management, or take the matter up by force.
    scenery:
      board toll: "Underneath, smaller: NO GOATS."
    contents: [troll]
    exits: {south: mill_yard}
  mill_yard:
    description: Stolen goods lie about in heaps, sorted by shape. The mill is to the south, and a shed east.
    contents: [2 robber]
    exits: {south: mill_floor, east: shed}
  shed:
    name: Cart Shed
    description: The robbers sleep here, under a rota for whose turn it is to be ruthless.
    contents:
      - {kind: robber, wears: [barrel_lid], carries: [cider]}
      - {kind: trunk, holds: [candlestick, cheese]}
  mill_floor:
    name: Grinding Floor
    description: The stones have not turned in years. A ladder goes up, and somebody above is counting and getting it wrong.
    contents:
      - {kind: robber, wears: [jerkin]}
    exits: {up: mill_loft}
  mill_loft:
    name: Captain's Loft
    no_wandering: true
    description: A hammock, a ship's wheel, and a fine view of no sea whatever.
    contents: [captain, fat_purse]
kinds:
  trunk: {like: container, noun: damp trunk, fixed: true, closed: true}
  toad:
    like: character
    noun: bull toad
    level: 3
    coins: 7
    moves: wander
    description: It has been kissed, and it did not help.
    words: {hits: "{actor} butts {target} for {amount}."}
  eel:
    like: character
    level: 3
    coins: 3
    carries: [eelskin]
    description: Six feet of grudge.
    words: {hits: "{actor} lashes {target} for {amount}."}
  wisp:
    like: character
    noun: will-o'-the-wisp
    aliases: wisp
    level: 4
    health: 24
    coins: 18
    steal_percent: 10
    description: The only light for miles, and it is insufferable about it.
    words: {hits: "{actor} scorches {target} for {amount}.", dies: "{actor} goes out with a pop."}
  troll:
    like: character
    level: 6
    coins: 50
    guards: south
    room_line: A troll sits across the bridge, with a cash box on his knee.
    description: He has spectacles, for the small print.
    greeting:
      - {if: toll_paid, text: '"Season ticket," he says. "Just go south."'}
      - "\"Tall when I'm young and short when I'm old, and I weep all my life though I never am cold. 'answer' that.\""
    topics:
      paying toll ticket: &toll
        if: [coins >= 10, not toll_paid]
        then: [The troll bites each penny and writes you a season ticket., {coins: -10}, {set: toll_paid}]
        else: The toll is ten pence, and is paid only once.
    words: {hits: "{actor} stamps {target} for {amount}."}
  robber:
    like: character
    noun: marsh robber
    level: 4
    coins: 14
    helps: true
    description: Damp to the waist, and beginning to wonder about a trade.
  captain:
    like: character
    noun: Captain Dregs
    article: none
    level: 5
    health: 60
    experience: 180
    coins: 40
    wears: [cutlass]
    carries: [crypt_key]
    room_line: Captain Dregs stands at the wheel, steering the mill.
    description: He gets seasick, and has had to make his own arrangements. A key hangs from his belt.
    greeting: '"The key? Over my dead body. I have always wanted to say that."'
    words: {hits: "{actor} slashes {target} for {amount}.", dies: "{actor} goes down with his mill."}
flags: {toll_paid: player}
rules:
  - when: [say candle, say a candle]
    in: bridge
    if: [not toll_paid, here troll]
    then:
      - '"Everyone from that village gets it," the troll sighs. "I should move." He writes you a season ticket.'
      - {set: toll_paid}
      - {experience: 60}
  - when: [pay toll, pay troll, pay]
    in: bridge
    <<: *toll
  - when: south
    in: bridge
    if: [toll_paid, here troll]
    then: [The troll lifts you over his knees., {others: "The troll lifts {actor} over his knees."}, {move: mill_yard}]
