-- A timed scene. The bell calls up the ferryman, who waits a little while for his boat's name.

local CELLAR = world:room("cellar")
local VERSES = {
  { 3, "The note hangs in the air for longer than it should. The water in the grating goes still." },
  { 4, "Frost creeps across the casks. Something is climbing out of the tide." },
  { 20, "The ferryman stands dripping before you. \"I cannot cross without her. Say her name!\"" },
  { 10, "He is growing thin, like fog at sunrise. \"Her name...\"" },
  { 0, "The ferryman sinks back through the grating. The bell might call him again." },
}
local ASKING = 3

handler("verse", function(_, number)
  local pause, words = table.unpack(VERSES[number])
  CELLAR:tell(words)
  world.vars.verse = number < #VERSES and number or nil
  if world.vars.verse then world:timer(pause, "verse", number + 1) end
end)

command("ring", { kind = "bell", help = "Ring the ship's bell, and see who comes." }, function(player)
  if world.vars.verse then return player:tell("The clapper is frozen fast.") end
  world.vars.hauntings = (world.vars.hauntings or 0) + 1
  world.vars.verse = 0
  player:act("{actor} {ring|rings} the bell. A chalk mark appears on the beam: number {amount}.",
    { amount = world.vars.hauntings })
  world:timer(1, "verse", 1)
end)

after("say", { room = CELLAR }, function(action)
  if (world.vars.verse or 0) < ASKING then return end
  if not action.text:lower():find("marigold") then
    return CELLAR:tell("The ferryman shakes his head, and water runs out of his ears.")
  end
  world:cancel("verse")
  world.vars.verse = nil
  CELLAR:tell("\"Marigold,\" he sighs. Far out in the fog, oars begin to pull away.")
  for _, player in ipairs(CELLAR:players()) do
    player.vars.laid_to_rest = true
    player:win()
  end
end)
