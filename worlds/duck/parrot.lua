-- A parrot that learns what it overhears, follows the smell of biscuit, and sells one secret.

local OWN_LINES = { "Mind the gap!", "Mags cheats!", "Biscuit? Biscuit?" }

after("say", "parrot", function(action, parrot)
  if #action.text > 60 then return end
  parrot.vars.learnt = (parrot.vars.learnt or 0) + 1
  parrot.vars.line = action.text
  parrot:act("{actor} {tilt|tilts} its head. Phrases learnt so far: {amount}.",
    { amount = parrot.vars.learnt })
end)

every(12, "parrot", function(parrot)
  for _, player in ipairs(world:players()) do
    if player:has("biscuit") and player.room ~= parrot.room then
      return parrot:step_toward(player.room)
    end
  end
  if #parrot.room:players() == 0 or dice(1, 4) == 1 then
    parrot:wander()
  elseif dice(1, 2) == 1 then
    parrot:say("Rawk! " .. (dice(1, 3) > 1 and parrot.vars.line or pick(OWN_LINES)))
  end
end)

instead("talk", "parrot", function(_, parrot)
  parrot:say("No biscuit, no secret. Rawk!")
  return true
end)

instead("give", "parrot", function(action, parrot)
  if action.thing.kind ~= "biscuit" then return false end
  action.thing:destroy()
  action.actor:act("{actor} {feed|feeds} {target}.", { target = parrot })
  parrot:say("Marigold! She was the Marigold! Tell him! Rawk!")
  action.actor.vars.knows_name = true
  return true
end)
