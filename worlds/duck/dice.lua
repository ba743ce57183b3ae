-- Liar's dice, for Mags and up to five players.
--
-- The world's vars hold the game: `seats` (ids, in order of play), `turn` (an id, while a round is
-- on), and the standing bid in `count`, `face` and `bidder`. Each seat has `dice` and a `cup`.

local DICE, MOST_SEATS = 3, 6
local SECONDS_TO_JOIN, SECONDS_TO_THINK, SECONDS_FOR_MAGS = 10, 60, 3
local NUMBERS = { "one", "two", "three", "four", "five", "six" }
local FACES = { "ones", "twos", "threes", "fours", "fives", "sixes" }
local TAPROOM = world:room("taproom")

local function seats()
  local all = {}
  for id in (world.vars.seats or ""):gmatch("%d+") do
    all[#all + 1] = world:entity(tonumber(id))
  end
  return all
end

local function seat(all)
  local ids = {}
  for i, who in ipairs(all) do ids[i] = who.id end
  world.vars.seats = table.concat(ids, " ")
end

-- Where they sit, and who is next.
local function place_of(who)
  local all = seats()
  for i, other in ipairs(all) do
    if other == who then return i, all[i % #all + 1] end
  end
end

local function spell(count, face)
  return (NUMBERS[count] or count) .. " " .. (count == 1 and NUMBERS[face] or FACES[face])
end

local function matching(who, face)
  return select(2, who.vars.cup:gsub("[1" .. face .. "]", ""))
end

local function dice_in_play()
  local total = 0
  for _, who in ipairs(seats()) do total = total + who.vars.dice end
  return total
end

local function give_turn(who)
  world.vars.turn = who.id
  who:tell("Your turn, with " .. who.vars.cup .. ": "
    .. (world.vars.bidder and "bid higher, or call liar." or "bid COUNT FACE, as in bid 2 4."))
  world:timer(who.is_player and SECONDS_TO_THINK or SECONDS_FOR_MAGS, "move")
end

local function finish(winner)
  world.vars.seats, world.vars.turn = nil, nil
  world:cancel("move")
  if not winner then return end
  winner:act("{actor} {win|wins} the game!")
  if winner.is_player then
    winner.vars.out_lied = true
    if not winner:has("cellar_key") then
      winner:make("cellar_key")
      winner:tell("Mags slides the cellar key across the table. \"Mind the steps, dear.\"")
    end
  else
    winner:say("Never mind, dear. Sit again?")
  end
end

local function start_round(first)
  local all = seats()
  if #all <= 1 then return finish(all[1]) end
  -- A game that was saved in mid-round may have no number yet.
  if not (world.vars.turn and world.vars.game) then
    world.vars.game, world.vars.round = (world.vars.game or 0) + 1, 0
  end
  world.vars.round = world.vars.round + 1
  world.vars.count, world.vars.face, world.vars.bidder = 0, 6, nil
  TAPROOM:tell("Game " .. world.vars.game .. ", round " .. world.vars.round
    .. ". The cups come down on " .. dice_in_play() .. " dice.")
  for _, who in ipairs(all) do
    local cup = {}
    for i = 1, who.vars.dice do cup[i] = dice(1, 6) end
    table.sort(cup)
    who.vars.cup = table.concat(cup, " ")
    if who ~= first then who:tell("You peek: " .. who.vars.cup .. ".") end
  end
  give_turn(first)
end

local function leave(who)
  local all = seats()
  local place, following = place_of(who)
  table.remove(all, place)
  seat(all)
  who:act("{actor} {are|is} out of the game.")
  if who.room ~= TAPROOM then TAPROOM:tell(who.name .. " is out of the game.") end
  if world.vars.turn then start_round(following) end
end

local function bid(who, count, face)
  world.vars.count, world.vars.face, world.vars.bidder = count, face, who.id
  who:act("{actor} {bid|bids} {text}.", { text = spell(count, face) })
  give_turn(select(2, place_of(who)))
end

local function challenge(who)
  local bidder, face, found = world:entity(world.vars.bidder), world.vars.face, 0
  if not bidder then return start_round(who) end -- a guest, who has gone for good
  who:act("{actor} {call|calls} {target} a liar!", { target = bidder })
  for _, each in ipairs(seats()) do
    each:act("{actor} {show|shows} {text}.", { text = each.vars.cup })
    found = found + matching(each, face)
  end
  local loser = found >= world.vars.count and who or bidder
  loser.vars.dice = loser.vars.dice - 1
  loser:act("With the ones, that makes {text}. {actor} {lose|loses} a die.",
    { text = found == 0 and "none" or spell(found, face) })
  if loser.vars.dice == 0 then leave(loser) else start_round(loser) end
end

-- She expects a third of the hidden dice to match, and one time in five she is lying.
local function play_as_mags(mags)
  local hidden = (dice_in_play() - mags.vars.dice) / 3
  local count, face = world.vars.count, world.vars.face
  if world.vars.bidder and count > matching(mags, face) + hidden + math.random() then
    return challenge(mags)
  end
  local best = math.random(2, 6)
  if math.random(5) > 1 then
    for other = 2, 6 do
      if matching(mags, other) > matching(mags, best) then best = other end
    end
  end
  if best <= face then count = count + 1 end
  if count > dice_in_play() then challenge(mags) else bid(mags, count, best) end
end

handler("move", function()
  local who = world:entity(world.vars.turn)
  if not who then
    start_round(seats()[1])
  elseif who.is_player then
    who:act("{actor} {have|has} dozed off.")
    leave(who)
  else
    play_as_mags(who)
  end
end)

command("sit", { room = TAPROOM, help = "Join the next game of liar's dice. The slate has the rules." },
  function(player)
    local all = seats()
    if place_of(player) then return player:tell("You are sitting already.") end
    if world.vars.turn or #all == MOST_SEATS then return player:tell("Wait for this game to end.") end
    if #all == 0 then
      all[1] = world:all("mags")[1]
      all[1].vars.dice = DICE
      world:timer(SECONDS_TO_JOIN, "move")
    end
    all[#all + 1] = player
    player.vars.dice = DICE
    seat(all)
    player:act("{actor} {take|takes} a seat and a cup. The game starts in a moment: anyone else may sit.")
  end)

local function has_turn(player)
  if world.vars.turn == player.id then return true end
  player:tell(place_of(player) and "It is not your turn." or "Sit down first.")
end

command("bid", { room = TAPROOM, syntax = "bid COUNT FACE",
  help = "Claim that the table has at least so many of a face, ones included: bid 3 4." },
  function(player, words)
    if not has_turn(player) then return end
    local count, face = words:match("^(%d%d?) +([2-6])s?$")
    count, face = tonumber(count), tonumber(face)
    if not count or count > dice_in_play() then
      player:tell("Like this: bid 2 4. Faces are 2 to 6, and there are " .. dice_in_play() .. " dice.")
    elseif count * 10 + face <= world.vars.count * 10 + world.vars.face then
      player:tell(world.vars.bidder and "You must beat " .. spell(world.vars.count, world.vars.face) .. "."
        or "Bid at least one.")
    else
      bid(player, count, face)
    end
  end)

command("liar", { room = TAPROOM, help = "Doubt the last bid. Whoever is wrong loses a die." },
  function(player)
    if not has_turn(player) then return end
    if world.vars.bidder then challenge(player) else player:tell("Nobody has bid yet.") end
  end)

-- One who only loses their link keeps their seat, until they doze off.
after("go", { room = TAPROOM }, function(action)
  if place_of(action.actor) then leave(action.actor) end
end)
