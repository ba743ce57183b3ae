/* Works out what a player means by a name: articles, case, accents, prefixes and slips are
 * forgiven. "#12" is the entity with that id, which is how clients name one. */
#pragma once

#include "sim/sim.h"

enum scope {
    SCOPE_HELD = 1 << 0,
    SCOPE_ROOM_THINGS = 1 << 1,
    SCOPE_ROOM_CHARACTERS = 1 << 2,
    SCOPE_ROOM_PLAYERS = 1 << 3,
    SCOPE_ALL_PLAYERS = 1 << 4, /* present anywhere */
};

/* The best match within `scopes`, the first of several alike. If there is none, or it is unclear,
 * the player is told and the result is NULL. */
struct entity *match_entity(struct entity *player, const char *words, unsigned scopes);
/* Do the words fit the kind; or the names, which have spaces between? */
bool match_kind(const char *words, const struct kind *kind);
bool match_names(const char *words, const char *names);
/* As match_entity(), but silent. */
struct entity *match_quietly(struct entity *player, const char *words, unsigned scopes);
