# A world that lasts, with fights, shops and quests, for levels 1 to 8. See docs/fights.md.
title: Nether Wick
fights: true
reset_seconds: 120
entrance: green
credits: Written for Rookery.
story: >-
  Nether Wick makes candles, and every one of them for four hundred years has been lit from the
  Old Flame on Beacon Hill. Nine nights ago something came up out of the ground and took it.
  The village has sent for a hero. You were on the same cart.

  'talk' to the Reeve, and see 'quests' and 'help fighting'.
ending: Far up on Beacon Hill, a light takes hold. One by one, the windows of Nether Wick answer it.
include:
  - netherwick/things.yaml
  - netherwick/village.yaml
  - netherwick/meadows.yaml
  - netherwick/marsh.yaml
  - netherwick/waxworks.yaml
  - netherwick/quests.yaml
kinds:
  player: {pocket_money: 15, gives_money: true}
  adventure: {currency: penny, currency_plural: pence}
