/* The section "kinds": changes to the kinds that a world has, and new ones made like them. */
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "games/adventure/adventure.h"
#include "load/manifest/rules/rules.h"
#include "sim/wording.h"

enum field {
    LIKE,
    NOUN,
    ARTICLE,
    PLURAL,
    ALIASES,
    WORDS,
    FIRST_HABIT,
    FIRST_PARAMETER = FIRST_HABIT + HABIT_FIELDS
};

static const char *const fixed_keys[] = {"like", "noun", "article", "plural", "aliases", "words"};

/* One entry of the section. */
struct entry {
    struct kind *kind; /* NULL after a fault */
    const struct kind *model;
    struct pair pair;
};

/* Keys known only at run time, and room for their values. */
struct fields {
    const char **keys;
    const struct node **values;
};

static struct fields fields_new(size_t count)
{
    return (struct fields){memory_new(count + 1, sizeof(char *)),
                           memory_new(count, sizeof(struct node *))};
}

static void fields_read(struct manifest *manifest, struct fields *fields, const struct node *node,
                        const char *part, const struct kind *kind)
{
    struct buffer what = {0};
    buffer_format(&what, "the %s \"%s\"", part, kind->name);
    document_fields(&manifest->document, node, buffer_text(&what), fields->keys, fields->values);
    buffer_free(&what);
}

static void fields_free(struct fields *fields)
{
    free(fields->keys);
    free(fields->values);
}

static void read_words(struct manifest *manifest, struct kind *kind, const struct node *node)
{
    size_t count = kind->event_count;
    struct fields fields = fields_new(count);
    for (size_t i = 0; i < count; i++)
        fields.keys[i] = kind->events[i]->name;
    fields_read(manifest, &fields, node, "words of", kind);
    for (size_t i = 0; i < count; i++) {
        const char *wording = document_prose(&manifest->document, fields.values[i], fields.keys[i]);
        struct buffer cause = {0};
        if (wording && !wording_check(wording, &cause))
            MANIFEST_FAULT(manifest, fields.values[i], "%s", buffer_text(&cause));
        else if (wording)
            kind->wordings[i] = wording;
        buffer_free(&cause);
    }
    fields_free(&fields);
}

static void read_kind_parameter(struct manifest *manifest, const struct kind_filter *filter,
                                const struct node *node, const struct kind **value)
{
    if (filter->optional && node_says(node, "none")) {
        *value = NULL;
        return;
    }
    const struct kind *named = manifest_kind(manifest, node, filter);
    if (named)
        *value = named;
}

static void read_parameter(struct manifest *manifest, const struct parameter *parameter,
                           const struct node *node, union parameter_value *value)
{
    struct document *document = &manifest->document;
    bool any_number = !parameter->least && !parameter->most;
    bool truth;
    switch (parameter->type) {
    case PARAMETER_NUMBER:
        document_number(document, node, parameter->name, any_number ? INT32_MIN : parameter->least,
                        any_number ? INT32_MAX : parameter->most, &value->number);
        break;
    case PARAMETER_BOOLEAN:
        if (document_boolean(document, node, parameter->name, &truth))
            value->number = truth;
        break;
    case PARAMETER_KIND:
        read_kind_parameter(manifest, parameter->filter, node, &value->kind);
        break;
    case PARAMETER_TEXT:
        if (parameter->filter)
            value->text = manifest_kind_list(manifest, node, parameter->filter);
        else
            value->text = document_prose(document, node, parameter->name);
        if (value->text && !*value->text)
            value->text = NULL;
        break;
    }
}

static void read_short_text(struct manifest *manifest, const struct node *node, enum field field,
                            const char **text)
{
    const char *read = document_line(&manifest->document, node, fixed_keys[field]);
    if (read && ((!*read && field != ARTICLE) || strlen(read) > LONGEST_NOUN))
        MANIFEST_FAULT(manifest, node, "\"%s\" must be from 1 to %d bytes long", fixed_keys[field],
                       LONGEST_NOUN);
    else if (read)
        *text = read;
}

static void read_aliases(struct manifest *manifest, const struct node *node, const char **aliases)
{
    struct buffer joined = {0};
    for (size_t i = 0; i < node_item_count(node) && joined.length <= LONGEST_TEXT; i++) {
        const char *alias = document_word(&manifest->document, node_item(node, i), "an alias");
        buffer_format(&joined, "%s ", alias ? alias : "");
    }
    for (char *comma = buffer_text(&joined); (comma = strchr(comma, ','));)
        *comma = ' ';
    if (joined.length > LONGEST_TEXT)
        MANIFEST_FAULT(manifest, node, "the aliases are longer than the limit of %d bytes",
                       LONGEST_TEXT);
    else if (node)
        *aliases = reading_keep_text(manifest->document.reading, joined.data, joined.length);
    buffer_free(&joined);
}

