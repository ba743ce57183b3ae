/* A world without rounds lasts. Players keep what they carry, and a win is the winner's alone. What
 * the world put in a room is its *stock*: when a player carries some off or destroys it, a vacancy
 * is left, and another comes for whoever is there without one; or, where zones reset, at the next
 * reset. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module lasting_module;
extern const struct behaviour vacancy_behaviour;

int64_t lasting_return_seconds(const struct sim *sim);
/* Makes the object part of the stock of the room that it is in. */
void lasting_stock(struct entity *object);
void lasting_unstock(struct entity *object);

/* The same for one that has just been made, which also gets the things that it starts with. */
void lasting_stock_new(struct entity *object);

/* Where a character started, if zones reset. Otherwise, and for anything else, NO_ROOM. */
int32_t lasting_home(const struct entity *entity);
/* Brings back the characters of the room whose reset is waiting for players to leave it. True if
 * there were any. */
bool lasting_restore_overdue(struct entity *newcomer);
/* For stock that was gone before the world began to last. */
struct entity *lasting_add_vacancy(struct sim *sim, const struct kind *kind, int32_t room);
bool lasting_is_stock(const struct entity *object);
/* The kind that a vacancy is for. NULL for anything else, or if the world no longer has it. */
const struct kind *lasting_vacancy_kind(const struct entity *entity);
/* What a kind's `comes_back` and `own_copy` say. */
bool lasting_kind_comes_back(const struct kind *kind);
bool lasting_kind_has_own_copies(const struct kind *kind);
