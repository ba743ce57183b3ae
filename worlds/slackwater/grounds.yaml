title: The Island

flags:
  admitted: player
  dug: player
  label_found: player
  hive_opened: player
  chart_read: player

rooms:
  causeway:
    name: End of the Causeway
    description: >-
      A mile of wet stones runs back to the mainland, and the sea is already closing over the middle
      of it. Ahead, to the north, Ebbing House sits on its island like a hat on a bollard. Far out
      to the east stands an old beacon.
    scenery:
      causeway stones mainland: >-
        Twenty-five minutes' walk. On Tuesday it was safe until ten to eleven, and Thole, who had
        worked that out himself, left at ten.
      sea tide water: >-
        It comes in over the flats faster than a man of seventy can run. On Tuesday it was running
        east.
      house ebbing island: >-
        Three floors, a dome and a clock tower, all paid for by knowing when the water will arrive.
      beacon: >-
        A stump of a lighthouse on a rock of its own, disused since the old Queen died. No boat can
        land there.
    contents: [sergeant]
    exits:
      north:
        to: sea_gate
        if: briefed
        else: The sergeant coughs in an official manner. You had better 'talk to sergeant' first.
  sea_gate:
    name: Sea Gate
    description: >-
      Two granite gateposts, and no gate, since the sea kept taking it. One post has a flood mark
      cut into it, well above your head. The drive climbs north, a pier runs west, and the slipway
      is to the east.
    scenery:
      mark flood gateposts gatepost posts post granite gate: >-
        A deep groove, and under it: GREAT FLOOD OF 1881. 19 FEET.
      drive: It is north of here.
      house ebbing: It is at the top of the drive, and has seen you.
      pier: It is west of here.
      slipway: It is east of here.
    exits: {north: drive, west: pier, east: slipway}
  pier:
    name: Gauge Pier
    description: >-
      Forty feet of slippery planks end, to the west, at the door of a hut on stilts. A cable sags
      from the hut all the way up to the clock tower. The gulls on it are spaced as evenly as
      figures in a column.
    scenery:
      door hut stilts lock padlock: >-
        TIDE GAUGE. KEEP OUT. THIS MEANS PELL. The padlock is sticky, and smells of honey.
      cable tower clock: >-
        Whatever is in the hut takes its time from the tower, like everything else here.
      gulls gull: They saw the whole thing, and would not tell you if they could.
      planks: Green, and longing for you to hurry.
    exits:
      west:
        to: gauge_hut
        if: has sticky_key
        else: The hut is padlocked. The padlock, oddly, smells of honey.
  gauge_hut:
    name: Gauge Hut
    description: >-
      A float rides in a well in the floor, and a pen copies its rise and fall on to a chart wrapped
      round a drum. A brass plate explains this to people who are not allowed in.
    scenery:
      chart trace paper line curve graph: The week's tides, in violet ink.
      plate brass: >-
        THE SEA MOVES THE PEN UP AND DOWN. THE HOUSE CLOCK TURNS THE DRUM. NEITHER HAS EVER STOPPED.
      drum gauge: >-
        It turns a hair's breadth each time the house clock ticks. If the clock stood still, so
        would the drum; but the pen would not.
      pen: It is writing Friday.
      float well floor: A copper ball, with the easiest job on the island.
  slipway:
    description: >-
      Weedy cobbles slope into the water beside a boat that has been tarred more often than it
      needs. The name on her bow has just been painted out. The boathouse is to the east.
    scenery:
      boat bow name paint tar: Under one angry coat of black you can still read CORDELIA.
      cobbles weed seaweed scrap card:
        - if: label_found
          text: They have given their evidence.
        - >-
          Somebody in small heels has paced up and down here for an hour. Where she turned, a scrap
          of card is sticking out from under the weed.
      water: It was here on Tuesday, and has been back five times since.
      boathouse: It is east of here.
    contents: [jory]
    exits: {east: boathouse}
  boathouse:
    description: >-
      Nets hang from the rafters, and lobster pots are stacked to meet them. It smells of everything
      that has ever been in either.
    scenery:
      nets net rafters: More hole than is usual, even for nets.
      pots pot lobster: Empty. The lobsters round here can read a tide table.
    contents: [boathook, lantern]
  drive:
    name: The Drive
    description: >-
      Raked gravel leads north to the porch, under a tower with a clock in it. A lawn lies to the
      west, and the kitchen garden to the east. A notice has been placed where you cannot avoid it.
    scenery:
      notice sign rules: |-
        RULES OF THE HOUSE
        1. One house, one time. No watches.
        2. From four until six all guests will lie down in their rooms.
        3. The tide is not a topic for opinions.
      clock tower: It agrees with the church across the water to the second. Today, at any rate.
      gravel: Raked in waves.
      house ebbing: Grey, upright, and evidently never late for anything.
      porch: It is north of here.
      lawn: It is west of here.
      garden kitchen: It is east of here.
    contents: [dog]
    exits: {north: porch, west: lawn, east: kitchen_garden}
  lawn:
    name: Croquet Lawn
    description: >-
      The hoops lean east, like everything else that has spent a winter here. A sundial has had a
      bucket put over it. To the west is a very small chapel.
    scenery:
      hoops hoop croquet lawn grass: Any ball struck firmly ends up in Norway.
      sundial bucket: 'Chalked on the bucket: DISAGREED WITH THE HOUSE CLOCK. A.T.'
      chapel: It is west of here.
    exits: {west: chapel}
  chapel:
    description: >-
      Four pews face a window of Noah, who is consulting a small book. A marble tablet is set high
      in the wall. Someone has laid a wreath on the altar, and someone else has corrected its card.
    scenery:
      tablet marble wall plaque: >-
        THE SEA ATTENDED EVENSONG IN THE GREAT FLOOD OF 1903, AND STOOD AT 23 FEET.
      window noah book: The gift of the publishers.
      altar: Bolted to the floor since 1903, when it was found in the orchard.
      wreath card: >-
        "Augustus Thole, taken by an unexpected tide." The word "unexpected" has been struck out in
        violet ink. The ink looks fresh.
      pews pew: They have a tidemark.
  kitchen_garden:
    description:
      - if: dug
        text: >-
          Leeks stand in ranks, at attention, on either side of the hole that you made. The potting
          shed is to the east, and the orchard to the north.
      - >-
        Leeks stand in ranks, at attention. Between two of them is a mound of fresh earth, too short
        for a man, unless he was folded. The potting shed is to the east, and the orchard to the
        north.
    scenery:
      mound earth soil ground grave hole:
        - if: dug
          text: The last resting place but one of Tuesday's dinner.
        - >-
          Dug within the week, and patted flat by someone used to pastry. There are paw marks all
          round it.
      leeks leek ranks: They have nothing to add.
      marks paw: The dog has an interest in the case.
      shed potting: It is east of here.
      orchard: It is north of here.
    exits: {east: potting_shed, north: orchard}
  potting_shed:
    description: >-
      Flowerpots are ranged by size along a bench, under a seed merchant's calendar. An old tin
      trunk takes up the rest of the floor.
    scenery:
      flowerpots pots pot bench: You look under each, as one must. No key.
      calendar: November's picture is a turnip. Someone has added the times of high water.
    contents: [spade, trunk]
  orchard:
    description: >-
      Six apple trees crouch with their backs to the wind. Among them stands a white beehive,
      humming like a distant committee.
    scenery:
      hive beehive lid roof: >-
        The lid is worn with handling, more than honey would account for. You could open it,
        suitably dressed.
      bees bee: Awake in November, and looking for someone to blame.
      trees tree apple apples: The apples blew off in August.
  porch:
    description: >-
      The front door, to the north, has a bell pull beside it and a steel drawer let into it, as at
      a bank. Over the drawer is a card.
    scenery:
      card notice: >-
        ALL WATCHES TO BE PUT IN THE DRAWER. THERE IS ONE TIME IN THIS HOUSE, AND IT IS CORRECT.
      drawer steel watches: >-
        It swallows, and does not give back until you leave. Five watches lie far down in it, under
        a month's dust.
      bell pull bellpull: Brass, and shaped like a limpet.
      door front boy: Oak, with a boy breathing behind it.
    exits:
      north:
        to: hall
        if: admitted
        else: The door stays shut. "Card, please," says a boy's voice. "I mean, read it."

