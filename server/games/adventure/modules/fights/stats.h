/* The numbers and words of those who fight. A *fighter* is a player, or a character with a level.
 * Nothing here acts. */
#pragma once

#include "games/adventure/core/module.h"

enum { MOST_LEVEL = 1000, MOST_DAMAGE = 100000, MOST_ARMOUR = 10000, MOST_HEALTH = 1000000 };

/* For a number of a character's that its kind does not give. */
enum { BY_LEVEL = -1 };

/* Both sorts of fighter start their parameters and attributes with these. */
enum { STAT_HEALTH, STAT_MIN_DAMAGE, STAT_MAX_DAMAGE, STAT_ARMOUR, STAT_HIT_PERCENT, SHARED_STATS };
enum { FIGHTER_FOE, SHARED_STATE };

enum {
    PLAYER_HEALTH_PER_LEVEL = SHARED_STATS,
    PLAYER_DAMAGE_PER_LEVEL,
    PLAYER_LEVEL_EXPERIENCE,
    PLAYER_MAX_LEVEL,
    PLAYER_FLEE_PERCENT,
    PLAYER_HEAL_PERCENT,
    PLAYER_REST_PERCENT,
    PLAYER_DEATH_LOSS_PERCENT,
};
enum {
    PLAYER_LEVEL = SHARED_STATE,
    PLAYER_EXPERIENCE,
    PLAYER_READY_AT,
    PLAYER_FLEE_AT,
    PLAYER_RESTING,
    PLAYER_OVERLOOKED, /* they were in the room before its characters came back */
};

enum {
    CHARACTER_LEVEL = SHARED_STATS,
    CHARACTER_EXPERIENCE,
    CHARACTER_COINS,
    CHARACTER_AGGRESSIVE,
    CHARACTER_HELPS,
    CHARACTER_GUARDS,
    CHARACTER_FLEES_AT_PERCENT,
    CHARACTER_STEAL_PERCENT,
    CHARACTER_ROAMS,
};
enum { CHARACTER_WOUNDS = SHARED_STATE, CHARACTER_STOLEN, CHARACTER_STEAL_AT };

enum { FIGHT_ROUND_SECONDS, FIGHT_PLAYER_FIGHTS, FIGHT_REMAINS_SECONDS };

extern const struct extension player_stats, character_stats, fight_settings;

static inline const struct extension *stats_of(const struct entity *fighter)
{
    return fighter->name ? &player_stats : &character_stats;
}

static inline int64_t stats_parameter(const struct entity *fighter, int index)
{
    return extension_parameter(fighter, stats_of(fighter), index);
}

static inline int64_t stats_get(const struct entity *fighter, int index)
{
    return extension_get(fighter, stats_of(fighter), index);
}

static inline void stats_set(struct entity *fighter, int index, int64_t value)
{
    extension_set(fighter, stats_of(fighter), index, value);
}

static inline int64_t stats_round_ticks(const struct sim *sim)
{
    return seconds(extension_parameter(sim->home, &fight_settings, FIGHT_ROUND_SECONDS));
}

/* Does the world have fights? Only they turn on its resets. */
static inline bool world_has_fights(const struct sim *sim)
{
    return adventure_plan(sim)->resets;
}

/* A character's parameter, by its kind; 0 or NULL for a kind that is no character. */
union parameter_value stats_of_kind(const struct kind *kind, int index);

bool stats_is_fighter(const struct entity *entity);
int64_t stats_level(const struct entity *fighter);
int64_t stats_full_health(const struct entity *fighter);
int64_t stats_health(const struct entity *fighter);

/* All the experience that it takes to be of that level. */
int64_t stats_experience_for(const struct entity *player, int64_t level);

/* Whom it is fighting, if they are in its room, even if they have logged out; else NULL. */
struct entity *stats_foe(const struct entity *fighter);

/* "hurt" and so on, in the fighter's own words. */
const char *stats_condition(const struct entity *fighter);
