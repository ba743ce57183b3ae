/* Can a player who starts empty-handed at the entrance fetch the goal and bring it back? */
#pragma once

#include "games/adventure/solver/dealt.h"
#include "sim/search.h"

enum verdict { WINNABLE, UNWINNABLE, TOO_TANGLED };

/* Rooms visited while trying other choices of one-way door, which can take exponential time. */
enum { FULL_EFFORT = 50000000, BRIEF_EFFORT = 100000 };

/* For a world with a goal. Only keys, boxes and the goal matter among `dealt`, and their
 * `placement` does not. If it can be won, adds the walk to `route`, which may be NULL. */
enum verdict solve(const struct stage *stage, const struct dealt *dealt, size_t count,
                   int64_t effort, struct route *route);
