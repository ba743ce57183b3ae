/* What the readers of all sections share. A stored world may come from anyone's export, so each
 * checks all that game code relies on. Whatever returns false has left the cause in db_fault(). */
#pragma once

#include <jansson.h>

#include "db/world_parts.h"
#include "games/adventure/adventure.h"
#include "load/manifest/manifest.h" /* for its limits */

struct part_reader {
    struct db *db;
    int64_t id;
    size_t parts_read;
    const char *section; /* the one being read, for messages */

    struct world *world;
    struct plan *plan; /* these two are NULL if a tile game is hosted */
    struct rooms *rooms;
    int64_t object_count;
    bool has_resets;            /* as the plan will, once it is whole */
    struct rules_reader *rules; /* see rules.c */
    json_t *origins;            /* see origins.c; or NULL */

    struct buffer scratch;
};

PRINTF_LIKE(2) bool reader_refuse(struct part_reader *reader, const char *format, ...);

/* Visits the blocks of a section in order, having checked each against its digest. */
bool reader_each_block(struct part_reader *reader, const char *section, part_visitor *visit,
                       void *context);
/* These return NULL after a fault. Release the result. */
json_t *reader_parse(struct part_reader *reader, const struct world_part *part);
/* A section that is one part. */
json_t *reader_load(struct part_reader *reader, const char *section);
/* As json_unpack(). */
bool reader_unpack(struct part_reader *reader, json_t *value, const char *format, ...);
/* NULL counts as an empty list. */
bool reader_expect_list(struct part_reader *reader, const json_t *list, const char *what,
                        size_t most);

enum text_form {
    TEXT_WORD,  /* a key, or the name of a kind */
    TEXT_NAME,  /* of a room or an exit */
    TEXT_LINE,  /* any other text on one line */
    TEXT_PROSE, /* it may have line breaks */
};

/* Checks `*text`, unless it is NULL, and replaces it with a copy that the world owns. */
bool reader_keep_text(struct part_reader *reader, const char **text, enum text_form form,
                      const char *what);
/* A NULL name gives no kind, and no fault. */
bool reader_find_kind(struct part_reader *reader, const char *name,
                      const struct kind_filter *filter, const struct kind **kind);
bool reader_find_room(struct part_reader *reader, int64_t number, int32_t *room);
/* Counts characters and things towards the world's limit. */
bool reader_count_objects(struct part_reader *reader, int64_t count);

/* For writers. NULL for no kind. */
static inline const char *kind_name(const struct kind *kind)
{
    return kind ? kind->name : NULL;
}
