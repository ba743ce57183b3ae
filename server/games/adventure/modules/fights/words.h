/* All that fights have to say. Each kind of fighter has the first list, so that a wolf can bite;
 * the second is the player's. */
#pragma once

#include "games/adventure/core/module.h"

enum fighter_word {
    WORD_ATTACKS,
    WORD_HITS,
    WORD_MISSES,
    WORD_FLEES,
    WORD_DIES,
    WORD_BLOCKS,
    WORD_STEALS,
    WORD_SPARED,
};

enum player_word {
    WORD_NOBODY_TO_ATTACK,
    WORD_NOT_A_FOE,
    WORD_NO_PLAYER_FIGHTS,
    WORD_PEACEFUL,
    WORD_FIGHTING_ALREADY,
    WORD_BUSY_FIGHTING,
    WORD_NOT_FIGHTING,
    WORD_NOBODY_TO_ASSIST,
    WORD_ASSISTS,
    WORD_NOWHERE_TO_FLEE,
    WORD_FLEE_FAILS,
    WORD_FLEE_TOO_SOON,
    WORD_FIGHT_RESUMES,
    WORD_ROUND,
    WORD_IN_DANGER,
    WORD_GAINS_EXPERIENCE,
    WORD_GAINS_COINS,
    WORD_LOSES_COINS,
    WORD_LEAVES_LOOT,
    WORD_LOOT_CLAIMED,
    WORD_LEVELS_UP,
    WORD_HEALED,
    WORD_HARMED,
    WORD_RESTS,
    WORD_RESTED,
    WORD_STANDS,
    WORD_STANDING_ALREADY,
    WORD_WIELDS,
    WORD_UNWIELDABLE,
    WORD_UNDRINKABLE,
    WORD_SIZES_UP,
    WORD_ODDS_EASY,
    WORD_ODDS_FAIR,
    WORD_ODDS_CLOSE,
    WORD_ODDS_HOPELESS,
    WORD_STATUS_LEVEL,
    WORD_STATUS_TOP_LEVEL,
    WORD_STATUS_STRENGTH,
};

extern const struct extension fighter_words, player_words;

/* In the words of the event's actor. */
static inline void fighter_says(enum fighter_word word, struct event event)
{
    extension_voice(event.actor, &fighter_words, (int)word, event);
}

static inline void player_says(enum player_word word, struct event event)
{
    extension_voice(event.actor, &player_words, (int)word, event);
}

/* For a verb's check. */
static inline bool player_refuses(enum player_word word, struct entity *player,
                                  struct entity *thing)
{
    player_says(word, (struct event){.actor = player, .thing = thing});
    return false;
}

/* With "12/30", their health, as its text. */
void player_says_with_health(enum player_word word, struct event event);
/* With "12 coins", for its amount, as its text. */
void player_says_with_coins(enum player_word word, struct event event);
