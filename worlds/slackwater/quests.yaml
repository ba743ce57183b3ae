# What there is to do. Each step's hints go from a nudge to the answer.
quests:
  cook:
    title: Mrs Oake's Tuesday
    if: here oake
    steps:
      - name: Find what the cook is hiding
        done: dug
        hint:
          - Look at her shoes, and ask her about Tuesday. Where does she say that she has not been?
          - Something is buried in the kitchen garden, east of the drive.
          - Take the spade from the potting shed, and 'dig' in the kitchen garden.
      - name: Show it to her
        done: oake_told
        hint:
          - Whoever buried it would know it again.
          - In the kitchen, 'show goose to cook'. If you have lost it, dig again.
  captain:
    title: The Captain's Tuesday
    if: here rusk
    steps:
      - name: Make the Captain hear you
        done: rusk_hears
        hint:
          - Something of his went out through the window. Where did it come down?
          - Look at the palm in the conservatory, west of the drawing room.
          - >-
            'Shake the palm', and give the Captain what falls out. He is in the billiard room.
      - name: Ask him about Tuesday
        done: rusk_told
        hint:
          - He can hear you now.
          - In the billiard room, 'ask captain about tuesday'.
      - name: Check his story
        done: [rusk_told, bees_timed]
        hint:
          - Tuesday's paper would say what was on the wireless, and when.
          - Open the log box in the library, and read the newspaper.
  niece:
    title: Cordelia's Tuesday
    if: here cordelia
    steps:
      - name: Ask Cordelia about Tuesday
        done: letter_given
        hint:
          - She is longing to be asked.
          - In her sitting room, south of the gallery, 'ask cordelia about tuesday'.
      - name: Deliver her letter
        done: jory_answered
        hint:
          - Jory is at the slipway, east of the sea gate. He may take some persuading.
          - He wants a sign that she came. Look at what she stood on.
          - >-
            'Search the weed' at the slipway, and give Jory the letter. If you have lost it, ask her
            about it again.
      - name: Bring back the answer
        done: lovers_told
        hint:
          - She said that she was not waiting for an answer. She is.
          - Give Jory's note to Cordelia. If you have lost it, ask him about her.
  secretary:
    title: Mr Pell's Tuesday
    if: here pell
    steps:
      - name: Ask Mr Pell about Tuesday
        done: plate_given
        hint:
          - He would confess to anything, if asked.
          - In the observatory, 'ask pell about tuesday'.
      - name: Develop his plate
        done: developed
        hint:
          - There are instructions in the darkroom, east of the attic passage.
          - You need the developer from the bathroom cabinet, and no light of your own.
          - >-
            Drop any lantern in the attic passage, carry the developer into the darkroom, and
            'develop plate'.
      - name: Show him the result
        done: pell_told
        hint:
          - Somebody has to break it to him.
          - Show the photograph to Mr Pell. If you have lost it, ask him for another plate.
  doctor:
    title: Dr Maddern's Tuesday
    if: here maddern
    steps:
      - name: Ask Dr Maddern about Tuesday
        done: maddern_asked
        hint:
          - She did say that you might ask her anything.
          - In the drawing room, 'ask doctor about tuesday'.
      - name: Find what the doctor is hiding
        done: sums_found
        hint:
          - Watch her hands, and look at what is under them.
          - In the drawing room, 'look under the pack'.
      - name: Ask her to explain it
        done: maddern_told
        hint:
          - She can hardly deny her own handwriting.
          - >-
            'Show sums to doctor'. If you have lost them, look under the pack again.
  tide:
    title: The Tide Tables
    if: admitted
    steps:
      - name: Get into Thole's study
        done: study_open
        hint:
          - The study is west of the library, and the verse on its door is a riddle.
          - What pulls the tides, and shines at night? Cordelia knows whom he took his hat off to.
          - In the library, 'say moon'.
      - name: Get into his bedroom, and read his diary
        done: diary_read
        hint:
          - The door is bolted, but his breakfast gets in. Read the menu on it.
          - The lift in the kitchen needs a friend on the rope, or something heavy on the hook.
          - >-
            Take the weight from the pantry, 'hang weight on hook' in the kitchen, 'enter lift' and
            'read diary'.
      - name: Open the safe
        done: safe_open
        hint:
          - The diary names three floods, and each is recorded somewhere on the island.
          - >-
            Look at the mark at the sea gate, the painting in the gallery and the tablet in the
            chapel. It is the heights that you want, oldest first.
          - In the study, 'dial 19 17 23'.
      - name: Run the Tide Engine
        done: engine_run
        hint:
          - Read the label on what you found in the safe.
          - Take the crank to the engine room, in the attics, and 'turn crank'.
  clock:
    title: The house clock
    if: admitted
    steps:
      - name: Examine the master clock
        done: clock_seen
        hint:
          - All the wires lead to the tower, south of the attic passage.
          - The ring in the trapdoor wants a pole with a hook, such as boats use, or a friend.
          - >-
            With the boathook from the boathouse, 'pull ring' in the tower, go up, and look at the
            clock.
      - name: Find the key of the gauge hut
        done: [clock_seen, hive_opened]
        hint:
          - The hut is west of the sea gate. What does its padlock smell of?
          - The key is in the hive, in the orchard. Beekeepers keep their things in sheds.
          - Wear the veil from the trunk in the potting shed, and 'open hive' in the orchard.
      - name: Read the tide gauge's chart
        done: [clock_seen, chart_read]
        hint:
          - The gauge runs off the house clock, so it will have noticed.
          - >-
            Go west along the pier, and 'read chart'. If you have lost the key, the hive has
            another.
  calls:
    title: The telephone
    if: oake_told
    steps:
      - name: Read the call book
        done: book_read
        hint:
          - Wick is sitting on it, in the entrance hall. Ask him about it.
          - The humbugs in the pantry can be reached with a long hook, or a friend's shoulders.
          - >-
            With the boathook from the boathouse, 'take humbugs' in the pantry. Give them to Wick,
            and 'read call book'.
      - name: Mend the telephone
        done: [book_read, line_mended]
        hint:
          - Its cord goes down to the cellars, where you will need a light.
          - >-
            The fuse board, west of the cellar, wants two inches of wire. Ladies keep it by the
            hundred.
          - Take a hairpin from Cordelia's sitting room to the battery room, and 'mend fuse'.
      - name: Ring the exchange
        done: [book_read, exchange_heard]
        hint:
          - Somebody on the mainland keeps a list of calls too, by a different clock.
          - >-
            'Use telephone', southwest of the entrance hall.
  footprints:
    title: The salty footprints
    if: oake_told
    steps:
      - name: Take a light down to the cellars
        done: cellar_lit
        hint:
          - The footprints in the back passage go down, and it is dark there.
          - Carry the lantern from the boathouse down from the back passage.
      - name: Follow the footprints
        done: rack_open
        hint:
          - They go east, and stop at a wine rack. Racks do not usually have draughts.
          - One bottle has been handled, and it is not one that anybody would drink.
          - In the wine cellar, 'pull cordial'.
      - name: Get past the sluice gate
        done: sluice_open
        hint:
          - Follow its chain back to the pump room, south of the cellar.
          - The wheel runs back by itself. You could be quick, or bring a friend, or jam it.
          - With the spade or the boathook, 'jam wheel'. Or 'turn wheel' and then 'n; e; e; d; n'.
      - name: Cross the pool
        done: pool_crossed
        hint:
          - You are not dressed for it.
          - Wear the waders from the boot room, north of the back passage, and go north.
      - name: Find who is at the other end
        done: thole_found
        hint:
          - >-
            He wants to know how long the clock stood still. His gauge and his Engine know, between
            them, and your notebook keeps the figures.
          - >-
            Multiply the feet that the chart's line dropped by the minutes that the Engine gives for
            each foot.
          - Once you have read the chart and run the Engine, 'say forty' at the door.
      - name: Hear what he has to say
        done: thole_told
        hint:
          - He has had nobody to correct since Tuesday.
          - Go up from the foot of the beacon, and 'talk to thole'.
  # A bare 'hint' is for the first quest under way, so the one that waits on the rest comes last.
  case:
    title: The Thole claim
    steps:
      - name: Talk to the sergeant
        done: briefed
        hint:
          - Type 'talk to sergeant'.
      - name: Get into Ebbing House
        done: admitted
        hint:
          - The porch is north, up the drive. Read the card there.
          - In the porch, 'put watch in drawer'.
      - name: Find out how each of the five spent Tuesday evening
        done: [oake_told, rusk_told, lovers_told, pell_told, maddern_told]
        hint:
          - Find each of them, and ask about Tuesday.
          - >-
            Dr Maddern is in the drawing room, the Captain in the billiard room and Mrs Oake in the
            kitchen. Cordelia is upstairs, beyond the gallery, and Mr Pell is in the attics.
      - name: Tie up the loose ends, and strike the gong
        done: gathered
        hint:
          - >-
            'Quests' will show what is still loose.
          - When the other quests are complete, 'strike gong' in the entrance hall.
      - name: Name the culprit, and show the proof
        done: solved
        hint:
          - >-
            In the dining room, look at each suspect and exhibit. The house clocks were forty
            minutes slow, so whoever trusted them was late.
          - Who set about something forty minutes early by the house, and so was on time?
          - >-
            'Accuse Dr Maddern', 'show call book', and 'wait'.
