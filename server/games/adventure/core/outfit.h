/* What a character starts out carrying and wearing, and what a container starts with. */
#pragma once

#include "games/adventure/core/object.h"

/* A *list of kinds* is a text such as "iron_key, 2 bun", so that it can be a kind's parameter. */
enum { MOST_IN_KIND_LIST = 100 };

/* Moves `*list`, which may be NULL, past its next entry. Returns NULL at the end. A name that is no
 * longer a thing's is passed over. */
const struct kind *kind_list_next(const struct world *world, const char **list, int32_t *count);

/* A kind's own three lists, in the order of `enum outfit_list`; and their names. */
extern const struct extension outfit_extension;
extern const char *const outfit_keys[OUTFIT_LISTS];
extern const struct kind_filter listed_kinds, contained_kinds;

/* The room's entry for that copy of the kind, counting from 0; or NULL. */
const struct outfit *outfit_of_copy(const struct rooms *rooms, int32_t room,
                                    const struct kind *kind, int64_t copy);

/* From the entry if that has the list, or else from the kind. `outfit` and the result may be NULL.
 */
const char *outfit_list(const struct kind *kind, const struct outfit *outfit,
                        enum outfit_list which);

/* Makes the things, and whatever their own kinds hold. `outfit` may be NULL. */
void outfit_give(struct entity *object, const struct outfit *outfit);

/* How many things outfit_give() makes when a game starts. It stops counting past MOST_OBJECTS. */
int64_t outfit_count_things(const struct world *world);
