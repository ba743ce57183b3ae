title: Below

flags:
  line_mended: player
  cellar_lit: player
  rack_open: player
  sluice_open: player
  sluice_raised: {scope: world, lasts: 15}
  sluice_wound: {scope: player, lasts: 25}   # outlasts the gate, so that its fall can be told
  pool_crossed: player
  thole_found: player

rooms:
  cellar:
    dark: true
    description: >-
      Coal lies on one side and potatoes on the other, with a debatable region between. Salty
      footprints lead east, to the wine cellar. The battery room is west, and the pump room south.
    scenery:
      footprints prints salty: A man's, in socks. They are exactly thirty inches apart.
      coal potatoes region: Mrs Oake can tell them apart.
      wine: It is east of here.
      battery: It is west of here.
      pump: It is south of here.
    exits: {west: battery_room, east: wine_cellar, south: pump_room}
  battery_room:
    dark: true
    description: >-
      Glass jars fizz quietly on a slate shelf, making the house's electricity. Over them is a fuse
      board, with a row of labelled clips.
    scenery:
      fuse board clips clip gap fuses telephone line fusebox:
        - if: line_mended
          text: CLOCKS, BELLS, TELEPHONE. The last is wearing a hairpin.
        - >-
          CLOCKS, BELLS, TELEPHONE. The last has not blown; it has been taken out. Any two inches of
          stout wire would bridge the gap, such as ladies keep by the hundred.
      jars jar shelf batteries glass slate: They smell like a struck match with a cold.
  pump_room:
    dark: true
    description:
      - if: sluice_open
        text: >-
          An iron wheel stands out from the wall, wound to the top and staying there. A taut chain
          runs from it into the rock. A painted warning has outlived the painter.
      - >-
        An iron wheel stands out from the wall, with a chain running from it into the rock. Its
        ratchet has lost its tooth. A painted warning has outlived the painter.
    scenery:
      wheel iron spokes ratchet tooth:
        - if: sluice_open
          text: It is holding up half a ton, and would rather not be distracted.
        - >-
          Turn it, and it will raise something heavy a good way off; let go, and it will run back. A
          stout tool through the spokes would jam it.
      warning painted wall: >-
        SEA CAVE SLUICE. FALLS IN 15 SECONDS. ONE MAN TO THE WHEEL AND ONE TO THE GATE, OR ONE MAN
        AND BE QUICK.
      chain rock: It goes east and down, beyond the wine cellar.
  wine_cellar:
    dark: true
    description:
      - if: rack_open
        text: >-
          Claret and port sleep under forty years of dust. The east rack stands open like a door,
          which is what it is.
      - >-
        Claret and port sleep in their racks, under forty years of dust. The footprints walk up to
        the east rack and do not come back. Among its bottles is a single ginger cordial.
    scenery:
      cordial ginger bottle: >-
        The one bottle here that no smuggler or exciseman would ever pull out. There is no dust on
        its neck.
      rack racks bottles east: >-
        There is a draught coming through it, and only one of its bottles has been handled.
      claret port wine dust: Too good to drink, and by now too old.
      footprints prints: The last is cut in half by the rack.
    exits:
      east: {to: smugglers_stair, if: rack_open, hidden: true}
  smugglers_stair:
    name: Smugglers' Stair
    dark: true
    description: >-
      The steps go down through the rock, worn hollow by men carrying duty-free. On a ledge is the
      rind of a Stilton.
    scenery:
      rind stilton ledge cheese: It has been pared to an even sixteenth of an inch.
      steps rock stair wall walls: Wet, steep and unlicensed.
    exits: {down: sea_cave}
  sea_cave:
    dark: true
    description:
      - if: sluice_open
        text: >-
          The sea breathes in and out through a crack. To the north, the sluice gate hangs safely
          over the mouth of a tunnel.
      - if: sluice_raised
        text: >-
          The sea breathes in and out through a crack. To the north the sluice gate is up, and
          already sinking. Now would be the time.
      - >-
        The sea breathes in and out through a crack. To the north an iron sluice gate closes the
        mouth of a tunnel. Its chain runs back into the roof, towards the cellars.
    scenery:
      gate sluice iron tunnel mouth: >-
        Half a ton, and worked from somewhere else. There is a catch on the far side, which would
        hold it up once you were through.
      chain roof: It leads back towards the pump room.
      sea crack: It sounds like someone asleep in a lecture.
    exits:
      north:
        to: tunnel
        if: sluice_open
        else: The sluice gate is down. Its chain leads back towards the pump room.
  tunnel:
    name: Tunnel under the Sea
    dark: true
    description: >-
      The roof drips, and you try not to think with what. To the north the floor dips into a long
      black pool, and rises again towards a little daylight.
    scenery:
      pool water floor: >-
        Chest deep, and cold enough to stop a clock. You would want to be dressed for it.
      roof drips daylight: About nine feet of rock, and then the herring.
    exits:
      north:
        to: beacon_foot
        if: wearing waders
        else: >-
          One step into the pool and your foot goes dead. You would need to be wearing waders, and a
          house like this has a boot room.
  beacon_foot:
    name: Foot of the Beacon
    description: >-
      Daylight falls down a spiral stair, at the top of which is a shut door. An oilskin drips on a
      nail. Somebody overhead is eating a pork pie, at regular intervals.
    scenery:
      door stair spiral: >-
        Pinned to it, in violet ink: "I was NOT wrong. The clock was. SAY BY HOW MANY MINUTES, or go
        away."
      oilskin nail: Marked A.T.
      voice thole augustus mr somebody man: Dry, exact, and speaking with its mouth full.
      pie pork daylight: Both are coming from above, the pie as crumbs.
    exits:
      up:
        to: lamp_room
        if: thole_found
        else: >-
          The door is barred. "I was not wrong," says a voice behind it. "The clock was. Say by how
          many minutes, or go away."
  lamp_room:
    description: >-
      The great lens has been made into a sort of nest, with blankets. There is a driftwood fire, a
      line of socks, and a wall covered in violet arithmetic.
    scenery:
      arithmetic wall sums violet: >-
        Tuesday's tide, worked eleven times. It comes out the same each time, and is underlined
        harder.
      lens nest blankets: It makes whoever sits in it visible for nineteen miles.
      socks line fire driftwood: They are drying in order of wetness.
    contents: [thole]

