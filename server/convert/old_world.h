/* A world of the Diku family, as its readers leave it and the writer finds it. Texts are as they
 * were written, colour codes and line breaks included, and are never NULL. */
#pragma once

#include "convert/report.h"

/* A growing array. LIST_ADD gives a new, zeroed item, and may move the others. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *all;                                                                                 \
        size_t count, capacity;                                                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define LIST_ADD(list)                                                                             \
    ((list).all = list_grow((list).all, (list).count, &(list).capacity, sizeof *(list).all),       \
     &(list).all[(list).count++])
void *list_grow(void *all, size_t count, size_t *capacity, size_t size);

enum family { FAMILY_CIRCLE, FAMILY_TBA, FAMILY_MERC, FAMILY_ROM };

/* How every room, character and thing starts. */
struct record {
    int32_t vnum;
    size_t zone;
    struct origin origin;
};

struct extra {
    const char *keywords, *text;
};

struct extras {
    LIST_OF(struct extra);
};

/* The six that all agree on, four diagonals in a fork's own order, and two more. */
enum { FIRST_DIAGONAL = 6, DIAGONALS = 4, DIRECTIONS = 12 };
enum door_position { POSITION_OPEN, POSITION_CLOSED, POSITION_LOCKED };

struct old_exit {
    int32_t direction, to, key;
    const char *description, *keywords;
    bool has_door, resists_picking;
    bool is_reset; /* these two are set by a reset */
    enum door_position position;
};

struct old_room {
    struct record record;
    const char *name, *description;
    bool dark, peaceful, no_characters, deadly;
    LIST_OF(struct old_exit) exits;
    struct extras extras;
    LIST_OF(struct copy *) contents; /* set by the resets */
};

/* What characters and things share. */
struct old_kind {
    struct record record;
    const char *keywords, *name;
    const char *in_room; /* the line that shows it there */
    const char *description;
    int32_t level;
    char *kind_name; /* set by the writer */
};

struct old_character {
    struct old_kind kind;
    int64_t coins;
    bool stays, keeps_to_zone, aggressive, timid, helps, steals, unharmable;
    struct old_shop *shop; /* set with the resets, as `steals` is */
};

enum thing_type {
    ITEM_OTHER,
    ITEM_LIGHT,
    ITEM_MAGIC, /* a scroll, wand or staff */
    ITEM_WEAPON,
    ITEM_TREASURE,
    ITEM_ARMOUR,
    ITEM_POTION,
    ITEM_CLOTHING,
    ITEM_CONTAINER,
    ITEM_DRINK,
    ITEM_KEY,
    ITEM_FOOD,
    ITEM_MONEY,
    ITEM_FOUNTAIN,
    ITEM_PORTAL,
    ITEM_TYPES
};

/* Bits, which every dialect numbers alike. */
enum wear { WEAR_TAKE, WEAR_FINGER };

struct old_thing {
    struct old_kind kind;
    struct extras extras;
    enum thing_type type;
    uint64_t wear;
    int64_t cost;
    /* The sides of a weapon's dice, armour's class, hours of food, sips of drink, the health that a
     * potion restores, or a heap's coins. */
    int64_t strength;
    int32_t dice;
    bool closed, locked; /* these and `key` are a container's */
    int32_t key;

    /* Set with the resets. */
    bool is_placed, is_held, is_sold; /* some copy of it is */
    const struct copy *carried_copy;  /* the first that a character has with things in it */
    bool is_key;                      /* some lock names it */
};

enum reset_type { RESET_CHARACTER, RESET_THING, RESET_GIVE, RESET_EQUIP, RESET_PUT, RESET_DOOR };

struct reset {
    enum reset_type type;
    int32_t subject; /* a character, a thing, or a door's room */
    int32_t number;  /* the most characters in the world; how many things; or a door's direction */
    int32_t place;   /* a room, a container, or a door's position */
};

struct old_shop {
    int32_t keeper;
    LIST_OF(int32_t) stock;
    LIST_OF(const struct old_thing *) wares; /* the stock, and what the resets give the keeper */
    int32_t selling_percent, buying_percent;
    bool buys;
};

/* One character or thing that the resets make. */
struct copy {
    const struct old_kind *kind;
    bool is_character, is_equipped;
    struct old_room *room;
    struct copy *holder; /* NULL if it lies in the room */
    LIST_OF(struct copy *) contents;
};

struct old_zone {
    char *stem; /* its file's name, without the extension */
    const char *title, *authors, *levels;
    const char *notes;     /* the comments that head it, where its authors are often named */
    bool is_area;          /* it has a file for rooms, though that may be empty */
    int32_t reset_minutes; /* 0 if it never resets */
};

struct old_world {
    enum family family;
    LIST_OF(struct old_zone) zones;
    LIST_OF(struct old_room) rooms;
    LIST_OF(struct old_character) characters;
    LIST_OF(struct old_thing) things;
    LIST_OF(struct reset) resets;
    LIST_OF(struct old_shop) shops;
    LIST_OF(int32_t) thieves;      /* the characters with that special procedure */
    LIST_OF(const char *) credits; /* of the world as a whole */
    struct report report;

    LIST_OF(struct copy *) copies;
    LIST_OF(void *) owned;
};

void old_world_free(struct old_world *model);
/* Returns `memory`, which is freed with the model. */
void *old_world_own(struct old_world *model, void *memory);
/* The index of the zone for a file of that name, which is added if it is new. */
size_t old_world_zone(struct old_world *model, const char *file_name);

/* Once all is read: sorts by vnum, and keeps the first of any that share one. */
void old_world_index(struct old_world *model);
/* After that. Each returns NULL if there is none. */
struct old_room *old_world_room(const struct old_world *model, int32_t vnum);
struct old_character *old_world_character(const struct old_world *model, int32_t vnum);
struct old_thing *old_world_thing(const struct old_world *model, int32_t vnum);
/* NULL if there is none that way. */
struct old_exit *old_room_exit(const struct old_room *room, int32_t direction);

/* resets.c: runs every reset once, as the first start of the old server would. */
void old_world_populate(struct old_world *model);
