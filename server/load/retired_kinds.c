/* Keeps the kinds that a world's files have dropped, for the players who still hold one. They are
 * added after the files have been read, so nothing in those can name them. */
#include "load/draft.h"
#include "load/load.h"

bool load_has_dropped(const struct world *world, const struct kind *old)
{
    return old->own && old->behaviour->category == CATEGORY_THING && !kind_is_fixed(old) &&
           !world_kind(world, old->name);
}

void load_retire_kind(struct world *world, const struct kind *old)
{
    if (!load_has_dropped(world, old))
        return;
    size_t retired = 0;
    for (size_t i = 0; i < world->kind_count; i++)
        retired += world->kinds[i]->retired;
    if (retired >= MOST_RETIRED_KINDS)
        return;
    struct kind *kind = world_add_kind(world, old->name, old);
    kind->retired = true;
    /* A parameter may name a kind that has gone too. */
    const struct kind *plain = world_default_kind(world, old->behaviour->name);
    for (size_t i = 0; i < kind->parameter_count; i++)
        if (!parameter_allows(kind->parameters[i], kind->values[i]))
            kind->values[i] = plain->values[i];
}

/* An earlier version lists its live kinds and then its retired ones, the latest first. So it is
 * those retired for longest that are forgotten at the limit. */
void draft_keep_retired_kinds(const struct draft *draft)
{
    struct world *world = draft->reading->world;
    const struct world *earlier = reading_earlier_version(draft->reading);
    for (size_t i = 0; earlier && i < earlier->kind_count; i++)
        load_retire_kind(world, earlier->kinds[i]);
}
