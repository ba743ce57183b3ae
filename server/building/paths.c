/* Values in a tree, and how their places are put to a builder. */
#include "building/internal.h"
#include "common/memory.h"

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
