title: Upstairs

flags:
  unbolted: player
  diary_read: player
  engine_run: player
  developed: player
  trap_open: player
  clock_seen: player
  # What one player has just opened lets a friend follow.
  bolt_drawn: {scope: world, lasts: 120}
  ladder_down: {scope: world, lasts: 120}

rooms:
  landing:
    description: >-
      A strip of carpet runs west into the gallery and east towards the bedrooms. A narrower stair
      goes on up to the attics. The dial on the wall clicks once every half minute, like someone
      disapproving.
    scenery:
      dial clock wall: >-
        If it stopped during the afternoon rest, there would be nobody out here to see.
      carpet strip: Thick enough to let anyone reach the attics unheard.
      stair stairs attics: Uncarpeted, from here on. Only staff and science go higher.
      gallery: It is west of here.
      bedrooms corridor: It is east of here.
    exits: {west: gallery, east: corridor, up: attic}
  gallery:
    name: Picture Gallery
    description: >-
      Eleven seascapes hang here, each with the time on its frame. The twelfth picture is a large
      painting of a flood. Miss Thole's sitting room is to the south.
    scenery:
      painting flood picture twelfth large cow: >-
        A cow looks out of an upper window. The title is "The Great Flood of 1897: 17 Feet".
      seascapes seascape pictures frames frame: The same view, at hourly intervals.
      sitting room: It is south of here.
    exits: {south: sitting_room}
  sitting_room:
    name: Miss Thole's Sitting Room
    description: >-
      The curtains are drawn on the side that faces the slipway. A suitcase has been pushed under
      the sofa, not quite far enough. The dressing table has been wept on.
    scenery:
      slipway: You can just see a young man, and a good deal of tar.
      suitcase case sofa: Packed, and labelled MRS J. PENHALLY in a hand that had been practising.
      curtains curtain: There is a gap in them at eye level, which is kept in constant use.
      table dressing: Brushes, a damp handkerchief, and the usual drift of hairpins.
      brushes handkerchief: Nothing that the Provident need know about.
    contents: [cordelia, hairpin]
  corridor:
    name: Bedroom Corridor
    description: >-
      The guests' doors are shut, and the bathroom is to the north. At the east end is Mr Thole's
      bedroom door, with a breakfast menu pinned to it.
    scenery:
      door bedroom thole's:
        - if: unbolted
          text: You have drawn the bolt.
        - Bolted on the inside, which is a curious thing in the room of a man who went out.
      menu breakfast: >-
        "One kipper, 7.15, BY THE LIFT FROM THE KITCHEN. I do not wish to see anyone."
      doors guests guests': >-
        Behind these, from four until six, everybody was lying down alone. It is the worst set of
        alibis that you have ever met.
      bathroom: It is north of here.
    exits:
      north: bathroom
      east:
        to: bedroom
        if: unbolted
        else: >-
          The door is bolted on the inside. According to the menu, his breakfast gets in some other
          way.
  bathroom:
    description: >-
      The bath stands on four claws, and has a scale of feet and inches painted up the inside. Over
      the basin is a medicine cabinet.
    scenery:
      bath claws scale: High water is at 7.30.
      basin: It is stained brown, by something that was not meant for washing in.
    contents: [medicine_cabinet]
  bedroom:
    name: Mr Thole's Bedroom
    description: >-
      An iron bed faces the hatch of the service lift, and a diary lies on the pillow. The sock
      drawer hangs open, and is empty. The door to the corridor is west.
    scenery:
      diary journal book: It is in violet ink.
      bed pillow iron: Not slept in, but the blankets have gone.
      drawer sock socks: >-
        Somebody has come in by night, bolted the door, and stolen nothing but dry socks.
      lift hatch service: There is a damp, salty patch in it, where someone sat before you.
      door bolt: You have drawn the bolt.
  attic:
    name: Attic Passage
    description: >-
      Bare boards run under a bundle of wires, which all lead south to the tower. The engine room is
      west and the observatory north. To the east is a door with a red card on it.
    scenery:
      card red door: DARKROOM. NO LAMPS, NO LANTERNS, NO EXCEPTIONS. Leave them out here. L. Pell.
      wires wire bundle: One for each dial in the house, and one for the tide gauge.
      boards: Too well swept for footprints.
      tower: It is south of here.
      engine room: It is west of here.
      observatory: It is north of here.
    exits: {west: engine_room, north: observatory, east: darkroom, south: tower}
  engine_room:
    description: >-
      The Tide Engine fills the room: thirty brass wheels and a mile of wire, which between them
      know what the sea will do. Its pointer is still set to Tuesday. A square shaft sticks out at
      the side, with nothing on it.
    scenery:
      wire: It goes round a wheel for the Sun, one for the Moon, and twenty-eight afterthoughts.
      engine machine tide wheels shaft socket square: >-
        One turn of the shaft would print Tuesday's tide. It needs a crank, and Thole kept that
        locked up in his study.
      pointer: TUESDAY, P.M.
  observatory:
    description: >-
      A telescope points up through a slot in the dome, with a camera screwed to the small end. A
      camp bed shows where Mr Pell lives. One date on the almanac has been ringed so often that it
      has come through.
    scenery:
      almanac date: >-
        "Tuesday. Saturn passes behind the Moon at 9.10 p.m., and comes out at 9.35. Not again in
        these islands until 1974."
      telescope: Cloud, greatly magnified.
      camera bulb: Mahogany, with a rubber bulb that has been squeezed nearly to death.
      dome slot: It lets in the universe, and the rain.
      bed camp: Directly under the slot.
    contents: [pell]
  darkroom:
    description: >-
      A pane of ruby glass makes everything look like the scene of a much worse crime. There is a
      dish on the bench, and a sheet of instructions over it.
    scenery:
      instructions sheet: >-
        1. No other light. 2. Have the developer by you (I keep it in the bathroom, for the warmth).
        3. Develop the plate. 4. Do not hope.
      dish bench tray: Empty, and ready for a plate.
      pane glass ruby: It is the only light that a plate can bear.
  tower:
    name: Foot of the Tower
    description:
      - if: trap_open
        text: >-
          The wires climb the wall, and a folding ladder leads up through the trapdoor. A slow tick
          comes down it.
      - >-
        The wires climb the wall and vanish beside a trapdoor, ten feet up, with a ring in it. A
        slow tick comes through the ceiling. Two brackets show where a pole used to hang.
    scenery:
      trapdoor trap door ring ceiling ladder hatch: >-
        A pull on the ring would bring down a ladder. Something with a hook would do it, or a leg up
        from a friend.
      brackets bracket wall: >-
        The pole went missing on Wednesday. Somebody would rather you did not go up.
      wires wire: Whoever commands the top end commands the time.
      tick: One a second, and not a second more.
    exits:
      up:
        to: clock_room
        if: trap_open
        else: The trapdoor is shut, and its ring is ten feet up.
  clock_room:
    description: >-
      The master clock stands in a glass case, swinging a pendulum as tall as you are. Every dial on
      the island hangs on its word. Iron rungs go on up to the roof.
    scenery:
      clock master case glass pendulum: It repays a closer look.
      rungs iron roof: Cold, and further apart than you would like.
    exits: {up: roof}
  roof:
    name: Tower Roof
    description: >-
      The wind goes through your coat and reads your letters. From the parapet you can see the whole
      causeway, the way that the current sets, and the old beacon on its rock. A spyglass is chained
      to the flagpole.
    scenery:
      beacon rock spyglass glass smoke: It is a long way off.
      causeway current sea parapet: >-
        Anything swept off the causeway would be carried east, straight on to the beacon rock.
      flagpole flag chain: The flag is at half mast, or else half tide.
      wind: Westerly, and personal.

