/* A YAML file, and ways to take it apart that each name the line of a mistake. */
#pragma once

#include <yaml.h>

#include "common/nearest.h"
#include "load/reading.h"

enum { DEEPEST_NESTING = 16, MOST_ANCHORS_AND_ALIASES = 200, MOST_NODES = 1000000 };
enum { LONGEST_TEXT = 8000 };

struct document {
    struct reading *reading;
    struct source source;
    yaml_document_t yaml;
};

/* Returns the top node, or NULL after a fault. Close the document either way. */
const yaml_node_t *document_open(struct document *document);
void document_close(struct document *document);

static inline size_t node_line(const yaml_node_t *node)
{
    return node->start_mark.line + 1;
}

/* True if the node is that word, in any case. */
bool node_says(const yaml_node_t *node, const char *word);

#define DOCUMENT_FAULT(document, node, ...)                                                        \
    fault_add(&(document)->reading->faults, &(document)->source, node_line(node), __VA_ARGS__)

/* `unknown` says what `nearest->typed` is not: "a kind". */
void document_suggest(struct document *document, const yaml_node_t *node, const char *unknown,
                      const struct nearest *nearest);

/* Throughout, a NULL node is one that was left out, which is no fault; a node of the wrong sort is
 * one, and reads as left out; and `what` names the node in such a fault. */

/* The items of a list. A single item may stand for a list of one. */
size_t document_item_count(const yaml_node_t *node);
const yaml_node_t *document_item(struct document *document, const yaml_node_t *node, size_t index);

struct pair {
    const yaml_node_t *key, *value;
};

size_t document_pair_count(struct document *document, const yaml_node_t *node, const char *what);
struct pair document_pair(struct document *document, const yaml_node_t *node, size_t index);
/* Sets `values[i]` to what the mapping has for `keys[i]`, or NULL; other keys and repeated ones are
 * faults. `keys` ends with NULL. Returns false if there was a fault. */
bool document_fields(struct document *document, const yaml_node_t *node, const char *what,
                     const char *const *keys, const yaml_node_t **values);
/* Returns false, after a fault at `owner`, if `value` was left out. */
bool document_require(struct document *document, const yaml_node_t *owner, const yaml_node_t *value,
                      const char *key);

/* As written, not yet safe to show; or NULL. */
const char *document_word(struct document *document, const yaml_node_t *node, const char *what);
/* Safe to show, and kept with the world; or NULL. The first makes one line, and the second keeps
 * line breaks. */
const char *document_line(struct document *document, const yaml_node_t *node, const char *what);
const char *document_prose(struct document *document, const yaml_node_t *node, const char *what);
bool document_number(struct document *document, const yaml_node_t *node, const char *what,
                     int64_t least, int64_t most, int64_t *number);
