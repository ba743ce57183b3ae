/* A human in the adventure: their numbers, their comings and goings, and their needs. */
#pragma once

#include "games/adventure/piece.h"

enum { FULL = 100, PULSE_SECONDS = 6 };

enum {
    PLAYER_HEALTH,
    PLAYER_BATTERY,
    PLAYER_MONEY,
    PLAYER_SICKNESS, /* health still to be lost, a point each pulse */
    PLAYER_ROUND,
    PLAYER_STARTED, /* the tick at which they joined it */
    PLAYER_MOVES,
    PLAYER_HELPED,
    PLAYER_LAST_ROOM, /* at the last pulse */
    PLAYER_SEARCHING, /* pulses this round that found them in another room than the one before */
    PLAYER_LOST_SOMETHING,
    PLAYER_APPROACHED_BY,
    PLAYER_APPROACHED_AT,
    PLAYER_OFFER_FROM,
    PLAYER_OFFER_TYPE,
    PLAYER_OFFER_DETAIL,
    PLAYER_OFFER_ROOM,
    PLAYER_OFFER_UNTIL,
};
enum { PLAYER_HUNGER_SECONDS, PLAYER_BATTERY_SECONDS, PLAYER_POCKET_MONEY };

extern const struct behaviour adventurer_behaviour;

void adventurer_arrive(struct entity *player, bool first);
void adventurer_depart(struct entity *player);
void adventurer_teleport(struct entity *player, int32_t cell);
/* Have they earned a share of this round's win? */
bool adventurer_has_helped(const struct entity *player);
/* Both silently put the player at the entrance, rested and charged. */
void adventurer_join_round(struct entity *player);
void adventurer_start_again(struct entity *player);
/* Unless they are at a board. */
void adventurer_show_room(struct entity *player);
void adventurer_show_mission(struct entity *player);

extern const struct event_type needs_events[];

/* Hunger and the battery, for one pulse. */
void needs_pulse(struct entity *player);
/* Warns in good time. At zero the player falls asleep, and wakes at the entrance. */
void needs_lose_health(struct entity *player, int64_t amount);
void needs_lose_charge(struct entity *player, int64_t amount);
/* Returns false, having said so, if they cannot afford it. */
bool needs_pay(struct entity *player, int64_t price);
void needs_give_up(struct entity *player);
void needs_show(struct entity *player);
