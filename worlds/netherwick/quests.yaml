flags:
  rats_beaten: {scope: player, counter: true}
  pym_told: player
  thimble_home: player
  queen_home: player
  been_below: player
  relit: player
rules:
  - {after: [kill rat, kill fat_rat], then: {add: rats_beaten}}
  - when: talk to chandler
    if: [rats_beaten >= 4, not pym_told]
    then:
      - '"Four! I heard every one." Mr Pym counts out your fee, and adds a jar of glow-worms. "For dark places."'
      - {set: pym_told}
  - when: [give thimble to widow, talk to widow]
    if: not thimble_home
    then:
      - {take: thimble}
      - She puts it on, and finishes the sock. Then she hangs something round your neck. "It was his. Do 'wear' it."
      - {set: thimble_home}
  - when: [give queen_bee to beekeeper, talk to beekeeper]
    if: not queen_home
    then:
      - {take: queen_bee}
      - The queen walks into the hive without a word of thanks, and the committees disband. The beekeeper gives you her spare gloves.
      - {set: queen_home}
  - {after: enter, in: crypt, then: {set: been_below}}
  - when: [light beacon, use old_flame, drop old_flame, put old_flame in beacon, light beacon with old_flame]
    in: beacon
    then:
      - {take: old_flame}
      - {others: "{actor} tips a saucer into the beacon."}
      - {set: relit}
      - {win: "The Old Flame steps off its saucer, looks round, and stands up twenty feet tall."}
    else: Nothing will light it but the Old Flame.
quests:
  rats:
    title: Mr Pym's Rats
    steps:
      - name: Beat four rats in the chandlery cellar
        done: rats_beaten >= 4
        hint:
          - The smithy is north and then east of the Green. 'buy cudgel' there, and 'wield' it.
          - The chandlery is across the street from the smithy. Go down, and 'attack rat'.
      - name: Tell Mr Pym
        done: pym_told
        hint: Go up to the shop, and 'talk to Pym'. He will buy the tails, too, if you 'take all' and 'sell tails'.
    reward: [{give: glow_jar}, {coins: 25}, {experience: 60}]
  thimble:
    title: The Widow's Thimble
    if: here widow
    steps:
      - name: Find the thimble
        done: has thimble
        hint:
          - The tall elm is north of the orchard, east of the village.
          - Climb it, beat the magpie, and go up again. Level 2 and a sickle should do.
      - name: Take it back to Widow Dorcas
        done: thimble_home
        hint: She lives west of the chapel yard. 'give thimble to Dorcas'.
    reward: [{give: lucky_stub}, {experience: 120}]
  queen:
    title: A Queen in Exile
    if: here beekeeper
    steps:
      - name: Rescue the queen bee
        done: has queen_bee
        hint:
          - Go east into Taper Wood, and north at the crossways. Wasps help each other.
          - Beat the hornet at the hollow oak, and go 'in'. Be level 3 first.
      - name: Bring her to the beekeeper
        done: queen_home
        hint: The apiary is north of the clover field. 'give queen to beekeeper'.
    reward: [{give: [bee_gloves, royal_jelly]}, {experience: 180}]
  flame:
    title: The Old Flame
    steps:
      - name: Get the key to the crypt
        done: has crypt_key
        hint:
          - Ask the sexton, in the chapel, about the key.
          - Captain Dregs has it, at the top of the mill, south across the marsh. Be level 4 first.
          - The troll's riddle is about what the village makes. 'answer candle'.
      - name: Go down into the crypt
        done: been_below
        hint: It is under the chapel. Bring a light, and some cordial.
      - name: Find the brass reflector
        done: has reflector
        hint: Moths love a bright thing. Go west from the clocking-in hall, to the end, and then north.
      - name: Get past the Snuffer to the Old Flame
        done: has old_flame
        hint:
          - The foreman has the key to the fire door. His office is west of the gantry.
          - The Snuffer is hard to beat alone before level 7. Bring royal jelly, or a friend to 'assist'.
      - name: Light the beacon
        done: relit
        hint: Go up from the cupboard, and up again, and 'light the beacon'.
    reward: [{coins: 200}, {experience: 500}]
