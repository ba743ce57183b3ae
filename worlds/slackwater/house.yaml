title: Ebbing House

flags:
  study_open: player
  sums_found: player
  safe_open: player
  bees_timed: player
  got_humbugs: player
  got_trumpet: player
  lift_weighted: player
  exchange_heard: player

rooms:
  hall:
    name: Entrance Hall
    description: >-
      A clock dial faces the door, with a wire running up from it, and a gong the size of a
      cartwheel stands below. The drawing room is west, the dining room east and the stairs north. A
      telephone lives in a cupboard to the southwest.
    scenery:
      wire: It goes up through the ceiling, on its way to the tower.
      clock dial: >-
        It has no works. Like every dial in the house, it does what the master clock in the tower
        tells it.
      gong beater: >-
        One stroke would bring the whole household to the dining room. Save it until you have
        something to tell them.
      telephone cupboard: It is southwest of here.
      book call: Wick is sitting on the subject.
      stairs: They are north of here.
      door: The front door is south of here.
      drawing: It is west of here.
      dining: It is east of here.
    contents: [wick]
    exits:
      north: stair_hall
      west: drawing_room
      southwest: telephone_cupboard
      east:
        to: dining_room
        if: gathered
        else: >-
          "Nobody goes in till the gong's gone," says Wick.
  telephone_cupboard:
    description: >-
      There is just room for you, a stool and the telephone. A framed list of regulations hangs at
      the level of your nose.
    scenery:
      telephone phone receiver handle exchange operator:
        - if: line_mended
          text: It hums faintly. Use it, and you will get the exchange on the mainland.
        - Dead since Wednesday. Its cord goes down through the floor, towards the cellar.
      regulations list: >-
        TRUNK CALLS must be booked a day ahead. The caller must ring the Exchange at the minute
        booked, or lose the line. The Exchange does not ring you. ALL CALLS to be entered in the
        call book by the boy.
      stool: Designed to keep calls short.
      cord floor: It goes down to the cellar.
  drawing_room:
    description:
      - if: solved
        text: >-
          The fire has been let go out, and the patience put back in its box. Until the tide allows
          of something better, this is the lock-up. A duet stands open on the piano, and the
          conservatory is to the west.
      - >-
        The chairs have been placed to discourage conversation. A game of patience is laid out by
        the fire, and a duet stands open on the piano. The conservatory is to the west.
    scenery:
      patience cards game pack corner paper:
        - if: sums_found
          text: It is not going to come out.
        - It is not going to come out. A corner of paper is showing under the pack.
      piano duet music keys: '"The Lobster Quadrille Galop", for four hands. You have two.'
      chairs chair: Horsehair, from a horse that bore a grudge.
      fire: Driftwood, delivered twice daily.
      conservatory: It is west of here.
    contents: [maddern]
    exits: {west: conservatory}
  conservatory:
    description: >-
      Ferns press against the glass like people at an accident. One pane, on the side towards the
      billiard room, has a fresh hole in it. High in the potted palm, something glints.
    scenery:
      palm tree potted glint glinting shiny something thing object trumpet ear:
        - if: got_trumpet
          text: It looks as though it has been shaken before.
        - >-
          An ear trumpet is lodged in the crown, ten feet up. The trunk is thin and whippy, and
          would not bear you; but it would not take much to set it swaying.
      pane hole glass: Something the shape of a funnel came through it at speed.
      ferns fern: Damp, and thriving on the atmosphere.
      billiard room: It is northeast of here.
  stair_hall:
    description: >-
      The staircase goes up past a barometer and a stuffed conger. The library is west, the billiard
      room north, and a baize door leads east to the servants' side.
    scenery:
      barometer: It says CHANGE. Nobody has.
      conger eel stuffed: Caught by A. Thole, 1909, at the predicted time.
      staircase stairs: Thirteen steps, each numbered.
      door baize: Green, and slightly gravy-coloured at elbow height.
      library: It is west of here.
      billiard room: It is north of here.
    contents: [maid]
    exits: {west: library, north: billiard_room, east: back_passage, up: landing}
  library:
    description: >-
      Forty-one editions of Thole's Tide Tables fill the shelves, leaving a little room for
      Shakespeare. Old papers go in the log box by the hearth. The study door, to the west, has a
      verse where its keyhole should be, and a brass ear.
    scenery:
      verse riddle poem door study keyhole: |-
        I never touched the sea, and yet I haul it up the shore.
        I'm full but once a month, and then I dwindle as before.
        I shine with what I borrow, and I keep my back from view.
        Say who I am, the Senior Partner, and I'll let you through.
      ear brass: It is waiting for you to say something.
      tables editions shelves books thole's tide: >-
        The plot is repetitive, but it has never been faulted.
      shakespeare: 'Beside "There is a tide in the affairs of men", in violet ink: "When?"'
      hearth papers: Swept and cold. Papers for lighting it are kept in the log box.
    contents: [log_box]
    exits:
      west:
        to: study
        if: study_open
        else: The study door has no handle. It has a verse, and a brass ear to say the answer into.
  study:
    description: >-
      A desk stands square to the window, with a blotter square to the desk. The inkstand has a ring
      in the dust where the bottle should be. In the corner is a safe with a numbered dial.
    scenery:
      safe dial lock combination:
        - if: safe_open
          text: You have had the best of it.
        - >-
          It wants three numbers, as in 'dial 10 20 30'. Thole was the kind of man to write himself
          a reminder, and keep it by his bed.
      desk drawer drawers: Bare, but for the inkstand and a blotter that has been used once.
      blotter: >-
        Backwards, in violet: "...shall cross at ten on Tuesday night and be with you first thing. I
        mean to alter my will, and to lay certain facts before you. I have told them all so at
        luncheon."
      inkstand ring dust ink bottle: >-
        The violet ink has gone, and more lately than Tuesday, by the dust.
      window: It looks on the sea, as a headmaster's looks on the playground.
  billiard_room:
    description: >-
      The table slopes a little to seaward. A wireless set stands by the only comfortable armchair,
      under a window with a hole in it.
    scenery:
      table billiard billiards balls: >-
        All the balls have gathered in one pocket, like sheep. It takes two to play.
      wireless set radio: >-
        There is a dent in the top, about the size of a fist. It has not spoken since.
      window hole: Through it you can see a matching hole in the conservatory.
      armchair chair: Occupied, since about 1919.
    contents: [rusk]
  back_passage:
    description: >-
      A row of bells hangs over the flagstones, each labelled with someone who wants something. The
      kitchen is east and the boot room north. The cellar door is at the bottom of three steps,
      going down.
    scenery:
      bells bell row: >-
        MR THOLE, MISS THOLE, CAPT RUSK, DR MADDERN. Mr Pell has no bell. He is rung for.
      door cellar lock steps: Locked. Mrs Oake keeps the key.
      flagstones floor footprints prints: >-
        Wet footprints lead from the cellar door to the kitchen and back. They have dried white,
        like salt.
      kitchen: It is east of here.
      boot room: It is north of here.
    exits:
      east: kitchen
      north: boot_room
      down:
        to: cellar
        if: has cellar_key
        else: The cellar door is locked. The cook will have the key.
  boot_room:
    description: >-
      The household's boots stand in a line, in order of precedence. On the wall is a peg marked
      A.T., with nothing on it.
    scenery:
      boots line shoes: >-
        Miss Thole's best pair are white with salt, as though she had stood a long while by the
        water.
      peg wall: >-
        The shape of an oilskin shows on the whitewash. Thole went out in his best one, so somebody
        has been back for the spare.
    contents: [waders]
  kitchen:
    description: >-
      A black range fills one wall, under yet another dial. Facing it is the hatch of a service
      lift, with a rope beside it that ends in an iron hook. The pantry is to the south, and there
      is a faint smell of something having been aired.
    scenery:
      range oven stove smell: >-
        It has been scrubbed like a guilty conscience. There is still a trace of burnt bird.
      dial clock: Mrs Oake cooks by it to the minute.
      lift hatch service dumbwaiter dumb waiter:
        - if: lift_weighted
          text: With the counterweight on, you could get in and ride it up.
        - >-
          It takes Mr Thole's breakfast up to his bedroom, and would just take you. You would need a
          friend here to haul on the rope, or else something really heavy hung on the hook.
      rope hook iron counterweight: The hook is for a counterweight. It is stamped 56 LB.
      pantry: It is south of here.
    contents: [oake]
    exits: {south: pantry}
  pantry:
    description: >-
      The shelves are full, apart from a gap the shape of a pork pie. On the very top one, out of
      the reach of boys, is a jar of humbugs. A pair of potato scales takes up the floor.
    scenery:
      jar humbugs humbug sweets top: >-
        Nine feet up. You would need something long to hook it with, or a friend's shoulders.
      shelves shelf gap pie: >-
        The pie went on Wednesday night, and a Stilton on Thursday. The thief left the knife square
        to the edge of the shelf.
      scales potato: They go up to half a hundredweight.
    contents: [weight]

