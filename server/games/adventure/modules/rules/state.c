#include "games/adventure/modules/rules/state.h"

enum { CLOCK };

static const struct event_type events[] = {
    [SAY_QUEST_BEGINS] =
        EVENT("quest_begins", TO_ACTOR,
              "New quest: {text}. Type 'quests' to see how far you have come.", .tone = TONE_GOOD),
    [SAY_QUEST_STEP] = EVENT("quest_step", TO_ACTOR, "Done: {text}.", .tone = TONE_GOOD),
    [SAY_QUEST_DONE] = EVENT("quest_done", TO_ACTOR, "Quest complete: {text}!", .tone = TONE_GOOD,
                             .sound = "collect"),
    [SAY_QUEST_NEXT] = EVENT("quest_next", TO_ACTOR, "Next: {text}.", .tone = TONE_FAINT),
    [SAY_NO_QUESTS] = EVENT("no_quests", TO_ACTOR, "You have no quests."),
    [SAY_HINT] = EVENT("hint", TO_ACTOR, "Hint: {text}"),
    [SAY_PLAINER_HINT] =
        EVENT("plainer_hint", TO_ACTOR, "Ask again for a plainer hint.", .tone = TONE_FAINT),
    [SAY_OTHER_HINTS] =
        EVENT("other_hints", TO_ACTOR,
              "Add a word of its title to 'hint' for help with another quest: {text}.",
              .tone = TONE_FAINT),
    [SAY_NO_HINT] = EVENT(
        "no_hint", TO_ACTOR,
        "There is no hint just now. 'look' closely at things, and 'talk' to whoever you meet."),
    [SAY_TOPICS] =
        EVENT("topics", TO_ACTOR, "You could ask {thing} about {text}.", .tone = TONE_FAINT),
    [SAY_TIME_PASSES] = EVENT("time_passes", TO_ACTOR, "Time passes."),
    [SAY_WINS_AGAIN] =
        EVENT("wins_again", TO_ACTOR, "You win, as you have before.", .tone = TONE_GOOD),
    {0},
};

const struct extension rules_area_extension = {
    .categories = 1 << CATEGORY_AREA,
    .attributes =
        (const struct attribute[]){[CLOCK] = {.name = "rules_clock", .type = ATTRIBUTE_ENTITY},
                                   {0}},
    .events = events,
};

struct entity *rules_find_clock(const struct sim *sim)
{
    struct entity *clock = sim_entity(sim, extension_get(sim->home, &rules_area_extension, CLOCK));
    return clock && clock->kind == world_kind(sim->world, RULES_CLOCK) ? clock : NULL;
}

struct entity *rules_clock(struct sim *sim)
{
    struct entity *clock = rules_find_clock(sim);
    if (clock)
        return clock;
    clock = entity_spawn(sim, world_kind(sim->world, RULES_CLOCK), NULL, NO_ROOM);
    extension_set(sim->home, &rules_area_extension, CLOCK, clock->id);
    return clock;
}
