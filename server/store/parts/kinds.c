/* The world's own kinds, and the built-in ones that it has changed. Only what differs from the
 * behaviour's defaults is stored, so the rest follows the program. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "sim/wording.h"
#include "store/parts/sections.h"

/* Each zone's blocks start at a number of their own, so that a new kind shifts no other zone's. */
enum { KINDS_PER_BLOCK = 64, BLOCKS_PER_ZONE = 64 };

static const struct {
    const char *key;
    size_t offset;
    enum text_form form;
} looks[] = {
    {"noun", offsetof(struct appearance, noun), TEXT_LINE},
    {"article", offsetof(struct appearance, article), TEXT_LINE},
    {"plural", offsetof(struct appearance, plural), TEXT_LINE},
    {"aliases", offsetof(struct appearance, aliases), TEXT_LINE},
    {"description", offsetof(struct appearance, description), TEXT_PROSE},
};

static const char **look_of(struct appearance *appearance, size_t look)
{
    return (const char **)((char *)appearance + looks[look].offset);
}

/* Sets `key` to the text, or to null for none, unless it is the same as `usual`. */
static void set_if_unusual(json_t *object, const char *key, const char *text, const char *usual)
{
    if (text == usual || (text && usual && !strcmp(text, usual)))
        return;
    json_object_set_new(object, key, text ? json_string(text) : json_null());
}

static bool read_text_or_null(struct part_reader *reader, json_t *value, enum text_form form,
                              const char *what, const char **text)
{
    *text = NULL;
    if (json_is_null(value))
        return true;
    return reader_unpack(reader, value, "s", text) && reader_keep_text(reader, text, form, what);
}

static json_t *write_appearance(const struct kind *kind)
{
    struct appearance appearance = kind->appearance;
    struct appearance usual = kind->behaviour->appearance;
    if (!usual.noun)
        usual.noun = kind->behaviour->name;
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        set_if_unusual(object, looks[i].key, *look_of(&appearance, i), *look_of(&usual, i));
    return unless_empty(object);
}

static bool read_appearance(struct part_reader *reader, struct kind *kind, const char *key,
                            json_t *value)
{
    size_t look = 0;
    while (look < COUNT_OF(looks) && strcmp(looks[look].key, key) != 0)
        look++;
    if (look == COUNT_OF(looks))
        return reader_refuse(reader, "no appearance has \"%.60s\"", key);
    if (!read_text_or_null(reader, value, looks[look].form, "an appearance",
                           look_of(&kind->appearance, look)))
        return false;
    if (!kind->appearance.noun || !*kind->appearance.noun)
        return reader_refuse(reader, "\"%s\" has no noun", kind->name);
    return true;
}

static json_t *write_parameters(const struct kind *kind)
{
    json_t *object = json_object();
    for (size_t i = 0; i < kind->parameter_count; i++) {
        const struct parameter *parameter = kind->parameters[i];
        union parameter_value value = kind->values[i];
        if (parameter->type == PARAMETER_TEXT)
            set_if_unusual(object, parameter->name, value.text, NULL);
        else if (parameter->type == PARAMETER_KIND)
            set_if_unusual(object, parameter->name, kind_name(value.kind), parameter->kind);
        else if (value.number != parameter->initial)
            json_object_set_new(object, parameter->name, json_integer(value.number));
    }
    return unless_empty(object);
}

/* Whether the value is allowed is asked later, since that may depend on other kinds. */
static bool read_parameter(struct part_reader *reader, struct kind *kind, const char *key,
                           json_t *value)
{
    int index = kind_parameter(kind, key);
    if (index < 0)
        return reader_refuse(reader, "\"%s\" has no parameter \"%.60s\"", kind->name, key);
    union parameter_value *result = &kind->values[index];
    enum parameter_type type = kind->parameters[index]->type;
    if (type == PARAMETER_TEXT)
        return read_text_or_null(reader, value, TEXT_PROSE, "a parameter", &result->text);
    if (type != PARAMETER_KIND) {
        result->number = json_integer_value(value);
        return reader_unpack(reader, value, "I", &(json_int_t){0});
    }
    const char *name;
    if (!read_text_or_null(reader, value, TEXT_LINE, "a parameter", &name))
        return false;
    result->kind = name ? world_kind(reader->world, name) : NULL;
    if (name && !result->kind)
        return reader_refuse(reader, "there is no kind \"%.60s\"", name);
    return true;
}

static bool check_parameter(struct part_reader *reader, struct kind *kind, const char *key,
                            json_t *value)
{
    (void)value;
    int index = kind_parameter(kind, key);
    if (!parameter_allows(kind->parameters[index], kind->values[index]))
        return reader_refuse(reader, "the \"%s\" of \"%s\" is not allowed", key, kind->name);
    return true;
}

static json_t *write_wordings(const struct kind *kind)
{
    json_t *object = json_object();
    for (size_t i = 0; i < kind->event_count; i++)
        set_if_unusual(object, kind->events[i]->name, kind->wordings[i], kind->events[i]->wording);
    return unless_empty(object);
}

static bool read_wording(struct part_reader *reader, struct kind *kind, const char *key,
                         json_t *value)
{
    int index = kind_event(kind, key);
    const char *wording;
    if (index < 0)
        return reader_refuse(reader, "\"%s\" has no event \"%.60s\"", kind->name, key);
    if (!reader_unpack(reader, value, "s", &wording) ||
        !reader_keep_text(reader, &wording, TEXT_PROSE, "a wording"))
        return false;
    struct buffer cause = {0};
    bool sound = wording_check(wording, &cause);
    if (sound)
        kind->wordings[index] = wording;
    else
        reader_refuse(reader, "the wording \"%s\" of \"%s\" is wrong: %s", key, kind->name,
                      buffer_text(&cause));
    buffer_free(&cause);
    return sound;
}

