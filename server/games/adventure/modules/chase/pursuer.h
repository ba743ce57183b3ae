/* A villain who is after the goal while a player has it. One either lies in wait and bars the way
 * home, or gives chase; and snatches the goal from anyone who stands still beside it. */
#pragma once

#include "games/adventure/core/object.h"

extern const struct object_behaviour pursuer_behaviour;
extern const struct attribute pursuer_attributes[];
extern const struct parameter pursuer_parameters[];
extern const struct event_type pursuer_events[];

/* PURSUER_FACING is the player whom it has warned, and will rob at its next think if they are still
 * here.
 */
enum {
    PURSUER_QUARRY,
    PURSUER_CHASE,
    PURSUER_PURSUIT,
    PURSUER_FACING,
    PURSUER_WAITS_UNTIL,
    PURSUER_DAZED,
    PURSUER_STEPS_RUN,
    PURSUER_HIDEOUT
};
enum {
    PURSUER_AMBUSHERS,
    PURSUER_CHASERS,
    PURSUER_STEP_SECONDS,
    PURSUER_STAMINA,
    PURSUER_SNATCH_SECONDS,
    PURSUER_PATIENCE_SECONDS,
    PURSUER_DAZE_SECONDS,
    PURSUER_BLUFFS,
    PURSUER_FLASH_CHARGE,
};

enum {
    PURSUER_ALARM,
    PURSUER_GLIMPSED,
    PURSUER_BARS,
    PURSUER_CLOSES_IN,
    PURSUER_STILL_BARS,
    PURSUER_TRY_BLUFF,
    PURSUER_TRY_FLASH,
    PURSUER_TRY_DECOY,
    PURSUER_HELD_OFF,
    PURSUER_SNATCHES,
    PURSUER_HIDES,
    PURSUER_CAUGHT,
    PURSUER_BLUFFED,
    PURSUER_NOT_FOOLED,
    PURSUER_UNINTERESTED,
    PURSUER_DAZZLED,
    PURSUER_DECOYED,
    PURSUER_ENTHRALLED,
    PURSUER_OUTRUN,
    PURSUER_NOTE_WAITING,
    PURSUER_NOTE_DAZED,
    PURSUER_NOTE_LADEN,
};

enum pursuit { PURSUIT_CHASING, PURSUIT_WAITING, PURSUIT_FLEEING };

static inline bool is_pursuer(const struct entity *entity)
{
    return object_is(entity, &pursuer_behaviour);
}

/* What it is after, or NULL once that chase is over. */
struct entity *pursuer_quarry(const struct entity *self);
/* Is it after what this player has, and in a state to do something about it? */
bool pursuer_threatens(const struct entity *self, const struct entity *player);
bool pursuer_is_waiting(const struct entity *self);
bool pursuer_has_quarry(const struct entity *self);
/* Is it waiting beside an exit that would take the player nearer home? */
bool pursuer_bars(const struct entity *self, const struct entity *player, const struct exit *exit);

/* It does nothing for a while, and then gives chase. */
void pursuer_daze(struct entity *self);
/* With the pursuer as actor, the player as target, and its quarry as thing. */
struct event pursuer_event(struct entity *self, struct entity *player);
void pursuer_say(struct entity *self, int index, struct entity *player);
