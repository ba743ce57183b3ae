/* `vars`: the variables of the world, a player, a character or a thing. On the first two, the name
 * of a declared flag is that flag. */
#include <math.h>
#include <stdio.h>

#include "common/text.h"
#include "games/adventure/modules/rules/flags.h"
#include "games/adventure/modules/rules/state.h"
#include "games/adventure/modules/scripts/api.h"
#include "games/adventure/modules/scripts/cache.h"
#include "games/adventure/modules/zones.h"

enum { NAME_SIZE = LONGEST_VARIABLE_NAME + 1, MOST_VARS_MEGABYTES = 256 };
/* All zones share the room on a player or the world, so one that is enclosed has only a part. */
enum { MOST_VARS_OF_ZONE = 200 };

struct value check_value(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return (struct value){0};
    case LUA_TBOOLEAN:
        return (struct value){VALUE_BOOLEAN, .integer = lua_toboolean(lua, index)};
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index))
            return (struct value){VALUE_INTEGER, .integer = lua_tointeger(lua, index)};
        if (!isfinite(lua_tonumber(lua, index)))
            sandbox_raise(lua, "only a finite number can be kept");
        return (struct value){VALUE_REAL, .real = lua_tonumber(lua, index)};
    case LUA_TSTRING:
        break;
    default:
        sandbox_raise(lua, "only a number, a text or a boolean can be kept, not %s",
                      to_object(lua, index) ? "an object: keep its id or its key"
                                            : "a table or a function");
    }
    /* The database's text is UTF-8, and is shown in terminals. */
    struct buffer *clean = &sandbox_of(lua)->scratch;
    const char *text = check_text(lua, index);
    buffer_clear(clean);
    text_clean_lines(clean, text);
    if (clean->length > LONGEST_VARIABLE_TEXT)
        sandbox_raise(lua, "a text that is kept is at most %d bytes long", LONGEST_VARIABLE_TEXT);
    sandbox_charge(lua, (int64_t)clean->length);
    return (struct value){VALUE_TEXT, .text = buffer_text(clean)};
}

void push_value(lua_State *lua, struct value value)
{
    if (value.type == VALUE_INTEGER)
        lua_pushinteger(lua, value.integer);
    else if (value.type == VALUE_REAL)
        lua_pushnumber(lua, value.real);
    else if (value.type == VALUE_BOOLEAN)
        lua_pushboolean(lua, value.integer != 0);
    else if (value.type == VALUE_TEXT)
        lua_pushstring(lua, value.text);
    else
        lua_pushnil(lua);
}

static bool has_flags(const struct entity *owner)
{
    return owner->name || owner->ground;
}

static const struct flag *flag_called(lua_State *lua, const struct entity *owner, const char *name)
{
    const struct flag *flag = has_flags(owner) ? cache_flag(owner->sim, name) : NULL;
    if (!flag)
        return NULL;
    if (flag_is_quest(flag))
        sandbox_raise(lua,
                      "a quest is read by player:quest(NAME), and moves on by its steps' flags");
    if (strcmp(flag->name, name) != 0 || flag->of_player != (owner->name != NULL))
        sandbox_raise(lua, "that is a flag: write %s.vars.%s", flag->of_player ? "player" : "world",
                      flag->name);
    return flag;
}

/* What a confined script keeps on players and the world has this before its name. */
static void spell_prefix(lua_State *lua, const struct entity *owner, char prefix[NAME_SIZE])
{
    const struct sandbox *sandbox = sandbox_of(lua);
    *prefix = '\0';
    if (sandbox->script->is_enclosed && has_flags(owner))
        snprintf(prefix, NAME_SIZE, "%s.",
                 sim_rooms(owner->sim)->zones[sandbox->script->zone].name);
}

static const char *stored_name(lua_State *lua, const struct entity *owner, const char *name,
                               char space[NAME_SIZE])
{
    spell_prefix(lua, owner, space);
    size_t taken = strlen(space);
    size_t length = strlen(name);
    if (!length || taken + length > LONGEST_VARIABLE_NAME)
        sandbox_raise(lua, "the name of a var is from 1 to %zu bytes long",
                      LONGEST_VARIABLE_NAME - taken);
    memcpy(space + taken, name, length + 1);
    if (zones_own_variable(space))
        sandbox_raise(lua, "\"%s\" is the game's own; choose another name", space);
    return space;
}

