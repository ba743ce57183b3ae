/* Exits, as Room.Info spells them. */
#pragma once

#include <stddef.h>
#include <string.h>

/* An exit that has a short form. */
struct direction_name {
    const char *key, *word;
    int right, down, up;
};

/* NULL for any other exit. */
static inline const struct direction_name *exit_direction(const char *key)
{
    static const struct direction_name directions[] = {
        {"n", "north", 0, -1, 0},      {"e", "east", 1, 0, 0},         {"s", "south", 0, 1, 0},
        {"w", "west", -1, 0, 0},       {"ne", "northeast", 1, -1, 0},  {"se", "southeast", 1, 1, 0},
        {"sw", "southwest", -1, 1, 0}, {"nw", "northwest", -1, -1, 0}, {"u", "up", 0, 0, 1},
        {"d", "down", 0, 0, -1},
    };
    for (size_t i = 0; i < sizeof directions / sizeof directions[0]; i++)
        if (!strcmp(key, directions[i].key))
            return &directions[i];
    return NULL;
}

/* What a player types to take it. */
static inline const char *exit_word(const char *key)
{
    const struct direction_name *direction = exit_direction(key);
    return direction ? direction->word : key;
}
