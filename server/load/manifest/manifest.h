/* Reads a manifest: what an adventure needs that its room file cannot say. */
#pragma once

#include "load/draft.h"
#include "load/manifest/document.h"

enum { MOST_CABINETS = 200, MOST_PLACEMENTS = 10000, MOST_LISTED_ROOMS = 1000000 };
enum { MOST_MANIFEST_KINDS = MOST_KINDS - 100 }; /* the rest is left for the built-in ones */

struct manifest {
    struct document document;
    struct draft draft;
    struct named_room *named_rooms, *rooms_by_name; /* made when a name is first used */
    size_t listed_rooms;
};

/* What a kind is wanted for. */
struct role {
    const char *name; /* "a key" */
    bool (*suits)(const struct kind *kind);
};

extern const struct role role_piece, role_boxed, role_key, role_box, role_goal;

/* These return NO_CELL or NULL for a node that was left out, or after a fault. */
int32_t manifest_room(struct manifest *manifest, const yaml_node_t *node);
struct kind *manifest_kind(struct manifest *manifest, const yaml_node_t *node,
                           const struct role *role);
void manifest_forget_names(struct manifest *manifest);

/* True for a name that can be typed: letters, digits, _ or -. Else adds a fault. */
bool manifest_check_name(struct manifest *manifest, const yaml_node_t *node, const char *name);

/* One for each section, which may be NULL. */
void manifest_read_kinds(struct manifest *manifest, const yaml_node_t *section);
void manifest_read_locks(struct manifest *manifest, const yaml_node_t *section);
void manifest_read_placements(struct manifest *manifest, const yaml_node_t *section);
void manifest_read_cabinets(struct manifest *manifest, const yaml_node_t *section);

static inline struct world *manifest_world(const struct manifest *manifest)
{
    return manifest->document.reading->world;
}

static inline bool manifest_is_hopeless(const struct manifest *manifest)
{
    return faults_are_full(&manifest->document.reading->faults);
}

#define MANIFEST_FAULT(manifest, ...) DOCUMENT_FAULT(&(manifest)->document, __VA_ARGS__)
