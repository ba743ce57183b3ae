# Slack Water, a mystery. These files give everything away, so play it before you read them.
#
# Progress is kept in each player's own flags, whatever lies about is each player's own copy, and
# whoever hands something over will hand over another. So nobody can spoil the case for anyone else.
title: Slack Water
entrance: causeway
story: >-
  November 1926. Augustus Thole, of Thole's Tide Tables, has not been wrong about the sea in
  forty-one years. On Tuesday at ten at night he set out across his own causeway with time in hand,
  and the tide came in over him. Only his hat has been found. It is now Friday, and the Mariners'
  Provident has sent you to find a reason not to pay.
ending: >-
  Thole's Tide Tables for 1927 appear on the usual day, with one erratum slip. It reads: "For 'the
  late Augustus Thole', read 'Augustus Thole'. He was not late. The clock was."
include:
  - slackwater/grounds.yaml
  - slackwater/house.yaml
  - slackwater/upstairs.yaml
  - slackwater/cellars.yaml
  - slackwater/people.yaml
  - slackwater/case.yaml
  - slackwater/quests.yaml

kinds:
  prop: {like: thing, own_copy: true}
