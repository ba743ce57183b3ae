#include "games/adventure/modules/record/record.h"

#include <inttypes.h>

#include "games/adventure/core/action.h"
#include "games/adventure/modules/difficulty.h"
#include "games/adventure/modules/record/badges.h"

/* A win itself is worth the `prize`. */
static const struct parameter parameters[] = {
    [FEAT_KEY] = NUMBER_PARAMETER("key_points", 0, 0, MOST_PRICE),
    [FEAT_GOAL] = NUMBER_PARAMETER("rescue_points", 0, 0, MOST_PRICE),
    [FEAT_RETURN] = NUMBER_PARAMETER("homecoming_points", 0, 0, MOST_PRICE),
    [FEAT_FOIL] = NUMBER_PARAMETER("foil_points", 0, 0, MOST_PRICE),
    [FEAT_HELP] = NUMBER_PARAMETER("good_turn_points", 0, 0, MOST_PRICE),
    [FEAT_FRIEND] = NUMBER_PARAMETER("friend_points", 0, 0, MOST_PRICE),
    [FEAT_ARCADE] = NUMBER_PARAMETER("arcade_points", 0, 0, MOST_PRICE),
    [FEAT_SLEEP] = NUMBER_PARAMETER("nap_penalty", 0, 0, MOST_PRICE),
    {0},
};

enum { YOUR_PART };
static const struct event_type events[] = {
    [YOUR_PART] = EVENT("your_part", TO_ACTOR, "For your part: {text}.", .tone = TONE_GOOD),
    {0},
};

static const struct extension scorer = {
    .categories = 1 << CATEGORY_AREA, .parameters = parameters, .events = events};

void record_add(struct entity *player, enum feat feat)
{
    if (module_is_on(player->sim, &record_module) && feat_count(player, feat))
        badges_announce(player, feat);
}

static int64_t points_for(const struct entity *player, enum feat feat)
{
    int64_t each = extension_parameter(player->sim->home, &scorer, (int)feat);
    return feats_this_round(player, feat) * (feat == FEAT_SLEEP ? -each : each);
}

static int64_t points(const struct entity *player)
{
    int64_t sum = 0;
    for (enum feat feat = 0; feat < FEAT_WIN; feat++)
        sum += points_for(player, feat);
    return sum;
}

static void rewarded(struct entity *player)
{
    struct buffer list = {0};
    for (enum feat feat = 0; feat < FEAT_WIN; feat++)
        if (points_for(player, feat))
            buffer_format(&list, "%s%s %" PRId64 " (%+" PRId64 ")", list.length ? ", " : "",
                          feat_label(feat), feats_this_round(player, feat),
                          points_for(player, feat));
    if (list.length)
        extension_voice(player->sim->home, &scorer, YOUR_PART,
                        (struct event){.actor = player, .text = buffer_text(&list)});
    buffer_free(&list);
    record_add(player, FEAT_WIN);
}

static void after(const struct action *action)
{
    if (action->helpful && action->actor->name && action->target)
        record_add(action->actor, FEAT_HELP);
}

const struct module record_module = {
    .name = "record",
    .behaviours = BEHAVIOURS(&badge_behaviour),
    .extensions = EXTENSIONS(&feat_counters, &scorer, &difficulty_extension),
    .after = after,
    .join = feats_begin_round,
    .status = badges_show_title,
    .points = points,
    .rewarded = rewarded,
};
