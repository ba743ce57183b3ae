# A short second world, which shows how far a manifest alone can take the game from its campus.
title: Halcyon Station
rooms: halcyon.txt
goal: marmalade

story: >
  Halcyon Station was closed this morning, and everybody thought that somebody else had the cat. You
  have been sent back for her. The robots are still about, and the rations have not all been eaten.
ending: >
  The shuttle drops away toward Ganymede. Marmalade looks back at the station for a moment, and then
  asks to be let out.

columns:
  players: [botanist, quartermaster, navigator]
  things: [charger, ration, dispenser]

kinds:
  marmalade:
    like: companion
    noun: Marmalade
    article: none
    aliases: cat
    description: A large orange cat, who does not consider that she was the one who was lost.
    words:
      joins: "{thing} looks {actor} over, yawns, and decides to be going the same way."
      follows: "{thing} strolls in after {actor}, as if by coincidence."
      waits: "{actor} {ask|asks} {thing} to stay. She was going to anyway."
      chats: "{thing} says, \"Mrrp.\""

  botanist:
    like: physics
    noun: garden robot
    aliases: gardener
    description: It trundles about with a basket, and buys spent fuel to warm its seedlings.
    gift: tomato
    radioactive_percent: 25
    phone_percent: 0
    words:
      offers: "{actor} holds out a tomato. \"GROWN NEAR THE REACTOR. NOT VERY NEAR.\" ('accept' or 'refuse')"
      gives: "{actor} places {a thing} in your hand, and pats it."
      resting: "{actor} says, \"RIPENING. PLEASE WAIT.\""
  quartermaster:
    like: business
    noun: stores robot
    description: It knows where everything aboard is, for a fee, and buys any salvage that you 'give'.
    price: 5
    phone_percent: 0
    words:
      offers: "{actor} says, \"ITEM: {thing}. LOCATION: ${amount}.\" ('accept' or 'refuse')"
      paid: "{actor} swallows your ${amount} and prints a receipt."
      resting: "{actor} says, \"YOU HAVE THE ITEM. PLEASE SIGN FOR IT.\""
  navigator:
    like: cs
    noun: navigation robot
    description: Its arithmetic unit left on the first shuttle. It would pay for a loan of yours.
    topics: 2
    phone_percent: 0
    words:
      pleads: "{actor} says, \"ORBIT DECAYING, PROBABLY. ${amount} FOR ONE SUM.\""
      right: "{actor} fires a thruster, and Jupiter stops growing. You are paid ${amount}."
      wrong: "{actor} fires a thruster, and then the opposite one. \"IT WAS {amount}. TALK TO ME AGAIN.\""
      resting: "{actor} says, \"ON COURSE. ASK AGAIN SHORTLY.\""
  sweeper:
    like: nefarious
    noun: cleaning robot
    description: Its orders are to put everything away, and it takes a broad view of everything.
    phone_percent: 0
    words:
      plots_move: "{actor} scans {target}. \"VISITORS. MUST TIDY AWAY {text}.\""
      plots_sabotage: "{actor} scans {target}. \"VISITORS CAUSE CRUMBS. MUST REMOVE FOOD.\""
      grabs: "{actor} switches on its laser pointer, and {thing} is helpless. Quick, 'talk' to it!"
      hides: "{actor} files {thing} under Miscellaneous."
      empties: "{actor} vacuums out {thing}."
      caught: "Overruled by {target}, {actor} releases {thing}."
      resting: "{actor} says, \"PLEASE WIPE YOUR FEET.\""
      note_laden: waving a laser pointer

  ration:
    like: food
    noun: ration bar
    description: The wrapper says Roast Dinner, in the tone of an order.
  tomato:
    like: food
    plural: tomatoes
    description: It is very nearly a cube.
  dispenser:
    like: vending
    noun: ration dispenser
    description: It has forty buttons, and one product.
    ware: ration
    words:
      restocked: "A pipe in the wall coughs, and {thing} is full again."
  charger:
    like: outlet
    noun: charging cradle
    description: You could 'charge' your phone here, and you will need it to wake the shuttle.
  fuel_rod:
    like: radioactive
    description: Spent, but not so spent that you would want it in your pocket for long.
    words:
      burns: "Your suit begins to tick. It will drain your health, but the garden robot pays ${amount}."
  meteorite:
    like: treasure
    description: It came in through the wall in year six, and has been a paperweight since.
    words:
      valued: "The stores robot would pay ${amount} for it, or it adds to your score if you keep it."
  hex_key:
    like: key
    description: The whole station came flat-packed with this.
  footlocker:
    like: box
    key: hex_key
    description: It is stencilled CAPTAIN, and held shut by one hexagonal bolt.
  badge:
    like: key
    noun: captain's badge
    description: It opens the bulkhead in the crew cabins.

  player:
    pocket_money: 10
  adventure:
    prize: 200
    words:
      mission: "Your mission: find {text}, lead her to the Docking Ring, and wake the shuttle with 'leave'."
      one_way: "The chute spits you out, and goes on blowing. There is no going back that way."
      unlocks: "The bulkhead reads {thing}, salutes, and seals itself behind you."
      not_at_entrance: "The shuttle is at the {text}."
      phone_dead: "Your phone is dead, so you cannot wake the shuttle. Find a cradle and 'charge' it."
      calls: "{actor} {wake|wakes} the shuttle, and {hold|holds} the hatch while {thing} thinks about it."

