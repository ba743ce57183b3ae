#include "games/adventure/modules/record/badges.h"

#include <inttypes.h>

#define NEEDS(feat, name) [feat] = NUMBER_PARAMETER(name, 0, 0, INT32_MAX)

static const struct parameter parameters[FEAT_COUNT + 1] = {
    NEEDS(FEAT_KEY, "keys_found"),     NEEDS(FEAT_GOAL, "rescues"),
    NEEDS(FEAT_RETURN, "homecomings"), NEEDS(FEAT_FOIL, "villains_foiled"),
    NEEDS(FEAT_HELP, "good_turns"),    NEEDS(FEAT_FRIEND, "friends_made"),
    NEEDS(FEAT_ARCADE, "arcade_wins"), NEEDS(FEAT_SLEEP, "naps"),
    NEEDS(FEAT_WIN, "wins"),
};

enum { EARNED, STATUS_TITLE };
static const struct event_type events[] = {
    [EARNED] = EVENT("earned", TO_EVERYONE, "{actor} {have|has} earned a badge: {text}!",
                     .tone = TONE_GOOD, .sound = "collect"),
    [STATUS_TITLE] =
        EVENT("status_title", TO_ACTOR, "Title: {text} (see 'badges')", .tone = TONE_FAINT),
    {0},
};

const struct behaviour badge_behaviour = {
    .name = "badge",
    .parameters = parameters,
    .events = events,
    .yields_name = true,
    .is_model = true,
};

static bool is_earned(const struct kind *badge, const struct entity *player)
{
    for (enum feat feat = 0; feat < FEAT_COUNT; feat++)
        if (feats_total(player, feat) < badge->values[feat].number)
            return false;
    return true;
}

bool badges_exist(const struct sim *sim)
{
    EACH_OWN_KIND (badge, sim, &badge_behaviour)
        return true;
    return false;
}

static const struct kind *last_earned(const struct entity *player)
{
    const struct kind *last = NULL;
    EACH_OWN_KIND (badge, player->sim, &badge_behaviour)
        if (is_earned(badge, player))
            last = badge;
    return last;
}

const char *badges_title(const struct entity *player)
{
    const struct kind *badge = last_earned(player);
    return badge ? badge->appearance.noun : NULL;
}

static void say(const struct kind *badge, int index, struct entity *player)
{
    event_emit(player->sim, (struct event){.type = badge->events[index],
                                           .wording = badge->wordings[index],
                                           .actor = player,
                                           .text = badge->appearance.noun});
}

void badges_show_title(struct entity *player)
{
    const struct kind *badge = last_earned(player);
    if (badge)
        say(badge, STATUS_TITLE, player);
}

void badges_announce(struct entity *player, enum feat feat)
{
    EACH_OWN_KIND (badge, player->sim, &badge_behaviour)
        if (badge->values[feat].number == feats_total(player, feat) && is_earned(badge, player))
            say(badge, EARNED, player);
}

static void add_progress(struct buffer *out, const struct kind *badge, const struct entity *player)
{
    const char *separator = " ";
    for (enum feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (feats_total(player, feat) >= badge->values[feat].number)
            continue;
        buffer_format(out, "%s%s %" PRId64 " of %" PRId64, separator, feat_label(feat),
                      feats_total(player, feat), badge->values[feat].number);
        separator = ", ";
    }
}

void badges_show(struct entity *reader, const struct entity *player)
{
    struct buffer earned = {0}, others = {0};
    EACH_OWN_KIND (badge, player->sim, &badge_behaviour) {
        const struct appearance *looks = &badge->appearance;
        if (is_earned(badge, player)) {
            buffer_format(&earned, "\n  %s. %s", looks->noun,
                          looks->description ? looks->description : "");
        } else {
            buffer_format(&others, "\n  %s:", looks->noun);
            add_progress(&others, badge, player);
        }
    }
    event_tell(reader, "%s's badges:%s", player->name,
               earned.length ? buffer_text(&earned) : " none yet.");
    if (others.length)
        event_tell(reader, "Still to earn:%s", buffer_text(&others));
    buffer_free(&earned);
    buffer_free(&others);
}
