/* Finding the way from room to room during play. */
#pragma once

#include "games/adventure/core/object.h"

/* No search on behalf of one character or player looks at more rooms than this. */
enum { MOST_ROOMS_SEARCHED = 4000 };

enum way { WAY_FOUND, WAY_NONE, WAY_TOO_FAR };

/* If so, a room that the sim's last search did not reach may only be too far. */
static inline bool search_gave_up(const struct sim *sim)
{
    return sim->search.reached_count >= MOST_ROOMS_SEARCHED;
}

/* The shortest way to the nearest room that `terms` wants, or to the room `to`. Adds it to `route`,
 * which may be NULL. */
enum way route_to_nearest(struct sim *sim, int32_t from, struct search_terms terms,
                          struct route *route);
enum way route_to(struct sim *sim, int32_t from, int32_t to, struct search_terms terms,
                  struct route *route);
/* Adds "2 north, east". */
void route_describe(const struct sim *sim, const struct route *route, struct buffer *out);

/* Could the player, from that room, get to the entrance with the keys that they hold or would find
 * lying on the way? True unless that is disproved. `safe` may be NULL, or to save time, a backward
 * search that has reached rooms from which anybody could. */
bool route_leads_home(const struct entity *player, int32_t from, const struct search *safe);