int vars_index(lua_State *lua)
{
    const struct entity *owner = check_owner(lua, 1);
    const struct entity *player = sandbox_of(lua)->player;
    const char *name = check_text(lua, 2);
    const struct flag *flag = flag_called(lua, owner, name);
    char space[NAME_SIZE];
    if (!flag) {
        push_value(lua, variables_value(&owner->variables, stored_name(lua, owner, name, space)));
        return 1;
    }
    int64_t number = flag_value(flag, owner->ground && player ? player : owner);
    if (flag->is_counter)
        lua_pushinteger(lua, number);
    else
        lua_pushboolean(lua, number != 0);
    return 1;
}

static void assign_flag(lua_State *lua, const struct flag *flag, struct entity *owner,
                        struct value value)
{
    const struct sandbox *sandbox = sandbox_of(lua);
    if (sandbox->script->is_enclosed && flag->zone != sandbox->script->zone)
        sandbox_raise(lua, "this script may set only its own zone's flags");
    bool fits = value.type == VALUE_BOOLEAN;
    if (flag->is_counter)
        fits =
            value.type == VALUE_INTEGER && value.integer >= 0 && value.integer <= LARGEST_VARIABLE;
    if (!fits && value.type != VALUE_NONE)
        sandbox_raise(lua, "the flag \"%s\" is %s", flag->name,
                      flag->is_counter ? "a whole number from 0 to 1000000000" : "true or false");
    sandbox_charge(lua, 200);
    flag_set(flag, owner->ground && sandbox->player ? sandbox->player : owner, value.integer);
}

static void check_new_name(lua_State *lua, const struct entity *owner, const char *name)
{
    struct buffer clean = {0};
    text_clean(&clean, name, strlen(name));
    bool is_clean = !strcmp(buffer_text(&clean), name);
    buffer_free(&clean);
    if (!is_clean)
        sandbox_raise(lua, "the name of a var must be plain text");
    char prefix[NAME_SIZE];
    spell_prefix(lua, owner, prefix);
    uint32_t count = 0;
    uint32_t of_zone = 0;
    for (uint32_t i = 0; i < owner->variables.count; i++) {
        const struct variable *variable = &owner->variables.all[i];
        if (variable->value.type == VALUE_NONE)
            continue;
        count++;
        if (*prefix && !strncmp(variable->name, prefix, strlen(prefix)))
            of_zone++;
    }
    sandbox_charge(lua, 50 + count / 4);
    if (count >= MOST_VARIABLES)
        sandbox_raise(lua, "nothing can have more than %d vars", MOST_VARIABLES);
    if (of_zone >= MOST_VARS_OF_ZONE)
        sandbox_raise(lua, "this script may keep at most %d vars on a player, or on the world",
                      MOST_VARS_OF_ZONE);
}

int vars_assign(lua_State *lua)
{
    struct entity *owner = check_owner(lua, 1);
    const char *name = check_text(lua, 2);
    struct value value = check_value(lua, 3);
    const struct flag *flag = flag_called(lua, owner, name);
    if (flag) {
        assign_flag(lua, flag, owner, value);
        return 0;
    }
    if (!has_flags(owner))
        check_may_change(lua, owner);
    char space[NAME_SIZE];
    name = stored_name(lua, owner, name, space);
    struct value old = variables_value(&owner->variables, name);
    if (old.type == VALUE_NONE && value.type != VALUE_NONE)
        check_new_name(lua, owner, name);
    sandbox_charge(lua, 50);
    if (!cache_admit_value(owner->sim, old, value, (size_t)MOST_VARS_MEGABYTES << 20))
        sandbox_raise(lua, "the game's vars have reached the limit of %d MB", MOST_VARS_MEGABYTES);
    entity_set_value(owner, name, value);
    return 0;
}

/* Flags are left out. */
void push_vars_copy(lua_State *lua, int index)
{
    const struct entity *owner = check_owner(lua, index);
    char prefix[NAME_SIZE];
    spell_prefix(lua, owner, prefix);
    lua_newtable(lua);
    for (uint32_t i = 0; i < owner->variables.count; i++) {
        const struct variable *variable = &owner->variables.all[i];
        if (variable->value.type == VALUE_NONE ||
            strncmp(variable->name, prefix, strlen(prefix)) != 0 ||
            zones_own_variable(variable->name) ||
            (has_flags(owner) && cache_flag(owner->sim, variable->name)))
            continue;
        sandbox_charge(lua, 20);
        push_value(lua, variable->value);
        lua_setfield(lua, -2, variable->name + strlen(prefix));
    }
}
