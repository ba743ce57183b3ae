/* The goal, the keys and the followers: what a round cannot be won without. Each has a tracker, a
 * fixture that brings it back into play when it is hoarded, kept by someone who is away, or left
 * out of reach. A round stays winnable so long as it could be won with each at its origin. */
#pragma once

#include "games/adventure/core/object.h"

extern const struct behaviour essential_list_behaviour, essential_tracker_behaviour;

/* These two do nothing unless the object is an essential. The first is for one just dealt, whose
 * origin is where it is; the second tracks it if it is not tracked yet. */
void essentials_track(struct entity *object);
void essential_set_origin(struct entity *object, int32_t room);
/* NO_ROOM if it is not tracked. */
int32_t essential_origin(const struct entity *object);
/* Stops tracking them all; and only those that are gone, or are essential no more. */
void essentials_end(struct sim *sim);
void essentials_prune(struct sim *sim);
/* The first of that kind, wherever it is now; or NULL. It works without rounds too. */
struct entity *essential_find(const struct sim *sim, const struct kind *kind);

/* After a break, those who are slow to log in keep what they have, until someone needs it. */
void essentials_allow_time(struct sim *sim);
void essentials_note_need(struct sim *sim, const struct kind *kind);

/* True for a while after it has slipped away from this hoarder. */
bool essential_shuns(const struct entity *object, const struct entity *player);
/* How many times it is replaced where it was dealt, once taken, for the other players. */
int64_t essential_spares(const struct entity *object);
/* The player now has it. True if nobody had since it was last in hiding, and it is no spare. */
bool essential_claim(struct entity *object, struct entity *player);
/* It is about to be used up, so another is put at its origin. */
void essential_replace(struct entity *object);
/* Nobody keeps it now: it stays where it lies if it can be reached there, or else goes back. */
void essential_abandoned(struct entity *object);
