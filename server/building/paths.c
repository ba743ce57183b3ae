/* Values in a tree, and how their places are put to a builder. */
#include "building/internal.h"
#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/manifest.h"

json_t *path_of(const char *const *steps)
{
    json_t *path = json_array();
    for (; *steps; steps++)
        json_array_append_new(path, json_string(*steps));
    return path;
}

const char *path_step(const json_t *path, size_t index)
{
    const char *text = json_string_value(json_array_get(path, index));
    return text ? text : "";
}

static json_t *child_of(const json_t *parent, const json_t *step)
{
    if (json_is_integer(step))
        return json_array_get(parent, (size_t)json_integer_value(step));
    return json_object_get(parent, json_string_value(step));
}

json_t *value_at(json_t *tree, const json_t *path)
{
    for (size_t i = 0; tree && i < json_array_size(path); i++)
        tree = child_of(tree, json_array_get(path, i));
    return tree;
}

/* Takes the reference. The index after a list's last adds to it. */
static bool set_child(json_t *parent, const json_t *step, json_t *value)
{
    if (json_is_string(step) && !value)
        return !json_object_del(parent, json_string_value(step)) || json_is_object(parent);
    if (!json_is_integer(step))
        return !json_object_set_new(parent, json_string_value(step), value);
    size_t index = (size_t)json_integer_value(step);
    if (!value)
        return !json_array_remove(parent, index);
    if (index == json_array_size(parent))
        return !json_array_append_new(parent, value);
    return !json_array_set_new(parent, index, value);
}

/* The child, as a mapping or a list that no other tree shares; or NULL. */
static json_t *own_child(json_t *parent, const json_t *step, bool is_list)
{
    json_t *child = child_of(parent, step);
    if (child && !json_is_object(child) && !json_is_array(child))
        return NULL;
    if (child && __atomic_load_n(&child->refcount, __ATOMIC_ACQUIRE) == 1)
        return child;
    if (child)
        child = json_copy(child);
    else
        child = is_list ? json_array() : json_object();
    return set_child(parent, step, child) ? child : NULL;
}

bool put_value(struct build_request *request, json_t *path, json_t *value)
{
    /* Each step may nest the tree more deeply, and jansson frees a value by recursion. */
    enum { MOST_STEPS = 32 };
    size_t length = json_array_size(path);
    if (length > MOST_STEPS) {
        json_decref(path);
        json_decref(value);
        return build_refuse(request, "A path has at most %d steps.", MOST_STEPS);
    }
    bool is_put = length && !value && !value_at(request->edited, path);
    if (request->edited == request->tree) {
        json_decref(request->edited);
        request->edited = json_copy(request->tree);
    }
    json_t *parent = length && !is_put ? request->edited : NULL;
    for (size_t i = 0; parent && i + 1 < length; i++)
        parent = own_child(parent, json_array_get(path, i),
                           json_is_integer(json_array_get(path, i + 1)));
    if (parent)
        is_put = set_child(parent, json_array_get(path, length - 1), value);
    else
        json_decref(value);
    if (!is_put) {
        build_refuse(request, "There is no such place in the world as ");
        describe_path(path, &request->text);
        buffer_add_char(&request->text, '.');
    }
    json_decref(path);
    return is_put;
}

static const char *singular_of(const char *section)
{
    static const char *const words[][2] = {
        {"rooms", "room"},  {"exits", "exit"},    {"kinds", "kind"},      {"flags", "flag"},
        {"rules", "rule"},  {"quests", "quest"},  {"topics", "topic"},    {"steps", "step"},
        {"then", "effect"}, {"words", "wording"}, {"scenery", "scenery"}, {"place", "placement"},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (!strcmp(words[i][0], section))
            return words[i][1];
    return NULL;
}

/* A room or a kind says where it is by itself, but a title or a rule's number does not. */
static bool add_zone(const json_t *path, struct buffer *out)
{
    const char *file = path_step(path, 0);
    const char *stop = strrchr(file, '.');
    if (json_is_string(json_array_get(path, 2)) ||
        (!strcmp(file, TREE_MANIFEST) && json_array_size(path) > 2))
        return false;
    if (!strcmp(file, TREE_MANIFEST))
        buffer_add_text(out, "the world");
    else if (stop && strncmp(stop, ".y", 2) == 0)
        buffer_format(out, "zone %.*s", (int)(stop - file), file);
    else
        buffer_add_text(out, file);
    return true;
}

void describe_path(const json_t *path, struct buffer *out)
{
    bool follows = add_zone(path, out);
    for (size_t i = 1; i < json_array_size(path); i++) {
        const json_t *step = json_array_get(path, i);
        const char *singular = singular_of(path_step(path, i));
        if (json_is_integer(step) && !singular_of(path_step(path, i - 1)))
            continue;
        if (follows)
            buffer_add_text(out, ", ");
        follows = !singular || i + 1 == json_array_size(path);
        if (json_is_integer(step))
            buffer_add_number(out, json_integer_value(step) + 1);
        else if (follows)
            buffer_add_text(out, path_step(path, i));
        else
            buffer_format(out, "%s ", singular);
    }
}

/* "description of room hall", where the path ends in a field. */
void describe_field(const json_t *path, struct buffer *out)
{
    size_t last = json_array_size(path) - 1;
    if (json_array_size(path) < 2 || !*path_step(path, last) ||
        singular_of(path_step(path, last - 1))) {
        describe_path(path, out);
        return;
    }
    json_t *owner = json_copy((json_t *)path);
    json_array_remove(owner, last);
    buffer_format(out, "\"%s\" of ", path_step(path, last));
    describe_path(owner, out);
    json_decref(owner);
}

/* The loader's advice is for someone with a file in front of them. */
static void add_cause(const char *cause, struct buffer *out)
{
    static const char *const advice[][2] = {
        {NEW_KIND_ADVICE, "\"make\" makes a new kind"},
        {"no entry under \"rooms\" has that key", "\"dig\" makes a new room"},
        {"declare it under \"flags\", as world or player", "\"flag\" makes a new flag"},
        {"no entry under \"quests\" has that name", "\"edit quest\" makes a new quest"},
        {"add it to a room's \"contents\", or under \"place\"", "first \"stock\" one"},
        {"place one too", "first \"stock\" one"},
        {", here and on line ", ""},
        {"the one on line ", "an earlier one"},
    };
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        const char *found = strstr(cause, advice[i][0]);
        if (found) {
            const char *rest = found + strlen(advice[i][0]);
            buffer_format(out, "%.*s%s", (int)(found - cause), cause, advice[i][1]);
            cause = rest + strspn(rest, "0123456789");
        }
    }
    buffer_add_text(out, cause);
}

