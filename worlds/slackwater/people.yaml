# Everyone on the island, and what can be got out of them.
flags:
  briefed: player
  book_read: player
  wick_bribed: player
  oake_told: player
  rusk_hears: player
  rusk_told: player
  letter_given: player
  jory_answered: player
  lovers_told: player
  plate_given: player
  pell_told: player
  maddern_asked: player
  maddern_told: player
  thole_told: player

kinds:
  sergeant:
    like: character
    noun: Sergeant Budge
    article: none
    aliases: policeman police man
    description: >-
      A large, calm man, who has written "Drowned" in his report and would hate to spoil the page.
    greeting: >-
      "Any progress? Don't feel you must."
    line_seconds: 90
    lines:
      - '{thing} watches the tide come in, and makes no attempt to stop it.'
      - '{thing} rocks on his heels, squelching.'
    topics:
      Tuesday night evening alibi causeway: >-
        "He left at ten by the hall clock, and all five of them swear to it. Safe till ten to
        eleven, and it's a twenty-five minute walk. So either he dawdled or he got his sum wrong."
      Thole augustus body victim hat murder death drowning alive:
        - if: thole_found
          then: >-
            "Alive?" The sergeant looks at his report, which is in ink. "Then it's attempted, and I
            shall still want a name. You strike that gong when you have one, and I'll come up."
        - >-
          "We found the hat. We generally find the rest by Thursday, so he's behind there as well."
      the suspects household house five people everyone who: >-
        "Miss Cordelia, the niece. Captain Rusk, who came for a weekend in 1919. Dr Maddern, Mr Pell
        the secretary, and Mrs Oake, the cook. Ask them about Tuesday. They all went a funny colour
        when I did."
      the beacon lighthouse smoke: >-
        "Empty for years. If there was smoke, this wind would have it in Norway before I saw it. My
        grandfather said the smugglers had a way out there, but he said that about most things."
      the clock clocks time watch watches: '"Dead right. I checked it on Wednesday morning."'
  watch:
    like: thing
    noun: pocket watch
    description: It was your father's, and gains a little when it is nervous.
  notebook:
    like: thing
    aliases: notes
    description: Whatever you learn goes into it. Type 'read notebook' for the case so far.
    text: THOLE, A. Left at ten by the house clock, with 25 minutes to walk and 50 to do it in.

  wick:
    like: character
    noun: Wick
    article: none
    aliases: boy boots
    description: The boot boy, twelve years old. He sits on the call book so as to know where it is.
    greeting: '"I never took that pie," says Wick, by way of good afternoon.'
    line_seconds: 90
    lines:
      - '{thing} breathes on a boot, and looks at himself in it.'
      - '{thing} sucks an imaginary humbug.'
    topics:
      the book call calls:
        - if: [wick_bribed, not has call_book]
          then:
            - give: call_book
            - tell: '"I do a copy," says Wick, and hands it over.'
        - if: wick_bribed
          then: >-
            "I put down what the hall clock says, the second they pick up. I'm never wrong. It's
            catching, here."
        - >-
          "Confidential," says Wick. "I couldn't show you that. Not for a whole handful of humbugs,
          out of the jar in the pantry, on the top shelf."
      Tuesday night evening afternoon alibi: >-
        "Ten o'clock he went, I held the door. Funny thing, I was starving by dinner. Longest
        afternoon I ever knew."
      the telephone phone line fuse: >-
        "Dead since Wednesday morning. It'll be the fuse, down the cellar."
      Thole augustus master murder death drowning alive:
        - if: thole_found
          then: >-
            "Alive? Then it's HIM had the pie!" Wick breathes hard. "I won't tell. But I want it in
            writing."
        - >-
          "He gave me a shilling once for knowing what a neap was."
      the pie stilton food thief: >-
        "It goes in the night. And it's not me, because I'd have had the humbugs."
      humbugs humbug sweets jar: '"I have no views," says Wick, dribbling slightly.'
      the gong dining: >-
        "Hit that and they all come. It's the only thing they agree on."
      the watch watches drawer: >-
        "You get it back when you go. It's in with the Bishop's. He left in a hurry."
      the clock clocks dial time: >-
        "They all run off the big one in the tower. Nobody's had a watch since they came."
  call_book:
    like: thing
    aliases: log calls
    text: |-
      TUESDAY (times by the hall clock)
       5.50  Mrs Oake, fishmonger. No answer.
       8.20  Dr Maddern, London.
      10.15  The Captain, a man about a boxer.

  oake:
    like: character
    noun: Mrs Oake
    article: none
    aliases: cook woman
    description:
      - if: oake_told
        text: >-
          She looks ten years younger for having it off her chest, and is taking it out on some
          dough.
      - A square woman with floury arms. There is garden earth on her shoes.
    greeting: >-
      "If it's about the pie, it's that boy."
    line_seconds: 90
    lines:
      - '{thing} hits some dough, which had done nothing.'
      - '{thing} glances at the oven, and away again.'
    topics:
      Tuesday night evening alibi dinner:
        - if: oake_told
          then: >-
            "In at half past four, out at seven by that dial, same as thirty years. And it was
            cinders. Then the fishmonger wouldn't answer, at ten to six!"
        - >-
          "We had cold ham, and I'd always meant us to have cold ham. And I've not been near the
          kitchen garden, so you needn't look there."
      the cellar key:
        - if: [oake_told, not has cellar_key]
          then:
            - give: cellar_key
            - tell: >-
                "Lost it? There's another. Take a light."
        - if: oake_told
          then: >-
            "Take a light. There's a lantern in the boathouse."
        - >-
          "My keys are for people I've no secrets from," she says, and then looks as if she wishes
          she had put it differently.
      Thole augustus master will murder death drowning alive:
        - if: thole_found
          then: >-
            "Alive, is he? That's what they said at the spiritualists' about my Albert, and he's not
            been in for a meal since."
        - >-
          "Thirty years, and he timed my eggs with a sextant. I'd not have him drowned, though."
      the afternoon rest nap: >-
        "Bird in the oven, feet on the fender, apron over my face. I heard nothing till the bell for
        six."
      the others suspects household captain cordelia pell doctor maddern: >-
        "The Captain eats, Miss Cordelia doesn't, and Mr Pell apologises to his food. The doctor's
        been off her pudding since Tuesday."
      the lift rope hook bedroom: >-
        "That's for his kipper. The boy rode up in it once, with the potato weight on the hook."
      the pie stilton food thief footprints: >-
        "Every night since Tuesday. And wet feet all down my passage."
      the clock clocks dial time: >-
        "I've cooked by that dial since the old King, and never had cause to doubt it."
      goose bird mound garden:
        - secret: true
          if: oake_told
          then: >-
            "We'll not speak of it again."
        - secret: true
          then: '"What goose? You show me a goose."'
  cellar_key:
    like: thing
    description: Iron, and lightly floured.

  rusk:
    like: character
    noun: Captain Rusk
    article: none
    aliases: man barnaby
    description:
      - if: rusk_hears
        text: He has the trumpet trained on you like a gun.
      - A purple old sailor, with one hand cupped to his ear where something else ought to be.
    greeting: '"Fire away. No need to shout."'
    line_seconds: 90
    lines:
      - '{thing} glares at the wireless.'
      - '{thing} says "Bees!" to nobody, bitterly.'
    topics:
      Tuesday night evening alibi wireless boxing fight bees radio:
        if: rusk_hears
        then:
          - set: rusk_told
          - tell: >-
              "Had my last fifty pounds on Tapp. Waited a month for that fight. Switched on at nine,
              on the stroke, and what did I get? Some parson, just starting in about bees! Hit the
              set and threw my trumpet through the window. Look in Tuesday's paper if you think I
              had the wrong night. It'll be in the library."
        else: &deaf >-
          "WHAT? NO USE, LOST MY TRUMPET. WENT THAT WAY." He points through the hole in the window,
          at the conservatory.
      Thole augustus debt money will murder death drowning alive:
        - if: [rusk_hears, thole_found]
          then: >-
            "Arrive? Who's going to arrive?" He shakes the trumpet. On reflection, a man who owes
            Thole nine hundred pounds can wait for the gong.
        - if: rusk_hears
          then: '"Owed him nine hundred. Never mentioned it, except at meals."'
          else: *deaf
      the afternoon rest nap:
        if: rusk_hears
        then: >-
          "Flat on my back, by order. Best sleep I've had in years. Seemed to go on for ever."
        else: *deaf
      the others suspects household cook oake cordelia pell doctor maddern:
        if: rusk_hears
        then: >-
          "It's the secretary. It's always the secretary. Read any book you like."
        else: *deaf
      the smugglers beacon tunnel cellar wine passage:
        if: rusk_hears
        then: >-
          "Way out to the beacon from the wine cellar, they say. Handle's a bottle. I've tried every
          one that a sailor would drink."
        else: *deaf
      the clock clocks time watch:
        if: rusk_hears
        then: '"Took my chronometer off me at the door. Felt like losing a leg."'
        else: *deaf
      trumpet ear:
        secret: true
        if: rusk_hears
        then: '"Tastes of fern."'
        else: *deaf

  cordelia:
    like: character
    noun: Cordelia Thole
    article: none
    aliases: miss niece woman
    description:
      - if: lovers_told
        text: She is trying to look bereaved, and it keeps slipping.
      - >-
        Twenty-six, in black. She has been crying for three days, and not, you think, about an
        uncle.
    greeting: >-
      "If you've come to tell me that I'm rich, I know. It's no use to me now."
    line_seconds: 90
    lines:
      - '{thing} does not look out of the window, for the ninth time.'
    topics:
      Tuesday night evening alibi jory boatman suitcase letter:
        - if: lovers_told
          then: >-
            "I left this room at five to eleven by the landing clock, and it's four minutes to the
            slipway. I would not have been late for that. I'd been ready since June."
        - if: jory_answered
          then: >-
            "You've seen him? Did he send anything? Give it to me!"
        - if: not has letter
          then:
            - set: letter_given
            - give: letter
            - tell: >-
                "I went for a walk. With a suitcase. It is no concern of anyone's, least of all Jory
                Penhally's, and you may give him this and tell him so." She hands you a letter.
                "He'll be at the slipway. Now that it doesn't matter."
        - '"The slipway. East of the gate. I am not waiting for an answer, so be quick."'
      Thole augustus uncle will money murder death drowning alive:
        - if: thole_found
          then: >-
            "Alive in all our hearts. Yes, the vicar said." You begin to explain, and remember that
            she is one of the five. It will keep until the gong.
        - >-
          "He said I might marry a boatman when the tide failed to come in. I was fond of him, in
          the way one is of a lighthouse."
      the afternoon rest nap: '"Lying down, like everyone. Well, packing. Lying down and packing."'
      the others suspects household captain cook oake pell doctor maddern: >-
        "I can't think that any of them has the energy. Uncle was so tiring."
      the study verse riddle door partner: >-
        "He called it the Senior Partner, because it did the work and he took the credit. He used to
        take his hat off to it on clear nights."
      the clock clocks time watch: >-
        "I have never in my life known what time it was except by Uncle's permission."
  letter:
    like: thing
    aliases: envelope
    description: It is addressed to Mr J. Penhally, so hard that the nib has gone through.
    text: '"Sir, I was on the slipway at eleven, as agreed. You were not. I return your whelk."'
  note:
    like: thing
    noun: tarry note
    aliases: answer reply
    description: It is for Cordelia, and is written on the back of her own envelope.
    text: >-
      "I was there from ten to eleven till half past, by the church bell. You never came. Keep the
      whelk."

  jory:
    like: character
    noun: Jory Penhally
    article: none
    aliases: boatman man
    description: A young man in a jersey, tarring a boat as if it had let him down.
    greeting: >-
      "Boat's not for hire. Boat's not for anything."
    line_seconds: 90
    lines:
      - '{thing} tars a part that he has already tarred.'
    topics:
      Tuesday night evening alibi:
        - if: jory_answered
          then: >-
            "Half past eleven, the church struck, and I rowed home. I go by the church. I've never
            been let in the house."
        - '"I was out in the boat, waiting on a passenger. Ask up at the house who that was."'
      Cordelia miss niece note answer reply:
        - if: [jory_answered, not lovers_told, not has note]
          then:
            - give: note
            - tell: He writes it all out again, no less bitterly, and gives it to you.
        - if: lovers_told
          then: '"She came? She came!" He looks at the bow, and starts hunting for the white paint.'
        - >-
          "If she's anything to say, she can write."
      Thole augustus murder death drowning alive:
        - if: thole_found
          then: '"On the beacon? Well, I''ll not let on. He can stop there till he says yes."'
        - >-
          "Tide was dead on time, Tuesday. Whatever was wrong, it wasn't the sea."
      the boat tar paint name:
        - if: lovers_told
          then: '"She''ll have her name back by Sunday. Two coats."'
        - >-
          "Built her for two, and named her for one of them. Now she's just a boat."
      label weed cobbles:
        - secret: true
          if: label_found
          then: '"It''s in my jersey," he says, "and it''s stopping there."'
        - secret: true
          then: '"I''ve not looked. I don''t look where she didn''t stand."'
      the beacon lighthouse smoke: >-
        "Can't land there. You could be thrown there, mind, if you went off the causeway on the
        flood."
      boathook lantern boathouse: >-
        "Take what you like. I've no more use for possessions."

  pell:
    like: character
    noun: Mr Pell
    article: none
    aliases: secretary lucian man
    description: >-
      The secretary: thin, inky, and so plainly guilty of something that it seems unkind to look.
    greeting: >-
      "I didn't do it," says Mr Pell. "I mean, good afternoon."
    line_seconds: 90
    lines:
      - '{thing} starts violently, at nothing.'
    topics:
      Tuesday night evening alibi plate saturn moon photograph:
        - if: pell_told
          then: >-
            "Ten past nine by the dial. I had my eye on it and the bulb in my hand; I never even
            looked at the sky. Eleven years I'd waited."
        - if: [developed, has photograph]
          then: >-
            "You've done it? Show it to me. No, don't. Yes, do."
        - if: not has plate
          then:
            - set: plate_given
            - give: plate
            - tell: >-
                "I was here, photographing Saturn at the instant it touched the Moon. It will make
                my name. Only my hands have shaken so since, that I daren't develop it. Would you?"
                He gives you the plate. "The darkroom's off the passage."
        - >-
          "The darkroom is east of the passage, and the developer's in the bathroom cabinet. No
          lanterns!"
      Thole augustus will dismissal murder death drowning alive:
        - if: thole_found
          then: >-
            "Oh, don't. I keep dreaming that he's alive, and has been through my long division." It
            seems kinder, and safer, to let him think so until the gong.
        - >-
          "I have done his long division for eleven years. I've often thought of killing him, but
          never of how."
      the afternoon rest nap: >-
        "Asleep, so as to be fresh for Saturn. Twenty feet from the tower, with no witness. Shall I
        get my coat?"
      the others suspects household captain cook oake cordelia doctor maddern: >-
        "They're all very kind. They so seldom notice me."
      the engine crank machine: >-
        "He keeps the crank in the study safe, in case I should enjoy myself."
      the gauge hut key chart: >-
        "It draws every tide, against the house clock. He hides the key. He used to come back from
        fetching it with a swollen ear."
      the clock clocks tower time pole trapdoor: >-
        "The tower's never locked. Anyone could go up, in the rest hour. Oh dear, I wish I hadn't
        known that."
  plate:
    like: thing
    noun: photographic plate
    description: It is shut in a wooden holder, and wants developing in a darkroom.

  maddern:
    like: character
    noun: Dr Maddern
    article: none
    aliases: doctor honor woman
    description:
      - if: solved
        text: She has her hat on and her bag packed, and is handcuffed to the fender.
      - Grey, brisk and comfortable, except that she has bitten one thumbnail to the quick.
    greeting: '"You look frozen. Sit by the fire, and ask me anything you like."'
    topics:
      Tuesday night evening alibi call telephone london broker rubber shares:
        - if: solved
          then: '"I have been cautioned, and for once I shall take advice."'
        - if: maddern_told
          then: >-
            "Nine o'clock, I'd booked it for, and I might have saved my money. They had halved. Then
            patience until ten, when we all saw poor Augustus off."
        - then:
            - set: maddern_asked
            - tell: >-
                "Cold ham, and then patience. Nothing happened to me at all." Her hand has strayed
                to the pack of cards, and is holding it down.
      Thole augustus murder death drowning alive:
        - if: solved
          then: '"Heart like a bell," she says. "I ought to have remembered."'
        - if: thole_found
          then: >-
            It is on the tip of your tongue. But one of the five has tried once already, and you ask
            about his heart instead. "Like a bell," she says.
        - >-
          "Heart like a bell. I had been promising him ninety, and I do so dislike being wrong."
      the afternoon rest nap: >-
        "On my bed with a novel. I prescribe it to others, so I feel that I should."
      the others household suspects pell rusk captain cordelia oake cook: >-
        "Cordelia isn't sleeping, the Captain's liver is a scandal, and Mrs Oake has strained her
        back digging. I can't see any of them doing it."
      the clock clocks time watch: >-
        "One gets used to it. It's restful, having nothing to compare."
      lifeboat fund audit memorandum:
        secret: true
        then: >-
          "These things take time to build. I expect he had something down against all of us, hadn't
          he?"

  thole:
    like: character
    noun: Augustus Thole
    article: none
    aliases: mr man
    description: A small, dry man, considering. He is wearing two blankets and no hat.
    greeting: >-
      "I am not dead, and your company will think that the end of it. It is not. One of those five
      stopped my clock, and will try something else the day I go home; and then you will have to
      pay. So consider. Four of them lived Tuesday evening forty minutes late, and never knew. One
      knew. Hear all five, find who was on time, and then strike the gong in the hall."
    line_seconds: 90
    lines:
      - '{thing} glances at the sea, and nods curtly.'
    topics:
      Tuesday night evening causeway: >-
        "I left at ten. It was twenty to eleven. I was carried here in the posture of a starfish,
        and I knew the whole way that the arithmetic was sound."
      the culprit murderer suspects who household five: >-
        "Do not ask who wished to; they all did. Ask who was not fooled. Four of them lived that
        evening forty minutes late, and it will have cost each of them something. One was on time."
      the clock clocks time: >-
        "Stopped in the rest hour, and put right in the night. It is the putting right that I cannot
        forgive. I might have gone down in history as mistaken."
      the gong: >-
        "When you have heard all five, and know who, strike it. I shall come up through the cellar
        and listen at the hatch."
      the pie stilton socks food: >-
        "One cannot steal one's own pie."
      the tunnel cellar sluice pool gate key footprints: >-
        "I have my own key, and the gate has a catch on this side. As for the pool, it is ankle deep
        for eleven minutes at low water. One has only to know when that is."
      the fire smoke beacon: >-
        "I light it only in a westerly, which takes the smoke out to sea. One would have to be on my
        own tower, with my own spyglass."
      Neap dog spaniel: >-
        "He meets me at the pantry window, and is paid in crust. He is the only one who has noticed
        that I am alive."
      Cordelia niece jory boatman: >-
        "She gets everything, and wants a boatman. I said when the tide failed to come in. I am
        bound to say that on Tuesday I should have welcomed it."
      Maddern doctor dr lifeboat fund: >-
        "Six years my treasurer, and not so much as an oar. It may be mere incompetence. One likes
        to think the best of people."
      Rusk captain: '"Nine hundred pounds. But I doubt that he could keep a plan quiet."'
      Oake cook goose: '"She has had thirty years of opportunities, and used only pastry."'
      Pell secretary: '"He would have stopped the clock, and then left a note apologising."'
      the telephone phone call calls exchange fuse: >-
        "I did not take that fuse. Somebody does not want the Exchange asked about Tuesday. They
        keep Greenwich time there, and the boy keeps mine. Compare them."

  maid:
    like: character
    noun: Tamsin
    article: none
    aliases: housemaid girl
    description: The housemaid. She goes everywhere with a duster, as a spy might with a newspaper.
    greeting: >-
      "I was at my mother's Tuesday, so I missed it all. I could spit."
    moves: patrol
    rooms: [stair_hall, gallery, corridor, boot_room]
    step_seconds: 25
    line_seconds: 75
    lines:
      - '{thing} dusts a keyhole, thoroughly.'
      - >-
        {thing} says, "Third pair of his socks gone. Who robs a drowned man's socks?"
    topics:
      gossip household suspects others tuesday: >-
        "Cook's been digging, Miss has been packing, and the Captain's thrown his ear in the
        conservatory. His pockets are all corks. The doctor's hiding something under her cards, and
        Mr Pell's always like that."
      the floods flood safe: >-
        "There's three he was proud of. One's on the sea gate, one's in the gallery, and one's in
        the chapel."
      the ghost thole socks alive:
        - if: thole_found
          then: '"Alive? And I had a ghost all ready to tell Mother. I could spit."'
        - >-
          "Something walks at night. It leaves wet prints, and it puts the lid back on the pickle."
  dog:
    like: character
    noun: Neap
    article: none
    aliases: spaniel
    description: >-
      Thole's spaniel. For a dog whose master has drowned, he seems in excellent spirits, and he
      smells of pork pie.
    greeting: Neap tells you everything he knows, with his tail.
    line_seconds: 90
    lines:
      - '{thing} points at the distant beacon, and wags.'
      - '{thing} finds something to roll in.'

