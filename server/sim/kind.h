/* What an entity is. A behaviour is code; a kind is a behaviour with one world's names, words and
 * numbers. Every behaviour gives a world one kind of its own name, and a manifest may add more. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/event.h"

struct entity;
struct rules;

enum category {
    CATEGORY_FIXTURE,
    CATEGORY_AREA,
    CATEGORY_PLAYER,
    CATEGORY_CHARACTER,
    CATEGORY_THING
};

enum attribute_type {
    ATTRIBUTE_NUMBER,
    ATTRIBUTE_TEXT,   /* starts empty */
    ATTRIBUTE_ROOM,   /* a room that exists, or NO_ROOM as at first; it follows a change of world */
    ATTRIBUTE_ENTITY, /* an id, or 0 as at first; the entity may be gone */
};

enum { LONGEST_ATTRIBUTE_TEXT = 8000 };

/* How clients are shown one of a player's numbers. */
struct gauge_names {
    const char *key;      /* in GMCP's Char.Vitals */
    const char *most_key; /* the same for its greatest value; NULL if it is a plain count */
    const char *label;
    const char *prefix; /* what is written before the number, or NULL: "$" */
    /* Or NULL. Given the attribute's own value and most, it may change them; false hides it. */
    bool (*read)(const struct entity *player, int64_t *value, int64_t *most);
};

/* A saved value that each entity of a kind has. This is the one statement of what is valid: the
 * setters, the loading of a save and the database's triggers all work from it. */
struct attribute {
    const char *name;
    int64_t initial;                 /* these three are for numbers */
    int64_t least, most;             /* both 0: any number */
    const struct gauge_names *gauge; /* or NULL */
    enum attribute_type type;
    bool hidden; /* in a kind's own list: its module is off in this world, so nobody is shown it */
};

#define NUMBER_ATTRIBUTE(key, value, smallest, largest)                                            \
    {                                                                                              \
        .name = (key), .initial = (value), .least = (smallest), .most = (largest)                  \
    }

union attribute_value {
    int64_t number;
    char *text; /* NULL while empty */
};

/* The kinds that will do for some purpose. */
struct kind_filter {
    const char *name; /* "a kind of key" */
    bool (*accepts)(const struct kind *kind);
    bool optional; /* "none" will do too */
};

enum parameter_type { PARAMETER_NUMBER, PARAMETER_BOOLEAN, PARAMETER_KIND, PARAMETER_TEXT };

/* Something that a world may choose for a kind. A text starts as NULL. */
struct parameter {
    const char *name;
    int64_t initial;     /* of a number or a boolean */
    int64_t least, most; /* of a number */
    enum parameter_type type;
    const char *kind; /* these two are for a kind: the default, and which are allowed */
    const struct kind_filter *filter; /* a text that has one is a list of such kinds */
};

#define NUMBER_PARAMETER(key, value, smallest, largest)                                            \
    {                                                                                              \
        .name = (key), .initial = (value), .least = (smallest), .most = (largest)                  \
    }
#define KIND_PARAMETER(key, value, allowed)                                                        \
    {                                                                                              \
        .name = (key), .type = PARAMETER_KIND, .kind = (value), .filter = (allowed)                \
    }

union parameter_value {
    int64_t number;
    const struct kind *kind;
    const char *text;
};

struct appearance {
    const char *noun;    /* "night porter" */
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
    const struct attribute *attributes;
    const struct parameter *parameters;
    const struct event_type *events;
    bool needs_room;  /* it is always in a room, never held or nowhere */
    bool marks_rooms; /* its marks are rooms */
    bool yields_name; /* a world may give this name to a kind of its own */
    bool is_model; /* a fixture that only declares something, in kinds that a world makes like it */
    void (*spawn)(struct entity *self); /* once, when made and placed; not when loaded */
    void (*think)(struct entity *self); /* when due; it must ask again to go on */
    /* A few words on its state, shown in brackets after its name; or NULL. */
    const char *(*note)(const struct entity *self);
    /* After loading, since saves can be edited: why its state is impossible ("is in a wall"), or
     * NULL. It is only for what the declarations above cannot say. */
    const char *(*fault)(const struct entity *self);
};

/* What a module adds to every kind of some categories in its game, after the behaviour's own. */
struct extension {
    unsigned categories; /* as bits: 1 << CATEGORY_THING */
    const struct attribute *attributes;
    const struct parameter *parameters;
    const struct event_type *events;
    const char *(*note)(const struct entity *self);
    const char *(*fault)(const struct entity *self);
};

/* Where an extension's entries start in a kind's lists. */
struct extension_place {
    const struct extension *extension;
    int attribute, parameter, event;
};

struct kind {
    const char *name;
    const struct behaviour *behaviour;
    const struct rules *rules; /* the game that it is part of; NULL if of all */
    struct appearance appearance;
    bool own;     /* the world made it, like another */
    bool retired; /* only an earlier version of the world has it, and players may still hold one */
    int32_t zone; /* the one whose file made or changed it */
    const struct kind *model; /* the world's own kind that it is like; NULL for a built-in one */
    size_t index;             /* in its world's list */
    struct kind *next_alike;  /* from a default kind, a list of the own kinds of its behaviour */
    struct kind *last_alike;  /* private: the end of that list */

    /* The behaviour's lists and its extensions', joined. Kinds of one behaviour share them. */
    struct attribute *attributes;
    const struct parameter **parameters;
    const struct event_type **events;
    struct extension_place *extensions;
    size_t attribute_count, parameter_count, event_count, extension_count;

    union parameter_value *values; /* one for each parameter */
    const char **wordings;         /* one for each event */
};

/* Each returns the index of `name` in the kind's list, or -1. */
int kind_attribute(const struct kind *kind, const char *name);
int kind_parameter(const struct kind *kind, const char *name);
int kind_event(const struct kind *kind, const char *name);

/* NULL if the kind does not have the extension. */
static inline const struct extension_place *kind_extension(const struct kind *kind,
                                                           const struct extension *extension)
{
    for (size_t i = 0; i < kind->extension_count; i++)
        if (kind->extensions[i].extension == extension)
            return &kind->extensions[i];
    return NULL;
}

/* What an attribute that is not text starts as. */
int64_t attribute_initial(const struct attribute *attribute);
/* The nearest number that is in range. */
int64_t attribute_clamp(const struct attribute *attribute, int64_t value);
/* Is it in range, or a kind that is allowed? */
bool parameter_allows(const struct parameter *parameter, union parameter_value value);

/* Are they the same kind, in two versions of a world? Either may be NULL. */
bool kinds_share_name(const struct kind *one, const struct kind *other);
