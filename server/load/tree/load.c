/* Loads a world tree, and says where in it each fault is. */
#include <stdlib.h>

#include "common/text.h"
#include "load/formats.h"
#include "load/manifest/document.h"
#include "load/tree/tree.h"

struct listener {
    json_t *tree;
    json_t *list;
};

void tree_describe_path(const json_t *path, struct buffer *out)
{
    for (size_t i = 0; i < json_array_size(path); i++) {
        const json_t *step = json_array_get(path, i);
        buffer_add_text(out, i ? ": " : "");
        if (json_is_string(step))
            text_clean(out, json_string_value(step), json_string_length(step));
        else
            buffer_format(out, "number %" JSON_INTEGER_FORMAT, json_integer_value(step) + 1);
    }
}

void tree_describe_faults(const json_t *faults, struct buffer *out)
{
    for (size_t i = 0; i < json_array_size(faults); i++) {
        const json_t *fault = json_array_get(faults, i);
        const json_t *line = json_object_get(fault, "line");
        tree_describe_path(json_object_get(fault, "path"), out);
        if (line)
            buffer_format(out, ":%" JSON_INTEGER_FORMAT, json_integer_value(line));
        buffer_format(out, ": %s\n", json_string_value(json_object_get(fault, "text")));
    }
}

static json_t *path_of(json_t *tree, const char *file, size_t line)
{
    json_t *path = json_pack("[s]", file);
    document_find_json_line(json_object_get(tree, file), line, path);
    return path;
}

/* Moves `*rest` past " of FILE", if that names a file of the tree, and returns the name. */
static const char *take_file(json_t *tree, char **rest, const char *otherwise)
{
    const size_t skip = strlen(" of ");
    const char *name;
    json_t *file;
    if (strncmp(*rest, " of ", skip) != 0)
        return otherwise;
    json_object_foreach (tree, name, file) {
        if (!strncmp(*rest + skip, name, strlen(name))) {
            *rest += skip + strlen(name);
            return name;
        }
    }
    return otherwise;
}

/* A cause may point to a second place by its line, which in a tree nobody can see. */
static void add_with_paths(json_t *tree, const char *file, char *cause, struct buffer *out)
{
    static const char mark[] = " on line ";
    for (char *found; (found = strstr(cause, mark));) {
        char *rest;
        size_t line = strtoul(found + strlen(mark), &rest, 10);
        json_t *path = path_of(tree, take_file(tree, &rest, file), line);
        if (json_array_size(path) > 1) {
            buffer_format(out, "%.*s at ", (int)(found - cause), cause);
            tree_describe_path(path, out);
        } else {
            buffer_add(out, cause, (size_t)(rest - cause));
        }
        json_decref(path);
        cause = rest;
    }
    buffer_add_text(out, cause);
}

static void hear(void *context, const char *file, size_t line, const char *cause)
{
    const struct listener *listener = context;
    struct buffer clean = {0};
    struct buffer text = {0};
    text_clean(&clean, cause, strlen(cause));
    add_with_paths(listener->tree, file, buffer_text(&clean), &text);
    bool has_line = line && json_is_string(json_object_get(listener->tree, file));
    json_array_append_new(listener->list,
                          json_pack("{so so* ss}", "path", path_of(listener->tree, file, line),
                                    "line", has_line ? json_integer((json_int_t)line) : NULL,
                                    "text", buffer_text(&text)));
    buffer_free(&clean);
    buffer_free(&text);
}

struct world *load_world_tree(json_t *tree, const struct world *previous, json_t *faults,
                              json_t *warnings)
{
    struct listener of_faults = {tree, faults};
    struct listener of_warnings = {tree, warnings};
    struct faults warning_list = {.hear = hear, .context = &of_warnings};
    struct reading reading = {.previous = previous,
                              .faults = {.hear = hear, .context = &of_faults},
                              .warnings = warnings ? &warning_list : NULL,
                              .tree = tree};
    const char *first = TREE_MANIFEST;
    if (json_object_size(tree) == 1)
        first = json_object_iter_key(json_object_iter(tree));
    return formats_read_world(&reading, first);
}
