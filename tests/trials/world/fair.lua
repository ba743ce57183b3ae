-- For the soak: a command with a timer, and a character who listens and wanders.

command("juggle", "Throw a ball up.", function(player)
  player.vars.throws = (player.vars.throws or 0) + 1
  player:tell("Up it goes, on day 0 of the fair.")
  player:timer(3, "catch")
end)

handler("catch", function(player)
  player:tell("You catch ball " .. player.vars.throws .. ".")
end)

after("say", "juggler", function(action, juggler)
  juggler.vars.heard = action.text
end)

every(5, "juggler", function(juggler)
  juggler:wander()
end)
