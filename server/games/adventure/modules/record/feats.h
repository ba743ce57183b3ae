/* The counts of what each player has done, in this round and in all. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct extension feat_counters;

enum feat {
    FEAT_KEY,    /* was the first to find a key */
    FEAT_GOAL,   /* found the goal */
    FEAT_RETURN, /* brought it home */
    FEAT_FOIL,   /* got the better of a villain */
    FEAT_HELP,   /* did another player a good turn */
    FEAT_FRIEND, /* made a friend of a character */
    FEAT_ARCADE, /* won at a cabinet */
    FEAT_SLEEP,  /* fell asleep */
    FEAT_WIN,    /* won, or shared a win */
    FEAT_COUNT
};

/* Only the first few of each in a round count, so that none is worth doing over and over. False if
 * this one did not. */
bool feat_count(struct entity *player, enum feat feat);
void feats_begin_round(struct entity *player);
int64_t feats_this_round(const struct entity *player, enum feat feat);
int64_t feats_total(const struct entity *player, enum feat feat);
/* "keys found" */
const char *feat_label(enum feat feat);
