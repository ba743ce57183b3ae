#include "games/adventure/modules/rounds/round.h"

enum { LAST_CALL_SECONDS = 5 };

static const struct attribute attributes[] = {
    [ROUND_NUMBER] = NUMBER_ATTRIBUTE("round", 0, 0, INT32_MAX),
    /* As last announced; 0 during play. */
    [ROUND_COUNTDOWN] = NUMBER_ATTRIBUTE("countdown", 0, 0, MOST_SECONDS),
    [ROUND_SECRET] = {.name = "secret"}, /* decides who is honest */
    [ROUND_ESSENTIALS] = {.name = "essentials", .type = ATTRIBUTE_ENTITY},
    {0},
};

static const struct parameter parameters[] = {
    [ROUND_PAUSE_SECONDS] = NUMBER_PARAMETER("countdown_seconds", 20, 1, MOST_SECONDS),
    [ROUND_AWAY_SECONDS] = NUMBER_PARAMETER("away_seconds", 60, 1, MOST_SECONDS),
    [ROUND_HOARD_SECONDS] = NUMBER_PARAMETER("hoard_seconds", 360, 1, MOST_SECONDS),
    [ROUND_SPARE_KEYS] = NUMBER_PARAMETER("spare_keys", 0, 0, 1000),
    {0},
};

static const struct event_type events[] = {
    [SAY_HOARD_WARNING] = EVENT(
        "hoard_warning", TO_ACTOR,
        "Others need {thing} too. Use it or pass it on within a minute, or it will slip away.",
        .tone = TONE_WARNING),
    [SAY_SLIPS_AWAY] =
        EVENT("slips_away", TO_ACTOR, "You have kept {thing} too long, and it slips away.",
              .tone = TONE_WARNING),
    [SAY_SHUNNED] = EVENT("shunned", TO_ACTOR, "Give someone else a turn with {thing} first."),
    [SAY_SPARE] = EVENT("spare_key", TO_EVERYONE,
                        "{actor} {have|has} found {a thing}. There is a spare at {text}.{ 'share' "
                        "your map, and the others can 'go' there.|}",
                        .tone = TONE_FAINT),
    [SAY_ONE_EACH] = EVENT("one_each", TO_ACTOR,
                           "{target} {target:have|has} {a thing} already, and one is enough."),
    [SAY_LEFT_BEHIND] =
        EVENT("left_behind", TO_EVERYONE, "{thing} is free for the taking again, at {room}.",
              .tone = TONE_FAINT),
    [SAY_GOES_BACK] =
        EVENT("goes_back", TO_EVERYONE, "{thing} is back in hiding.", .tone = TONE_FAINT),
    [SAY_LOST_WHILE_AWAY] = EVENT(
        "lost_while_away", TO_ACTOR,
        "While you were away, what the others needed went back into play.", .tone = TONE_WARNING),
    [SAY_CREDITS] = EVENT("credits", TO_EVERYONE, "{actor} {share|shares} the credit with {text}.",
                          .tone = TONE_GOOD),
    [SAY_COUNTDOWN] = EVENT("countdown", TO_EVERYONE, "A new round starts in {amount} seconds.",
                            .tone = TONE_FAINT),
    [SAY_ROUND_OVER] =
        EVENT("round_over", TO_ACTOR, "This round has been won. The next starts in a moment."),
    [SAY_NEW_ROUND] =
        EVENT("new_round", TO_ACTOR,
              "Round {amount} begins. Everything has moved, and you are back at the start.",
              .tone = TONE_GOOD, .sound = "start"),
    [SAY_MISSED_ROUND] = EVENT(
        "missed_round", TO_ACTOR,
        "A new round began while you were away, so you are back at the start.", .tone = TONE_GOOD),
    {0},
};

static const char *fault(const struct entity *area)
{
    return round_is_over(area->sim) && !area->due ? "is counting down with no timer" : NULL;
}

const struct extension round_extension = {.categories = 1 << CATEGORY_AREA,
                                          .attributes = attributes,
                                          .parameters = parameters,
                                          .events = events,
                                          .fault = fault};

static const struct attribute contestant_attributes[] = {
    [CONTESTANT_ROUND] = {.name = "round"},
    [CONTESTANT_STARTED] = NUMBER_ATTRIBUTE("started", 0, 0, INT64_C(1) << 53),
    [CONTESTANT_HELPED] = NUMBER_ATTRIBUTE("helped", 0, 0, 1),
    [CONTESTANT_LAST_ROOM] = {.name = "last_room", .type = ATTRIBUTE_ROOM},
    [CONTESTANT_SEARCHING] = NUMBER_ATTRIBUTE("searching", 0, 0, SEARCHING_THAT_HELPS),
    [CONTESTANT_LOST_SOMETHING] = NUMBER_ATTRIBUTE("lost_something", 0, 0, 1),
    {0},
};

static const struct event_type contestant_events[] = {
    [SAY_STATUS_ROUND] =
        EVENT("status_round", TO_ACTOR, "Round {amount}: you are at {room}.", .tone = TONE_FAINT),
    {0},
};

const struct extension contestant_extension = {.categories = 1 << CATEGORY_PLAYER,
                                               .attributes = contestant_attributes,
                                               .events = contestant_events};

bool round_is_over(const struct sim *sim)
{
    return round_get(sim, ROUND_COUNTDOWN) > 0;
}

static void announce(struct sim *sim, int64_t left)
{
    round_set(sim, ROUND_COUNTDOWN, left);
    round_say(sim, SAY_COUNTDOWN, (struct event){.amount = left});
    entity_think_in(sim->home, seconds(left > LAST_CALL_SECONDS ? left - LAST_CALL_SECONDS : left));
}

void round_end(struct sim *sim)
{
    announce(sim, round_parameter(sim, ROUND_PAUSE_SECONDS));
}

bool round_count_down(struct sim *sim)
{
    if (round_get(sim, ROUND_COUNTDOWN) <= LAST_CALL_SECONDS)
        return true;
    announce(sim, LAST_CALL_SECONDS);
    return false;
}