kinds:
  hairpin:
    like: prop
    aliases: pin hairpins wire
    description: Two inches of stout wire. There is not much that it cannot stand in for.
  medicine_cabinet:
    like: container
    closed: true
    fixed: true
    aliases: cupboard
    description: >-
      White enamel, with a mirror in which you look like someone from an insurance company.
  developer:
    like: prop
    noun: bottle of developer
    plural: bottles of developer
    description: PHOTOGRAPHIC DEVELOPER. NOT GARGLE. The cork is missing.
  photograph:
    like: thing
    aliases: photo picture print negative plate
    description: >-
      The Moon, very sharp, and Saturn well clear of it on the far side, going away. In the margin
      Pell has written, "9.10 exactly, by the dial."

place:
  - {kind: developer, inside: medicine_cabinet}

rules:
  - after: enter
    in: bedroom
    if: not unbolted
    then:
      - set: [unbolted, bolt_drawn]
      - tell: You unfold yourself and draw the bolt, so that you need never do that again.
  - when: [east, open door]
    in: corridor
    if: [bolt_drawn, not unbolted]
    then:
      - set: unbolted
      - tell: Somebody has just drawn the bolt from the inside.
      - move: bedroom
  - when: [open door, unlock door, knock door, knock, break door, push door]
    in: corridor
    if: unbolted
    then: It is open. The bedroom is to the east.
    else: It is bolted on the inside. According to the menu, his breakfast gets in some other way.
  - when: [enter lift, ride lift, use lift, climb lift, down]
    in: bedroom
    then:
      - tell: Going down needs no help at all.
      - move: kitchen
  - when: [read diary, look diary, open diary, take diary, search diary]
    in: bedroom
    then:
      - set: diary_read
      - tell: >-
          Mostly the weather, marked out of ten. Inside the cover: "SAFE: the three Great Floods, in
          feet, oldest first (gate, gallery, chapel). GAUGE KEY: with the bees." The last entry is
          "Not drowned. Not wrong, either." It is dated Thursday.

  - when: [open suitcase, search suitcase, take suitcase]
    in: sitting_room
    then: Cordelia puts her foot on it. You notice that it has string for two labels, and only one.

  - when: &run_engine [turn crank, use crank, use crank on engine, put crank in engine,
      tie crank to engine, tie crank, fit crank, fit crank to engine, fit crank on engine,
      put crank, turn engine, turn engine with crank, use engine, start engine, run engine,
      crank engine, turn on engine, wind engine]
    in: engine_room
    if: [has crank, engine_run]
    then: >-
      The Engine has not changed its mind: EBBING, ONE FOOT IN EVERY 20 MINUTES. CAUSEWAY SAFE UNTIL
      10.50.
  - when: *run_engine
    in: engine_room
    if: has crank
    then:
      - set: engine_run
      - tell: >-
          You fit the crank and turn. Thirty wheels confer, and a bell rings. In a little window
          appears: TUESDAY, 5 TO 6 P.M. EBBING, ONE FOOT IN EVERY 20 MINUTES. CAUSEWAY SAFE UNTIL
          10.50. So the Tables were right.
      - others: '{actor} cranks the Tide Engine, which rings a bell.'
    else: >-
      The shaft will not turn by hand. It needs its crank, which Thole kept locked up in his study.

  - when: &develop [develop plate, develop, develop plate with developer, put plate in dish,
      put plate in developer, put developer in dish, put developer on plate, use developer,
      use plate, use dish, use developer on plate, use plate on dish, use plate on developer,
      use developer on dish, pour developer, pour developer in dish, pour developer on plate]
    in: darkroom
    if: [has plate, has lantern]
    then: >-
      You stop with your thumb on the catch. Your lantern would fog the plate in an instant. Leave
      it outside.
  - when: *develop
    in: darkroom
    if: [has plate, not has developer]
    then: The dish is dry. The instructions say where Pell keeps the developer.
  - when: *develop
    in: darkroom
    then:
      - take: plate
      - set: developed
      - give: photograph
      - tell: >-
          You slide the plate into the dish, pour, and rock it. Nothing happens, slowly. Then a Moon
          swims up out of the grey, and a tiny Saturn, nowhere near it. You have a photograph.
          Somebody will have to show it to Pell.
    else: You have no plate to develop. Mr Pell is the photographer.
  - when: drop lantern
    in: darkroom
    then: It would be just as bright on the floor. Leave it in the passage.
  - when: [develop plate, open plate]
    then: Not out here. It would need a darkroom.

  - when: &open_trap [open trapdoor, pull trapdoor, take ring, reach ring, hook ring, use boathook,
      use boathook on ring, pull ring with boathook, hook ring with boathook,
      take ring with boathook, put boathook in ring, push trapdoor, push trapdoor with boathook,
      climb friend, climb friend's shoulders, climb friend's back, stand on friend,
      stand on friend's shoulders, enter friend's shoulders, climb shoulders, stand on shoulders,
      use friend]
    in: tower
    if: [not trap_open, has boathook]
    then:
      - set: trap_open
      - tell: >-
          You catch the ring with the boathook and pull. A ladder unfolds, missing you by the width
          of a form. The way up is open.
      - others: '{actor} hooks the trapdoor open.'
  - when: *open_trap
    in: tower
    if: [not trap_open, players 2]
    then:
      - set: [trap_open, ladder_down]
      - tell: >-
          Your colleague gives you a leg up. You seize the ring, and descend with it and a ladder.
          The way up is open.
      - others: '{actor} uses you as a step, and swings from the ring until a ladder comes down.'
  - when: *open_trap
    in: tower
    if: trap_open
    then: It is open. You can go up.
    else: >-
      The ring is ten feet up. You need a pole with a hook on it, such as boats use, or a leg up
      from a friend.
  - when: [up, climb ladder]
    in: tower
    if: [ladder_down, not trap_open]
    then:
      - set: trap_open
      - tell: You follow your colleague up the ladder.
      - move: clock_room
  - when: climb ladder
    in: tower
    if: trap_open
    then: [{move: clock_room}]
    else: The ladder is folded away above the trapdoor.
  - when: [open clock, touch clock, stop clock]
    in: clock_room
    if: clock_seen
    then: >-
      The case swings open at a touch, as it did for somebody on Tuesday. You could stop the whole
      island with one finger, and you shut it again.
  - when: [look clock, search clock, open clock, touch clock, stop clock]
    in: clock_room
    then:
      - set: clock_seen
      - tell: >-
          The case is not locked. On the back board is a clean patch in the dust, and on the
          pendulum a crumb of cork: somebody wedged it, and stopped every dial on the island at
          once. Whoever that was, they alone knew the real time for the rest of the evening.
  - when: [look beacon, use spyglass, use spyglass on beacon, look beacon with spyglass,
      look beacon through spyglass]
    in: roof
    then:
      - tell: >-
          Through the spyglass, the disused beacon has a thread of smoke on its seaward side, where
          the wind takes it off before anyone at ground level could see. There is a row of socks on
          the rail. No boat can land there. If there is a way, it goes underneath.