kinds:
  boathook:
    like: prop
    aliases: hook pole
    description: >-
      Eight feet of ash with a brass hook, for things that would rather stay out of reach.
  lantern:
    like: prop
    noun: storm lantern
    aliases: lamp light
    light: true
    description: It is lit, and built to stay that way whatever you or the Atlantic may do.
  spade:
    like: prop
    aliases: shovel
    description: There is fresh earth on the blade, and flour on the handle.
  trunk:
    like: container
    noun: tin trunk
    closed: true
    fixed: true
    description: It is stencilled APIARY.
  veil:
    like: prop
    noun: bee veil
    aliases: net hat gloves
    wearable: true
    description: >-
      A hat, a yard of net and gloves to match. It would suit a widow who expected trouble.
  sticky_key:
    like: thing
    aliases: gauge
    description: The label says GAUGE HUT. You will be finding honey on things for days.
  goose:
    like: thing
    noun: burnt goose
    aliases: bird dinner
    description: >-
      It is black right through, and was buried in a kitchen cloth. The cook might care to be shown
      it.

place:
  - {kind: veil, inside: trunk}

rules:
  - when: [put watch in drawer, use watch on drawer, use watch, use drawer, give watch, drop watch,
      put watch in door, give watch to door, deposit watch, surrender watch]
    in: porch
    if: not admitted
    then:
      - take: watch
      - set: admitted
      - tell: >-
          The drawer snaps shut on your watch. Bolts are drawn, and the way north is open. From now
          on, like everyone else here, you will have to take the house's word for the time.
      - others: '{actor} gives up a watch, and is allowed in.'
  - when: &call_at_door [ring bell, pull bell, push bell, use bell, ring, knock, knock door,
      open door, unlock door]
    in: porch
    if: [not admitted, has watch]
    then: >-
      "I can hear it ticking," says a boy's voice. "In the drawer, please. Even the Bishop had to."
  - when: *call_at_door
    in: porch
    then:
      - set: admitted
      - tell: Someone listens at the keyhole for ticking, and hears none. The way north is open.
  - when: [open drawer, pull drawer]
    in: porch
    then: It slides out, just far enough to put a watch in.

  - when: &dig [dig, dig mound, dig up mound, dig in mound, dig mound with spade,
      dig up mound with spade, dig with spade, use spade, use spade on mound, search mound,
      open mound, excavate mound]
    in: kitchen_garden
    if: [has spade, not has goose, not oake_told]
    then:
      - set: dug
      - give: goose
      - tell: >-
          Two feet down, the spade meets something in a shroud. You steel yourself and unwrap it. It
          is a goose, burnt black, and you take it into custody.
      - others: '{actor} exhumes a goose.'
  - when: *dig
    in: kitchen_garden
    if: dug
    then: There was only the one victim.
    else: Not with your hands. Gardeners keep spades, generally in sheds.

  - when: &open_hive [open hive, search hive, lift lid, take lid, remove lid, raise lid, move lid,
      reach into hive, reach in hive]
    in: orchard
    if: [wearing veil, not has sticky_key]
    then:
      - set: hive_opened
      - give: sticky_key
      - tell: >-
          The bees hurl themselves at the veil and are strained out. Under the lid hangs a sticky
          key, which you take.
      - others: '{actor} robs the hive, in a cloud of objections.'
  - when: *open_hive
    in: orchard
    if: has sticky_key
    then: You have what they were guarding. Do not gloat.
  - when: *open_hive
    in: orchard
    if: has veil
    then: The bees are not impressed by a veil that you are merely carrying. Wear it.
    else: >-
      You raise the lid an inch, glimpse something metal, and are seen off by eleven bees. Whoever
      keeps them must have something to wear for it.

  - when: [unlock door, open door, use sticky_key, use sticky_key on door, put sticky_key in door]
    in: pier
    if: has sticky_key
    then:
      - tell: The padlock opens with a kiss.
      - move: gauge_hut
    else: >-
      You have no key that fits. The padlock smells of honey, which may be a hint as to where it is
      kept.
  - when: [take chart, remove chart, pull chart]
    in: gauge_hut
    if: chart_read
    then: >-
      It is still busy with Friday. You have the figures, and the sergeant can send for the original
      when it is wanted.
  - when: [look chart, read chart, search chart, take chart, study chart]
    in: gauge_hut
    then:
      - set: chart_read
      - tell: >-
          The week's tides roll along in smooth violet waves, with one flaw. At five past five on
          Tuesday the line drops straight down, from 9 feet to 7, as if the sea had fallen two feet
          in no time at all. At three next morning it jumps sideways, where someone made up the
          difference.

  - when: [search weed, take weed, move weed, lift weed, pull weed, look under weed, read scrap]
    in: slipway
    if: not label_found
    then:
      - set: label_found
      - tell: >-
          Under the weed is a luggage label: MRS J. PENHALLY. Jory takes it from you, and reads it
          for longer than it needs. "She was here, then," he says. "If she's written, I'll read it."
      - others: '{actor} finds something in the weed, and Jory stops tarring.'
    else: There is nothing else under it but a crab, who was not there on Tuesday.

  - when: [go house, go ebbing house]
    in: [sea_gate, drive]
    then: [{move: porch}]
  - when: [go house, go ebbing house]
    in: causeway
    if: briefed
    then: [{tell: 'You go in at the sea gate, and up the drive.'}, {move: porch}]
    else: The sergeant coughs in an official manner. You had better 'talk to sergeant' first.
  - when: [ring bell, pray, kneel]
    in: chapel
    then: You ask for guidance. Your eye is drawn upwards, but only as far as the tablet.
  - when: [take bucket, lift bucket, move bucket, look under bucket, remove bucket]
    in: lawn
    then: The sundial has no comment, the day being overcast. You put the bucket back.
  - when: [swim, south, take boat, enter boat, row boat, row, use boat]
    in: [causeway, slipway]
    then: The sea has had one professional this week. Your business is on the island.
  - when: [light lantern, turn on lantern, use lantern, turn off lantern, extinguish lantern,
      blow out lantern, put out lantern]
    then: The lantern is lit and means to stay so. If you want to be without it, drop it somewhere.
  - when: leave
    then: The tide is over the causeway, and the Provident does not pay for half a report.
