/* What a save holds, row by row. `save` is a save's id. */
#pragma once

#include "common/value.h"
#include "db/db.h"

/* Ids and `due` are 0 for none, and texts NULL. */
struct entity_record {
    int64_t id;
    const char *kind, *name, *stage;
    int64_t area, cell, holder, placed, due, focus;
    int64_t account;
    bool present, guest;
    const char *attributes; /* a JSON object */
};

/* Adds or replaces. */
bool db_entity_put(struct db *db, int64_t save, const struct entity_record *entity);
/* Writes only area, cell, holder, placed and due. */
bool db_entity_move(struct db *db, int64_t save, const struct entity_record *entity);
/* Writes those, focus, present, guest, account and attributes. */
bool db_entity_update(struct db *db, int64_t save, const struct entity_record *entity);
/* With its marks, but not its variables, which few have. */
bool db_entity_remove(struct db *db, int64_t save, int64_t id);

bool db_mark_add(struct db *db, int64_t save, int64_t entity, int64_t value);
bool db_marks_clear(struct db *db, int64_t save, int64_t entity);

/* One of no type has no row. */
bool db_variable_set(struct db *db, int64_t save, int64_t entity, const char *name,
                     struct value value);
bool db_variables_clear(struct db *db, int64_t save, int64_t entity);

/* The entities of a save whose ids are from `first` to `last`. */
struct entity_range {
    int64_t save, first, last;
};

/* In order of id, for as long as `visit` returns true. False if it stopped early. */
bool db_each_entity(struct db *db, struct entity_range range,
                    bool (*visit)(void *context, const struct entity_record *entity),
                    void *context);
bool db_each_mark(struct db *db, struct entity_range range,
                  bool (*visit)(void *context, int64_t entity, int64_t value), void *context);
/* A value that makes no sense is given as one of no type. */
bool db_each_variable(struct db *db, struct entity_range range,
                      bool (*visit)(void *context, int64_t entity, const char *name,
                                    struct value value),
                      void *context);

/* Sets `ids`, for free(), to the entities that SQL has changed since the save's `edits` was
 * `since`, in order. False if not all of those edits are on record. */
bool db_edited_entities(struct db *db, int64_t save, int64_t since, int64_t **ids, size_t *count);
