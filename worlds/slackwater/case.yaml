title: The Dining Room

flags:
  gathered: player
  accused: {scope: player, counter: true}   # 1 to 5, in the order of the rules below
  explained: player                         # the last scene has begun
  solved: player

rooms:
  dining_room:
    description:
      - if: solved
        text: >-
          The chairs are pushed back, and one of them is on its way to the mainland. The exhibits
          are still on the table.
      - >-
        Cordelia, Captain Rusk, Mrs Oake, Mr Pell and Dr Maddern sit round the table, and the
        sergeant has his back to the door. He has laid out the exhibits: the goose, the newspaper,
        the letter, the photograph, the call book and the chart. The serving hatch is open an inch.
        It only remains to 'accuse' somebody.
    scenery:
      cordelia miss thole niece: She went to the slipway for eleven o'clock.
      rusk captain: He switched on the wireless for nine o'clock.
      oake mrs cook: She took out the goose at seven o'clock.
      pell mr secretary: He photographed Saturn at ten past nine.
      maddern dr doctor: She had a call booked for nine o'clock.
      sergeant budge door: He has turned to a clean page, with regret.
      goose bird: Two and a half hours by the kitchen dial, and burnt black.
      newspaper paper wireless: Boxing at 9.00. Bees at 9.40.
      letter note: She was there at eleven by the house. He had left at half past, by the church.
      photograph photo plate: Taken at 9.10 by the dial, well after Saturn had come out at 9.35.
      call book call_book telephone log: >-
        By the hall clock: Mrs Oake at 5.50, Dr Maddern at 8.20, the Captain at 10.15.
      chart trace: The clock stood still for forty minutes, from five past five.
      exhibits table chairs chair: Six exhibits, each with a label. You can look at any of them.
      hatch serving: It smells faintly of pork pie.

