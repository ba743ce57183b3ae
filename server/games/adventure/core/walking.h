/* Going from room to room, for humans and characters alike. */
#pragma once

#include "games/adventure/core/action.h"

/* Takes an `exit`, which is NULL if there is none that way. */
extern const struct verb verb_go;

/* Counts a player's steps. */
extern const struct extension walker_extension;
enum { WALKER_MOVES };

static inline bool walk(struct entity *walker, const struct exit *exit)
{
    return action_perform((struct action){.verb = &verb_go, .actor = walker, .exit = exit});
}

/* Takes a random exit that is open to the character, and one with a way back if there is any.
 * `allows` may be NULL. */
void walk_at_random(struct entity *character,
                    bool (*allows)(const void *context, const struct exit *exit),
                    const void *context);
