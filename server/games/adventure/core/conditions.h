/* Flags, and the conditions that rules, exits, descriptions and quests put on a player. The game
 * and the prover share these functions, each giving them its own `struct facts`. */
#pragma once

#include <string.h>

#include "sim/sim.h"

/* A flag or a counter, kept as a variable of that name. A flag is set if it is not 0. */
struct flag {
    const char *name;
    int32_t index;  /* among its rulebook's */
    bool of_player; /* else of the world */
    bool is_counter;
    int32_t lasts; /* seconds until it is cleared again; 0 for ever */
    /* A world's flag that would let one player use up a puzzle. In a lasting world it is cleared
     * once whoever set it has won or left, or after a while, and they keep a copy of their own. */
    bool comes_back;
    bool comes_back_is_given; /* by the manifest; otherwise the prover settles it */
    int32_t zone;             /* the one whose file declares it, or its quest */
    const char *file;         /* where it was written, for the checker */
    size_t line;
};

/* A quest's counter is a flag too, with this before the quest's name. */
#define QUEST_PREFIX "quest:"

static inline bool flag_is_quest(const struct flag *flag)
{
    return !strncmp(flag->name, QUEST_PREFIX, strlen(QUEST_PREFIX));
}

enum condition_type {
    CONDITION_FLAG,    /* "lit"; "rings >= 3"; "done delivery", on a quest's own counter */
    CONDITION_HAS,     /* "has lamp", "has 3 coin": held, in something held, or led */
    CONDITION_WEARING, /* "wearing cloak" */
    CONDITION_HERE,    /* "here butler": in the room, and not kept by a player */
    CONDITION_CHANCE,  /* "chance 30", in percent. Only rules may have it. */
    CONDITION_PLAYERS, /* "players 2": at least so many in the room */
    CONDITION_NUMBER,  /* "level >= 3": one of the player's attributes, which a module names */
};

/* Holds if the number that its type measures is from `least` to `most`, or if `negated`, is not.
 * For a chance that number is drawn from 1 to 100. */
struct condition {
    enum condition_type type;
    bool negated;
    bool is_implied; /* by a rule's `take`, and not written */
    const struct flag *flag;
    const struct kind *kind;
    const char *attribute;
    int64_t least, most;
    const char *text; /* as written */
};

static inline bool condition_accepts(const struct condition *condition, int64_t number)
{
    return (number >= condition->least && number <= condition->most) != condition->negated;
}

/* All must hold. */
struct conditions {
    const struct condition *all;
    size_t count;
};

struct variant {
    struct conditions conditions;
    const char *text;
};

/* One player's situation. */
struct facts {
    int64_t (*measure)(const struct facts *facts, const struct condition *condition);
};

/* `conditions` may be NULL. A chance is drawn only if all the others hold. */
bool conditions_hold_in(const struct conditions *conditions, const struct facts *facts);

/* The facts of a player in the game. */
struct player_facts {
    struct facts facts;
    const struct entity *player;
};

struct player_facts facts_of(const struct entity *player);
bool conditions_hold(const struct conditions *conditions, const struct entity *player);
/* The text for that player; `plain` may be NULL. */
const char *variants_choose(const struct variants *variants, const char *plain,
                            const struct entity *player);
/* For a world's flag, the player's own copy counts if they have one. */
int64_t flag_value(const struct flag *flag, const struct entity *player);
