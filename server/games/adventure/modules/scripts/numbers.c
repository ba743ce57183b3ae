/* The numbers that kinds and modules declare, such as health and money; and fights. */
#include <sys/param.h>

#include "games/adventure/modules/fights/combat.h"
#include "games/adventure/modules/fights/defeat.h"
#include "games/adventure/modules/fights/fights.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/scripts/api.h"

static bool can_fight(const struct entity *entity)
{
    return module_is_on(entity->sim, &fights_module) && stats_is_fighter(entity);
}

/* Its range depends on the level, and a character keeps only its wounds. */
static bool has_health(const struct entity *entity)
{
    return entity->name ? module_is_on(entity->sim, &health_module) : can_fight(entity);
}

static int64_t full_health(const struct entity *entity)
{
    return entity->name ? health_most(entity) : stats_full_health(entity);
}

/* A fighter is left with at least 1, since only a wound can end a fight. */
static int set_health(lua_State *lua, struct entity *entity, int64_t wanted)
{
    int64_t least = can_fight(entity) ? 1 : 0;
    int64_t health = MAX(least, MIN(wanted, full_health(entity)));
    if (entity->name)
        health_set(entity, health);
    else
        stats_set(entity, CHARACTER_WOUNDS, full_health(entity) - health);
    lua_pushinteger(lua, health);
    return 1;
}

/* An attribute, or else one of its kind's numbers. */
static int get(lua_State *lua)
{
    const struct entity *entity = check_entity(lua, 1);
    const struct kind *kind = entity->kind;
    const char *name = check_text(lua, 2);
    int attribute = kind_attribute(kind, name);
    int parameter = kind_parameter(kind, name);
    sandbox_charge(lua, 50);
    if (has_health(entity) && !strcmp(name, "health"))
        lua_pushinteger(lua, entity->name ? health_of(entity) : stats_health(entity));
    else if (has_health(entity) && !strcmp(name, "full_health"))
        lua_pushinteger(lua, full_health(entity));
    else if (attribute >= 0 && kind->attributes[attribute].type == ATTRIBUTE_NUMBER &&
             !kind->attributes[attribute].hidden)
        lua_pushinteger(lua, entity_get(entity, attribute));
    else if (parameter >= 0 && kind->parameters[parameter]->type == PARAMETER_NUMBER)
        lua_pushinteger(lua, entity_parameter(entity, parameter));
    else if (parameter >= 0 && kind->parameters[parameter]->type == PARAMETER_BOOLEAN)
        lua_pushboolean(lua, entity_parameter(entity, parameter) != 0);
    else
        lua_pushnil(lua);
    return 1;
}

static int set(lua_State *lua)
{
    struct entity *entity = check_subject(lua, 1);
    const char *name = check_text(lua, 2);
    lua_Integer value = luaL_checkinteger(lua, 3);
    if (entity->name && sandbox_of(lua)->script->is_enclosed)
        sandbox_raise(lua, "this script may not change a player's numbers");
    if (has_health(entity) && !strcmp(name, "health"))
        return set_health(lua, entity, value);
    int index = kind_attribute(entity->kind, name);
    if (index < 0 || entity->kind->attributes[index].type != ATTRIBUTE_NUMBER ||
        entity->kind->attributes[index].hidden)
        sandbox_raise(lua, "in this world, a \"%s\" has no number \"%.40s\" that can change",
                      entity->kind->name, name);
    const struct attribute *attribute = &entity->kind->attributes[index];
    if (!attribute->least && !attribute->most)
        sandbox_raise(lua, "\"%s\" is the game's own to change", name);
    int64_t old = entity_get(entity, index);
    entity_set(entity, index, value);
    const char *why = entity_fault(entity);
    if (why) {
        entity_set(entity, index, old);
        sandbox_raise(lua, "that would leave a \"%s\" that %s", entity->kind->name, why);
    }
    lua_pushinteger(lua, entity_get(entity, index));
    return 1;
}

static struct entity *check_fighter(lua_State *lua, int index)
{
    struct entity *fighter = check_subject(lua, index);
    if (!can_fight(fighter))
        sandbox_raise(lua,
                      "that takes a world with fights, and a player or a character with a level");
    return fighter;
}

static bool may_attack(const struct entity *attacker, const struct entity *victim)
{
    if (!in_same_room(attacker, victim) || !combat_is_active(attacker) ||
        !combat_is_active(victim) || combat_room_is_peaceful(victim->sim, victim->cell))
        return false;
    return attacker->name ? combat_may_attack(attacker, victim) : victim->name != NULL;
}

static int attack(lua_State *lua)
{
    struct entity *attacker = check_fighter(lua, 1);
    struct entity *victim = check_fighter(lua, 2);
    bool has_attacked = false;
    if (may_attack(attacker, victim))
        has_attacked = action_do(&verb_attack, attacker, victim);
    lua_pushboolean(lua, has_attacked);
    return 1;
}

static int hurt(lua_State *lua)
{
    struct entity *victim = check_fighter(lua, 1);
    lua_Integer damage = luaL_checkinteger(lua, 2);
    struct entity *striker = lua_isnoneornil(lua, 3) ? NULL : check_fighter(lua, 3);
    if (!victim->name && !(striker && striker->name))
        sandbox_raise(lua, "a character is hurt by a player, as in rat:hurt(3, player)");
    if (victim->name && sandbox_of(lua)->script->is_enclosed)
        sandbox_raise(lua, "this script may not change a player's numbers");
    bool may_hurt = striker ? may_attack(striker, victim) : combat_is_active(victim);
    if (may_hurt)
        defeat_wound(victim, MAX(0, MIN(damage, INT32_MAX)), striker);
    lua_pushboolean(lua, may_hurt);
    return 1;
}

const luaL_Reg entity_numbers[] = {
    {"get", get}, {"set", set}, {"attack", attack}, {"hurt", hurt}, {0}};
