/* Edits of any value in the tree, by its path. */
#include <strings.h>

#include "building/internal.h"
#include "load/manifest/exits.h"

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

/* NULL after a refusal. */
static json_t *parse_yaml(struct build_request *request, const char *text)
{
    enum { MOST_VALUES = 100000, MOST_MEGABYTES = 4 };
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
    else if (document.size.nodes > MOST_VALUES || document.size.bytes > MOST_MEGABYTES << 20)
        build_refuse(
            request,
            "With its aliases spelt out, that is more than the limit of %d values or %d MB.",
            MOST_VALUES, MOST_MEGABYTES);
    else if (!(value = json_of(top)))
        build_refuse(request, "Each key must be a word, and be given once. Put quotes around a "
                              "text that starts with \"{\".");
    document_free(&document);
    buffer_free(&faults);
    return value;
}

/* Sets `*value` to a new reference, or to NULL for none. */
static bool take_value(struct build_request *request, json_t **value)
{
    *value = json_incref(json_object_get(request->asked, "value"));
    if (!*value && json_object_get(request->asked, "yaml")) {
        *value = parse_yaml(request, asked_text(request, "yaml"));
        if (!*value)
            return false;
    }
    if (json_is_null(*value))
        *value = NULL;
    return true;
}

static bool refuse_stale(struct build_request *request, json_t *conflicts)
{
    build_refuse(request, "Nothing has changed, because someone has since changed ");
    describe_field(json_object_get(json_array_get(conflicts, 0), "path"), &request->text);
    buffer_add_char(&request->text, '.');
    json_object_set_new(request->reply, "conflicts", conflicts);
    return false;
}

bool check_before(struct build_request *request, json_t *path, json_t *found)
{
    json_t *before = json_object_get(request->asked, "before");
    if (!before || json_equal(before, found ? found : json_null()))
        return true;
    return refuse_stale(
        request, json_pack("[{sO sO sO*}]", "path", path, "expected", before, "found", found));
}

static bool check_own(struct build_request *request, const json_t *path)
{
    return check_may_edit(request, zone_of_file(request, request->tree, path_step(path, 0)));
}

/* The exit that the path leads to or into, if the world has it. */
static const struct exit *exit_at(const struct build_request *request, const json_t *path)
{
    const struct rooms *rooms = world_rooms(request->world);
    if (strcmp(path_step(path, 1), "rooms") != 0 || strcmp(path_step(path, 3), "exits") != 0)
        return NULL;
    int32_t room = rooms_find(rooms, path_step(path, 2));
    return room == NO_ROOM ? NULL : room_exit_called(rooms, room, path_step(path, 4));
}

/* A door is on both sides of its exit, so a change to one side is made to the other too. */
static bool put_on_both_sides(struct build_request *request, json_t *path, json_t *value)
{
    const struct exit *exit = exit_at(request, path);
    for (const char *const *field = door_keys; exit && field < door_keys + DOOR_FIELDS; field++) {
        if (json_array_size(path) == 5 && value)
            put_door_field(request, exit, *field, json_incref(json_object_get(value, *field)));
        else if (json_array_size(path) == 6 && !strcmp(path_step(path, 5), *field))
            put_door_field(request, exit, *field, json_incref(value));
    }
    return put_value(request, json_incref(path), json_incref(value));
}

static bool say_what_changed(struct build_request *request, const char *verb, const json_t *path)
{
    struct buffer place = {0};
    describe_field(path, &place);
    build_did(request, "%s %s", verb, buffer_text(&place));
    buffer_free(&place);
    return true;
}

