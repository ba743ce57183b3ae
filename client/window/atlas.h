/* The rooms that the player has explored, by number and by where they are. */
#pragma once

#include <jansson.h>

/* One floor of one zone. */
struct floor {
    json_t *first;                /* the room that it was first seen in, which names it */
    json_t *rooms;                /* by "row,column" */
    int top, left, bottom, right; /* the bounds of `rooms`, inclusive */
};

/* Zeroed, it is empty. */
struct atlas {
    json_t *rooms;        /* by number */
    struct floor *floors; /* in the order first seen */
    size_t floor_count, floor_capacity;
    size_t here;  /* the index of the player's floor */
    size_t shown; /* the same, unless they have chosen another since they last moved */
    int room;     /* the player's */
};

/* Each takes the data of the message of its name. */
void atlas_learn_map(struct atlas *atlas, const json_t *map);
void atlas_learn_room(struct atlas *atlas, json_t *room);
void atlas_clear(struct atlas *atlas);

/* These two return NULL for what is not known. */
json_t *atlas_room(const struct atlas *atlas, int number);
json_t *floor_room_at(const struct floor *floor, int row, int column);

/* These two return the index of a floor, which is the one shown if there is no other. The nearest
 * in its zone that is above it (1) or below it (-1): */
size_t atlas_next_floor(const struct atlas *atlas, int way);
/* A floor of the next zone: the player's own if it is there, else the first that they saw. */
size_t atlas_next_zone(const struct atlas *atlas);
