/* What the files that make up world_to_tree() share. */
#pragma once

#include "games/adventure/adventure.h"
#include "load/tree/tree.h"
#include "load/unless_empty.h"

struct tree_writer {
    const struct world *world;
    const struct rooms *rooms;
    const struct plan *plan;
    json_t *tree;
    json_t **files;   /* by zone */
    json_t *rulebook; /* from spell_rulebook_as_written(); or NULL */
};

/* Each takes over the value, and does nothing if it is NULL. The first adds to a section that is a
 * list, the second to one that is a mapping, and the third to any object. */
void tree_append(struct tree_writer *writer, int32_t zone, const char *section, json_t *value);
void tree_put(struct tree_writer *writer, int32_t zone, const char *section, const char *key,
              json_t *value);

static inline void tree_set(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new_nocheck(object, key, value);
}

static inline json_t *tree_room_key(const struct rooms *rooms, int32_t room)
{
    return json_string_nocheck(ROOM_KEY(rooms, room));
}

void tree_write_rooms(struct tree_writer *writer);
/* NULL if the room has none. It may add to the section `locks`. */
json_t *tree_write_exits(struct tree_writer *writer, int32_t room);
void tree_write_kinds(struct tree_writer *writer);
/* A world keeps a list of things as one text, "key, 2 bun", or as NULL. */
json_t *tree_kind_list(const char *text);
