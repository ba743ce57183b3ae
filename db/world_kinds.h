/* What the views and triggers need to know of each version's kinds. It can change with the program
 * as well as with the world, so it may be written again for any version. */
#pragma once

#include "db/db.h"

struct kind_record {
    const char *name, *behaviour, *category, *noun;
    bool needs_room, marks_rooms;
};

struct attribute_record {
    const char *name, *type;
    int64_t initial;
    int64_t least, most; /* both 0: any number */
    bool hidden;
};

/* Makes these the kinds of a version, writing only the rows that differ. */
bool db_kinds_write(struct db *db, int64_t id, const struct kind_record *kinds, size_t count);
/* For a version that is about to be removed: its attributes, and the kinds that no other has. */
bool db_kinds_remove(struct db *db, int64_t id);

bool db_attributes_forget(struct db *db, int64_t id);
bool db_attribute_add(struct db *db, int64_t id, const char *behaviour,
                      const struct attribute_record *attribute);
