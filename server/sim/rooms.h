/* An adventure's rooms: a graph in flat arrays. A room is known by its index, which is one less
 * than the number that people see, and which entities keep in `cell`. A written room keeps its
 * number for as long as it keeps its key, so a removed one leaves a gap. */
#pragma once

#include <stddef.h>

#include "sim/grid.h"

struct conditions;
struct kind;
struct variant;

enum { NO_ROOM = NO_CELL, MOST_ROOMS = 4000000, LONGEST_ROOM_NAME = 200, LONGEST_KEY = 40 };

/* An exit's name is an index into `exit_names`. The first are those of `enum direction`, then
 * these, and then the world's own. */
enum { NORTHEAST = DIRECTION_COUNT, SOUTHEAST, SOUTHWEST, NORTHWEST, UP, DOWN, IN, OUT };
enum { COMPASS_EXITS = UP, STANDARD_EXITS = OUT + 1 };

enum door_state { DOOR_OPEN, DOOR_CLOSED, DOOR_LOCKED };

/* What stands in one exit's way. */
struct door {
    /* "oak door". Without one it is a bare lock, which opens only for whoever carries its key and
     * shuts behind them. */
    const char *noun;
    const struct kind *key; /* or NULL */
    enum door_state start;

    /* These three hold on one side only, so a door that has them is that side's alone. An exit with
     * nothing but these has neither noun nor key. */
    const struct conditions *conditions; /* or NULL */
    const char *refusal;                 /* what a player is told when they fail; or NULL */
    bool hidden;                         /* until they hold */
    int32_t shared; /* for such a one: the door that it is a side of, as an exit keeps it; or 0 */
};

struct exit {
    int32_t from, to;
    int32_t door; /* 0, or 1 + an index into `doors` */
    int32_t name : 30;
    bool two_way : 1;    /* some exit leads back */
    bool reversible : 1; /* anyone can take it, and can come straight back */
};

/* Some characters or things that a room starts with. */
struct content {
    const struct kind *kind;
    int32_t room, count;
};

/* A text that can change: the first variant whose conditions hold is shown, or failing that the
 * plain text that goes with them. */
struct variants {
    const struct variant *all;
    size_t count;
};

/* Something in a room that can be looked at and named in rules, but is no entity. */
struct scenery {
    const char *words; /* those that it answers to, with spaces between; the first names it */
    const char *text;  /* or NULL */
    struct variants variants;
};

/* Where a room is drawn: see layout.h. Each zone has its own coordinates. */
struct position {
    int32_t row, column, floor;
};

enum { FARTHEST_POSITION = MOST_ROOMS };

enum outfit_list { OUTFIT_CARRIES, OUTFIT_WEARS, OUTFIT_HOLDS, OUTFIT_LISTS };

/* The things that some of a room's contents start with, in place of their kind's. A room's first
 * copies of a kind have its outfits, in order. */
struct outfit {
    const struct kind *kind;
    int32_t count;
    const char *lists[OUTFIT_LISTS]; /* each a list of kinds, or NULL for the kind's own */
};

/* What most rooms of a huge room file do without. */
struct room_details {
    const char *key;         /* NULL in a room file, where the key is the number */
    const char *description; /* or NULL; "\n" parts its paragraphs */
    struct variants variants;
    const struct scenery *scenery;
    size_t scenery_count;
    const struct outfit *outfits;
    size_t outfit_count;
    int32_t zone; /* an index into `zones` */
    bool dark;
    bool peaceful, no_wandering;
    bool is_pinned; /* the world says where to draw it, in `at` */
    struct position at;
};

struct room {
    const char *name;                   /* NULL for a gap */
    const struct room_details *details; /* NULL if it has none: use room_details() */
    int32_t first_exit, first_content;
};

/* One of the files of a manifest, in the order of `include`. It need not have rooms. */
struct zone {
    const char *name;    /* its file's name without the extension; for the first, the world's id */
    const char *title;   /* or NULL */
    const char *credits; /* or NULL */
    int32_t reset_seconds; /* or 0 */
    bool is_private;       /* no exit joins it to another, and the proof leaves it out */
    bool is_confined;      /* nothing in it has any effect beyond it */
};

struct rooms {
    struct room *all;
    int32_t count;   /* gaps included */
    int32_t columns; /* of a room file's rectangle; 0 for written rooms */

    struct exit *exits;       /* by room, and then by name */
    struct content *contents; /* by room */
    struct door *doors;
    const char **exit_names;
    struct zone *zones; /* at least one */
    size_t exit_count, content_count, door_count, exit_name_count, zone_count;

    /* Worked out by rooms_finish(). */
    int32_t *entries, *first_entry; /* indexes into `exits`, by the room that they lead to */
    struct position *positions;     /* NULL for a room file */
    size_t mapped_zone_count;       /* the first zone, and the others that have rooms */