static bool is_hidden_name(const struct build_request *request, const char *name, size_t length)
{
    const char *file, *section;
    json_t *content, *entries;
    json_object_foreach (request->tree, file, content)
        json_object_foreach (content, section, entries)
            if (json_object_getn(entries, name, length))
                return !builder_may_see(request, request->builder,
                                        zone_of_file(request, request->tree, file));
    return false;
}

/* The loader guesses among all of the world's names, and so would give away another zone's. */
static void drop_hidden_guess(const struct build_request *request, struct buffer *text)
{
    static const char mark[] = "; did you mean \"";
    const char *guess = strstr(buffer_text(text), mark);
    if (!guess)
        return;
    const char *name = guess + strlen(mark);
    if (is_hidden_name(request, name, strcspn(name, "\"")))
        text->length = (size_t)(guess - text->data);
}

void reword_faults(const struct build_request *request, json_t *faults)
{
    for (size_t i = 0; i < json_array_size(faults); i++) {
        struct buffer text = {0};
        add_cause(text_in(json_array_get(faults, i), "text"), &text);
        drop_hidden_guess(request, &text);
        json_object_set_new(json_array_get(faults, i), "text", json_string(buffer_text(&text)));
        buffer_free(&text);
    }
}

void describe_faults(const json_t *faults, struct buffer *out)
{
    enum { MOST_SHOWN = 10 };
    size_t count = json_array_size(faults);
    for (size_t i = 0; i < count && i < MOST_SHOWN; i++) {
        const json_t *fault = json_array_get(faults, i);
        const json_t *line = json_object_get(fault, "line");
        buffer_add_text(out, "- ");
        describe_path(json_object_get(fault, "path"), out);
        if (line)
            buffer_format(out, ", line %d", (int)json_integer_value(line));
        buffer_format(out, ": %s\n", text_in(fault, "text"));
    }
    if (count > MOST_SHOWN)
        buffer_format(out, "...and %zu more.\n", count - MOST_SHOWN);
}

/* NULL if a key is no text, or is repeated. The parser has bounded the depth. */
// NOLINTNEXTLINE(misc-no-recursion)
static json_t *json_of(const struct node *node)
{
    if (node->type == NODE_NULL)
        return json_null();
    if (node->type == NODE_TEXT)
        return json_stringn(node->text, node->length);
    json_t *value = node->type == NODE_LIST ? json_array() : json_object();
    bool failed = false;
    for (size_t i = 0; i < node->length && !failed; i++) {
        const struct node *child = &node->children[i];
        if (node->type == NODE_LIST)
            failed = json_array_append_new(value, json_of(child));
        else if (child->type >= NODE_LIST || json_object_get(value, child->text))
            failed = true;
        else
            failed = json_object_set_new(value, child->text, json_of(&node->children[++i]));
    }
    if (!failed)
        return value;
    json_decref(value);
    return NULL;
}

json_t *parse_yaml(struct build_request *request, const char *text)
{
    enum { MOST_VALUES = 100000, MOST_BYTES = 4 * 1024 * 1024 };
    struct buffer faults = {0};
    struct reading reading = {.faults = {.text = &faults}};
    struct document document;
    document_start(&document, &reading);
    const struct source source = {"line", text, strlen(text)};
    const struct node *top = document_parse(&document, &source);
    json_t *value = NULL;
    if (!top)
        build_refuse(request, "That cannot be read as YAML. At line %s",
                     buffer_text(&faults) + strlen("line:"));
    else if (document.size.nodes > MOST_VALUES || document.size.bytes > MOST_BYTES)
        build_refuse(request, "That is too much, with its aliases spelt out.");
    else if (!(value = json_of(top)))
        build_refuse(request, "Each key must be a word, and be given once. Put quotes around a "
                              "text that starts with \"{\".");
    document_free(&document);
    buffer_free(&faults);
    return value;
}
