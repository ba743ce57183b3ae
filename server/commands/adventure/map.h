/* The parts of the `map` command. */
#pragma once

#include "sim/explored.h"

/* The names that one map uses. Rooms that share one are told apart by their numbers. */
struct room_labels {
    const struct entity *player;
    struct marks namesakes;
};

/* The names of some rooms, and of the explored ones beside them. */
struct room_labels room_labels_new(const struct entity *player, const int32_t *rooms, size_t count);
void room_labels_free(struct room_labels *list);
bool room_labels_has_namesake(const struct room_labels *list, int32_t room);
/* "Hall: north to Library; up unexplored.", with the exits that `wanted` accepts, or all of them
 * if that is NULL. */
void describe_room(struct buffer *out, const struct room_labels *list, int32_t room,
                   bool (*wanted)(const void *context, const struct exit *exit),
                   const void *context);
/* Does the player know that the far room has no way straight back? */
bool is_known_one_way(const struct entity *player, const struct exit *exit);

enum { SHEET_MARGIN = 1 };

/* What is drawn at one position. A zeroed spot is blank. */
struct spot {
    int32_t room; /* plus one */
    bool unexplored;
    bool crossed;        /* by a stretched link that runs east and west */
    char passing;        /* any other link that runs through it */
    char east, south;    /* between it and the next spot */
    char corner;         /* south-east of it */
    uint8_t drawn_exits; /* bits, by name */
};

struct box {
    int32_t top, bottom, left, right; /* all included */
};

/* Part of one floor. */
struct sheet {
    const struct entity *player;
    int32_t floor;
    struct box window; /* what the spots cover, but for a margin */
    struct box drawn;  /* the part of that which is not blank */
    struct spot *spots;
};

/* As much as fits around `centre`, which is an explored room. */
struct sheet sheet_new(const struct entity *player, int32_t centre, int32_t rows, int32_t columns);
void sheet_free(struct sheet *sheet);
/* NULL beyond the margin. */
struct spot *sheet_spot(const struct sheet *sheet, int32_t row, int32_t column);
/* Is it an exit of a room on the sheet that the player knows of, and that neither a line nor a
 * mark for stairs can show? */
bool sheet_leaves_out(const void *sheet, const struct exit *exit);

/* Draws the floor around `centre`, and adds to `notes` what the drawing cannot show. */
void map_draw(struct buffer *out, struct buffer *notes, const struct entity *player, int32_t centre,
              int32_t width);

/* Walks the rooms that the player has explored in the zone where they stand, with an index that
 * starts at 0. Returns NO_ROOM at the end. */
int32_t next_explored_in_zone(const struct entity *player, uint32_t *index);
