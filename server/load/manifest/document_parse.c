/* Builds a YAML file's tree in one pass over libyaml's events, measuring it on the way so that no
 * file can take long or fill the memory. Finished nodes wait on a stack until the list or mapping
 * that holds them ends, and then move to the arena together. */
#include <assert.h>
#include <stdlib.h>
#include <uthash.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "load/manifest/document.h"
#include "load/syntax_fault.h"

enum { ARENA_CHUNK_SIZE = 1 << 16 };

struct anchor {
    struct node node;
    struct expanded_size size;
    UT_hash_handle hh;
};

/* A list or mapping that has started. */
struct open_node {
    size_t index; /* on the stack, where its children follow it */
    const char *anchor;
    struct expanded_size size_before;
};

struct builder {
    struct document *document;
    const struct source *source;
    size_t line; /* of the current event */
    struct node *stack;
    size_t count, capacity;
    struct open_node open[DEEPEST_NESTING];
    int depth, documents;
    struct anchor *anchors;
};

#define REFUSE(builder, ...)                                                                       \
    fault_add(&(builder)->document->reading->faults, (builder)->source, (builder)->line,           \
              __VA_ARGS__)

/* glibc's macro aligns by adding to a null pointer, which clang's sanitizer would stop at. */
__attribute__((no_sanitize("pointer-overflow"))) void *document_allocate(struct document *document,
                                                                         size_t size)
{
    return obstack_alloc(&document->arena, (int)size);
}