    /* Private. */
    size_t exit_capacity, content_capacity, door_capacity, exit_name_capacity, zone_capacity;
    struct name_index *exit_name_index;
};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_EXIT(name, rooms, room)                                                               \
    for (const struct exit *name = (rooms)->exits + (rooms)->all[room].first_exit,                 \
                           *name##_end = (rooms)->exits + (rooms)->all[(room) + 1].first_exit;     \
         name < name##_end; name++)
#define EACH_CONTENT(name, rooms, room)                                                            \
    for (const struct content *                                                                    \
             name = (rooms)->contents + (rooms)->all[room].first_content,                          \
            *name##_end = (rooms)->contents + (rooms)->all[(room) + 1].first_content;              \
         name < name##_end; name++)
// NOLINTEND(bugprone-macro-parentheses)

/* Building. Texts and details are not copied: they must live as long as the world. Set each room's
 * `name` and `details` directly, add the rest in any order, and then finish. */
struct rooms *rooms_new(int32_t count);
void rooms_free(struct rooms *rooms);
int32_t rooms_add_zone(struct rooms *rooms, struct zone zone);
/* The index of that name, in any case, which is added if it is new. */
int32_t rooms_add_exit_name(struct rooms *rooms, const char *name);
/* Returns what an exit keeps in `door`. The two sides of a door may share one. */
int32_t rooms_add_door(struct rooms *rooms, struct door door);
void rooms_add_exit(struct rooms *rooms, int32_t from, int32_t name, int32_t to, int32_t door);
void rooms_add_content(struct rooms *rooms, int32_t room, const struct kind *kind, int32_t count);
/* Puts the exits and contents in order, and works out the rest. It may be called again after more
 * has been added, or an exit's `door` has been set. */
void rooms_finish(struct rooms *rooms);

static inline bool room_exists(const struct rooms *rooms, int64_t room)
{
    return room >= 0 && room < rooms->count && rooms->all[room].name;
}

static inline const char *room_name(const struct rooms *rooms, int32_t room)
{
    return rooms->all[room].name;
}

static inline const struct room_details *room_details(const struct rooms *rooms, int32_t room)
{
    static const struct room_details none;
    return rooms->all[room].details ? rooms->all[room].details : &none;
}

static inline int32_t room_zone(const struct rooms *rooms, int32_t room)
{
    return room_details(rooms, room)->zone;
}

static inline const struct zone *zone_of_room(const struct rooms *rooms, int32_t room)
{
    return &rooms->zones[room_zone(rooms, room)];
}

static inline bool zone_is_enclosed(const struct zone *zone)
{
    return zone->is_private || zone->is_confined;
}

bool rooms_have_enclosed_zone(const struct rooms *rooms);

/* A room's key, and its label for a builder: `room 3 (Hall)` or `room "hall" (Hall)`. The macros'
 * results last until the end of the block. */
enum { ROOM_LABEL_SIZE = LONGEST_ROOM_NAME + LONGEST_KEY + 16 };
const char *room_key(const struct rooms *rooms, int32_t room, char space[ROOM_LABEL_SIZE]);
const char *room_label(const struct rooms *rooms, int32_t room, char space[ROOM_LABEL_SIZE]);
#define ROOM_KEY(rooms, room) room_key(rooms, room, (char[ROOM_LABEL_SIZE]){0})
#define ROOM_LABEL(rooms, room) room_label(rooms, room, (char[ROOM_LABEL_SIZE]){0})

/* By key, else by number, else the first of that name, in any case; or NO_ROOM. Slow. */
int32_t rooms_find(const struct rooms *rooms, const char *words);
/* The rooms that exist. Slow. */
int32_t rooms_total(const struct rooms *rooms);

static inline const char *exit_name(const struct rooms *rooms, const struct exit *exit)
{
    return rooms->exit_names[exit->name];
}

/* NULL if there is none. */
static inline const struct door *exit_door(const struct rooms *rooms, const struct exit *exit)
{
    return exit->door ? &rooms->doors[exit->door - 1] : NULL;
}

/* The exit's `door`, leaving out its conditions: the same for both sides of one door. */
static inline int32_t exit_shared_door(const struct rooms *rooms, const struct exit *exit)
{
    const struct door *door = exit_door(rooms, exit);
    return door && door->conditions ? door->shared : exit->door;
}

static inline const struct kind *exit_key(const struct rooms *rooms, const struct exit *exit)
{
    return exit->door ? rooms->doors[exit->door - 1].key : NULL;
}

/* "ne" for one of the standard twelve that has a short form; else the name. */
const char *exit_short_name(const struct rooms *rooms, const struct exit *exit);
/* One of the standard twelve, from its name or its short form in any case; else NO_DIRECTION. */
int32_t standard_exit_from_word(const char *word);
int32_t standard_exit_opposite(int32_t name);

/* These three return NULL if there is no such exit. */
const struct exit *room_exit(const struct rooms *rooms, int32_t room, int32_t name);
/* By its name or short form, as typed. */
const struct exit *room_exit_called(const struct rooms *rooms, int32_t room, const char *words);
/* The exit's other side: of those that lead back, one that shares its door, then the opposite one,
 * then the first. */
const struct exit *exit_back(const struct rooms *rooms, const struct exit *exit);