void kinds_write(struct world_image *image, const struct world *world)
{
    json_t *list = json_array();
    int64_t block = 0;
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        json_t *entry =
            json_pack("{ss ss* so* so* so* so*}", "name", kind->name, "behaviour",
                      kind->own ? kind->behaviour->name : NULL, "retired",
                      kind->retired ? json_true() : NULL, "appearance", write_appearance(kind),
                      "parameters", write_parameters(kind), "wordings", write_wordings(kind));
        bool is_stored = json_object_size(entry) > 1;
        int64_t zone_start = kind->own ? (int64_t)kind->zone * BLOCKS_PER_ZONE : 0;
        if (is_stored && (json_array_size(list) == KINDS_PER_BLOCK || block < zone_start)) {
            image_add_json(image, "kinds", block, list);
            block = MAX(block + 1, zone_start);
            list = json_array();
        }
        if (is_stored)
            json_array_append(list, entry);
        json_decref(entry);
    }
    image_add_json(image, "kinds", block, list);
}

/* One kind of the list. */
struct entry {
    struct kind *kind;
    json_t *appearance, *parameters, *wordings;
};

static bool add_own_kind(struct part_reader *reader, const char *name, const char *behaviour,
                         struct kind **kind)
{
    if (!reader_keep_text(reader, &name, TEXT_WORD, "a kind's name"))
        return false;
    const struct kind *model = world_default_kind(reader->world, behaviour);
    const struct kind *namesake = world_kind(reader->world, name);
    if (!model || !model_kinds.accepts(model))
        return reader_refuse(reader, "\"%.60s\" is not %s", behaviour, object_kinds.name);
    if (namesake && (namesake->own || !namesake->behaviour->yields_name))
        return reader_refuse(reader, "the name \"%s\" is used twice", name);
    *kind = world_add_kind(reader->world, name, model);
    return true;
}

static bool declare(struct part_reader *reader, json_t *value, struct entry *entry)
{
    const char *name, *behaviour = NULL;
    int retired = false;
    if (!reader_unpack(reader, value, "{ss s?s s?b s?o s?o s?o}", "name", &name, "behaviour",
                       &behaviour, "retired", &retired, "appearance", &entry->appearance,
                       "parameters", &entry->parameters, "wordings", &entry->wordings))
        return false;
    if (!behaviour)
        entry->kind = world_default_kind(reader->world, name);
    else if (!add_own_kind(reader, name, behaviour, &entry->kind))
        return false;
    if (!entry->kind || (retired && !behaviour))
        return reader_refuse(reader, "there is no kind \"%.60s\"", name);
    entry->kind->retired = retired;
    return true;
}

typedef bool member_reader(struct part_reader *reader, struct kind *kind, const char *key,
                           json_t *value);

static bool read_members(struct part_reader *reader, struct kind *kind, json_t *object,
                         member_reader *read)
{
    if (object && !json_is_object(object))
        return reader_refuse(reader, "\"%s\" has a part that is not a JSON object", kind->name);
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        if (!read(reader, kind, key, value))
            return false;
    return true;
}

static bool read_list(struct part_reader *reader, json_t *list, struct entry *entries)
{
    size_t count = json_array_size(list);
    /* All are made first: from models that are still unchanged, and so that any can name any. */
    for (size_t i = 0; i < count; i++)
        if (!declare(reader, json_array_get(list, i), &entries[i]))
            return false;
    if (reader->world->kind_count > MOST_KINDS)
        return reader_refuse(reader, "there are more kinds than the limit of %d", MOST_KINDS);
    for (const struct entry *entry = entries; entry < entries + count; entry++)
        if (!read_members(reader, entry->kind, entry->appearance, read_appearance) ||
            !read_members(reader, entry->kind, entry->parameters, read_parameter) ||
            !read_members(reader, entry->kind, entry->wordings, read_wording))
            return false;
    for (const struct entry *entry = entries; entry < entries + count; entry++)
        if (!read_members(reader, entry->kind, entry->parameters, check_parameter))
            return false;
    if (kinds_count_keys(reader->world) > MOST_KEY_KINDS)
        return reader_refuse(reader, "there are more kinds of key than the limit of %d",
                             MOST_KEY_KINDS);
    return true;
}

struct gathering {
    struct part_reader *reader;
    json_t *list;
};

static bool gather_block(void *context, const struct world_part *part)
{
    struct gathering *gathering = context;
    struct part_reader *reader = gathering->reader;
    json_t *block = reader_parse(reader, part);
    bool sound = block && reader_expect_list(reader, block, "kinds",
                                             MOST_KINDS - json_array_size(gathering->list));
    if (sound && part->block && !json_array_size(block))
        sound = reader_refuse(reader, "an empty block is out of place");
    json_array_extend(gathering->list, block);
    json_decref(block);
    return sound;
}

bool kinds_read(struct part_reader *reader)
{
    struct gathering gathering = {reader, json_array()};
    bool read = reader_each_block(reader, "kinds", gather_block, &gathering);
    struct entry *entries = memory_new(json_array_size(gathering.list), sizeof *entries);
    read = read && read_list(reader, gathering.list, entries);
    free(entries);
    json_decref(gathering.list);
    return read;
}
