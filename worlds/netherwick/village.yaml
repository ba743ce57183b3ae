title: The Village
reset_seconds: 90
rooms:
  green:
    name: Village Green
    peaceful: true
    description: >-
      A pump, a bench, and a ring of cottages with dark windows. Wick Street runs north to the shops,
      and the meadows lie east. The inn is west, and a lane goes south towards the marsh.
    scenery:
      bench: "Carved on it: IN MEMORY OF ALF, WHO HATED THIS VIEW."
      cottages windows: Every sill has a candle on it. None is lit.
    contents: [reeve, pump, notice]
    exits: {north: wick_street, east: east_gate, west: inn, south: mill_lane}
  inn:
    name: The Both Ends
    peaceful: true
    description: >-
      The inn is named for how its customers burn their candles. They sit round the cold hearth out
      of habit, holding out their hands to it.
    scenery:
      hearth: Flint will not strike in Nether Wick. It has never had to learn.
    contents: [landlady]
    exits: {up: inn_loft}
  inn_loft:
    name: Heroes' Loft
    peaceful: true
    description: Six straw beds. Five have been booked by better-known heroes, who have all been held up.
    scenery:
      beds straw bed: You could 'rest' here, or anywhere that nothing is biting you.
    contents: [small_change]
  wick_street:
    name: Wick Street
    peaceful: true
    description: >-
      Four centuries of drips have left the cobbles as smooth as a cheese. The chandlery is west and
      the smithy east. The chapel stands to the north.
    contents: [cat]
    exits: {west: chandlery, east: smithy, north: chapel_yard}
  chandlery:
    name: Pym's Chandlery
    peaceful: true
    description: >-
      Candles hang in pairs from every beam, and nobody is buying them, so Mr Pym has branched out into
      everything else. Squeaking comes up the cellar steps.
    contents: [chandler]
    exits: {down: cellar}
  cellar:
    name: Chandlery Cellar
    description: Grey light falls through a grating onto crates of candles, all with the ends bitten off.
    contents: [2 rat]
    exits: {west: tallow_store}
  tallow_store:
    description: Tubs of mutton fat line the walls. Something has been swimming in one.
    contents: [2 rat]
    exits: {north: rat_hole}
  rat_hole:
    name: Behind the Tubs
    description: A nest of chewed wick, as big as a bed and rather better made.
    contents: [fat_rat, small_change]
  smithy:
    name: The Cold Smithy
    peaceful: true
    description: With the forge out, the smith has been making things by glaring at them. It is slower.
    scenery:
      forge anvil: A spider has moved in.
    contents: [smith]
  chapel_yard:
    peaceful: true
    description: >-
      The headstones are all shaped like candles, of different heights. A path climbs north-east to
      Beacon Hill, and a cottage door stands open to the west.
    scenery:
      headstones graves stones: "The nearest says: OUT."
    exits: {north: chapel, northeast: hill_path, west: cottage}
  cottage:
    name: Widow Dorcas's Cottage
    peaceful: true
    description: One chair, one cup, and a heap of mending that has stopped in the middle of a sock.
    contents: [widow]
  chapel:
    name: Chapel of the Small Light
    peaceful: true
    description: >-
      A line of sooty footprints comes up from the crypt, goes out of the door, and comes back again
      looking pleased with itself.
    scenery:
      footprints prints soot: They are perfectly round.
    contents: [sexton]
    exits:
      down: {to: crypt, door: crypt hatch, key: crypt_key}
  hill_path:
    description: Steps wind up through the gorse. From here you can see the whole village not twinkling.
    contents: [crow]
    exits: {up: beacon}
  beacon:
    name: Beacon Hill
    peaceful: true
    description:
      - if: relit
        text: The beacon roars in its iron basket. Your name has been added to the plinth, nearly correctly.
      - >-
        An iron basket stands on a plinth, full of dry wood. With the Old Flame in your hands, you
        could 'light the beacon', or simply drop it in.
    scenery:
      beacon basket plinth wood: Four hundred years of soot, and nine days of dew.
