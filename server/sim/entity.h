/* Everything that can change is an entity: players, characters, things, and areas themselves.
 * Read the fields freely. Change them only through these setters, which mark it for saving. */
#pragma once

#include <assert.h>
#include <uthash.h>

#include "sim/marks.h"
#include "sim/variables.h"
#include "sim/world.h"

enum change {
    CHANGED_NEW = 1 << 0,
    CHANGED_PLACE = 1 << 1, /* area, cell, holder, placed, due */
    CHANGED_STATE = 1 << 2, /* attributes, focus, present, account */
    CHANGED_MARKS_ADDED = 1 << 3,
    CHANGED_MARKS_CLEARED = 1 << 4,
    CHANGED_GONE = 1 << 5,
    CHANGED_VARIABLES = 1 << 6,
};

/* Who and what is in one cell, each list in order of arrival. */
struct cell {
    struct entity *players; /* present ones only */
    struct entity *others;
    int32_t player_count;
};

/* What only an area has. */
struct ground {
    const struct stage *stage;
    struct cell *cells;        /* the home's only, so that a large board costs little */
    struct entity *members;    /* of any other area: everything in its cells, oldest first */
    struct entity *spectators; /* present players whose focus this is, in no saved order */
    size_t focused;            /* players whose focus this is, absent ones too */
    uint64_t shown;            /* for views: the last turn in which it was found changed */
};

struct entity {
    struct sim *sim;
    int64_t id; /* never used again in the same game, so an attribute can hold one */
    const struct kind *kind;
    char *name; /* players only */

    /* Each line said in a crowd reads these for every listener, so they are kept together. */
    struct entity *next, *previous; /* in its cell's or its holder's list */
    int64_t account;      /* players only: whose character this is, or 0 if nobody has claimed it */
    struct entity *focus; /* players only: the area that they are playing or watching */
    void *viewer;         /* players only: belongs to the view, and is not saved */

    /* Its place: a cell of an area, or a holder, or neither. */
    struct entity *area;
    int32_t cell;
    struct entity *holder;
    int64_t placed; /* orders the lists, so that they are the same after loading */
    int64_t due;    /* the tick of its next think, or 0 */

    struct entity *contents; /* what it holds, in order of arrival */
    struct ground *ground;   /* areas only */
    bool present;            /* players only: someone is connected */
    bool guest;
    unsigned changes; /* since the last commit */
    struct marks marks;
    struct variables variables;

    struct entity *next_member, *previous_member;
    struct entity *next_spectator, *previous_spectator;
    struct entity *next_changed;
    struct player_entry *entry;
    size_t schedule_index;
    UT_hash_handle by_id;
    union attribute_value attributes[];
};

/* Walks a cell's or a holder's list. The body may move or destroy the current entity, no other. */
#define EACH_ENTITY(name, list) EACH_LINKED(name, list, next)
#define EACH_MEMBER(name, area) EACH_LINKED(name, (area)->ground->members, next_member)
#define EACH_SPECTATOR(name, area) EACH_LINKED(name, (area)->ground->spectators, next_spectator)
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_LINKED(name, list, link)                                                              \
    for (struct entity *name = (list), *name##_after; name && (name##_after = name->link, true);   \
         name = name##_after)
// NOLINTEND(bugprone-macro-parentheses)

/* Each of these places the new entity and then calls its `spawn`. `area` may be NULL. */
struct entity *entity_spawn(struct sim *sim, const struct kind *kind, struct entity *area,
                            int32_t cell);
struct entity *entity_spawn_held(const struct kind *kind, struct entity *holder);
struct entity *entity_spawn_area(struct sim *sim, const struct kind *kind,
                                 const struct stage *stage);
/* Absent and nowhere, until its game places it. */
struct entity *entity_spawn_player(struct sim *sim, const char *name, bool guest);
/* Takes its contents with it; an area (never the home) takes its members. Pointers to it stay
 * safe to read until the turn ends. */
void entity_destroy(struct entity *entity);

/* A NULL area is nowhere. A player can be only there or in the home. */
void entity_move(struct entity *entity, struct entity *area, int32_t cell);
void entity_hand_to(struct entity *entity, struct entity *holder);
/* A number is clamped to its range, and a text is cut to its limit. */
void entity_set(struct entity *entity, int attribute, int64_t value);
void entity_set_text(struct entity *entity, int attribute, const char *text);
void entity_add(struct entity *entity, int attribute, int64_t amount);
/* Replaces any think that was due. At least one tick from now. */
void entity_think_in(struct entity *entity, int64_t ticks);
/* The same, at its next beat, which comes every `period` ticks. Neighbouring ids share their beats,
 * so that the rows which change in one commit lie on few pages. */
void entity_think_on_beat(struct entity *entity, int64_t period);
void entity_stop_thinking(struct entity *entity);
/* Returns false if it had the mark already. */
bool entity_mark(struct entity *entity, int32_t value);
void entity_clear_marks(struct entity *entity);
/* A value of no type removes the variable. */
void entity_set_value(struct entity *entity, const char *name, struct value value);
/* For a flag or a counter. It is clamped, and one that is 0 is removed. */
void entity_set_variable(struct entity *entity, const char *name, int64_t value);
void entity_set_focus(struct entity *player, struct entity *area);
void entity_set_present(struct entity *player, bool present);
/* The player is a guest no longer, and takes this name, which no other has. */
void entity_convert_guest(struct entity *player, const char *name);
void entity_set_account(struct entity *player, int64_t account);

static inline int64_t entity_get(const struct entity *entity, int attribute)
{
    return entity->attributes[attribute].number;
}

static inline const char *entity_text(const struct entity *entity, int attribute)
{
    return entity->attributes[attribute].text ? entity->attributes[attribute].text : "";
}

static inline int32_t entity_room(const struct entity *entity, int attribute)
{
    return (int32_t)entity->attributes[attribute].number;
}

/* Where the extension's entries start in the lists of the entity's kind, which must have it. */
static inline const struct extension_place *entity_extension(const struct entity *entity,
                                                             const struct extension *extension)
{
    const struct extension_place *place = kind_extension(entity->kind, extension);
    assert(place);
    return place;
}

/* A few words on its state, from its behaviour or an extension; or NULL. */
const char *entity_note(const struct entity *entity);
/* What the game's own code finds wrong with it, or NULL. That may look at other entities. */
const char *entity_fault(const struct entity *entity);

static inline int64_t entity_parameter(const struct entity *entity, int parameter)
{
    return entity->kind->values[parameter].number;
}

static inline enum category entity_category(const struct entity *entity)
{
    return entity->kind->behaviour->category;
}

static inline bool entity_is_gone(const struct entity *entity)
{
    return entity->changes & CHANGED_GONE;
}

/* The entity itself, or its outermost holder: the one whose area and cell say where it is. */
static inline const struct entity *entity_outermost(const struct entity *entity)
{
    while (entity->holder)
        entity = entity->holder;
    return entity;
}

/* For the home only. */
static inline const struct cell *area_cell(const struct entity *area, int32_t cell)
{
    return &area->ground->cells[cell];
}

/* For a board only. */
static inline const struct grid *area_grid(const struct entity *area)
{
    return &area->ground->stage->grid;
}
