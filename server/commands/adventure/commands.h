/* What the adventure's commands share. */
#pragma once

#include "commands/command.h"
#include "commands/match.h"
#include "games/adventure/core/action.h"

enum { SCOPE_AT_HAND = SCOPE_HELD | SCOPE_ROOM_THINGS | SCOPE_ROOM_CHARACTERS };

/* The `applies` of every one. */
bool in_adventure(const struct entity *player);
/* True if the words name something of a module's own, which has dealt with the action. */
bool offer_words(const struct verb *verb, struct entity *player, const char *words);
/* The exit of that name that the player can see, or NULL. */
const struct exit *exit_called(const struct entity *player, const char *words);
/* The exit with the one door that the words could mean, or with no words the only door; or NULL.
 * `is_unclear` may be NULL. */
const struct exit *door_called(const struct entity *player, const char *words, bool *is_unclear);
/* match_entity() among what is at hand, preferring what is held to its like on the floor. */
struct entity *match_at_hand(struct entity *player, const char *words);
/* match_entity() among everything and everyone here, looking through a crowd only if it must. */
struct entity *match_anything(struct entity *player, const char *words);

extern const struct command north_command, east_command, south_command, west_command,
    northeast_command, southeast_command, southwest_command, northwest_command, up_command,
    down_command, in_command, out_command, look_command, go_command, map_command, take_command,
    drop_command, give_command, inventory_command, use_command, open_command, close_command,
    lock_command, talk_command, accept_command, refuse_command, answer_command, status_command,
    mission_command, surrender_command;
