/* Reads a manifest, and the zones that it includes. */
#pragma once

#include "common/name_index.h"
#include "load/draft.h"
#include "load/manifest/document.h"

enum { MOST_ZONES = 1000, MOST_WRITTEN_ROOMS = 1000000, MOST_EXITS_IN_ROOM = 64 };
enum { MOST_CABINETS = 200, MOST_LOCKS = 100000, MOST_PLACEMENTS = 100000 };
enum { MOST_LISTED_ROOMS = 1000000, LONGEST_NOUN = 80 };
/* Three hundred are left for the built-in ones. */
enum { MOST_MANIFEST_KINDS = MOST_KINDS - MOST_RETIRED_KINDS - 300 };

/* The keys at the top of a file. A zone has those before ZONE_SECTIONS. The manifest has them all,
 * and after SECTION_SWITCHES, one for each module that is a switch. */
enum section {
    SECTION_ROOMS,
    SECTION_TITLE,
    SECTION_KINDS,
    SECTION_DESCRIPTIONS,
    SECTION_LOCKS,
    SECTION_PLACE,
    SECTION_CABINETS,
    SECTION_SCENERY,
    SECTION_DARK,
    SECTION_FLAGS,
    SECTION_RULES,
    SECTION_QUESTS,
    SECTION_CREDITS,
    SECTION_RESET_SECONDS,
    SECTION_SCRIPTS,
    SECTION_PRIVATE,
    SECTION_CONFINED,
    ZONE_SECTIONS,
    SECTION_ID = ZONE_SECTIONS,
    SECTION_INCLUDE,
    SECTION_STORY,
    SECTION_ENDING,
    SECTION_ENTRANCE,
    SECTION_GOAL,
    SECTION_COLUMNS,
    SECTION_NEEDS,
    SECTION_SWITCHES,
    MOST_SECTIONS = SECTION_SWITCHES + MOST_MODULES
};

struct manifest_file {
    const struct node *top;
    const char *zone_name;
    const struct node *sections[MOST_SECTIONS];
};

/* An entry under "rooms". */
struct written_room {
    struct pair pair;
    const struct node *exits;
    int32_t zone;
    int32_t room; /* its index in `struct rooms` */
};

struct manifest {
    struct document document;
    struct draft draft;
    struct manifest_file *files; /* the manifest itself, and then its zones */
    size_t file_count;

    /* Both are NULL for a room file. */
    struct written_room *written;
    struct name_index *room_keys; /* to an index into `written` */
    size_t written_count;

    struct name_index *room_names; /* to a room; made when a name is first used */
    /* Those whose entries had a fault. Each use of one fails in silence, and counts as a repeat. */
    struct name_index *unmade_kinds; /* or NULL */
    size_t repeated_faults;
    size_t listed_rooms;
    struct rulebook_draft *rules; /* see rules/rules.h */
};

/* These return NO_ROOM or NULL for a node that was left out, or after a fault. */
int32_t manifest_room(struct manifest *manifest, const struct node *node);
struct kind *manifest_kind(struct manifest *manifest, const struct node *node,
                           const struct kind_filter *filter);
/* The same, for a name that need not be all of the node. `advice` is for one that is unknown, and
 * may be NULL. */
struct kind *manifest_kind_called(struct manifest *manifest, const struct node *node,
                                  const char *name, const struct kind_filter *filter,
                                  const char *advice);
#define NEW_KIND_ADVICE "a new kind is made under \"kinds\", with \"like\""

/* "apple", or "3 apple". */
const struct kind *manifest_kind_with_count(struct manifest *manifest, const struct node *node,
                                            const char *words, const struct kind_filter *filter,
                                            int64_t *count);

/* A list of those, as the text that core/outfit.h reads; "" for none. */
const char *manifest_kind_list(struct manifest *manifest, const struct node *node,
                               const struct kind_filter *filter);
/* Finds fault with a "carries", "wears" or "holds" of the mapping that the kind cannot have. */
void manifest_check_outfit(struct manifest *manifest, const struct node *entry,
                           const struct kind *kind);
/* An entry of "contents" that is a mapping with a "kind". False if it places nothing. */
bool manifest_read_outfit(struct manifest *manifest, const struct node *node,
                          struct outfit *outfit);

/* One room or a list, kept with the world. None stands for "anywhere", as when it is left out. */
const int32_t *manifest_room_list(struct manifest *manifest, const struct node *node,
                                  size_t *count);
/* As document_prose(), but NULL if it is empty. */
const char *manifest_plain_prose(struct manifest *manifest, const struct node *node,
                                 const char *what);
/* The same, for a wording (sim/wording.h), which must not be empty. */
const char *manifest_wording(struct manifest *manifest, const struct node *node, const char *what);
/* "Great Hall" for great_hall, and "Room 3001" for 3001. */
const char *manifest_name_from_key(struct manifest *manifest, const char *key);
/* "brass key" for brass_key, kept with `world`. */
const char *manifest_noun_from_name(struct world *world, const char *name);

/* Can it be the key of a room, a kind or a flag? That is up to LONGEST_KEY letters, digits, _ or -.
 */
bool name_is_key(const char *name);
/* The same, but if not it adds a fault that calls the name `what`. */
bool manifest_check_name(struct manifest *manifest, const struct node *node, const char *what,
                         const char *name);
/* True if that many more characters and things fit in the world. Else adds a fault. */
bool manifest_check_object_count(struct manifest *manifest, const struct node *node, int64_t count);

/* Each entry of a section, from every file: for a mapping its pairs, and for a list its items, as
 * values with no key. If there are more than `most`, adds a fault and returns none. Free the
 * result. */
struct pair *manifest_entries(struct manifest *manifest, enum section section, size_t most,
                              size_t *count);

/* The zone whose file has the node. */
int32_t manifest_zone_of(const struct manifest *manifest, const struct node *node);
/* Adds a zone for each included file, once the stage has rooms. */
void manifest_add_zones(struct manifest *manifest);

void manifest_free(struct manifest *manifest);

/* The steps, in order. After one that returns false, nothing more can be read. */
bool manifest_read_files(struct manifest *manifest, const struct source *source);
bool manifest_read_kinds(struct manifest *manifest);
bool manifest_read_rooms(struct manifest *manifest); /* written ones, with their exits */
void manifest_read_modules(struct manifest *manifest);
void manifest_read_locks(struct manifest *manifest);
void manifest_read_placements(struct manifest *manifest);
bool manifest_read_scripts(struct manifest *manifest);
void manifest_read_cabinets(struct manifest *manifest);

static inline struct world *manifest_world(const struct manifest *manifest)
{
    return manifest->document.reading->world;
}

static inline struct rooms *manifest_rooms(const struct manifest *manifest)
{
    return manifest->draft.stage->rooms;
}

static inline size_t manifest_fault_count(const struct manifest *manifest)
{
    return manifest->document.reading->faults.count + manifest->repeated_faults;
}

static inline bool manifest_is_hopeless(const struct manifest *manifest)
{
    return faults_are_full(&manifest->document.reading->faults);
}

#define MANIFEST_FAULT(manifest, ...) DOCUMENT_FAULT(&(manifest)->document, __VA_ARGS__)
