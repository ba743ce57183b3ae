/* The sections of a stored world. Each has a file in which its writer and its reader stand side by
 * side, so a new field is a line or two in each. A writer leaves out what is empty or as by
 * default. It must spell equal worlds alike, and name nothing by an index that an edit elsewhere
 * can shift, or versions could not share their parts. */
#pragma once

#include "games/adventure/core/scriptbook.h"
#include "load/unless_empty.h"
#include "store/parts/image.h"
#include "store/parts/reader.h"

/* plan.c: the whole, and the section `plan`, which is all that has no other place. */
void sections_write(struct world_image *image, const struct world *world);
bool sections_read(struct part_reader *reader);

/* kinds.c */
void kinds_write(struct world_image *image, const struct world *world);
bool kinds_read(struct part_reader *reader);

/* rooms.c: `names`, `exits` and `contents`. */
void rooms_write(struct world_image *image, const struct rooms *rooms);
bool rooms_read(struct part_reader *reader);
/* How many rooms the block should have; 0 if it lies past the last. */
int32_t rooms_in_block(const struct rooms *rooms, int64_t block);

/* details.c. Reading comes after the exits and the zones, and finishes the rooms. */
void details_write(struct world_image *image, const struct rooms *rooms);
bool details_read(struct part_reader *reader);

/* rules.c. Flags are read after the kinds, and the rest after the placements. Between the two come
 * the pieces of `details` that have conditions, any of which may be NULL. */
void rules_write(struct world_image *image, const struct rulebook *rulebook);
bool rules_read_flags(struct part_reader *reader);
bool rules_read_details(struct part_reader *reader, json_t *variants, json_t *scenery,
                        struct room_details *details);
bool rules_read_barrier(struct part_reader *reader, json_t *conditions, json_t *refusal,
                        json_t *hidden, struct exit *exit);
bool rules_read(struct part_reader *reader);
/* Once the flags are read: the rulebook so far, and how many rules it is to have besides topics. */
struct rulebook_draft *rules_draft(const struct part_reader *reader);
size_t rules_count(const struct part_reader *reader);
void rules_reader_free(struct rules_reader *rules);

/* origins.c. Reading comes just before the scripts and the rules, whose meaning depends on it. The
 * cabinets' part waits for the boards. */
void origins_write(struct world_image *image, const struct world *world);
bool origins_read(struct part_reader *reader);
bool origins_read_cabinets(struct part_reader *reader);

/* scripts.c: a block for each. Reading comes just before the rest of the rules. */
void scripts_write(struct world_image *image, const struct scriptbook *book,
                   const struct rooms *rooms);
bool scripts_read(struct part_reader *reader);

/* These two are lists in `plan`. Each writer returns NULL for an empty one. */

/* placements.c. Reading comes after the rooms and the goal. */
json_t *placements_write(const struct plan *plan);
bool placements_read(struct part_reader *reader, json_t *list);

/* boards.c, which also has a section for each board's drawing. */
json_t *boards_write(struct world_image *image, const struct world *world);
bool boards_read(struct part_reader *reader, json_t *list);
