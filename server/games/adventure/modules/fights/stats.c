#include "games/adventure/modules/fights/stats.h"

#include <sys/param.h>

#include "games/adventure/modules/money.h"

#define MOST_EXPERIENCE INT64_C(1000000000000000)
#define PERCENT_PARAMETER(key, value) NUMBER_PARAMETER(key, value, 0, 100)

/* The bar shows the way from this level to the next. */
static bool read_experience(const struct entity *player, int64_t *value, int64_t *most)
{
    int64_t level = stats_level(player);
    int64_t floor = stats_experience_for(player, level);
    *most = stats_experience_for(player, level + 1) - floor;
    *value = MAX(0, MIN(*most, *value - floor));
    return true;
}

static bool read_foe(const struct entity *player, int64_t *value, int64_t *most)
{
    const struct entity *foe = stats_foe(player);
    if (!foe)
        return false;
    *value = stats_health(foe);
    *most = stats_full_health(foe);
    return true;
}

static const struct gauge_names foe_gauge = {
    .key = "foehp", .most_key = "maxfoehp", .label = "Foe", .read = read_foe};
static const struct gauge_names level_gauge = {.key = "level", .label = "Level"};
static const struct gauge_names experience_gauge = {
    .key = "xp", .most_key = "maxxp", .label = "Experience", .read = read_experience};

static const struct attribute player_attributes[] = {
    [FIGHTER_FOE] = {.name = "foe", .type = ATTRIBUTE_ENTITY, .gauge = &foe_gauge},
    [PLAYER_LEVEL] =
        {.name = "level", .initial = 1, .least = 1, .most = MOST_LEVEL, .gauge = &level_gauge},
    [PLAYER_EXPERIENCE] = {.name = "experience",
                           .most = MOST_EXPERIENCE,
                           .gauge = &experience_gauge},
    [PLAYER_READY_AT] = {.name = "next_blow_at"},
    [PLAYER_FLEE_AT] = {.name = "next_flee_at"},
    [PLAYER_RESTING] = NUMBER_ATTRIBUTE("resting", 0, 0, 1),
    [PLAYER_OVERLOOKED] = NUMBER_ATTRIBUTE("overlooked", 0, 0, 1),
    {0},
};

static const struct parameter player_parameters[] = {
    [STAT_HEALTH] = NUMBER_PARAMETER("health", 30, 1, MOST_HEALTH),
    [STAT_MIN_DAMAGE] = NUMBER_PARAMETER("min_damage", 1, 0, MOST_DAMAGE),
    [STAT_MAX_DAMAGE] = NUMBER_PARAMETER("max_damage", 3, 0, MOST_DAMAGE),
    [STAT_ARMOUR] = NUMBER_PARAMETER("armour", 0, 0, MOST_ARMOUR),
    [STAT_HIT_PERCENT] = PERCENT_PARAMETER("hit_percent", 80),
    [PLAYER_HEALTH_PER_LEVEL] = NUMBER_PARAMETER("health_per_level", 10, 0, MOST_HEALTH),
    [PLAYER_DAMAGE_PER_LEVEL] = NUMBER_PARAMETER("damage_per_level", 1, 0, MOST_DAMAGE),
    [PLAYER_LEVEL_EXPERIENCE] = NUMBER_PARAMETER("level_experience", 100, 1, MOST_PRICE),
    [PLAYER_MAX_LEVEL] = NUMBER_PARAMETER("max_level", 100, 1, MOST_LEVEL),
    [PLAYER_FLEE_PERCENT] = PERCENT_PARAMETER("flee_percent", 75),
    [PLAYER_HEAL_PERCENT] = PERCENT_PARAMETER("heal_percent", 2),
    [PLAYER_REST_PERCENT] = PERCENT_PARAMETER("rest_percent", 15),
    [PLAYER_DEATH_LOSS_PERCENT] = PERCENT_PARAMETER("death_loss_percent", 10),
    {0},
};

static const struct attribute character_attributes[] = {
    [FIGHTER_FOE] = {.name = "foe", .type = ATTRIBUTE_ENTITY},
    [CHARACTER_WOUNDS] = NUMBER_ATTRIBUTE("wounds", 0, 0, MOST_HEALTH),
    [CHARACTER_STOLEN] = NUMBER_ATTRIBUTE("stolen", 0, 0, MOST_COINS),
    [CHARACTER_STEAL_AT] = {.name = "next_theft_at"},
    {0},
};

static const struct parameter character_parameters[] = {
    [STAT_HEALTH] = NUMBER_PARAMETER("health", BY_LEVEL, 1, MOST_HEALTH),
    [STAT_MIN_DAMAGE] = NUMBER_PARAMETER("min_damage", BY_LEVEL, 0, MOST_DAMAGE),
    [STAT_MAX_DAMAGE] = NUMBER_PARAMETER("max_damage", BY_LEVEL, 0, MOST_DAMAGE),
    [STAT_ARMOUR] = NUMBER_PARAMETER("armour", 0, 0, MOST_ARMOUR),
    [STAT_HIT_PERCENT] = PERCENT_PARAMETER("hit_percent", 70),
    [CHARACTER_LEVEL] = NUMBER_PARAMETER("level", 0, 0, MOST_LEVEL),
    [CHARACTER_EXPERIENCE] = NUMBER_PARAMETER("experience", BY_LEVEL, 0, MOST_COINS),
    [CHARACTER_COINS] = NUMBER_PARAMETER("coins", 0, 0, MOST_COINS),
    [CHARACTER_AGGRESSIVE] = {.name = "aggressive", .type = PARAMETER_BOOLEAN},
    [CHARACTER_HELPS] = {.name = "helps", .type = PARAMETER_BOOLEAN},
    [CHARACTER_GUARDS] = {.name = "guards", .type = PARAMETER_TEXT},
    [CHARACTER_FLEES_AT_PERCENT] = PERCENT_PARAMETER("flees_at_percent", 0),
    [CHARACTER_STEAL_PERCENT] = PERCENT_PARAMETER("steal_percent", 0),
    [CHARACTER_ROAMS] = {.name = "roams", .type = PARAMETER_BOOLEAN},
    {0},
};

