/* The adventure's characters and things are its *objects*. This is what their kinds declare. */
#pragma once

#include "sim/sim.h"

struct action;
struct offer;

enum { MOST_SECONDS = 1000000, MOST_PRICE = 1000000 };

enum trait {
    TRAIT_FIXED = 1 << 0,   /* it cannot be carried */
    TRAIT_KEY = 1 << 1,     /* doors and boxes may name it as their key */
    TRAIT_BOX = 1 << 2,     /* others may start inside it; its first parameter is its key */
    TRAIT_FOLLOWS = 1 << 3, /* a character who is led where a thing is carried */
    TRAIT_GOAL = 1 << 4,    /* nothing in play destroys it, so it may be a world's goal */
    TRAIT_FOOD = 1 << 5,
    TRAIT_CHARGER = 1 << 6,
};

typedef void response(struct entity *self, struct entity *player);

/* Every hook is optional. */
struct object_behaviour {
    struct behaviour base;
    unsigned traits;

    /* Each carries out the action of its name. */
    response *examine, *talk, *use, *open, *eat;
    /* `words` are what the player asked for, and may be "". */
    void (*buy)(struct entity *self, struct entity *player, const char *words);
    /* Could `words` mean something that it sells? */
    bool (*sells)(const struct entity *self, const char *words);

    /* Things. */
    response *taken;                            /* the player now has it */
    int64_t (*harm)(const struct entity *self); /* health that it costs its holder each pulse */
    bool (*suspect)(const struct entity *self); /* it will do harm once used */
    int64_t (*worth)(const struct entity *self);

    /* Characters. */
    response *gift_eaten; /* the player is eating what this character gave away */
    void (*accepted)(struct entity *self, struct entity *player, const struct offer *offer);
    void (*answered)(struct entity *self, struct entity *player, const struct offer *offer,
                     const char *answer);
    /* What it would pay for the thing; 0 if it does not want it. */
    int64_t (*bid)(const struct entity *self, const struct entity *thing);
};

/* What the core adds to every kind of thing. */
extern const struct extension thing_extension;

static inline bool kind_is_object(const struct kind *kind)
{
    return kind->behaviour->category >= CATEGORY_CHARACTER && kind->rules && !kind->rules->board;
}

/* Never NULL: a kind that is no object has no traits, and hooks that are all empty. */
const struct object_behaviour *kind_hooks(const struct kind *kind);

static inline bool kind_has(const struct kind *kind, enum trait trait)
{
    return kind_hooks(kind)->traits & trait;
}

/* By its behaviour, or by the world's `fixed: true`. */
bool kind_is_fixed(const struct kind *kind);
/* NULL for a box with no lock, and for any other kind. */
const struct kind *kind_box_key(const struct kind *kind);

/* For wherever a world names a kind. */
extern const struct kind_filter object_kinds, key_kinds, optional_key_kinds, box_kinds,
    boxable_kinds, goal_kinds, food_kinds;
