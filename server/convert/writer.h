/* Turns the model into a manifest and its zones, as a tree of JSON values. */
#pragma once

#include <jansson.h>

#include "convert/old_world.h"

struct totals {
    size_t zones, rooms, exits, characters, things;
};

/* From each file's name to its content, with world.yaml first. The model must have a room. `name`
 * is what the world's folder or file is called. */
json_t *old_world_to_tree(struct old_world *model, const char *name, struct totals *totals);
const char *family_name(enum family family);

/* The rest is for the writer's own files. */

struct writer {
    struct old_world *model;
    struct report *report;
    struct totals *totals;
    const char *directions[DIRECTIONS];
    int32_t opposites[DIRECTIONS]; /* -1 for none */
    struct buffer scratch;
};

/* Sets the key unless the value is NULL or empty. It takes over the value. */
void entry_put(json_t *object, const char *key, json_t *value);
void entry_put_text(json_t *object, const char *key, const char *text);
void entry_put_flag(json_t *object, const char *key, bool is_set);
/* The nearest in the range. */
void entry_put_number(json_t *object, const char *key, int64_t number, int64_t least, int64_t most);
/* A room's key. */
json_t *vnum_text(int32_t vnum);

/* directions.c */
void choose_directions(struct writer *writer);

/* write_exits.c. The first marks the things that are keys, so it comes before any kind is written.
 */
void find_keys(struct writer *writer);
json_t *write_exits(struct writer *writer, const struct old_room *room);
/* The thing of that number, if it can be a key; else NULL. */
struct old_thing *usable_key(const struct old_world *model, int32_t vnum);

/* write_rooms.c */
json_t *write_room(struct writer *writer, const struct old_room *room);
/* The names of the things that a copy holds, or that it wears, as in [sword, 2 bun]. */
json_t *write_belongings(const struct copy *holder, bool worn);

/* nouns.c. The first gives every character and thing its `kind_name`. */
void name_kinds(struct writer *writer);
/* Its noun, article, plural and aliases. `more_keywords` may be "". */
void write_names(struct writer *writer, const struct old_kind *kind, const char *more_keywords,
                 json_t *entry);

/* write_kinds.c */
json_t *write_character(struct writer *writer, const struct old_character *character);
json_t *write_thing(struct writer *writer, const struct old_thing *thing);
/* The built-in kind that it is made like. */
const char *thing_model(const struct old_thing *thing);
/* Where armour is worn; else NULL. */
const char *thing_slot(const struct old_thing *thing);
int64_t ware_price(const struct old_shop *shop, const struct old_thing *thing);

/* start.c: where new players begin, and the coins that they need for the nearest weapon. */
const struct old_room *find_entrance(const struct old_world *model);
int64_t find_pocket_money(const struct old_world *model, const struct old_room *entrance);
