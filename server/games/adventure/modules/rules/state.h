/* What the rules keep in the area, and what they say of their own. */
#pragma once

#include "games/adventure/core/module.h"
#include "games/adventure/core/rulebook.h"

extern const struct extension rules_area_extension;
enum {
    SAY_QUEST_BEGINS,
    SAY_QUEST_STEP,
    SAY_QUEST_DONE,
    SAY_QUEST_NEXT,
    SAY_NO_QUESTS,
    SAY_HINT,
    SAY_PLAINER_HINT,
    SAY_OTHER_HINTS,
    SAY_NO_HINT,
    SAY_TOPICS,
    SAY_TIME_PASSES,
    SAY_WINS_AGAIN
};

#define RULES_CLOCK "rules clock"
/* The fixture that runs the `every` rules and holds the world's timers. It is made if need be. */
struct entity *rules_clock(struct sim *sim);
/* NULL if it has not been. */
struct entity *rules_find_clock(const struct sim *sim);

static inline const struct rulebook *rulebook_of(const struct sim *sim)
{
    static const struct rulebook empty;
    return adventure_plan(sim)->rulebook ? adventure_plan(sim)->rulebook : &empty;
}

static inline void rules_say(struct entity *player, int line, struct event event)
{
    event.actor = player;
    extension_voice(player->sim->home, &rules_area_extension, line, event);
}
