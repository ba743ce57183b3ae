/* Looking closely. None of this changes anything. */
#pragma once

#include "games/adventure/core/action.h"

/* Takes a `thing` or `scenery`. */
extern const struct verb verb_read;
/* Takes a `thing`, which may be a player; or `scenery`; or else an `exit`; or neither, for a way
 * that is not there. */
extern const struct verb verb_examine;

/* The `describe` of the adventure's rules. */
const char *looking_describe_room(const struct entity *player);
void looking_show_inventory(struct entity *player);
/* What is in or on it, if that can be seen. */
void looking_list_contents(struct entity *reader, struct entity *holder);

/* What a character is wearing, if anything. */
void looking_list_worn(struct entity *reader, struct entity *wearer);
