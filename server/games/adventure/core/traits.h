/* The adventure's characters and things are its *objects*. This is what their kinds declare. */
#pragma once

#include "sim/sim.h"

struct offer;

enum { MOST_SECONDS = 1000000, MOST_PRICE = 1000000 };

enum trait {
    TRAIT_FIXED = 1 << 0,     /* it cannot be carried */
    TRAIT_KEY = 1 << 1,       /* doors and boxes may name it as their key */
    TRAIT_BOX = 1 << 2,       /* others may start inside it */
    TRAIT_FOLLOWS = 1 << 3,   /* a character who is led where a thing is carried */
    TRAIT_GOAL = 1 << 4,      /* nothing in play destroys it, so it may be a world's goal */
    TRAIT_CONTAINER = 1 << 5, /* a box that things can be put in, and seen in while it is open */
    TRAIT_SURFACE = 1 << 6,   /* a container that things are on, and that is never shut */
    TRAIT_LEADS = 1 << 7,     /* a character who may have followers, as a player may */
    TRAIT_HABITS = 1 << 8,    /* a character who moves and speaks as its `struct habits` say */
    TRAIT_WEARABLE = 1 << 9,  /* whatever its `wearable` says */
};

/* A box that is no surface has the first of these parameters, and such a container has both. */
enum { BOX_KEY, CONTAINER_CLOSED };

typedef void response(struct entity *self, struct entity *player);

/* Every hook is optional. */
struct object_behaviour {
    struct behaviour base;
    unsigned traits;

    /* Each carries out the action of its name. */
    response *examine, *talk, *use, *open, *close, *eat, *buy;
    bool (*is_shut)(const struct entity *self); /* `open` would do something */
    /* For a box with a key, which must have the word "locked": it takes the key to open it. */
    bool (*is_locked)(const struct entity *self);

    /* A seller has `buy`, and either hands over a thing or does a service that has these names. */
    const struct kind *(*ware)(const struct entity *self);
    const char *service;

    /* Things. */
    response *taken;                            /* the player now has it */
    int64_t (*harm)(const struct entity *self); /* what it costs its holder each pulse */
    bool (*suspect)(const struct entity *self); /* it will do harm once used */
    int64_t (*worth)(const struct entity *self);
    /* Adds a few words on what one of the kind is good for, or nothing. */
    void (*specify)(const struct kind *kind, struct buffer *out);
    /* Should "wear all" put it on? By default, yes. */
    bool (*is_worth_wearing)(const struct entity *self, const struct entity *player);

    /* One that follows. Its leader is NULL unless they are in the same room. */
    struct entity *(*leader)(const struct entity *self);
    void (*set_leader)(struct entity *self, const struct entity *leader);
    response *followed, *dismissed;

    /* Characters. */
    response *gift_eaten; /* the player is eating what this character gave away */
    void (*accepted)(struct entity *self, struct entity *player, const struct offer *offer);
    /* False if the offer was no question. */
    bool (*answered)(struct entity *self, struct entity *player, const struct offer *offer,
                     const char *answer);
    /* What it would pay for the thing; 0 if it does not want it. */
    int64_t (*bid)(const struct entity *self, const struct entity *thing);
    response *bought; /* it has just paid the player for something */
};

/* What the core adds to every kind of thing. */
extern const struct extension thing_extension;
enum { THING_FIXED, THING_LIGHT, THING_TEXT, THING_WEARABLE };
enum { THING_WORN };

/* One of those parameters. It is 0, or NULL, for a kind that is no thing. */
union parameter_value kind_thing_value(const struct kind *kind, int parameter);

/* What it adds to every kind of thing and character, and that kind's `room_line` or NULL. */
extern const struct extension room_line_extension;
const char *kind_room_line(const struct kind *kind);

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

/* Must one of these be opened before what starts inside can be had? */
bool kind_box_starts_shut(const struct kind *kind);

/* For wherever a world names a kind. */
extern const struct kind_filter model_kinds, object_kinds, key_kinds, optional_key_kinds, box_kinds,
    boxable_kinds, goal_kinds;

/* Of those that a door or a box could name. */
size_t kinds_count_keys(const struct world *world);
