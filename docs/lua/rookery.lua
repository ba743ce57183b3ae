---@meta rookery
-- What Rookery gives to scripts, for editors that use the Lua language server. See scripts.md.

---@alias Value number|string|boolean|nil
---@alias Vars table<string, Value>

---@class Action
---@field verb string
---@field actor Entity
---@field room Room where it began
---@field thing Entity?
---@field target Entity?
---@field scenery string? the first word of the scenery that was named
---@field exit string?
---@field text string? what was said or asked

---@class CommandOptions
---@field help string?
---@field syntax string?
---@field room Room|string? it works only there
---@field kind string? it works only with one of these in reach

---@class ActionOptions
---@field room Room|string?
---@field kind string? what it is done to; or, if it is done to nothing, one in the room
---@field anyone boolean? characters' actions too

---Adds a command.
---@param name string
---@param options string|CommandOptions its help, or options
---@param run fun(player: Entity, words: string, self: Entity?)
---@overload fun(name: string, run: fun(player: Entity, words: string))
function command(name, options, run) end

---Steps into an action. Return true to have dealt with it.
---@param verb string
---@param options string|ActionOptions a kind, or options
---@param run fun(action: Action, self: Entity?): boolean?
---@overload fun(verb: string, run: fun(action: Action): boolean?)
function instead(verb, options, run) end

---Reacts to an action, or to "enter", "say", "login" or "logout".
---@param verb string
---@param options string|ActionOptions a kind, or options
---@param run fun(action: Action, self: Entity?)
---@overload fun(verb: string, run: fun(action: Action))
function after(verb, options, run) end

---Runs so often: for each of a kind, or once for the world.
---@param seconds number
---@param kind string
---@param run fun(self: Entity)
---@overload fun(seconds: number, run: fun(world: World))
function every(seconds, kind, run) end

---Names a function, for timers and for a rule's `call`.
---@param name string
---@param run fun(owner: Entity|World, value: Value|Entity)
function handler(name, run) end

---The sum of some dice.
---@param count integer
---@param sides integer
---@return integer
function dice(count, sides) end

---One of a list, at random.
---@generic T
---@param list T[]
---@return T?
function pick(list) end

---A player, a character or a thing.
---@class Entity
---@field vars Vars
---@field name string "Ann", or "the parrot"
---@field id integer
---@field kind string
---@field room Room?
---@field holder Entity?
---@field exists boolean false once it is destroyed, when all else is an error
---@field is_player boolean
---@field is_character boolean
---@field is_playing boolean logged in
local Entity = {}

---@param text string
function Entity:tell(text) end

---Tells the others in its room.
---@param text string
function Entity:tell_others(text) end

---A character or a thing speaks.
---@param text string
function Entity:say(text) end

---Tells the room, from each viewpoint: "{actor} {wave|waves} at {target}."
---@param wording string
---@param blanks {target: Entity?, thing: Entity?, text: string?, amount: integer?}?
function Entity:act(wording, blanks) end

---@param kind string?
---@return Entity[]
function Entity:contents(kind) end

---One of the kind that it holds, at any depth, or leads.
---@param kind string
---@return Entity?
function Entity:has(kind) end

---What typed words name, within its reach.
---@param words string
---@return Entity?
function Entity:find(words) end

---One of its numbers, such as "health", or of its kind's.
---@param name string
---@return integer|boolean|nil
function Entity:get(name) end

---Changes one of its numbers, which is kept within its range.
---@param name string
---@param value integer
---@return integer
function Entity:set(name, value) end

---Starts a fight. False if the rules of fights forbid it.
---@param foe Entity
---@return boolean
function Entity:attack(foe) end

---Wounds it as a blow would, which may beat it. A character must be hurt by a player.
---@param damage integer
---@param striker Entity?
---@return boolean
function Entity:hurt(damage, striker) end

---@param name string
---@return integer? steps_done nil if it has not begun
---@return boolean is_complete
function Entity:quest(name) end

---@param exit string
---@return boolean
function Entity:go(exit) end

---Takes any open exit.
---@return boolean
function Entity:wander() end

---Takes one step of the shortest way. False if it is there, or there is no way.
---@param room Room|string
---@return boolean
function Entity:step_toward(room) end

---@param thing Entity
---@return boolean
function Entity:take(thing) end

---@param thing Entity
---@return boolean
function Entity:drop(thing) end

---@param thing Entity
---@param receiver Entity
---@return boolean
function Entity:give(thing, receiver) end

---Puts it in a room, or a thing in a holder. False if that is full.
---@param place Room|Entity|string
---@return boolean
function Entity:move_to(place) end

---Makes a thing, which it then holds.
---@param kind string
---@return Entity
function Entity:make(kind) end

function Entity:destroy() end

function Entity:win() end

---Has a handler run later, in place of any timer that it has for that one.
---@param seconds number
---@param name string
---@param value Value?
function Entity:timer(seconds, name, value) end

---@param name string
---@return boolean was_set
function Entity:cancel(name) end

---@class Room
---@field name string
---@field key string
---@field zone string
local Room = {}

---@param text string
function Room:tell(text) end

---Its characters and things.
---@param kind string?
---@return Entity[]
function Room:contents(kind) end

---@return Entity[]
function Room:players() end

---@return table<string, Room>
function Room:exits() end

---@param exit string
---@return "open"|"closed"|"locked"|nil
function Room:door(exit) end

---@param exit string
---@param state "open"|"closed"|"locked"
function Room:set_door(exit, state) end

---@param kind string
---@return Entity
function Room:make(kind) end

---@class World
---@field vars Vars
---@field time number seconds of play since the game began
local World = {}

---Tells every player.
---@param text string
function World:tell(text) end

---@param key string
---@return Room
function World:room(key) end

---Logged in or not.
---@param name string
---@return Entity?
function World:player(name) end

---@param id integer?
---@return Entity?
function World:entity(id) end

---Those who are logged in.
---@return Entity[]
function World:players() end

---@param kind string
---@return Entity[]
function World:all(kind) end

---@param seconds number
---@param name string
---@param value Value?
function World:timer(seconds, name, value) end

---@param name string
---@return boolean was_set
function World:cancel(name) end

---@type World
world = World
