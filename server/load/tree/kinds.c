/* The section "kinds" of a world tree. Each entry says only how its kind differs from what it would
 * be without: a copy of its model, or for a built-in kind, what the program makes. */
#include "load/manifest/rules/spelling.h"
#include "load/tree/levels.h"
#include "load/tree/writing.h"

/* A kind, with its parts of the rulebook. */
struct subject {
    const struct kind *kind;
    json_t *habits, *topics; /* either may be NULL */
};

static bool same_text(const char *one, const char *other)
{
    return one == other || (one && other && !strcmp(one, other));
}

static struct subject subject_of(const struct tree_writer *writer, const struct kind *kind)
{
    /* A built-in kind that has yielded its name has no part. */
    if (!kind->own && world_kind(writer->world, kind->name) != kind)
        return (struct subject){.kind = kind};
    return (struct subject){
        kind, json_object_get(json_object_get(writer->rulebook, "habits"), kind->name),
        json_object_get(json_object_get(writer->rulebook, "topics"), kind->name)};
}

/* Only a new noun can take away an article, a plural or aliases. */
static void write_names(json_t *entry, const struct appearance *looks, struct appearance usual)
{
    if (!same_text(looks->noun, usual.noun) || (usual.article && !looks->article) ||
        (usual.plural && !looks->plural) || (usual.aliases && !looks->aliases)) {
        tree_set(entry, "noun", json_string(looks->noun));
        usual = (struct appearance){0};
    }
    if (looks->article && !same_text(looks->article, usual.article))
        tree_set(entry, "article", json_string(*looks->article ? looks->article : "none"));
    if (!same_text(looks->plural, usual.plural))
        tree_set(entry, "plural", json_string(looks->plural));
    if (!same_text(looks->aliases, usual.aliases))
        tree_set(entry, "aliases", json_string(looks->aliases));
}

/* A description or a greeting: its variants are among the habits, and its plain text is not. */
static void write_varying(json_t *entry, enum habit_field field, struct subject own,
                          struct subject usual, const char *plain, const char *usual_plain)
{
    const char *key = habit_keys[field];
    json_t *variants = json_object_get(own.habits, key);
    if (same_text(plain, usual_plain) &&
        values_are_same(variants, json_object_get(usual.habits, key)))
        return;
    json_t *value = variants ? json_copy(variants) : json_string(plain ? plain : "");
    if (variants && plain)
        json_array_append_new(value, json_string(plain));
    tree_set(entry, key, value);
}

json_t *tree_kind_list(const char *text)
{
    json_t *list = json_array();
    while (text && *text) {
        size_t length = strcspn(text, ",");
        json_array_append_new(list, json_stringn(text, length));
        text += length + strspn(text + length, ", ");
    }
    return list;
}

/* NULL if the two are the same. */
static json_t *write_parameter(const struct parameter *parameter, union parameter_value value,
                               union parameter_value usual)
{
    switch (parameter->type) {
    case PARAMETER_NUMBER:
        return value.number == usual.number ? NULL : json_integer(value.number);
    case PARAMETER_BOOLEAN:
        return value.number == usual.number ? NULL : json_boolean(value.number);
    case PARAMETER_KIND:
        if (value.kind == usual.kind || kinds_share_name(value.kind, usual.kind))
            return NULL;
        return json_string(value.kind ? value.kind->name : "none");
    case PARAMETER_TEXT:
        if (same_text(value.text, usual.text))
            return NULL;
        if (parameter->filter)
            return tree_kind_list(value.text);
        return json_string(value.text ? value.text : "");
    }
    return NULL;
}

static void write_parameters(json_t *entry, struct subject own, struct subject usual)
{
    for (size_t i = 0; i < own.kind->parameter_count; i++) {
        const struct parameter *parameter = own.kind->parameters[i];
        union parameter_value value = own.kind->values[i];
        if (!strcmp(parameter->name, habit_keys[HABIT_GREETING]))
            write_varying(entry, HABIT_GREETING, own, usual, value.text,
                          usual.kind->values[i].text);
        else
            tree_set(entry, parameter->name,
                     write_parameter(parameter, value, usual.kind->values[i]));
    }
}

