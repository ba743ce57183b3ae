/* Small helpers for the code of characters and things. */
#pragma once

#include "games/adventure/core/plan.h"
#include "games/adventure/core/traits.h"

static inline const struct object_behaviour *object_hooks(const struct entity *entity)
{
    return kind_hooks(entity->kind);
}

static inline bool object_is(const struct entity *entity, const struct object_behaviour *behaviour)
{
    return entity->kind->behaviour == &behaviour->base;
}

static inline const struct kind *object_kind_parameter(const struct entity *self, int parameter)
{
    return self->kind->values[parameter].kind;
}

static inline const struct plan *adventure_plan(const struct sim *sim)
{
    return plan_of(sim->world->stages[0]);
}

/* The characters, things and fixtures in a room; and in the room of someone who is in one. */
static inline struct entity *objects_in(const struct sim *sim, int32_t room)
{
    return area_cell(sim->home, room)->others;
}

static inline struct entity *objects_beside(const struct entity *entity)
{
    return area_cell(entity->area, entity->cell)->others;
}

static inline bool in_same_room(const struct entity *one, const struct entity *other)
{
    return one->area && one->area == other->area && one->cell == other->cell;
}

static inline int64_t seconds(int64_t count)
{
    return count * TICKS_PER_SECOND;
}

/* The next after `object` in a walk over a room's or a holder's list and, where `descend` is true,
 * over what each holds. `list` is any member of that list. */
static inline struct entity *object_next_within(struct entity *object, const struct entity *list,
                                                bool descend)
{
    if (descend && object->contents)
        return object->contents;
    while (!object->next && object->holder != list->holder)
        object = object->holder;
    return object->next;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
/* Walks the kinds that the world has made like that behaviour's, in the order written. */
#define EACH_OWN_KIND(name, sim, model)                                                            \
    for (struct kind *name = world_kind_of((sim)->world, model); name && (name = name->next_alike);)

/* Walks a list and all that is inside, at any depth. The body must move nothing. */
#define EACH_WITHIN(name, list)                                                                    \
    for (struct entity *name##_list = (list), *name = name##_list; name;                           \
         name = object_next_within(name, name##_list, true))
// NOLINTEND(bugprone-macro-parentheses)

/* True only while a player or a character holds it, and has put it on. */
bool object_is_worn(const struct entity *object);
void object_set_worn(struct entity *object, bool worn);

typedef bool object_test(const struct entity *entity);

/* The first in a room's or a holder's list that is of the kind, or passes the test; or NULL. */
struct entity *object_find(struct entity *list, const struct kind *kind);
struct entity *object_first(struct entity *list, object_test *test);
/* Those in the list that pass, ending with NULL, for free(); or NULL if there are none. An action
 * may move or destroy anything, so a loop that performs actions runs over one of these, and checks
 * that each is still where it was. */
struct entity **objects_select(struct entity *list, object_test *test);

/* Event `index` of the object, with the player as actor and the object as thing. */
void object_report(struct entity *self, int index, struct entity *player, int64_t amount);
/* Emits the event with "the brass key", or whatever names `kind`, as its text. */
void event_emit_naming(struct sim *sim, struct event event, const struct kind *kind);

/* Adds the kind's word `index`, with the blanks filled from `event`. */
void kind_add_wording(const struct kind *kind, int index, struct event event, struct buffer *out);
