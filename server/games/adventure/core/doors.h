/* Doors, which all players share: whether each is open, and opening, closing and locking them. */
#pragma once

#include "games/adventure/core/action.h"

/* Each takes an `exit`, which is NULL if the player named none that has a door. */
extern const struct verb verb_open_door, verb_close_door, verb_lock_door, verb_unlock_door;

/* A fixture on each side of a door that has been touched. */
extern const struct behaviour door_state_behaviour;
/* The exit that such a fixture is for, or NULL if the world no longer has its door. */
const struct exit *door_state_exit(const struct entity *fixture);

/* An exit with no door is open, and a bare lock is always locked. */
enum door_state door_state(const struct sim *sim, const struct exit *exit);
/* Silently, on both sides. */
void door_set_state(struct sim *sim, const struct exit *exit, enum door_state state);
const char *door_state_name(enum door_state state);

/* Do its conditions hold for the walker? They never do for a character. */
bool door_conditions_hold(const struct entity *walker, const struct exit *exit);
/* For searches. Could the walker get through, as things stand and with the keys that they have? */
bool door_lets_through(void *walker, const struct exit *exit);
/* For searches. Can anyone take it and come straight back? Such a step can always be undone. */
bool door_is_plain(void *unused, const struct exit *exit);

/* For a player who is about to take the exit. The first says why they cannot, and the second does
 * whatever unlocking and opening it takes. */
bool door_check_passage(struct entity *player, const struct exit *exit);
void door_clear_passage(struct entity *player, const struct exit *exit);
