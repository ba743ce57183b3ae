/* A human in the adventure: starting out, coming and going, and starting again. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct behaviour adventurer_behaviour;
extern const struct verb verb_give_up;

/* For the adventure's rules. */
void adventurer_arrive(struct entity *player, bool first);
void adventurer_depart(struct entity *player);
void adventurer_remove(struct entity *player);
void adventurer_teleport(struct entity *player, int32_t room);

/* Silently starts the player out at the entrance, as a newcomer or for a new round. */
void adventurer_join(struct entity *player);
/* After a failure that has just been reported: back to the entrance. */
void adventurer_start_again(struct entity *player);

/* Puts the player, and whoever they lead, in its `destination`. It is an
 * action so that rules can react to their coming in. */
extern const struct verb verb_transport;

/* The same, silently, and with no rule reacting. */
void adventurer_put(struct entity *player, int32_t room);

/* Why a player is not where they last saw themselves. */
enum displacement { NOT_DISPLACED, ROOM_GONE, LET_OUT, BOARD_CHANGED };
/* They are told by adventurer_catch_up(), or when they next log in. */
void adventurer_note_displacement(struct entity *player, enum displacement why);
void adventurer_catch_up(struct entity *player);
/* Moves a player who is shut in to the nearest room that leads home. `safe` is as for
 * route_leads_home(). */
void adventurer_let_out(struct entity *player, const struct search *safe);

/* Unless they are at a board. */
void adventurer_show_room(struct entity *player);
void adventurer_show_mission(struct entity *player);
void adventurer_show_status(struct entity *player);
