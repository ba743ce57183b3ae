/* Makes a document's nodes from JSON: a stored world's rules, or a file of a world tree. */
#include "load/manifest/document.h"

struct converter {
    struct document *document;
    const struct source *source;
    size_t line;
};

static struct node text_node(struct converter *converter, const char *text, enum node_type type)
{
    size_t length = strlen(text);
    return (struct node){.text = document_keep(converter->document, text, length + 1),
                         .source = converter->source,
                         .length = (uint32_t)length,
                         .line = converter->line,
                         .type = type};
}

static struct node convert_scalar(struct converter *converter, json_t *value)
{
    char spelt[32];
    if (json_is_string(value))
        return text_node(converter, json_string_value(value), NODE_TEXT);
    if (!json_is_number(value) && !json_is_boolean(value))
        return text_node(converter, "null", NODE_NULL);
    spelt[json_dumpb(value, spelt, sizeof spelt - 1, JSON_ENCODE_ANY)] = '\0';
    return text_node(converter, spelt, NODE_TEXT);
}

/* What is nested deeper than a manifest may be becomes a null, which no reader wants there. */
static bool has_children(const json_t *value, int depth)
{
    return depth < DEEPEST_NESTING && (json_is_array(value) || json_is_object(value));
}

// NOLINTNEXTLINE(misc-no-recursion)
static struct node convert(struct converter *converter, json_t *value, int depth)
{
    if (!has_children(value, depth))
        return convert_scalar(converter, value);
    size_t count = json_array_size(value) + 2 * json_object_size(value);
    struct node *next = document_allocate(converter->document, count * sizeof *next);
    struct node node = {.children = next,
                        .source = converter->source,
                        .length = (uint32_t)count,
                        .line = converter->line,
                        .type = json_is_array(value) ? NODE_LIST : NODE_MAPPING};
    for (size_t i = 0; i < json_array_size(value); i++) {
        converter->line++;
        *next++ = convert(converter, json_array_get(value, i), depth + 1);
    }
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        converter->line++;
        *next++ = text_node(converter, key, NODE_TEXT);
        *next++ = convert(converter, member, depth + 1);
    }
    return node;
}

const struct node *document_from_json(struct document *document, const struct source *source,
                                      json_t *value)
{
    struct node node = convert(&(struct converter){document, source, 1}, value, 0);
    return document_keep(document, &node, sizeof node);
}

/* Counts down `lines_left` as convert() counts up. On reaching 0, it puts the steps that it took
 * into `path`, at `start`. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool find_line(json_t *value, int depth, size_t *lines_left, json_t *path, size_t start)
{
    if (!--*lines_left)
        return true;
    if (!has_children(value, depth))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (find_line(json_array_get(value, i), depth + 1, lines_left, path, start))
            return !json_array_insert_new(path, start, json_integer((json_int_t)i));
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member)
        if (find_line(member, depth + 1, lines_left, path, start))
            return !json_array_insert_new(path, start, json_string(key));
    return false;
}

void document_find_json_line(json_t *value, size_t line, json_t *path)
{
    if (line)
        find_line(value, 0, &line, path, json_array_size(path));
}
