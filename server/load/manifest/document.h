/* The YAML of a manifest and its zones, and ways to take it apart that each name the line of a
 * mistake. */
#pragma once

#include <jansson.h>
#include <obstack.h>

#include "common/nearest.h"
#include "load/reading.h"

/* The last two are for all the files together, and count what an alias stands for each time. */
enum { DEEPEST_NESTING = 16, MOST_NODES = 10000000, MOST_TEXT_MEGABYTES = 256 };
enum { LONGEST_TEXT = 8000 };

/* A null is `~`, `null` or nothing at all. It has its text too, since a room may be called Null. */
enum node_type { NODE_TEXT, NODE_NULL, NODE_LIST, NODE_MAPPING };

struct node {
    union {
        const char *text;
        const struct node *children; /* of a mapping: a key, its value, the next key... */
    };
    const struct source *source;
    uint32_t length; /* in bytes or children */
    unsigned line : 30;
    unsigned type : 2;
};

struct expanded_size {
    uint64_t nodes, bytes;
};

struct document {
    struct reading *reading;
    struct obstack arena; /* holds every node */
    struct expanded_size size;
};

void document_start(struct document *document, struct reading *reading);
/* Returns a file's top node, with its aliases and `<<` merges resolved; or NULL after a fault. */
const struct node *document_parse(struct document *document, const struct source *source);
/* The same for a JSON value, in which each key and each item of a list counts as a line. */
const struct node *document_from_json(struct document *document, const struct source *source,
                                      json_t *value);
/* Appends to `path` the keys and indexes that lead to such a line. */
void document_find_json_line(json_t *value, size_t line, json_t *path);
/* Memory, and a copy, that last as long as the nodes do. */
void *document_allocate(struct document *document, size_t size);
void *document_keep(struct document *document, const void *bytes, size_t size);
void document_free(struct document *document);

static inline struct origin node_origin(const struct node *node)
{
    return (struct origin){node->source, node->line};
}

#define DOCUMENT_FAULT(document, node, ...)                                                        \
    fault_at(&(document)->reading->faults, node_origin(node), __VA_ARGS__)

/* Adds the fault that `nearest->typed` is not `wanted` ("a kind"). It offers the nearest word if
 * that is a likely slip, and otherwise `advice`, which may be NULL. */
void document_suggest(struct document *document, const struct node *node, const char *wanted,
                      const struct nearest *nearest, const char *advice);

/* Throughout, a NULL node is one that was left out, which is no fault; a node of the wrong sort is
 * one, and reads as left out; and `what` names the node in such a fault. */

/* The node, or NULL if it is a null. */
static inline const struct node *node_unless_null(const struct node *node)
{
    return node && node->type != NODE_NULL ? node : NULL;
}

static inline bool node_is_mapping(const struct node *node)
{
    return node && node->type == NODE_MAPPING;
}

/* True if the node is that word, in any case. */
bool node_says(const struct node *node, const char *word);
/* True if it is one of YAML's words for true or false, which then goes to `value`. */
bool node_is_boolean(const struct node *node, bool *value);

/* What a mapping has for the key; NULL if it has nothing, or is no mapping. */
const struct node *node_field(const struct node *node, const char *key);
/* True for `{actor}` without quotes, which YAML takes for a mapping. */
bool node_is_slot(const struct node *node);

/* The items of a list. A single item may stand for a list of one. */
size_t node_item_count(const struct node *node);
const struct node *node_item(const struct node *node, size_t index);

struct pair {
    const struct node *key, *value;
};

size_t document_pair_count(struct document *document, const struct node *node, const char *what);
struct pair node_pair(const struct node *node, size_t index);
/* The index in `keys` of the key of the mapping's pair `index`, or -1 after a fault. */
int document_key(struct document *document, const struct node *node, size_t index, const char *what,
                 const char *const *keys);
/* False, after a fault, if a text is really one of `keys` and its value, as in "set:lit". */
bool document_check_colon(struct document *document, const struct node *node,
                          const char *const *keys);
/* False, after a fault, if that pair is really the end of a text that a comma has cut short. */
bool document_check_comma(struct document *document, const struct node *node, size_t index,
                          const char *what);
/* Sets `values[i]` to what the mapping has for `keys[i]`, or NULL; other keys and repeated ones are
 * faults. `keys` ends with NULL. Returns false if there was a fault. */
bool document_fields(struct document *document, const struct node *node, const char *what,
                     const char *const *keys, const struct node **values);
/* Returns false, after a fault at `owner`, if `value` was left out. */
bool document_require(struct document *document, const struct node *owner, const struct node *value,
                      const char *key);

/* As written, not yet safe to show; or NULL. */
const char *document_word(struct document *document, const struct node *node, const char *what);
/* Safe to show, and kept with the world; or NULL. The first makes one line, and the second keeps
 * line breaks. */
const char *document_line(struct document *document, const struct node *node, const char *what);
const char *document_prose(struct document *document, const struct node *node, const char *what);
/* These return true if they set the value. */
bool document_number(struct document *document, const struct node *node, const char *what,
                     int64_t least, int64_t most, int64_t *number);
bool document_boolean(struct document *document, const struct node *node, const char *what,
                      bool *value);
/* The index of the node's word in `words`, which ends with NULL; or -1. `wanted` is as above. */
int document_choice(struct document *document, const struct node *node, const char *wanted,
                    const char *const *words);