static bool set_at(struct build_request *request, json_t *path, json_t *value)
{
    bool exists = value_at(request->tree, path);
    if (exists && asked_flag(request, "new")) {
        build_refuse(request, "The world has the ");
        describe_path(path, &request->text);
        buffer_add_text(&request->text, " already. Choose another name.");
        return false;
    }
    if (!check_own(request, path) || !check_before(request, path, value_at(request->tree, path)))
        return false;
    if (!exists && !value) {
        build_refuse(request, "There is nothing to remove at ");
        describe_path(path, &request->text);
        buffer_add_char(&request->text, '.');
        return false;
    }
    if (!put_on_both_sides(request, path, value))
        return false;
    const char *verb = "set";
    if (!value)
        verb = "removed";
    else if (!exists && json_array_size(path) == 3)
        verb = "made";
    return say_what_changed(request, verb, path);
}

bool edit_set(struct build_request *request)
{
    json_t *value = NULL;
    json_t *path = find_path(request);
    bool is_set = path && take_value(request, &value) && set_at(request, path, value);
    json_decref(value);
    json_decref(path);
    return is_set;
}

/* A rule that does not say where it applies is for the room that it was typed in. */
static json_t *with_room(const struct build_request *request, json_t *item)
{
    json_t *copy = json_copy(item);
    if (*asked_text(request, "in") && !json_object_get(copy, "in"))
        json_object_set(copy, "in", json_object_get(request->asked, "in"));
    else if (!strcasecmp(text_in(copy, "in"), "anywhere"))
        json_object_del(copy, "in");
    return copy;
}

static bool add_at(struct build_request *request, json_t *path, json_t *value)
{
    if (!value)
        return build_refuse(request, "There is nothing to add.");
    size_t count = json_is_array(value) ? json_array_size(value) : 1;
    size_t first = json_array_size(value_at(request->tree, path));
    for (size_t i = 0; i < count; i++) {
        json_t *place = json_copy(path);
        json_array_append_new(place, json_integer((json_int_t)first + (json_int_t)i));
        json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        if (!put_value(request, place, with_room(request, item)))
            return false;
    }
    if (count != 1)
        return say_what_changed(request, "added to", path);
    json_array_append_new(path, json_integer((json_int_t)first));
    return say_what_changed(request, "added", path);
}

bool edit_add(struct build_request *request)
{
    json_t *value = NULL;
    json_t *path = find_path(request);
    bool is_added = path && check_own(request, path) && take_value(request, &value) &&
                    add_at(request, path, value);
    json_decref(value);
    json_decref(path);
    return is_added;
}

bool patch_edited(struct build_request *request, json_t *changes, bool backwards)
{
    json_t *conflicts = json_array();
    json_decref(request->edited);
    request->edited = json_copy(request->tree);
    if (!tree_patch(request->edited, changes, backwards, conflicts))
        return refuse_stale(request, conflicts);
    json_decref(conflicts);
    return true;
}

static bool only_moves_rooms(const json_t *changes)
{
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *path = json_object_get(json_array_get(changes, i), "path");
        if (strcmp(path_step(path, 1), "rooms") != 0 || strcmp(path_step(path, 3), "at") != 0)
            return false;
    }
    return true;
}

bool edit_patch(struct build_request *request)
{
    enum { MOST_CHANGES = 1000 };
    json_t *changes = json_object_get(request->asked, "changes");
    size_t count = json_array_size(changes);
    if (!count || count > MOST_CHANGES)
        return build_refuse(request, "A patch has from 1 to %d changes.", MOST_CHANGES);
    /* Before anything is compared, or a conflict would show what another's zone holds. */
    for (size_t i = 0; i < count; i++)
        if (!check_own(request, json_object_get(json_array_get(changes, i), "path")))
            return false;
    const json_t *first = json_object_get(json_array_get(changes, 0), "path");
    int32_t zone = zone_of_file(request, request->tree, path_step(first, 0));
    if (zone != NO_ZONE)
        request->zone = zone_at(request, zone)->name;
    if (!patch_edited(request, changes, false))
        return false;
    if (only_moves_rooms(changes))
        return build_did(request, "placed %s%s on the map", path_step(first, 2),
                         count > 1 ? " and other rooms" : "");
    if (count == 1)
        return say_what_changed(request, "changed", first);
    return build_did(request, "changed %zu things at once", count);
}