void *document_keep(struct document *document, const void *bytes, size_t size)
{
    void *copy = document_allocate(document, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

static void push(struct builder *builder, struct node node)
{
    builder->stack = memory_grow(builder->stack, builder->count, &builder->capacity, sizeof node);
    builder->stack[builder->count++] = node;
}

static void push_new(struct builder *builder, enum node_type type)
{
    push(builder, (struct node){.source = builder->source, .line = builder->line, .type = type});
    builder->document->size.nodes++;
}

static struct open_node describe_next(struct builder *builder, const yaml_char_t *anchor)
{
    struct open_node next = {.index = builder->count, .size_before = builder->document->size};
    if (anchor)
        next.anchor = document_keep(builder->document, anchor, strlen((const char *)anchor) + 1);
    return next;
}

/* An anchor is known only once its node is whole, so nothing can contain itself. A later one of the
 * same name takes its place. */
static void remember_anchor(struct builder *builder, const struct open_node *whole)
{
    if (!whole->anchor)
        return;
    struct anchor *anchor;
    HASH_FIND_STR(builder->anchors, whole->anchor, anchor);
    if (!anchor) {
        anchor = document_keep(builder->document, &(struct anchor){0}, sizeof *anchor);
        HASH_ADD_KEYPTR(hh, builder->anchors, whole->anchor, strlen(whole->anchor), anchor);
    }
    struct expanded_size now = builder->document->size;
    anchor->node = builder->stack[whole->index];
    anchor->size = (struct expanded_size){now.nodes - whole->size_before.nodes,
                                          now.bytes - whole->size_before.bytes};
}

static void take_alias(struct builder *builder, const char *name)
{
    struct anchor *anchor;
    HASH_FIND_STR(builder->anchors, name, anchor);
    if (!anchor) {
        REFUSE(builder,
               "this is not valid YAML: found undefined alias *%.80s; its &%.80s must come first, "
               "in this file, and text that starts with * needs quotes",
               name, name);
        return;
    }
    push(builder, anchor->node);
    builder->document->size.nodes += anchor->size.nodes;
    builder->document->size.bytes += anchor->size.bytes;
}

static bool is_null(const yaml_event_t *event)
{
    static const char *const spellings[] = {"~", "null", "Null", "NULL"};
    size_t length = event->data.scalar.length;
    if (event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE || length > strlen("null"))
        return false;
    for (size_t i = 0; i < COUNT_OF(spellings) && !event->data.scalar.tag; i++)
        if (!strcmp((const char *)event->data.scalar.value, spellings[i]))
            return true;
    return !length;
}

static void take_scalar(struct builder *builder, const yaml_event_t *event)
{
    struct open_node scalar = describe_next(builder, event->data.scalar.anchor);
    push_new(builder, is_null(event) ? NODE_NULL : NODE_TEXT);
    struct node *node = &builder->stack[scalar.index];
    node->length = (uint32_t)event->data.scalar.length;
    node->text = document_keep(builder->document, event->data.scalar.value, node->length + 1);
    builder->document->size.bytes += node->length;
    remember_anchor(builder, &scalar);
}

static void start_collection(struct builder *builder, enum node_type type,
                             const yaml_char_t *anchor)
{
    if (builder->depth == DEEPEST_NESTING) {
        REFUSE(builder, "a manifest may have no more than %d levels of nesting", DEEPEST_NESTING);
        return;
    }
    builder->open[builder->depth++] = describe_next(builder, anchor);
    push_new(builder, type);
}

/* True for `<<` with a mapping or a list of them. Any other `<<` is left as an ordinary key. */
static bool is_merge(const struct node *key, const struct node *value)
{
    if (!node_says(key, "<<"))
        return false;
    for (size_t i = 0; i < node_item_count(value); i++)
        if (!node_is_mapping(node_item(value, i)))
            return false;
    return value->type != NODE_NULL;
}

/* Returns true if the key is new. One that is not text always is, and is refused when it is read.
 */
static bool claim_key(struct name_index *keys, const struct node *key)
{
    return key->type >= NODE_LIST || name_index_add(keys, key->text, 0) == NAME_UNKNOWN;
}

static void push_unclaimed(struct builder *builder, struct name_index *keys,
                           const struct node *mapping)
{
    for (size_t i = 0; i < mapping->length; i += 2) {
        if (claim_key(keys, &mapping->children[i])) {
            push(builder, mapping->children[i]);
            push(builder, mapping->children[i + 1]);
        }
    }
}

/* Replaces each `<<` in the mapping whose children start at `first` with what it brings in. The
 * mapping's own keys win, and after them those that are merged earliest. */
static void resolve_merges(struct builder *builder, size_t first)
{
    size_t end = builder->count;
    bool any = false;
    for (size_t i = first; i < end; i += 2)
        any |= is_merge(&builder->stack[i], &builder->stack[i + 1]);
    if (!any)
        return;
    struct name_index *keys = name_index_new();
    for (size_t i = first; i < end; i += 2)
        claim_key(keys, &builder->stack[i]);
    for (size_t i = first; i < end; i += 2) {
        struct node key = builder->stack[i];
        struct node value = builder->stack[i + 1];
        if (is_merge(&key, &value)) {
            for (size_t item = 0; item < node_item_count(&value); item++)
                push_unclaimed(builder, keys, node_item(&value, item));
        } else {
            push(builder, key);
            push(builder, value);
        }
    }
    name_index_free(keys);
    memmove(builder->stack + first, builder->stack + end,
            (builder->count - end) * sizeof *builder->stack);
    builder->count -= end - first;
}

static void end_collection(struct builder *builder)
{
    assert(builder->depth && builder->stack);
    const struct open_node *whole = &builder->open[--builder->depth];
    size_t first = whole->index + 1;
    if (builder->stack[whole->index].type == NODE_MAPPING)
        resolve_merges(builder, first);
    struct node *node = &builder->stack[whole->index];
    node->length = (uint32_t)(builder->count - first);
    node->children = document_keep(builder->document, node + 1, node->length * sizeof *node);
    builder->count = first;
    remember_anchor(builder, whole);
}

static void take_event(struct builder *builder, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        if (builder->documents++)
            REFUSE(builder, "a manifest may have no more than 1 YAML document");
        break;
    case YAML_ALIAS_EVENT:
        take_alias(builder, (const char *)event->data.alias.anchor);
        break;
    case YAML_SCALAR_EVENT:
        take_scalar(builder, event);
        break;
    case YAML_SEQUENCE_START_EVENT:
        start_collection(builder, NODE_LIST, event->data.sequence_start.anchor);
        break;
    case YAML_MAPPING_START_EVENT:
        start_collection(builder, NODE_MAPPING, event->data.mapping_start.anchor);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        end_collection(builder);
        break;
    default:
        break;
    }
}

static void check_size(struct builder *builder)
{
    const struct expanded_size *size = &builder->document->size;
    if (size->nodes > MOST_NODES)
        REFUSE(builder, "a world may have no more than %d keys and values, with aliases spelt out",
               MOST_NODES);
    else if (size->bytes > (uint64_t)MOST_TEXT_MEGABYTES << 20)
        REFUSE(builder, "a world may have no more than %d MB of text, with aliases spelt out",
               MOST_TEXT_MEGABYTES);
}

static void add_syntax_fault(struct builder *builder, const yaml_parser_t *parser)
{
    struct buffer cause = {0};
    builder->line = syntax_fault_explain(parser, builder->source, &cause);
    REFUSE(builder, "%s", buffer_text(&cause));
    buffer_free(&cause);
}

/* Returns false after a fault. */
static bool build(struct builder *builder, yaml_parser_t *parser)
{
    const struct faults *faults = &builder->document->reading->faults;
    size_t earlier_faults = faults->count;
    for (bool ended = false; !ended && faults->count == earlier_faults;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event)) {
            add_syntax_fault(builder, parser);
            break;
        }
        builder->line = event.start_mark.line + 1;
        take_event(builder, &event);
        check_size(builder);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    return faults->count == earlier_faults;
}

const struct node *document_parse(struct document *document, const struct source *source)
{
    json_t *value = json_object_get(document->reading->tree, source->name);
    if (value && !json_is_string(value))
        return document_from_json(document, source, value);
    struct builder builder = {.document = document, .source = source};
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)source->bytes, source->length);
    const struct node *top = NULL;
    if (build(&builder, &parser)) {
        /* An empty file reads as a null. */
        push(&builder, (struct node){.text = "", .source = source, .line = 1, .type = NODE_NULL});
        top = document_keep(document, builder.stack, sizeof *top);
    }
    yaml_parser_delete(&parser);
    HASH_CLEAR(hh, builder.anchors);
    free(builder.stack);
    return top;
}

void document_start(struct document *document, struct reading *reading)
{
    *document = (struct document){.reading = reading};
    obstack_specify_allocation(&document->arena, ARENA_CHUNK_SIZE, _Alignof(struct anchor), malloc,
                               free);
}

void document_free(struct document *document)
{
    obstack_free(&document->arena, NULL);
}