enum { UNHURT, HURT, BADLY_HURT, FIGHTING, RESTING };
static const struct event_type notes[] = {
    [UNHURT] = EVENT("note_unhurt", TO_ACTOR, "unhurt"),
    [HURT] = EVENT("note_hurt", TO_ACTOR, "hurt"),
    [BADLY_HURT] = EVENT("note_badly_hurt", TO_ACTOR, "badly hurt"),
    [FIGHTING] = EVENT("note_fighting", TO_ACTOR, "fighting"),
    [RESTING] = EVENT("note_resting", TO_ACTOR, "resting"),
    {0},
};

static const char *note_called(const struct entity *fighter, int index)
{
    return fighter->kind->wordings[entity_extension(fighter, stats_of(fighter))->event + index];
}

static const char *note(const struct entity *self)
{
    if (!world_has_fights(self->sim))
        return NULL;
    if (!self->name && stats_get(self, CHARACTER_WOUNDS))
        return stats_condition(self);
    if (stats_foe(self))
        return note_called(self, FIGHTING);
    return self->name && stats_get(self, PLAYER_RESTING) ? note_called(self, RESTING) : NULL;
}

const struct extension player_stats = {.categories = 1 << CATEGORY_PLAYER,
                                       .attributes = player_attributes,
                                       .parameters = player_parameters,
                                       .events = notes,
                                       .note = note};

const struct extension character_stats = {.categories = 1 << CATEGORY_CHARACTER,
                                          .attributes = character_attributes,
                                          .parameters = character_parameters,
                                          .events = notes,
                                          .note = note};

const struct extension fight_settings = {
    .categories = 1 << CATEGORY_AREA,
    .parameters =
        (const struct parameter[]){
            [FIGHT_ROUND_SECONDS] = NUMBER_PARAMETER("fight_round_seconds", 2, 1, 60),
            [FIGHT_PLAYER_FIGHTS] = {.name = "player_fights", .type = PARAMETER_BOOLEAN},
            [FIGHT_REMAINS_SECONDS] = NUMBER_PARAMETER("remains_seconds", 180, 1, MOST_SECONDS),
            {0},
        },
};

union parameter_value stats_of_kind(const struct kind *kind, int index)
{
    const struct extension_place *place = kind_extension(kind, &character_stats);
    return place ? kind->values[place->parameter + index] : (union parameter_value){0};
}

bool stats_is_fighter(const struct entity *entity)
{
    return entity->name || (kind_has(entity->kind, TRAIT_HABITS) &&
                            stats_of_kind(entity->kind, CHARACTER_LEVEL).number);
}

int64_t stats_level(const struct entity *fighter)
{
    if (fighter->name)
        return stats_get(fighter, PLAYER_LEVEL);
    return stats_parameter(fighter, CHARACTER_LEVEL);
}

int64_t stats_full_health(const struct entity *fighter)
{
    int64_t health = stats_parameter(fighter, STAT_HEALTH);
    if (fighter->name)
        health += (stats_level(fighter) - 1) * stats_parameter(fighter, PLAYER_HEALTH_PER_LEVEL);
    else if (health == BY_LEVEL)
        health = 4 + 8 * stats_level(fighter);
    return MIN(health, MOST_HEALTH);
}

int64_t stats_health(const struct entity *fighter)
{
    int64_t full = stats_full_health(fighter);
    if (!fighter->name)
        return MAX(1, full - stats_get(fighter, CHARACTER_WOUNDS));
    int64_t health = entity_get(fighter, kind_attribute(fighter->kind, "health"));
    return MIN(health, full);
}

int64_t stats_experience_for(const struct entity *player, int64_t level)
{
    return stats_parameter(player, PLAYER_LEVEL_EXPERIENCE) * level * (level - 1) / 2;
}

struct entity *stats_foe(const struct entity *fighter)
{
    int64_t id = stats_get(fighter, FIGHTER_FOE);
    struct entity *foe = id ? sim_entity(fighter->sim, id) : NULL;
    if (!foe || foe == fighter || !in_same_room(fighter, foe))
        return NULL;
    /* An edit may have changed who can fight whom. */
    if (!stats_is_fighter(foe) || !stats_is_fighter(fighter) || (!foe->name && !fighter->name))
        return NULL;
    return foe;
}

const char *stats_condition(const struct entity *fighter)
{
    int64_t health = stats_health(fighter);
    int64_t full = stats_full_health(fighter);
    if (health == full)
        return note_called(fighter, UNHURT);
    return note_called(fighter, health * 3 > full ? HURT : BADLY_HURT);
}
