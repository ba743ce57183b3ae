/* Puts the loader's faults to a builder, who has no files, and may not see every zone. */
#include <stdlib.h>

#include "building/internal.h"
#include "common/memory.h"
#include "load/faults.h"
#include "load/manifest/manifest.h"
#include "sim/layout.h"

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

/* The name is the key of an entry in some section, or else may be what a room is called. */
static bool is_hidden_name(const struct build_request *request, const char *name)
{
    const char *file, *section;
    json_t *content, *entries;
    json_object_foreach (request->tree, file, content)
        json_object_foreach (content, section, entries)
            if (json_object_get(entries, name))
                return !builder_may_see(request, request->builder,
                                        zone_of_file(request, request->tree, file));
    const struct rooms *rooms = world_rooms(request->world);
    int32_t room = rooms_find(rooms, name);
    return room != NO_ROOM && !builder_may_see(request, request->builder, room_zone(rooms, room));
}

/* The loader guesses among all of the world's names, and so would give away another zone's. */
static void drop_hidden_guess(const struct build_request *request, struct buffer *text)
{
    static const char mark[] = "; did you mean \"";
    const char *guess = strstr(buffer_text(text), mark);
    if (!guess)
        return;
    char *name = memory_copy_text(guess + strlen(mark));
    char *end = strrchr(name, '"');
    if (end)
        *end = '\0';
    if (is_hidden_name(request, name))
        text->length = (size_t)(guess - text->data);
    free(name);
}

static bool is_being_removed(const struct build_request *request, const char *name)
{
    const char *file, *section;
    json_t *content, *entries;
    json_object_foreach (request->tree, file, content) {
        const json_t *edited = json_object_get(request->edited, file);
        json_object_foreach (content, section, entries)
            if (edited && json_object_get(entries, name) &&
                !json_object_get(json_object_get(edited, section), name))
                return true;
    }
    return false;
}

/* To the loader, what the request removes is just an unknown name. False if this fault is not about
 * such a name. */
static bool add_still_used(const struct build_request *request, const json_t *fault,
                           struct buffer *out)
{
    const char *cause = text_in(fault, "text");
    const char *end = strstr(cause, "\" is not a");
    if (*cause != '"' || !end || end == cause)
        return false;
    struct buffer name = {0};
    buffer_add(&name, cause + 1, (size_t)(end - cause - 1));
    bool is_removed = is_being_removed(request, buffer_text(&name));
    const json_t *path = json_object_get(fault, "path");
    bool is_stock = !strcmp(path_step(path, 1), "place") || !strcmp(path_step(path, 3), "contents");
    if (is_removed)
        buffer_format(out, "\"%s\" is still %s first", buffer_text(&name),
                      is_stock ? "stocked; \"unstock\" it" : "used here; change this");
    buffer_free(&name);
    return is_removed;
}

void reword_faults(const struct build_request *request, json_t *faults)
{
    for (size_t i = 0; i < json_array_size(faults); i++) {
        struct buffer text = {0};
        if (!add_still_used(request, json_array_get(faults, i), &text))
            add_cause(text_in(json_array_get(faults, i), "text"), &text);
        drop_hidden_guess(request, &text);
        json_object_set_new(json_array_get(faults, i), "text", json_string(buffer_text(&text)));
        buffer_free(&text);
    }
}

/* The loader stops after so many, and one of those that it lists then stands for all the rest. */
static bool is_cut_short(const json_t *faults)
{
    for (size_t i = 0; i < json_array_size(faults); i++)
        if (!strncmp(text_in(json_array_get(faults, i), "text"), MORE_FAULTS, strlen(MORE_FAULTS)))
            return true;
    return false;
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
        buffer_format(out, "...and %s%zu more.\n", is_cut_short(faults) ? "at least " : "",
                      count - MOST_SHOWN);
}

/* One fault that names only the file stands for all those in a private zone of somebody else's.
 * Takes the reference. */
static json_t *hide_private_faults(const struct build_request *request, json_t *faults)
{
    json_t *shown = json_array();
    int32_t last_hidden = NO_ZONE;
    for (size_t i = 0; i < json_array_size(faults); i++) {
        json_t *fault = json_array_get(faults, i);
        const char *file = path_step(json_object_get(fault, "path"), 0);
        int32_t zone = zone_of_file(request, request->tree, file);
        if (zone == NO_ZONE || !zone_at(request, zone)->is_private || may_edit(request, zone)) {
            json_array_append(shown, fault);
        } else if (zone != last_hidden) {
            json_array_append_new(shown,
                                  json_pack("{s[s] ss}", "path", zone_file(request, zone), "text",
                                            "this private zone relies on what you would change; "
                                            "ask its builders or an admin"));
            last_hidden = zone;
        }
    }
    json_decref(faults);
    return shown;
}

bool refuse_faults(struct build_request *request, json_t *faults)
{
    faults = hide_private_faults(request, faults);
    build_refuse(request, "Nothing has changed, because:\n");
    reword_faults(request, faults);
    describe_faults(faults, &request->text);
    const char *yaml = asked_text(request, "yaml");
    if (*yaml == '{' && strstr(buffer_text(&request->text), "is not a key of"))
        buffer_add_text(&request->text, "On one line, a text that has a comma needs quotes.\n");
    json_object_set_new(request->reply, "faults", faults);
    return false;
}