/* A new noun leaves behind the article, plural and aliases that went with the old one. */
static void rename_appearance(struct appearance *appearance, const char *noun)
{
    *appearance = (struct appearance){.noun = noun, .description = appearance->description};
}

static void read_appearance(struct manifest *manifest, struct appearance *appearance,
                            const struct node *const *values)
{
    const char *noun = NULL;
    read_short_text(manifest, values[NOUN], NOUN, &noun);
    if (noun)
        rename_appearance(appearance, noun);
    read_short_text(manifest, values[ARTICLE], ARTICLE, &appearance->article);
    if (node_says(values[ARTICLE], "none"))
        appearance->article = "";
    read_short_text(manifest, values[PLURAL], PLURAL, &appearance->plural);
    read_aliases(manifest, values[ALIASES], &appearance->aliases);
    const struct node *description = values[FIRST_HABIT + HABIT_DESCRIPTION];
    if (description)
        appearance->description = manifest_plain_text(manifest, description, "description");
}

/* Its variants name flags, so they are among the habits. */
static void read_plain_greeting(struct manifest *manifest, struct kind *kind,
                                const struct node *node)
{
    int index = kind_parameter(kind, habit_keys[HABIT_GREETING]);
    if (node && index >= 0)
        kind->values[index].text = manifest_plain_text(manifest, node, habit_keys[HABIT_GREETING]);
}

static void read_kind(struct manifest *manifest, const struct entry *entry)
{
    struct kind *kind = entry->kind;
    kind->zone = manifest_zone_of(manifest, entry->pair.key);
    size_t count = kind->parameter_count;
    struct fields fields = fields_new(FIRST_PARAMETER + count + 1);
    memcpy(fields.keys, fixed_keys, sizeof fixed_keys);
    memcpy(fields.keys + FIRST_HABIT, habit_keys, HABIT_FIELDS * sizeof *habit_keys);
    for (size_t i = 0; i < count; i++)
        fields.keys[FIRST_PARAMETER + i] = kind->parameters[i]->name;
    /* It is the natural thing to try, so it gets an answer of its own. */
    const struct node *contents = node_field(entry->pair.value, "contents");
    if (contents) {
        fields.keys[FIRST_PARAMETER + count] = "contents";
        MANIFEST_FAULT(manifest, contents,
                       "only a room has \"contents\"; to start something in a container, write "
                       "place: [{kind: KIND, inside: %s}]",
                       kind->name);
    }
    fields_read(manifest, &fields, entry->pair.value, "kind", kind);
    manifest_check_outfit(manifest, entry->pair.value, kind);
    read_appearance(manifest, &kind->appearance, fields.values);
    read_words(manifest, kind, fields.values[WORDS]);
    struct written_habits habits = {.entry = entry->pair.key, .kind = kind, .model = entry->model};
    for (size_t i = 0; i < HABIT_FIELDS; i++) {
        /* A behaviour may have a number of the same name, which is never a mapping. */
        const struct node *value = fields.values[FIRST_HABIT + i];
        int namesake = kind_parameter(kind, habit_keys[i]);
        if (namesake >= 0 && i != HABIT_GREETING && !node_is_mapping(value))
            fields.values[FIRST_PARAMETER + (size_t)namesake] = value;
        else
            habits.values[i] = value;
    }
    manifest_note_habits(manifest, habits);
    read_plain_greeting(manifest, kind, habits.values[HABIT_GREETING]);
    for (size_t i = 0; i < count; i++)
        if (fields.values[FIRST_PARAMETER + i])
            read_parameter(manifest, kind->parameters[i], fields.values[FIRST_PARAMETER + i],
                           &kind->values[i]);
    fields_free(&fields);
}

static bool is_changeable(const struct kind *kind)
{
    return kind->rules == &adventure_rules;
}

static bool is_name_taken(const struct world *world, const char *name)
{
    const struct kind *kind = world_kind(world, name);
    return kind && (kind->own || !kind->behaviour->yields_name);
}

