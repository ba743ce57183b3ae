/* What some words refer to, among all that a player can reach: "brass key", "second key", "2.key",
 * "keys", or "#12", which is how clients name an entity. Nothing here speaks. */
#pragma once

#include "games/adventure/core/object.h"
#include "games/names.h"

typedef bool reach_test(const struct entity *holder, const struct entity *object);

struct reference {
    struct entity **things; /* those that fit best, in the order of scope_each() */
    size_t count;
    enum fit fit;
    bool is_plural;
    size_t too_few; /* an ordinal asked for more than this many, and so there are no `things` */

    const struct scenery *scenery, *other_scenery; /* the best, and one that fits as well */
    enum fit scenery_fit;
};

/* `typed` has been normalised. `test` may be NULL, and is given `holder`. With `several`, "key"
 * means every key, and not just those whose whole name that is. */
struct reference reference_find(const struct entity *player, const char *typed, reach_test *test,
                                const struct entity *holder, bool several);
void reference_free(struct reference *reference);
/* True if the things differ in a way that the player could name, so that they must say which. */
bool reference_is_unclear(const struct reference *reference, const char *typed);

/* Whole words for scenery beat all but the name or the head noun of a thing. */
static inline bool reference_prefers_scenery(const struct reference *reference)
{
    return reference->scenery_fit > reference->fit ||
           (reference->scenery_fit == FIT_WORDS && reference->fit == FIT_WORDS);
}

/* Do the words fit the exit's door: "oak door", "north door"? */
bool reference_names_door(const struct rooms *rooms, const struct exit *exit, const char *typed);
