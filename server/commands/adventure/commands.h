/* What the adventure's commands share. */
#pragma once

#include "commands/command.h"
#include "commands/match.h"
#include "games/adventure/narration.h"

enum { SCOPE_AT_HAND = SCOPE_HELD | SCOPE_ROOM_THINGS | SCOPE_ROOM_CHARACTERS };

/* The `applies` of every one. */
bool in_adventure(const struct entity *player);
/* True for "phone", "my phone" and "the phone", which is no thing but is always at hand. */
bool names_phone(const char *words);
/* match_entity() among everything and everyone here, looking through a crowd only if it must. */
struct entity *match_anything(struct entity *player, const char *words);

extern const struct topic adventure_topics[];

extern const struct command north_command, east_command, south_command, west_command, go_command,
    map_command, look_command, inventory_command, status_command, mission_command, take_command,
    drop_command, give_command, eat_command, use_command, open_command, buy_command, charge_command,
    talk_command, accept_command, refuse_command, answer_command, snap_command, leave_command,
    surrender_command;
