-- Runs programs that the fuzzer writes. Each five letters are a call: its name, and four arguments
-- from a pool of good values, bad ones, and whatever earlier calls returned or destroyed.

local NAMES = {
  "tell", "tell_others", "say", "act", "contents", "has", "find", "get", "set", "quest", "go", "wander",
  "step_toward", "take", "drop", "give", "move_to", "make", "destroy", "win", "timer", "cancel",
  "players", "exits", "door", "set_door", "room", "player", "entity", "all", "attack", "hurt",
}
local KINDS = { "cat", "gem", "bag", "table", "brass_key", "food", "friend", "physics", "box", "vending" }
local PLAIN = {
  0, 1, -1, 0.05, 1e300, 0 / 0, math.maxinteger, math.mininteger, true, false, "", "\0", "\255\27[2J",
  ("x"):rep(5000), "{actor} {a|b} {target's} {thing} {room} {text}", "{", "north", "down", "hall", "pit",
  "later", "health", "money", "battery", "moves", "lit", "score", "quest:tour", "tour", "locked", "open",
  "Ann", "player", "gem", "cat", "bag", "box", "friend", "spinner", "rodney", "cs", {}, type,
}
local OTHERS = {
  function(a, b) return a[b] end,
  function(a, b, c) a[b] = c end,
  function(a, b, c) a.vars[b] = c end,
  function(a, b) return a.vars[b] end,
  function(a) return a.holder or a.room end,
  function(a, b, c, d) return a:act(b, { target = c, thing = d }) end,
  function(a) for _, value in pairs(a) do tostring(value) end end,
  next, dice, pick, math.random, string.format, string.gsub, string.rep, table.concat, table.sort,
}

local function run(program, ...)
  local pool = { world, world.vars, world:room("hall"), world:room("pit"), ... }
  for _, player in ipairs(world:players()) do pool[#pool + 1] = player end
  for _, kind in ipairs(KINDS) do pool[#pool + 1] = world:all(kind)[1] end
  local function argument(at)
    local byte = program:byte(at) or 32
    if byte == 32 then return nil end
    if byte >= 97 then return pool[(byte - 97) % #pool + 1] end
    return PLAIN[(byte - 33) % #PLAIN + 1]
  end
  for at = 1, #program, 5 do
    if program:sub(at, at) == "~" then error("asked for") end
    local number = (program:byte(at) - 65) % (#NAMES + #OTHERS) + 1
    local a, b, c, d = argument(at + 1), argument(at + 2), argument(at + 3), argument(at + 4)
    local worked, result = pcall(function()
      local call = OTHERS[number - #NAMES] or (d and at % 3 == 0 and pool[#pool] or a)[NAMES[number]]
      return call(a, b, c, d)
    end)
    if worked and type(result) == "userdata" then pool[#pool + 1] = result end
  end
end

local function describe(list, out)
  for _, each in ipairs(list) do
    out[#out + 1] = each.id .. ":" .. tostring(each:get("health"))
    for name, value in pairs(each.vars) do out[#out + 1] = name:sub(1, 9) .. tostring(value):sub(1, 9) end
    describe(each:contents(), out)
  end
end

local function state()
  local out = { tostring(world.vars.lit), world:room("hall"):door("north") }
  for _, key in ipairs { "hall", "yard", "pit", "annexe" } do
    describe(world:room(key):players(), out)
    describe(world:room(key):contents(), out)
  end
  return table.concat(out, " ")
end

command("run", function(player, words) run(words, player) end)
command("keep", function(_, words) world.vars.program = words end)

-- Runs it in a handler that then fails.
command("undo", function(player, words)
  local probe = player:make("probe")
  probe.vars.program = words
  local before = state()
  player:drop(probe)
  assert(state() == before, "A FAILURE CHANGED THE GAME")
  probe:destroy()
end)
instead("drop", "probe", function(action, probe)
  run(probe.vars.program or "", action.actor)
  error("asked for")
end)

handler("later", function(owner) run(world.vars.program or "", owner) end)
every(3, "cat", function(cat) run(world.vars.program or "", cat) end)
for verb in ("go take give eat open put wear look talk attack hit kill die flee"):gmatch("%a+") do
  instead(verb, { anyone = true }, function(action)
    run(world.vars.program or "", action.thing or action.actor)
  end)
end
for _, verb in ipairs { "enter", "drop", "say", "login", "logout", "hit", "kill" } do
  after(verb, { anyone = true }, function(action)
    run(world.vars.program or "", action.thing or action.actor)
  end)
end
