#include "games/adventure/modules/record/feats.h"

static const struct {
    const char *label;
    int64_t most_in_round;
} feats[FEAT_COUNT] = {
    [FEAT_KEY] = {"keys found", 10},    [FEAT_GOAL] = {"rescues", 1},
    [FEAT_RETURN] = {"homecomings", 1}, [FEAT_FOIL] = {"villains foiled", 5},
    [FEAT_HELP] = {"good turns", 5},    [FEAT_FRIEND] = {"friends made", 5},
    [FEAT_ARCADE] = {"arcade wins", 3}, [FEAT_SLEEP] = {"naps", 5},
    [FEAT_WIN] = {"wins", 1},
};

/* The count for this round, and after all of those, the totals. */
#define COUNTERS(feat, name)                                                                       \
    [feat] = NUMBER_ATTRIBUTE(name, 0, 0, INT32_MAX),                                              \
    [FEAT_COUNT + (feat)] = NUMBER_ATTRIBUTE("total_" name, 0, 0, INT32_MAX)

static const struct attribute attributes[2 * FEAT_COUNT + 1] = {
    COUNTERS(FEAT_KEY, "keys_found"),     COUNTERS(FEAT_GOAL, "rescues"),
    COUNTERS(FEAT_RETURN, "homecomings"), COUNTERS(FEAT_FOIL, "villains_foiled"),
    COUNTERS(FEAT_HELP, "good_turns"),    COUNTERS(FEAT_FRIEND, "friends_made"),
    COUNTERS(FEAT_ARCADE, "arcade_wins"), COUNTERS(FEAT_SLEEP, "naps"),
    COUNTERS(FEAT_WIN, "wins"),
};

const struct extension feat_counters = {.categories = 1 << CATEGORY_PLAYER,
                                        .attributes = attributes};

int64_t feats_this_round(const struct entity *player, enum feat feat)
{
    return extension_get(player, &feat_counters, (int)feat);
}

int64_t feats_total(const struct entity *player, enum feat feat)
{
    return extension_get(player, &feat_counters, FEAT_COUNT + (int)feat);
}

const char *feat_label(enum feat feat)
{
    return feats[feat].label;
}

bool feat_count(struct entity *player, enum feat feat)
{
    if (feats_this_round(player, feat) >= feats[feat].most_in_round)
        return false;
    extension_add(player, &feat_counters, (int)feat, 1);
    extension_add(player, &feat_counters, FEAT_COUNT + (int)feat, 1);
    return true;
}

void feats_begin_round(struct entity *player)
{
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        extension_set(player, &feat_counters, feat, 0);
}
