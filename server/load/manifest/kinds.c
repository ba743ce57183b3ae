/* The section "kinds": changes to the kinds that a world has, and new ones made like them. */
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "games/adventure/adventure.h"
#include "load/manifest/manifest.h"
#include "sim/wording.h"

enum field { LIKE, NOUN, ARTICLE, PLURAL, ALIASES, DESCRIPTION, WORDS, FIRST_PARAMETER };
enum { LONGEST_NOUN = 80 };

static const char *const fixed_keys[] = {"like",    "noun",        "article", "plural",
                                         "aliases", "description", "words"};

/* Keys known only at run time, and room for their values. */
struct fields {
    const char **keys;
    const yaml_node_t **values;
};

static struct fields fields_new(size_t count)
{
    return (struct fields){memory_new(count + 1, sizeof(char *)),
                           memory_new(count, sizeof(yaml_node_t *))};
}

static void fields_read(struct manifest *manifest, struct fields *fields, const yaml_node_t *node,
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

static void read_words(struct manifest *manifest, struct kind *kind, const yaml_node_t *node)
{
    const struct event_type *events = kind->behaviour->events;
    size_t count = 0;
    while (events && events[count].name)
        count++;
    struct fields fields = fields_new(count);
    for (size_t i = 0; i < count; i++)
        fields.keys[i] = events[i].name;
    fields_read(manifest, &fields, node, "words of", kind);
    for (size_t i = 0; i < count; i++) {
        const char *wording = document_prose(&manifest->document, fields.values[i], events[i].name);
        struct buffer cause = {0};
        if (wording && !wording_check(wording, &cause))
            MANIFEST_FAULT(manifest, fields.values[i], "%s", buffer_text(&cause));
        else if (wording)
            kind->wordings[i] = wording;
        buffer_free(&cause);
    }
    fields_free(&fields);
}

static bool is_food(const struct kind *kind)
{
    return behaviour_parameter(kind->behaviour, "nourishment") >= 0;
}

static void read_parameter(struct manifest *manifest, struct kind *kind, size_t index,
                           const yaml_node_t *node)
{
    static const struct role role_food = {"a kind of food", is_food};
    const struct parameter *parameter = &kind->behaviour->parameters[index];
    if (parameter->kind) {
        /* Whatever is not a key is handed out during play, so it must not be one, nor the goal. */
        const struct role *role = strcmp(parameter->name, "key") ? &role_food : &role_key;
        bool keyless = role == &role_key && node_says(node, "none");
        const struct kind *named = keyless ? NULL : manifest_kind(manifest, node, role);
        if (named || keyless)
            kind->parameters[index].kind = named;
        return;
    }
    bool any = !parameter->least && !parameter->most;
    document_number(&manifest->document, node, parameter->name, any ? INT32_MIN : parameter->least,
                    any ? INT32_MAX : parameter->most, &kind->parameters[index].number);
}

static void read_short_text(struct manifest *manifest, const yaml_node_t *node, enum field field,
                            const char **text)
{
    const char *read = document_line(&manifest->document, node, fixed_keys[field]);
    if (read && ((!*read && field != ARTICLE) || strlen(read) > LONGEST_NOUN))
        MANIFEST_FAULT(manifest, node, "\"%s\" must be from 1 to %d bytes long", fixed_keys[field],
                       LONGEST_NOUN);
    else if (read)
        *text = read;
}

static void read_aliases(struct manifest *manifest, const yaml_node_t *node, const char **aliases)
{
    struct buffer joined = {0};
    for (size_t i = 0; i < document_item_count(node) && joined.length <= LONGEST_TEXT; i++) {
        const char *alias = document_word(&manifest->document,
                                          document_item(&manifest->document, node, i), "an alias");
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
                            const yaml_node_t *const *values)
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
    const char *description =
        document_line(&manifest->document, values[DESCRIPTION], "description");
    if (description)
        appearance->description = description;
}

static void read_kind(struct manifest *manifest, struct kind *kind, const yaml_node_t *node)
{
    size_t count = behaviour_parameter_count(kind->behaviour);
    struct fields fields = fields_new(FIRST_PARAMETER + count);
    memcpy(fields.keys, fixed_keys, sizeof fixed_keys);
    for (size_t i = 0; i < count; i++)
        fields.keys[FIRST_PARAMETER + i] = kind->behaviour->parameters[i].name;
    fields_read(manifest, &fields, node, "kind", kind);
    read_appearance(manifest, &kind->appearance, fields.values);
    read_words(manifest, kind, fields.values[WORDS]);
    for (size_t i = 0; i < count; i++)
        read_parameter(manifest, kind, i, fields.values[FIRST_PARAMETER + i]);
    fields_free(&fields);
}

/* The value of "like", which must be known before the other keys are. */
static const yaml_node_t *find_model(struct document *document, const yaml_node_t *node)
{
    size_t count = node->type == YAML_MAPPING_NODE ? document_pair_count(document, node, "") : 0;
    for (size_t i = 0; i < count; i++) {
        struct pair pair = document_pair(document, node, i);
        if (node_says(pair.key, fixed_keys[LIKE]))
            return pair.value;
    }
    return NULL;
}

/* One entry of the section. */
struct entry {
    struct kind *kind; /* NULL after a fault */
    const struct kind *model;
    struct pair pair;
};

static bool is_changeable(const struct kind *kind)
{
    return kind->behaviour == adventure_rules.player ||
           rules_have(&adventure_rules, kind->behaviour);
}

static void declare(struct manifest *manifest, struct entry *entry, const char *name)
{
    static const struct role role_known = {"a kind (a new one needs \"like\")", is_changeable};
    struct world *world = manifest_world(manifest);
    const yaml_node_t *key = entry->pair.key;
    const yaml_node_t *like = find_model(&manifest->document, entry->pair.value);
    if (!like) {
        entry->kind = manifest_kind(manifest, key, &role_known);
        return;
    }
    entry->model = manifest_kind(manifest, like, &role_piece);
    if (world_kind(world, name))
        MANIFEST_FAULT(manifest, key,
                       "there is a kind \"%s\" already; choose another name, or leave out \"like\" "
                       "to change it",
                       name);
    else if (entry->model && manifest_check_name(manifest, key, name))
        entry->kind = world_add_kind(world, name, entry->model);
}

static bool is_repeated(struct manifest *manifest, const struct entry *entries, size_t index,
                        const char *name)
{
    for (size_t i = 0; i < index; i++) {
        if (entries[i].kind && !strcasecmp(entries[i].kind->name, name)) {
            MANIFEST_FAULT(manifest, entries[index].pair.key,
                           "the kind \"%s\" is given twice, here and on line %zu", name,
                           node_line(entries[i].pair.key));
            return true;
        }
    }
    return false;
}

/* Copies the model as it is now, with the changes made to it since the kind was declared. */
static void take_after(struct world *world, struct kind *kind, const struct kind *model)
{
    const struct behaviour *behaviour = kind->behaviour;
    memcpy(kind->parameters, model->parameters,
           behaviour_parameter_count(behaviour) * sizeof *kind->parameters);
    for (size_t i = 0; behaviour->events && behaviour->events[i].name; i++)
        kind->wordings[i] = model->wordings[i];
    char *noun = world_copy_text(world, kind->name, strlen(kind->name));
    for (char *gap = noun; (gap = strchr(gap, '_'));)
        *gap = ' ';
    kind->appearance = model->appearance;
    rename_appearance(&kind->appearance, noun);
}

void manifest_read_kinds(struct manifest *manifest, const yaml_node_t *section)
{
    struct world *world = manifest_world(manifest);
    size_t count = document_pair_count(&manifest->document, section, "\"kinds\"");
    if (count > MOST_MANIFEST_KINDS) {
        MANIFEST_FAULT(manifest, section, "there are more kinds than the limit of %d",
                       MOST_MANIFEST_KINDS);
        return;
    }
    /* All are declared first, so that a box can name a key that comes after it. */
    struct entry *entries = memory_new(count, sizeof *entries);
    for (size_t i = 0; i < count; i++) {
        entries[i].pair = document_pair(&manifest->document, section, i);
        const char *name = document_word(&manifest->document, entries[i].pair.key, "a kind's name");
        if (name && !is_repeated(manifest, entries, i, name))
            declare(manifest, &entries[i], name);
    }
    for (size_t i = 0; i < count; i++)
        if (entries[i].kind && !entries[i].model)
            read_kind(manifest, entries[i].kind, entries[i].pair.value);
    for (size_t i = 0; i < count; i++) {
        if (entries[i].kind && entries[i].model) {
            take_after(world, entries[i].kind, entries[i].model);
            read_kind(manifest, entries[i].kind, entries[i].pair.value);
        }
    }
    free(entries);
}
