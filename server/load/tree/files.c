/* A tree as the files that a person would have written: the same world, in fewer words. */
#include <ctype.h>
#include <strings.h>

#include "common/memory.h"
#include "load/manifest/exits.h"
#include "load/tree/tree.h"
#include "load/tree/yaml_write.h"

static bool has_only(const json_t *object, const char *key)
{
    return json_object_size(object) == 1 && json_object_get(object, key);
}

/* {"to": "hall"} becomes "hall". */
static void unwrap_members(json_t *object, const char *only_key)
{
    const char *key;
    json_t *member;
    json_object_foreach (object, key, member)
        if (has_only(member, only_key))
            json_object_iter_set(object, json_object_key_to_iter(key),
                                 json_object_get(member, only_key));
}

/* The name of the room's exit to `key`, if it has just one; else NULL. */
static const char *only_exit_to(const json_t *room, const char *key)
{
    const char *found = NULL;
    const char *name;
    json_t *exit;
    json_object_foreach (json_object_get(room, "exits"), name, exit) {
        if (strcmp(json_string_value(json_object_get(exit, "to")), key) != 0)
            continue;
        if (found || json_object_get(exit, "one_way"))
            return NULL;
        found = name;
    }
    return found;
}

/* Where two rooms of one file are joined by just one way, the later need not repeat its door, nor
 * write a side that comes by itself. `earlier` has the rooms before this one. */
static void shorten_ways_back(const json_t *earlier, const char *key, json_t *room)
{
    json_t *exits = json_object_get(room, "exits");
    const char *name;
    json_t *exit;
    void *spare;
    json_object_foreach_safe(exits, spare, name, exit)
    {
        const char *to = json_string_value(json_object_get(exit, "to"));
        const char *back = only_exit_to(json_object_get(earlier, to), key);
        if (!back || !only_exit_to(room, to))
            continue;
        for (size_t i = 0; i < COUNT_OF(door_keys); i++)
            json_object_del(exit, door_keys[i]);
        int32_t direction = standard_exit_from_word(back);
        if (has_only(exit, "to") && direction != NO_DIRECTION &&
            standard_exit_from_word(name) == standard_exit_opposite(direction))
            json_object_del(exits, name);
    }
    if (!json_object_size(exits))
        json_object_del(room, "exits");
}

static void shorten_rooms(json_t *rooms)
{
    json_t *earlier = json_object();
    const char *key;
    json_t *room;
    json_object_foreach (rooms, key, room) {
        shorten_ways_back(earlier, key, room);
        json_object_set(earlier, key, room);
    }
    json_decref(earlier);
    json_object_foreach (rooms, key, room)
        unwrap_members(json_object_get(room, "exits"), "to");
}

/* A list of one text, under these keys, is that text. But a room may be called "anywhere". */
static void unwrap_lists(json_t *object)
{
    static const char *const keys[] = {"when", "after", "in", "if", "done", "hint"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const json_t *list = json_object_get(object, keys[i]);
        json_t *item = json_array_get(list, 0);
        if (json_array_size(list) == 1 && json_is_string(item) &&
            strcasecmp(json_string_value(item), "anywhere") != 0)
            json_object_set(object, keys[i], item);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void unwrap_all_lists(json_t *value)
{
    unwrap_lists(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        unwrap_all_lists(json_array_get(value, i));
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member)
        unwrap_all_lists(member);
}

/* The text of an answer that only tells, unless that could be taken for an effect; or NULL. */
static json_t *plain_answer(const json_t *answer)
{
    const json_t *effects = json_object_get(answer, "then");
    json_t *text = json_object_get(json_array_get(effects, 0), "tell");
    if (!has_only(answer, "then") || json_array_size(effects) != 1 || !json_string_length(text))
        return NULL;
    const char *words = json_string_value(text);
    if (isalnum((unsigned char)words[strlen(words) - 1]) || words[strcspn(words, ": ")] == ':')
        return NULL;
    return text;
}

static void shorten_topics(json_t *topics)
{
    const char *words;
    json_t *answers;
    json_object_foreach (topics, words, answers) {
        for (size_t i = 0; i < json_array_size(answers); i++)
            json_array_set(answers, i, plain_answer(json_array_get(answers, i)));
        if (json_array_size(answers) == 1)
            json_object_iter_set(topics, json_object_key_to_iter(words),
                                 json_array_get(answers, 0));
    }
}

static json_t *write_manifest(const json_t *original)
{
    json_t *file = json_deep_copy(original);
    shorten_rooms(json_object_get(file, "rooms"));
    unwrap_members(json_object_get(file, "flags"), "scope");
    const char *name;
    json_t *kind;
    json_object_foreach (json_object_get(file, "kinds"), name, kind)
        shorten_topics(json_object_get(kind, "topics"));
    unwrap_all_lists(file);
    struct buffer yaml = {0};
    yaml_write(file, &yaml);
    json_t *text = json_stringn(yaml.data, yaml.length);
    buffer_free(&yaml);
    json_decref(file);
    return text;
}

json_t *tree_to_files(json_t *tree)
{
    json_t *files = json_object();
    const char *name;
    json_t *file;
    json_object_foreach (tree, name, file)
        json_object_set_new(files, name,
                            json_is_string(file) ? json_incref(file) : write_manifest(file));
    return files;
}
