/* Works out which player is meant: by their name or the start of it, or by "#12", which is how
 * clients name one. A slip must never send a gift to the wrong person, so none is forgiven. */
#pragma once

#include "sim/sim.h"

/* Among those who are present: in the asker's room, or `anywhere`. NULL if there is none, or if
 * there are several, and then `*rival` is one of them. `rival` may be NULL. */
struct entity *match_player_quietly(const struct entity *asker, const char *words, bool anywhere,
                                    struct entity **rival);
/* The same, but the asker is told why not. */
struct entity *match_player(struct entity *asker, const char *words, bool anywhere);