kinds:
  log_box:
    like: container
    closed: true
    fixed: true
    description: Today's news is next week's kindling.
  newspaper:
    like: prop
    aliases: paper programme programmes news
    text: |-
      TUESDAY'S WIRELESS
       9.00  Boxing from the Albert Hall: Tapp v. Mulvaney
       9.40  "Wintering Your Bees", by the Rev. H. Sloe
      10.00  Close down
  waders:
    like: prop
    article: some
    plural: waders
    aliases: wader rubber
    wearable: true
    description: >-
      Rubber to the armpits. Nobody has ever been suspected of anything while wearing them.
  weight:
    like: prop
    noun: potato weight
    aliases: 56 lb
    description: Fifty-six pounds of iron, with a ring on top to hang it by.
  trumpet:
    like: thing
    noun: ear trumpet
    description: Engraved "Capt. B. Rusk, from his crew, who are tired of shouting."
  humbugs:
    like: thing
    article: some
    plural: humbugs
    aliases: humbug sweets
    description: Legal tender, to anyone under fourteen.
  sums:
    like: thing
    noun: page of sums
    plural: pages of sums
    aliases: sum figures
    description: >-
      It is in a doctor's handwriting, but the figures can be read. She might care to be shown it.
    text: '"Tuesday. Rubber, bought at 40. Now 19. Too late, too late, too late."'
  crank:
    like: thing
    noun: brass crank
    aliases: handle
    description: 'It has a square socket, and a label: TIDE ENGINE. NOT FOR PELL.'
  memorandum:
    like: thing
    aliases: memo list will
    description: Half a sheet in violet ink, headed "For the solicitor". You could read it.
    text: |-
      FOR THE SOLICITOR
      Cordelia: gets everything. To get nothing if she marries that boatman.
      Rusk: owes me 900 pounds. Call it in.
      Mrs Oake: 500 pounds. Halve it (the pastry).
      Pell: thinks he could do the Tables himself. Dismiss.
      Maddern: treasurer of my Lifeboat Fund. Have it audited; there is still no lifeboat.