rules:
  - when: &gong [strike gong, ring gong, bang gong, beat gong, sound gong, use gong, play gong]
    in: hall
    if: gathered
    then: They have been summoned once. The dining room is to the east.
  - when: *gong
    in: hall
    if: [thole_told, clock_seen, oake_told, rusk_told, bees_timed, lovers_told, pell_told,
      maddern_told, book_read, exchange_heard]
    then:
      - set: gathered
      - tell: >-
          The note goes through the house like a dose of salts. Doors open, one after another, and
          you follow the household in.
      - others: '{actor} strikes the gong, and goes in to make a speech.'
      - move: dining_room
    else: >-
      You raise the beater, imagine them all looking at you, and put it down. Your case has holes in
      it yet; 'quests' will show where.

  - when: [accuse cordelia, i accuse cordelia, arrest cordelia, name cordelia, blame cordelia,
      point at cordelia, say cordelia, say niece, say miss thole]
    in: dining_room
    if: not explained
    then:
      - set: accused 1
      - tell: >-
          Every head turns to Cordelia. "And which of these," says the sergeant, "shows that this
          person knew the real time?" ('show' an exhibit, or 'accuse' somebody else.)
      - others: '{actor} points a finger.'
  - when: [accuse rusk, i accuse rusk, arrest rusk, name rusk, blame rusk, point at rusk, say rusk,
      say captain, say captain rusk]
    in: dining_room
    if: not explained
    then:
      - set: accused 2
      - tell: >-
          Every head turns to the Captain. "And which of these," says the sergeant, "shows that this
          person knew the real time?" ('show' an exhibit, or 'accuse' somebody else.)
      - others: '{actor} points a finger.'
  - when: [accuse oake, i accuse oake, arrest oake, name oake, blame oake, point at oake, say oake,
      say cook, say mrs oake]
    in: dining_room
    if: not explained
    then:
      - set: accused 3
      - tell: >-
          Every head turns to Mrs Oake. "And which of these," says the sergeant, "shows that this
          person knew the real time?" ('show' an exhibit, or 'accuse' somebody else.)
      - others: '{actor} points a finger.'
  - when: [accuse pell, i accuse pell, arrest pell, name pell, blame pell, point at pell, say pell,
      say secretary, say mr pell]
    in: dining_room
    if: not explained
    then:
      - set: accused 4
      - tell: >-
          Every head turns to Mr Pell. "And which of these," says the sergeant, "shows that this
          person knew the real time?" ('show' an exhibit, or 'accuse' somebody else.)
      - others: '{actor} points a finger.'
  - when: [accuse maddern, i accuse maddern, arrest maddern, name maddern, blame maddern,
      point at maddern, say maddern, say doctor, say dr maddern]
    in: dining_room
    if: not explained
    then:
      - set: accused 5
      - tell: >-
          Every head turns to Dr Maddern. "And which of these," says the sergeant, "shows that this
          person knew the real time?" ('show' an exhibit, or 'accuse' somebody else.)
      - others: '{actor} points a finger.'
  - when: [show call book, use call book, take call book, give call book, present call book,
      point at call book, show call book to sergeant, give call book to sergeant,
      show sergeant call book, show call book to maddern, say call book, say book, say telephone,
      say call, say phone, say telephone call, say phone call, say 8.20]
    in: dining_room
    if: [accused = 5, not explained]
    then:
      - set: explained
      - tell: >-
          "A burnt goose, a missed fight, a missed planet and a missed boat," you say. "Everyone who
          trusted the clocks was forty minutes late. But Dr Maddern had a call booked for nine, and
          she went to the telephone at twenty past eight. Why would she do that, unless she knew
          that twenty past eight was nine?" (You can 'wait'.)
      - others: '{actor} opens the call book, and explains everything. You try not to listen.'
      - wait: 7
      - tell: >-
          Dr Maddern folds her hands. "It was the Lifeboat Fund that I put into rubber," she says,
          "and he was going to have it audited. I ought to have missed that call, of course. But I
          had to sell, and I have never been late for anything." She smiles. "Still, the boy and the
          Exchange prove only that I knew the time. A jury will say that an old man dropped a
          figure, and the one witness who could swear that he did not is dead."
      - wait: 7
      - tell: >-
          The serving hatch goes up. "He is not," says Augustus Thole. Mrs Oake screams, the Captain
          says "WHAT?", and Cordelia, seeing her moment, announces her engagement. The sergeant asks
          when he can get a prisoner over the causeway. "Six minutes past four," says Thole, "and I
          should not dawdle."
      - wait: 5
      - set: solved
      - win: >-
          On your way out, Wick gives you back your watch. It is two minutes fast. You put it right.
  - when: &exhibits [show call book, show goose, show newspaper, show letter, show photograph,
      show chart, show call book to sergeant, show goose to sergeant, show newspaper to sergeant,
      show letter to sergeant, show photograph to sergeant, show chart to sergeant, use goose,
      use newspaper, use letter, use photograph, use chart, use call book, say goose, say newspaper,
      say letter, say photograph, say chart, say call book]
    in: dining_room
    if: [accused >= 1, not explained]
    then:
      - set: accused 0
      - tell: >-
          The sergeant looks at the exhibit, and then at the accused. "I don't see it," he says.
          "That doesn't show this one being on time when the clocks were wrong. Have a look at them
          all, and accuse somebody when you're ready."
  - when: *exhibits
    in: dining_room
    if: not explained
    then: >-
      "Name first, proof after," says the sergeant. "Whom do you 'accuse'?"
  - when: [accuse, talk sergeant, accuse sergeant]
    in: dining_room
    if: not explained
    then: >-
      "One of the five, by name," says the sergeant. "Whichever wasn't fooled by the clocks."

  - when: [talk cordelia, talk rusk, talk oake, talk pell, talk maddern]
    in: dining_room
    if: not explained
    then: >-
      "They've all said their piece," says the sergeant. "It's your turn. 'Look' at any of them if
      you want reminding, and then 'accuse' one."
  - when: [talk cordelia, talk rusk, talk oake, talk pell, talk maddern, talk sergeant]
    in: dining_room
    if: solved
    then: They have all gone off to be astonished in private.
    else: Nobody is listening to anyone but Dr Maddern. (You can 'wait'.)
  - when: west
    in: dining_room
    if: [explained, not solved]
    then: The sergeant has his back to the door, and this is the part he came for. (You can 'wait'.)
  - after: enter
    in: dining_room
    if: [wearing veil, not explained]
    then: '"Is it usual," Cordelia whispers, "to do this in a bee veil?"'
  - after: enter
    in: dining_room
    if: [wearing waders, not explained]
    then: Mrs Oake looks at your waders, and then for some time at the carpet.

  - when: show *
    in: dining_room
    if: not explained
    then: >-
      "One of the six on the table," says the sergeant. "Goose, newspaper, letter, photograph, call
      book or chart."

  # The notebook: each of these adds a line to it.
  - after: read notebook
    if: diary_read
    then: >-
      Diary: the safe is the three Great Floods, in feet, oldest first. Gauge key is with the bees.
  - after: read notebook
    if: safe_open
    then: All five stood to lose if he reached his solicitor.
  - after: read notebook
    if: clock_seen
    then: Somebody stopped the master clock. Only that person knew the real time.
  - after: read notebook
    if: chart_read
    then: 'Gauge: on Tuesday at 5.05 the tide fell 2 feet while the clock stood still.'
  - after: read notebook
    if: engine_run
    then: 'Engine: the tide was then falling a foot in every 20 minutes.'
  - after: read notebook
    if: thole_found
    then: The house was 40 minutes slow all Tuesday evening.
  - after: read notebook
    if: oake_told
    then: Mrs Oake timed the goose by the dial, as always, and burnt it.
  - after: read notebook
    if: rusk_told
    then: The Captain switched on for the boxing at 9.00 by the house, and got bees.
  - after: read notebook
    if: bees_timed
    then: 'Newspaper: boxing at 9.00, bees at 9.40.'
  - after: read notebook
    if: lovers_told
    then: Cordelia reached the slipway at 11.00 by the house. Jory had left at 11.30 by the church.
  - after: read notebook
    if: pell_told
    then: Pell took his plate at 9.10 by the house, and missed Saturn.
  - after: read notebook
    if: maddern_told
    then: Dr Maddern had a call booked for 9.00, and was too late to save her shares.
  - after: read notebook
    if: book_read
    then: 'Call book, by the house: Mrs Oake 5.50, Dr Maddern 8.20, the Captain 10.15.'
  - after: read notebook
    if: exchange_heard
    then: 'Exchange, by Greenwich: fishmonger 6.30, London 9.00, bookmaker 10.55.'
