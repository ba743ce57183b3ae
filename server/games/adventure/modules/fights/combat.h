/* What a fighter can do: attack, strike, flee and assist. */
#pragma once

#include "games/adventure/core/action.h"

/* `verb_attack` and `verb_consider` take a `thing`, and `verb_assist` a `target`; each is NULL if
 * there is nobody to name. */
extern const struct verb verb_attack, verb_flee, verb_assist, verb_consider;

/* False for a player who has logged out or is at a tile game, whose fight stands still. */
bool combat_is_active(const struct entity *fighter);

/* Whom it is fighting, if they are active; else NULL. */
struct entity *combat_foe(const struct entity *fighter);

/* An active fighter in its room whose foe it is, or NULL. */
struct entity *combat_attacker(const struct entity *fighter);

/* Could the player start on them, in a room where fighting is allowed? */
bool combat_may_attack(const struct entity *player, const struct entity *other);

bool combat_room_is_peaceful(const struct sim *sim, int32_t room);

/* One blow at its foe, unless it has none or is not ready. */
void combat_strike(struct entity *fighter);

/* The player's next blow is no sooner than a round from now. */
void combat_delay(struct entity *player);

/* The character who keeps the player from taking the exit, or NULL. */
struct entity *combat_guard(const struct entity *player, const struct exit *exit);

/* May the character wander or flee that way? */
bool combat_may_stray(const struct entity *character, const struct exit *exit);