rules:
  - when: [talk sergeant, ask sergeant about case]
    if: not briefed
    then:
      - set: briefed
      - give: watch
      - give: notebook
      - tell: >-
          "You'll be the insurance. You dropped these on the causeway." He hands you your watch and
          your notebook. "Five in the house that night, and not one will tell me what they did with
          the evening. 'Ask' them about Tuesday, 'look' at everything, and 'read' your notebook when
          you're muddled. If you're properly stuck, there's no shame in a 'hint'."
  - when: [talk sergeant, ask sergeant about notebook]
    if: not has notebook
    then:
      - give: notebook
      - tell: '"Handed in," says the sergeant, returning your notebook. "You want to tie that on."'
  - when: [pat dog, pet dog, stroke dog, touch dog]
    then: Neap leans on you until you are as wet as he is.

  - when: [give humbugs to wick, show humbugs to wick, bribe wick, bribe wick with humbugs,
      use humbugs on wick]
    if: not wick_bribed
    then:
      - take: humbugs
      - set: wick_bribed
      - give: call_book
      - tell: >-
          Wick's face changes shape. He says something like "I never gave you this", and gives you
          the call book.
      - others: '{actor} corrupts the boot boy.'
    else: Wick has only one price, and can be bought only once. It is humbugs.
  - when: [take book, read book, look book]
    in: hall
    if: not has call_book
    then: Wick is sitting on it. You might ask him about it.
  - after: [read call_book, look call_book]
    then: [{set: book_read}]

  - when: [give goose to oake, show goose to oake, show oake goose, show goose, use goose on oake,
      ask oake about goose, confront oake, confront oake with goose]
    in: kitchen
    if: not oake_told
    then:
      - take: goose
      - set: oake_told
      - give: cellar_key
      - tell: >-
          Mrs Oake sits down on the flour bin. "Thirty years and I never burnt so much as toast. In
          at half past four, out at seven by that dial, and look at it! I'd sooner have been took
          for the murder." She puts the remains out of sight, and pushes the cellar key across the
          table. "Go where you like. Only don't tell the Captain."
      - others: '{actor} lays a goose before Mrs Oake, who confesses to it.'
  - when: eat goose
    then: It would be like eating a boot scraper, and it is evidence.

  - when: [give trumpet to rusk, show trumpet to rusk, show rusk trumpet, use trumpet on rusk,
      return trumpet, return trumpet to rusk]
    in: billiard_room
    if: not rusk_hears
    then:
      - take: trumpet
      - set: rusk_hears
      - tell: >-
          The Captain blows a woodlouse out of it and screws it into his ear. "That's better. Now,
          you'll want to ask me about Tuesday."
      - others: >-
          {actor} restores the Captain's hearing.
  - when: talk rusk
    if: not rusk_hears
    then: *deaf

  - when: &deliver [give letter to jory, show letter to jory, show jory letter, deliver letter,
      deliver letter to jory, use letter on jory]
    in: slipway
    if: [has letter, not label_found]
    then: >-
      Jory puts his hands behind him. "She never came. I'll read nothing of hers till I see one sign
      that she set foot on these cobbles."
  - when: *deliver
    in: slipway
    if: not jory_answered
    then:
      - take: letter
      - set: jory_answered
      - give: note
      - tell: >-
          He reads it twice. "Not there? Me not there? I was here till the church struck half past
          eleven!" He scrawls a note with the tar brush, and gives it to you. "Take her that."
      - others: '{actor} delivers a letter, and gets a note in return.'
  - when: [give note to cordelia, show note to cordelia, show cordelia note, deliver note,
      deliver note to cordelia, use note on cordelia]
    in: sitting_room
    if: not lovers_told
    then:
      - take: note
      - set: lovers_told
      - tell: >-
          "Till half past? But I was there at eleven exactly, I went by the landing clock, and there
          was nobody! I stood an hour in the wet." She reads it again, and goes slowly pink. "He
          came. We were eloping, you know. I can't think how we missed."
      - others: '{actor} hands Cordelia a note, and she goes pink.'

  - when: [give photograph to pell, show photograph to pell, show pell photograph, show photograph,
      use photograph on pell]
    in: observatory
    if: [has photograph, not pell_told]
    then:
      - set: pell_told
      - tell: >-
          Pell looks for a long time. "But it's been and gone. It's been behind and come out again.
          I squeezed the bulb at ten past nine exactly, by the dial!" He lies down on the camp bed.
          "Nineteen seventy-four," he says. "I shall be eighty-one."
      - others: '{actor} shows Mr Pell a photograph, and he lies down.'

  - when: [talk maddern, show call_book to maddern, give call_book to maddern]
    in: drawing_room
    if: solved
    then: >-
      "The sergeant has left me here until the tide serves," says Dr Maddern, and clinks. "You will
      forgive me if I don't offer you the fire."
  - when: [give sums to maddern, show sums to maddern, show maddern sums, show sums,
      use sums on maddern, ask maddern about sums, ask maddern about paper, confront maddern]
    in: drawing_room
    if: not maddern_told
    then:
      - take: sums
      - set: maddern_told
      - tell: >-
          Dr Maddern takes off her spectacles. "So you have had everyone's little tragedy, and now
          you want mine. Rubber shares. I had a call booked to my broker for nine, to tell him to
          sell, and I was too late. They had halved." She puts the page on the fire. "One does not
          care to have it known that one's doctor is a fool."
      - others: '{actor} shows Dr Maddern a page of sums, and she takes off her spectacles.'
  - when: [show call_book to maddern, give call_book to maddern, ask maddern about book]
    if: has call_book
    then: She glances at it, and hands it back. "What neat figures that child makes," she says.

  - after: talk thole
    in: lamp_room
    then: [{set: thole_told}]

  - when: [accuse sergeant, accuse wick, accuse jory, accuse maid, accuse dog]
    then: It has to be one of the five who were in the house that afternoon, and tall enough.
  - when: [accuse cordelia, accuse rusk, accuse oake, accuse pell, accuse maddern]
    in: [sitting_room, billiard_room, kitchen, observatory, drawing_room]
    then: >-
      These things are done properly, in front of everybody. When your case is complete, strike the
      gong in the hall.
  - when: accuse *
    if: not gathered
    then: Accusations are made in the dining room, after the gong, and of one of the five by name.
    else: The five are in the dining room, and it must be one of them, by name.
