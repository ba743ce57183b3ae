/* What an entity is. A behaviour is code; a kind is a behaviour with one world's names, words and
 * numbers. Every behaviour gives a world one kind of its own name, and a manifest may add more. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/event.h"

struct entity;

enum category {
    CATEGORY_FIXTURE,
    CATEGORY_AREA,
    CATEGORY_PLAYER,
    CATEGORY_CHARACTER,
    CATEGORY_THING
};

/* A saved whole number that each entity of a behaviour has. Setters clamp it to its range. */
struct attribute {
    const char *name;
    int64_t initial;
    int64_t least, most; /* both 0: any number */
};

/* A number, or another kind, that a world may choose for a kind. */
struct parameter {
    const char *name;
    int64_t initial;
    int64_t least, most;
    const char *kind; /* if set, it names a kind and this is the default; "" for none */
};

struct appearance {
    const char *noun;    /* "physics student" */
    const char *article; /* "a", "an", "some", or "" for a proper name; NULL picks "a" or "an" */
    const char *plural;  /* NULL adds "s" */
    const char *aliases; /* other words that it answers to, with spaces between */
    const char *description;
};

/* Each list ends with an entry whose name is NULL, or is NULL itself. A game that needs more hooks
 * embeds this in a struct of its own. */
struct behaviour {
    const char *name;
    enum category category; /* fixtures are the game's own machinery, and never shown in a room */
    struct appearance appearance;
    const char *verbs; /* commands that suit it, with commas between, for clients to offer */
    const struct attribute *attributes;
    const struct parameter *parameters;
    const struct event_type *events;
    void (*spawn)(struct entity *self); /* once, when made and placed; not when loaded */
    void (*think)(struct entity *self); /* when due; it must ask again to go on */
    /* A few words on its state, shown in brackets after its name; or NULL. */
    const char *(*note)(const struct entity *self);
    /* After loading, since saves can be edited: why its state is impossible ("is in a wall"), or
     * NULL. Its code may rely on whatever this and the attributes' ranges have checked. */
    const char *(*fault)(const struct entity *self);
};

struct kind {
    const char *name;
    const struct behaviour *behaviour;
    struct appearance appearance;
    size_t attribute_count;
    union {
        int64_t number;
        const struct kind *kind;
    } * parameters;        /* one for each of the behaviour's */
    const char **wordings; /* one for each of the behaviour's events */
};

/* Each returns the index of `name` in the behaviour's list, or -1. */
int behaviour_attribute(const struct behaviour *behaviour, const char *name);
int behaviour_parameter(const struct behaviour *behaviour, const char *name);

size_t behaviour_parameter_count(const struct behaviour *behaviour);
int64_t attribute_clamp(const struct attribute *attribute, int64_t value);