place:
  - {kind: newspaper, inside: log_box}

rules:
  - when: [say moon, say it is the moon, say you are the moon, say i am the moon, moon,
      whisper moon, say moon to ear, say moon into ear, say moon to door, say luna]
    in: library
    if: not study_open
    then:
      - set: study_open
      - tell: >-
          The brass ear considers this. Something clicks, and the study door, to the west, stands
          ajar.
      - others: '{actor} murmurs into the brass ear, which clicks.'
  - when: say moon
    in: library
    then: The ear heard you the first time. The study is to the west.
  - when: [say tide, say sea, say tides, say wind, say sun, say gravity]
    in: library
    if: not study_open
    then: >-
      The ear gives half a click. You are in the right line of business; but what is it that shines,
      and is sometimes full?
  - when: [open door, unlock door, knock door, knock, push door, use ear, talk ear]
    in: library
    if: study_open
    then: The study is open to you. It is to the west.
    else: It opens to a word. Read the verse, and 'say' the answer.
  - after: say *
    in: library
    if: not study_open
    then: The brass ear is unmoved. It is listening for one name.
  - after: [read newspaper, look newspaper]
    then: [{set: bees_timed}]

  - when: &combination [dial 19 17 23, dial 19-17-23, dial 191723, dial 19 17 23 on safe,
      turn dial to 19 17 23, turn dial 19 17 23, set dial to 19 17 23, enter 19 17 23, enter 191723,
      type 19 17 23, say 19 17 23, 19 17 23, open safe with 19 17 23, unlock safe with 19 17 23]
    in: study
    if: not safe_open
    then:
      - set: safe_open
      - give: crank
      - give: memorandum
      - tell: >-
          The safe sighs and opens. You take out a brass crank, and a memorandum that gives a motive
          to everyone in the house.
      - others: '{actor} opens the safe, shielding the dial from habit.'
  - when: *combination
    in: study
    then: The safe is open already, and cannot be made more so.
  - when: [open desk, search desk, unlock desk]
    in: study
    then: >-
      The drawers hold pencils, in order of length. Whatever mattered went into the safe, or came
      off on the blotter.
  - when: [dial 17 19 23, dial 17 23 19, dial 19 23 17, dial 23 17 19, dial 23 19 17]
    in: study
    if: not safe_open
    then: >-
      Three tumblers stir, and settle back. Those are the numbers, but not in the order in which
      they happened.
  - when: [dial 1881 1897 1903, dial 81 97 03, dial 81 97 3]
    in: study
    if: not safe_open
    then: Nothing. That is when the floods came. Thole cared more for how high.
  - when: [dial *, turn dial to *, set dial to *, type *]
    in: study
    if: not safe_open
    then: >-
      The safe hears you out, and stays shut. It wants three numbers, as in 'dial 10 20 30', and
      they had better be Thole's.
    else: The safe is open already, and cannot be made more so.
  - when: &open_safe [open safe, unlock safe, search safe, turn dial, use dial, dial]
    in: study
    if: [safe_open, not has crank, not engine_run]
    then:
      - give: crank
      - tell: At the back is a spare crank. He was a thorough man.
  - when: *open_safe
    in: study
    if: safe_open
    then: There is nothing else in it but next year's tides.
    else: It wants three numbers, as in 'dial 10 20 30'.

  - when: &shake [shake palm, push palm, pull palm, hit palm, move palm, sway palm, bend palm,
      rock palm]
    in: conservatory
    if: [not has trumpet, not rusk_hears]
    then: &trumpet_falls
      - set: got_trumpet
      - give: trumpet
      - tell: The palm bows, and an ear trumpet drops into your arms, with a little soil.
      - others: '{actor} gets an ear trumpet out of the palm.'
    else: It has nothing more to give but dust.
  - when: [take palm, use boathook, use boathook on palm, take palm with boathook, hook palm,
      hook palm with boathook, hit palm with boathook, poke palm, knock palm, knock palm down,
      knock down palm, hook palm down, take palm down]
    in: conservatory
    if: [has boathook, not has trumpet, not rusk_hears]
    then: *trumpet_falls
  - when: [take palm, climb palm, reach palm, knock palm, knock palm down, knock down palm,
      stand on friend, climb friend's shoulders]
    in: conservatory
    if: [not has trumpet, not rusk_hears]
    then: The trumpet is ten feet up, and the palm would not bear you. It shakes at a touch, though.

  - when: &reach_jar [take jar, reach jar, hook jar, pull jar, open jar, use boathook,
      use boathook on jar, take jar with boathook, hook jar with boathook, pull jar with boathook,
      hit jar with boathook, reach jar with boathook, knock jar, climb shelves, hook jar down,
      knock jar down, take jar down, climb friend, climb friend's shoulders, climb friend's back,
      stand on friend, stand on friend's shoulders, enter friend's shoulders, climb shoulders,
      stand on shoulders, use friend]
    in: pantry
    if: [not has humbugs, has boathook]
    then:
      - set: got_humbugs
      - give: humbugs
      - tell: You tip the jar with the boathook, and field a handful of humbugs.
      - others: '{actor} goes fishing for humbugs.'
  - when: *reach_jar
    in: pantry
    if: [not has humbugs, players 2]
    then:
      - set: got_humbugs
      - give: humbugs
      - tell: You climb on your colleague's shoulders, and come down with a handful of humbugs.
      - others: '{actor} stands on your shoulders to steal humbugs. It will not go in the report.'
  - when: *reach_jar
    in: pantry
    if: has humbugs
    then: You have enough to corrupt one boy.
    else: >-
      The jar is nine feet up. You need something long with a hook on it, such as boats use, or a
      friend's shoulders.
  - when: [eat humbugs, taste humbugs]
    then: You have just the one, and keep the rest for bribery.

  - when: [put weight on hook, hang weight on hook, hang weight, hang weight from hook,
      tie weight to hook, tie weight, tie hook to weight, hook weight, use weight,
      use weight on hook, use weight on lift]
    in: kitchen
    if: not lift_weighted
    then:
      - take: weight
      - set: lift_weighted
      - tell: >-
          You heave the weight on to the hook and haul it to the ceiling. The lift strains at its
          catch. You could get in now.
      - others: '{actor} rigs a counterweight to the lift.'
  - when: put weight in lift
    in: kitchen
    then: That would make the lift heavier. The weight belongs on the other end of the rope.
  - when: &haul [pull rope, haul rope, haul on rope, haul, hold rope, take rope, use rope,
      heave rope, heave on rope, haul friend, haul friend up, haul up friend, haul lift, pull lift]
    in: kitchen
    if: players 2
    then:
      - tell: You take the rope and brace yourself. Your colleague has only to 'enter the lift'.
      - others: "{actor} takes the rope, ready to haul. You have only to 'enter the lift'."
  - when: *haul
    in: kitchen
    if: lift_weighted
    then: The weight will do the hauling. You have only to get into the lift.
    else: >-
      The lift goes up without you, and comes down again. To ride in it you need a friend on this
      end, or something really heavy on the hook.
  - when: &ride [enter lift, ride lift, use lift, climb lift, climb in lift, take lift, sit lift,
      up]
    in: kitchen
    if: lift_weighted
    then:
      - tell: >-
          You fold yourself in and slip the catch. The weight comes down, and you go up like a
          kipper.
      - others: '{actor} ascends in the service lift.'
      - move: bedroom
  - when: *ride
    in: kitchen
    if: players 2
    then:
      - tell: >-
          You fold yourself in, and your colleague hauls on the rope. You rise in jerks, with your
          knees in your ears.
      - others: '{actor} climbs into the lift and looks at you until you haul on the rope.'
      - move: bedroom
    else: >-
      You fit, but you cannot haul yourself up from inside. You need a friend on the rope, or
      something really heavy on its hook.

  - when: [unlock door, open door, use cellar_key, use cellar_key on door, put cellar_key in door]
    in: back_passage
    if: has cellar_key
    then:
      - tell: The lock has been oiled lately, and from the other side.
      - move: cellar
    else: It is locked. The cook will have the key.

  - when: &telephone [use telephone, take telephone, lift receiver, turn handle, ring telephone,
      ring, call, telephone, phone, dial, call exchange, ring exchange, telephone exchange,
      phone exchange, talk operator, ask operator about tuesday, ask operator about calls,
      make call, say hello]
    in: telephone_cupboard
    if: line_mended
    then:
      - tell: >-
          You wind the handle. A long way off, someone puts down her knitting. "Exchange. Oh, Ebbing
          House, you're back! Tuesday evening? I'm not allowed to say who, dear, and I never listen.
          Let me find my sheet."
      - others: '{actor} rings the exchange.'
      - set: exchange_heard
      - tell: >-
          "Half past six, the fishmonger, only he shuts at six. Nine o'clock, a London stockbroker;
          that was booked on Monday, and your party rang on the very dot. Five to eleven, a
          bookmaker, and language. That's Post Office time, dear. We get it from Greenwich."
    else: >-
      The line is dead. The cord goes down through the floor, so the trouble may be in the cellar.

  - when: [take pack, search pack, move pack, lift pack, pull pack, look under pack, read corner]
    in: drawing_room
    if: [not has sums, not maddern_told]
    then:
      - set: sums_found
      - give: sums
      - tell: While Dr Maddern sees to the fire, you slide a page of sums from under the pack.
      - others: '{actor} takes an interest in the cards.'
  - when: &duet [play piano, play duet, use piano, play]
    in: drawing_room
    if: solved
    then: It would not be tactful, in front of the prisoner.
  - when: *duet
    in: drawing_room
    if: players 2
    then:
      - tell: >-
          You take the treble and your colleague the bass, and you finish almost together. "Augustus
          had no ear," says Dr Maddern. "The only three numbers that he ever cared for were his
          floods. I believe he locked the safe with them."
      - others: >-
          {actor} pulls you down on to the piano stool, and you gallop through the duet. Dr Maddern
          remarks that the only numbers Thole cared for were his three floods, and that he locked
          the safe with them.
    else: You play the top half of a duet. It sounds like one side of a quarrel.
  - when: [play billiards, use table, play]
    in: billiard_room
    if: players 2
    then:
      - tell: >-
          Every ball that either of you strikes rolls into the seaward pocket. The Captain, moved by
          the sight of sport, bellows that a man who knew his way round the wine cellar would try
          the ginger cordial.
      - others: >-
          {actor} plays you at billiards, and the slope wins. The Captain bellows that a man who
          knew his way round the wine cellar would try the ginger cordial.
    else: You pot three balls without touching them. It would be more of a game with two.
