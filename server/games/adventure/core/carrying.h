/* Taking, dropping, giving, putting and wearing. */
#pragma once

#include "games/adventure/core/action.h"

/* Each takes a `thing`. `verb_give` takes a `target` too, and only holds out a thing that may do
 * harm; `verb_hand_over` is what follows once that has been accepted. */
extern const struct verb verb_take, verb_drop, verb_give, verb_hand_over;

/* Takes a `thing` that is held, and a `target` to put it in or on. */
extern const struct verb verb_put;
/* Each takes a `thing` within reach. */
extern const struct verb verb_wear, verb_take_off;

/* A thing that is not fixed, or a character who follows. */
bool carrying_is_portable(const struct entity *object);
/* Could it go in or on the container, if that were open and had room? */
bool carrying_fits(const struct entity *thing, const struct entity *container);
/* Whom an action has left keeping its thing, if it was one of these and did so; else NULL. */
struct entity *carrying_receiver(const struct action *action);