kinds:
  pump: {like: drink, fixed: true, aliases: water, heals: 0, description: The water tastes slightly of wax.,
         words: {sips: "{actor} {work|works} the pump, and {drink|drinks}. It tastes slightly of wax."}}
  notice:
    like: thing
    fixed: true
    text: |-
      ADVICE TO HEROES, by order of the Reeve.
      1. Buy a cudgel at the smithy ('list', 'buy cudgel'), and 'wield' it.
      2. 'consider' a thing before you 'attack' it. Start with Mr Pym's rats.
      3. It is no shame to 'flee', and then 'rest'.
      4. The meadows suit levels 2 to 4, and the marsh 3 to 5. Keep out of the crypt until 5.
      5. Fallen heroes will be fetched back to the Green, for a consideration.
  cat:
    like: character
    noun: chandler's cat
    moves: wander
    rooms: [wick_street, chandlery, chapel_yard, green]
    description: It knows about the rats. It feels that they are a matter for management.
    greeting: The cat looks at you until you stop.
  reeve:
    like: character
    noun: Reeve
    article: the
    room_line: The Reeve stands by the pump, holding an unlit lantern with great authority.
    description: She has a chain of office, and nine days' worth of bruised shins.
    greeting:
      - {if: relit, text: '"I always said that you were the hero," she says. "I said it quietly."'}
      - '"You? Well. Read the notice, get something to hit things with, and see Mr Pym about his rats. We shall work up."'
    topics:
      the flame old: '"It went down the crypt, under something like a big brass hat. Ask the sexton."'
      work jobs quests: '"Mr Pym has rats, Widow Dorcas has lost a thimble, and the beekeeper has lost a monarch."'
  landlady:
    like: character
    room_line: The landlady is polishing a tankard by feel.
    description: She could carry eight pints or two customers.
    greeting: "\"It's all cold, but it's all food. 'list' if you want to see.\""
    sells: [bun, cheese, cider]
    lines: ['{thing} says, "Mind the step." Somewhere, someone does not.']
    topics:
      gossip news rumours: '"That troll at the bridge would sooner be answered than hit. Not many try."'
  chandler:
    like: character
    noun: Mr Pym
    article: none
    aliases: chandler
    room_line: Mr Pym waits behind the counter, long, pale and slightly bent at the top.
    description: People do come to resemble their work.
    greeting:
      - {if: done rats, text: '"My deliverer! I buy anything, you know. Tails especially."'}
      - '"Rats, in my cellar, eating the stock. Put down four and I shall make it worth your while. I buy anything, too."'
    sells: [glow_jar, satchel, cordial, straw_hat]
    buys: true
    topics:
      rats cellar: '"Down the steps. There is a big one at the back whom I should leave until you have warmed up."'
  smith:
    like: character
    room_line: The smith is glaring at a horseshoe.
    description: The horseshoe is starting to bend.
    greeting: "\"'list',\" says the smith, who does not waste words. \"Then 'wield' it. Or 'wear' it. Depends.\""
    sells: [cudgel, sickle, boar_spear, clogs, barrel_lid, jerkin, pot_helm, mail_shirt]
    buys: true
  widow:
    like: character
    noun: Widow Dorcas
    article: none
    description: Small, upright, and sucking a pricked finger.
    greeting:
      - {if: done thimble, text: '"He asked a third time, you know. I was running out of ways to put it."'}
      - '"A magpie has had my thimble. It lives up the tall elm, past the orchard. I would go myself, but I am eighty-eight and it is Tuesday."'
  sexton:
    like: character
    room_line: The sexton is sitting on a pew, as far from the hatch as it goes.
    description: He has dug graves for forty years and never had anything come back up until now.
    greeting: '"It was the Snuffer. From the old waxworks, under the crypt. I would let you down, only I have been robbed of the key."'
    topics:
      the snuffer: >-
        "They built it to put the lights out at closing time. Then they closed the works for good, and
        nobody told it where to stop. It is mostly shadow. You will not land a blow without the beacon's
        old reflector, and that is down there too."
      the key: '"Captain Dregs took it, him that has the old mill, out in the marsh. He takes anything with a shape."'
  rat:
    like: character
    noun: tallow rat
    level: 1
    coins: 2
    carries: [rat_tail]
    room_line: A tallow rat is eating a candle like a stick of celery.
    description: Sleek, glossy and probably flammable.
    words: {hits: "{actor} nips {target} for {amount}."}
  fat_rat:
    like: character
    noun: Alderman
    article: the
    aliases: rat fat
    level: 2
    health: 26
    experience: 60
    coins: 9
    carries: [rat_tail, cheese]
    room_line: A rat known as the Alderman fills most of the nest.
    description: He has not seen his feet since spring.
    words: {hits: "{actor} sits on {target} for {amount}."}
