/* The parts that a version of a world is made of. `id` is a version's. Parts are in order of
 * section, as strcmp() has it, and then of block. */
#pragma once

#include "db/db.h"

enum { PART_DIGEST_SIZE = 16, ROOMS_PER_BLOCK = 32 /* as in the views */ };

struct world_part {
    const char *section;
    int64_t block;
    const char *content; /* ends with a NUL, which `length` does not count */
    size_t length;
    unsigned char digest[PART_DIGEST_SIZE];
};

/* Compares two parts' places in that order, for qsort(). */
int world_part_compare(const void *left, const void *right);

/* Gives the version that was just added its parts, writing only those which differ from the last
 * that were written for `world`, its name. */
bool db_parts_write(struct db *db, int64_t id, const char *world, const struct world_part *parts,
                    size_t count);
/* Before a version is removed: deletes the parts that no other has. */
bool db_parts_remove(struct db *db, int64_t id);

typedef bool part_visitor(void *context, const struct world_part *part);

/* These go in order for as long as `visit` returns true, and return false if they stopped early. */
/* Every part, without its content. */
bool db_each_part_digest(struct db *db, int64_t id, part_visitor *visit, void *context);
bool db_each_part(struct db *db, int64_t id, const char *section, part_visitor *visit,
                  void *context);