rules:
  - {after: enter, in: cellar, if: has lantern, then: [{set: cellar_lit}]}
  - {after: enter, in: beacon_foot, then: [{set: pool_crossed}]}

  - when: [put hairpin in fuse, use hairpin, use hairpin on fuse, mend fuse, fix fuse, repair fuse,
      replace fuse, bridge gap, mend fuse with hairpin, fix fuse with hairpin,
      repair fuse with hairpin, replace fuse with hairpin, bridge gap with hairpin,
      put hairpin across gap, tie hairpin to fuse, put hairpin]
    in: battery_room
    if: not line_mended
    then:
      - take: hairpin
      - set: line_mended
      - tell: >-
          The hairpin goes into the clips with a small blue opinion. Upstairs, the telephone says
          "ting".
      - others: '{actor} mends the telephone with a hairpin.'
    else: >-
      That would take a spare piece of stout wire, such as a hairpin, and a gap that still needs
      one.

  - when: [pull cordial, take cordial, push cordial, turn cordial, move cordial, use cordial,
      open cordial, drink cordial, lift cordial]
    in: wine_cellar
    if: not rack_open
    then:
      - set: rack_open
      - tell: >-
          The bottle comes out three inches and clanks. The whole rack swings back, and there is a
          way east.
      - others: '{actor} pulls a bottle, and finds a way through the east rack.'
    else: It has done its work. The way is east.
  - when: [pull rack, push rack, move rack, open rack, search rack, take claret, pull claret,
      drink claret, east]
    in: wine_cellar
    if: not rack_open
    then: >-
      The rack rattles like a door on a latch. One of the bottles must be the handle, and it would
      be one that nobody would take by choice.

  - when: [jam wheel, wedge wheel, block wheel, put spade in wheel, put boathook in wheel,
      use spade, use boathook, use spade on wheel, use boathook on wheel]
    in: pump_room
    if: sluice_open
    then: The sluice is up for good. Anything more would be showing off.
  - when: [jam wheel, wedge wheel, jam wheel with spade, wedge wheel with spade,
      block wheel with spade, put spade in wheel, put spade through wheel, use spade,
      use spade on wheel]
    in: pump_room
    if: has spade
    then: &jammed
      - set: sluice_open
      - tell: >-
          You wind the wheel to the top and ram the shaft through the spokes. The jolt shakes the
          ratchet's tooth back into place, so that you can even have your tool back. The sluice will
          stay up.
      - others: '{actor} does something to the wheel that the makers did not intend.'
  - when: [jam wheel, wedge wheel, jam wheel with boathook, wedge wheel with boathook,
      block wheel with boathook, put boathook in wheel, put boathook through wheel, use boathook,
      use boathook on wheel]
    in: pump_room
    if: has boathook
    then: *jammed
    else: You have nothing stout enough. A spade would do, or a boathook.
  - when: &wind [turn wheel, use wheel, spin wheel, pull wheel, push wheel, wind wheel, pull chain]
    in: pump_room
    if: sluice_open
    then:
      - set: sluice_raised
      - tell: >-
          The sluice is up for you already. You lean on the wheel anyway, in case a colleague is
          waiting at the gate.
      - others: '{actor} winds up the sluice. It will be open for fifteen seconds.'
  - when: [hold wheel, take wheel, stop wheel]
    in: pump_room
    if: not sluice_open
    then: >-
      Half a ton pulls harder than you do, and you could hardly hold it here and go through there.
      Something stout through the spokes would hold it for you.
    else: It is holding by itself.
  - when: *wind
    in: pump_room
    then:
      - set: [sluice_raised, sluice_wound]
      - tell: >-
          You wind until it will go no further. Far off, something heavy goes up; and at once the
          wheel begins to creep back. Fifteen seconds.
      - others: '{actor} winds up the sluice. It will be open for fifteen seconds.'
  - every: 2
    in: [pump_room, cellar, battery_room, wine_cellar, smugglers_stair, sea_cave]
    if: [sluice_wound, not sluice_raised, not sluice_open]
    then:
      - clear: sluice_wound
      - tell: A boom comes through the rock. The sluice gate is down again.
  - when: north
    in: sea_cave
    if: [sluice_raised, not sluice_open]
    then:
      - set: sluice_open
      - tell: >-
          You duck under the gate as it sinks, and kick the catch on the far side. It will stay up
          for you now.
      - others: '{actor} ducks under the sluice gate.'
      - move: tunnel
  - when: [open gate, lift gate, raise gate, pull gate, push gate, pull chain]
    in: sea_cave
    if: not sluice_open
    then: It weighs half a ton. It is worked by a wheel, in the pump room.

  - when: [wade, wade pool, wade across pool, wade through pool, wade in pool, wade across,
      cross pool, enter pool, go across pool]
    in: tunnel
    if: wearing waders
    then:
      - tell: You wade in to the armpits, and out again.
      - move: beacon_foot
    else: &too_cold >-
      One step into the pool and your foot goes dead. You would need to be wearing waders, and a
      house like this has a boot room.
  - when: [swim, swim pool, swim across pool, swim in pool, swim across, swim north, dive]
    in: tunnel
    if: wearing waders
    then: Nobody swims in waders twice. You can simply walk north.
    else: *too_cold

  - when: &forty [say forty, say 40, forty, "40", forty minutes, 40 minutes, shout forty, shout 40,
      shout forty minutes, shout 40 minutes, ask voice about forty, ask voice about 40]
    in: beacon_foot
    if: [chart_read, engine_run, not thole_found]
    then:
      - set: thole_found
      - tell: >-
          There is a silence. "Two feet, at twenty minutes to the foot," says the voice, and it is
          not quite steady. "Forty. Thank you." A bar is lifted, and you may go up.
      - others: '{actor} says a number, and is let in.'
  - when: *forty
    in: beacon_foot
    if: not thole_found
    then: >-
      "Possibly. But have you read my gauge, and run my Engine? I do not open this door to people
      who have not done the working."
    else: '"Yes, yes," says the voice. "Come up."'
  - when: [say twenty, say 20]
    in: beacon_foot
    if: not thole_found
    then: '"That is for one foot," says the voice. "How many feet did the line drop?"'
  - when: [knock, knock door, open door, unlock door, push door, talk door, talk voice, talk]
    in: beacon_foot
    if: not thole_found
    then: '"Drowned," says a voice. "Unless you can say by how many minutes the clock was wrong."'
    else: '"It is open," says the voice. "Come up, and do not drip."'
  - after: say *
    in: beacon_foot
    if: not thole_found
    then: >-
      "No," says the voice. "The gauge will tell you how far the sea fell while the clock stood
      still, and the Engine how fast it was falling. I want one number, in minutes."