/* `nothing` is how to say that it has none, where its model has. */
static void write_habit(json_t *entry, enum habit_field field, struct subject own,
                        struct subject usual, json_t *nothing)
{
    json_t *value = json_object_get(own.habits, habit_keys[field]);
    if (!values_are_same(value, json_object_get(usual.habits, habit_keys[field])))
        tree_set(entry, habit_keys[field], json_incref(value ? value : nothing));
    json_decref(nothing);
}

static void write_habits(json_t *entry, struct subject own, struct subject usual)
{
    if (!own.habits && !usual.habits)
        return;
    write_habit(entry, HABIT_MOVES, own, usual, json_string(movement_names[MOVES_STAY]));
    if (json_object_get(own.habits, habit_keys[HABIT_MOVES]))
        write_habit(entry, HABIT_ROOMS, own, usual, json_string("anywhere"));
    write_habit(entry, HABIT_LINES, own, usual, json_array());
}

/* What a kind inherits comes after its own topics, in its model's order. So its own are those up to
 * the last that could not have been inherited. */
static json_t *write_topics(struct subject own, struct subject usual)
{
    json_t *topics = json_object();
    json_t *inherited = json_object();
    void *next = json_object_iter(usual.topics);
    const char *words;
    json_t *answers;
    json_object_foreach (own.topics, words, answers) {
        while (next && strcmp(json_object_iter_key(next), words) != 0)
            next = json_object_iter_next(usual.topics, next);
        json_object_set(inherited, words, answers);
        if (next && json_equal(json_object_iter_value(next), answers))
            continue;
        json_object_update(topics, inherited);
        json_object_clear(inherited);
        next = json_object_iter(usual.topics);
    }
    json_decref(inherited);
    return unless_empty(topics);
}

static json_t *write_words(const struct kind *kind, const struct kind *usual)
{
    json_t *words = json_object();
    for (size_t i = 0; i < kind->event_count; i++)
        if (!same_text(kind->wordings[i], usual->wordings[i]))
            tree_set(words, kind->events[i]->name, json_string(kind->wordings[i]));
    return unless_empty(words);
}

/* `plain` is a world with only the built-in kinds, unchanged. */
static json_t *write_kind(struct tree_writer *writer, const struct kind *kind, struct world *plain)
{
    json_t *entry = json_object();
    struct subject own = subject_of(writer, kind);
    struct subject usual = {0};
    struct appearance looks;
    if (kind->own) {
        usual = subject_of(writer, kind->model ? kind->model
                                               : world_kind_of(writer->world, kind->behaviour));
        looks = (struct appearance){.noun = manifest_noun_from_name(plain, kind->name)};
        tree_set(entry, "like", json_string(usual.kind->name));
    } else {
        usual.kind = world_kind_of(plain, kind->behaviour);
        looks = usual.kind->appearance;
    }
    write_names(entry, &kind->appearance, looks);
    write_varying(entry, HABIT_DESCRIPTION, own, usual, kind->appearance.description,
                  usual.kind->appearance.description);
    write_parameters(entry, own, usual);
    write_habits(entry, own, usual);
    tree_set(entry, habit_keys[HABIT_TOPICS], write_topics(own, usual));
    tree_set(entry, "words", write_words(kind, usual.kind));
    /* An entry that changes nothing still gives the kind to its zone. */
    return kind->zone ? entry : unless_empty(entry);
}

void tree_write_kinds(struct tree_writer *writer)
{
    struct world *plain = world_new();
    struct plan *plan;
    adventure_add_stage(plain, &plan);
    adventure_reword(plain, writer->plan);
    for (size_t i = 0; i < writer->world->kind_count; i++) {
        const struct kind *kind = writer->world->kinds[i];
        if (kind->rules == &adventure_rules && !kind->retired)
            tree_put(writer, kind->zone, "kinds", kind->name, write_kind(writer, kind, plain));
    }
    world_release(plain);
}