locks:
  - {between: [Crew Cabins, Spine Corridor], key: badge}

place:
  - {kind: marmalade, rooms: [Cargo Hold, Reactor Gallery, Bridge]}
  - {kind: hex_key, rooms: [Laundry, Hydroponics, Mess Deck, Cupola]}
  - {kind: footlocker, rooms: [Crew Cabins, Sick Bay, Cupola]}
  - {kind: badge, count: 2, inside: footlocker}
  - {kind: sweeper, rooms: [Laundry, Spine Corridor]}
  - {kind: fuel_rod, rooms: Reactor Gallery}
  - {kind: meteorite, rooms: anywhere}
  - {kind: tomato, count: 2, rooms: anywhere}

descriptions:
  Docking Ring: >
    Your shuttle ticks as it cools, the last one out. A banner says FAREWELL HALCYON, and under it
    the evacuation checklist has every box ticked but one: cat.
  Customs: >
    A scanner waits to be told whether you packed your own bags. The amnesty bin holds eleven years
    of other people's fruit, which has formed a government.
  Mess Deck: >
    The tables are bolted to the floor and, in case of trouble with the spin, to the ceiling. A
    saucer by the hatch has been licked so clean that it shows the stars.
  Cupola: >
    Jupiter fills the window, doing nothing, enormously. There is a row of small nose prints along
    the bottom of the glass.
  Laundry: >
    Single socks orbit the drum in a thin, permanent ring. The basket of warm towels has a
    cat-shaped hollow in it, now cold.
  Hydroponics: >
    Tomatoes climb in every direction, having been told nothing about up. One bed has been dug over
    with great thoroughness by somebody who is not a gardener.
  Crew Cabins: >
    Twelve bunks have been stripped, and twelve people have each left a note about who was supposed
    to bring the cat. The bulkhead to the south answers only to the captain's badge.
  Sick Bay: >
    The automatic doctor looks up hopefully, with all its arms. Its last patient was treated for
    scratches, as were the four before.
  Cargo Hold: >
    Ten thousand cardboard boxes have been taken away, and one has been left. A cargo chute in the
    north wall blows whatever enters it up to the laundry, one way.
  Reactor Gallery: >
    The core murmurs behind a yard of glass. The casing on top is the warmest place for four hundred
    million miles, and is thick with orange hair.
  Spine Corridor: >
    The lights have been set to Closing Down, and follow you along one at a time. Everything that
    was left on a shelf here has been pushed, carefully, off it.
  Bridge: >
    The consoles are counting down to nothing much. The last entry in the captain's log reads
    "jjjjjjjjjjjjjjj", and is signed with a paw.