/* The kind that "like" names, which must be declared before `entries[index]` is. */
static const struct kind *read_model(struct manifest *manifest, const struct node *like,
                                     const struct entry *entries, size_t index, size_t count)
{
    const char *name = document_word(&manifest->document, like, object_kinds.name);
    if (!name)
        return NULL;
    bool is_known = world_kind(manifest_world(manifest), name);
    for (size_t i = index + 1; i < count && !is_known; i++) {
        if (node_says(entries[i].pair.key, name)) {
            MANIFEST_FAULT(manifest, like,
                           "the kind \"%s\" is made later, %s; move it above this one", name,
                           ORIGIN_LABEL(node_origin(entries[i].pair.key), node_origin(like)));
            return NULL;
        }
    }
    return manifest_kind_called(manifest, like, name, &model_kinds,
                                "a plain one is like \"thing\" or \"character\"");
}

static void declare(struct manifest *manifest, struct entry *entries, size_t index, size_t count)
{
    static const struct kind_filter known_kinds = {.name = "a kind (a new one needs \"like\")",
                                                   .accepts = is_changeable};
    struct world *world = manifest_world(manifest);
    struct entry *entry = &entries[index];
    const struct node *key = entry->pair.key;
    const struct node *like = node_field(entry->pair.value, fixed_keys[LIKE]);
    if (!like) {
        entry->kind = manifest_kind_called(manifest, key, key->text, &known_kinds, NULL);
        return;
    }
    entry->model = read_model(manifest, like, entries, index, count);
    if (is_name_taken(world, key->text))
        MANIFEST_FAULT(manifest, key,
                       "there is a kind \"%s\" already; choose another name, or leave out \"like\" "
                       "to change it",
                       key->text);
    else if (entry->model && manifest_check_name(manifest, key, "the name", key->text))
        entry->kind = world_add_kind(world, key->text, entry->model);
}

/* `declared` has the index of each entry that has a kind. */
static bool is_repeated(struct manifest *manifest, const struct entry *entries, size_t index,
                        const char *name, const struct name_index *declared)
{
    int32_t earlier = name_index_find(declared, name);
    if (earlier == NAME_UNKNOWN)
        return false;
    const struct node *key = entries[index].pair.key;
    MANIFEST_FAULT(manifest, key, "the kind \"%s\" is given twice, here and %s", name,
                   ORIGIN_LABEL(node_origin(entries[earlier].pair.key), node_origin(key)));
    return true;
}

static void declare_all(struct manifest *manifest, struct entry *entries, size_t count)
{
    struct name_index *declared = name_index_new();
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++) {
        const char *name = document_word(&manifest->document, entries[i].pair.key, "a kind's name");
        if (!name)
            continue;
        if (!is_repeated(manifest, entries, i, name, declared))
            declare(manifest, entries, i, count);
        name_index_add(entries[i].kind ? declared : manifest->unmade_kinds, name, (int32_t)i);
    }
    name_index_free(declared);
}

const char *manifest_noun_from_name(struct world *world, const char *name)
{
    char *noun = world_copy_text(world, name, strlen(name));
    for (char *gap = noun; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return noun;
}

/* Copies the model as it is now, with the changes made to it since the kind was declared. */
static void take_after(struct world *world, struct kind *kind, const struct kind *model)
{
    world_copy_kind(world, kind, model);
    kind->model = model->own ? model : NULL;
    rename_appearance(&kind->appearance, manifest_noun_from_name(world, kind->name));
}

bool manifest_read_kinds(struct manifest *manifest)
{
    size_t earlier_faults = manifest_fault_count(manifest);
    struct world *world = manifest_world(manifest);
    size_t count;
    struct pair *pairs = manifest_entries(manifest, SECTION_KINDS, MOST_MANIFEST_KINDS, &count);
    bool is_whole = manifest_fault_count(manifest) == earlier_faults;
    manifest->unmade_kinds = name_index_new();
    struct entry *entries = memory_new(count, sizeof *entries);
    for (size_t i = 0; i < count; i++)
        entries[i].pair = pairs[i];
    free(pairs);
    /* All are declared first, so that a box can name a key that comes after it. */
    declare_all(manifest, entries, count);
    /* The order in which the built-in kinds are changed must make no difference to the world. */
    for (size_t k = 0; k < world->kind_count && !world->kinds[k]->own; k++)
        for (size_t i = 0; i < count; i++)
            if (entries[i].kind == world->kinds[k])
                read_kind(manifest, &entries[i]);
    for (size_t i = 0; i < count; i++) {
        if (entries[i].kind && entries[i].model) {
            take_after(world, entries[i].kind, entries[i].model);
            read_kind(manifest, &entries[i]);
        }
    }
    free(entries);
    if (kinds_count_keys(world) > MOST_KEY_KINDS) {
        MANIFEST_FAULT(manifest, manifest->files[0].top,
                       "there are more kinds of key than the limit of %d", MOST_KEY_KINDS);
        return false;
    }
    return is_whole;
}
