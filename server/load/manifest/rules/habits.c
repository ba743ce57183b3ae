/* What a kind's entry says of its changing description, its topics, its moves and its lines. */
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/rules/rules.h"

const char *const habit_keys[] = {"description", "topics", "moves", "greeting",
                                  "rooms",       "lines",  NULL};
const char *const movement_names[] = {"stay", "wander", "patrol", "follow", NULL};

void manifest_note_habits(struct manifest *manifest, struct written_habits written)
{
    const struct node *const *values = written.values;
    if (values[HABIT_TOPICS] && !kind_hooks(written.kind)->talk)
        MANIFEST_FAULT(manifest, values[HABIT_TOPICS],
                       "only a character can have \"topics\"; for a thing, write a rule");
    for (size_t key = HABIT_MOVES; key < HABIT_FIELDS; key++)
        if (values[key] && !kind_has(written.kind, TRAIT_HABITS))
            MANIFEST_FAULT(manifest, values[key], "only a kind like \"character\" can have \"%s\"",
                           habit_keys[key]);
    struct rulebook_draft *draft = manifest->rules;
    draft->habits =
        memory_grow(draft->habits, draft->habit_count, &draft->habit_capacity, sizeof written);
    draft->habits[draft->habit_count++] = written;
}

/* Gives the topic a phrase for each of its words. */
static void add_phrases(struct manifest *manifest, const struct node *node, struct rule *topic)
{
    struct world *world = manifest_world(manifest);
    struct phrase phrases[LONGEST_PHRASE / 2 + 1];
    struct buffer words = {0};
    struct buffer text = {0};
    buffer_add_text(&words, topic->topic_words);
    topic->phrase_count = 0;
    for (char *rest = buffer_text(&words); *rest;) {
        words_skip_article(&rest);
        const char *word = text_take_word(&rest);
        /* The name keeps its article: "You can ask about the will." */
        if (!topic->topic)
            topic->topic = world_copy_text(world, topic->topic_words,
                                           (size_t)(word - words.data) + strlen(word));
        buffer_clear(&text);
        buffer_format(&text, "ask %s about %s", topic->topic_of->name, word);
        topic->phrase_count += manifest_phrase(manifest, node, topic->zone,
                                               world_copy_text(world, text.data, text.length),
                                               &phrases[topic->phrase_count]);
    }
    topic->phrases = manifest_keep(manifest, phrases, topic->phrase_count, sizeof *phrases);
    buffer_free(&words);
    buffer_free(&text);
}

/* A text, or a rule without "when". `topic` has all that the answers to one topic share. */
static bool read_answer(struct manifest *manifest, const struct node *node, struct rule topic)
{
    static const char *const keys[] = {RULE_KEYS, "secret", NULL};
    const struct node *values[COUNT_OF(keys)] = {[RULE_THEN] = node};
    if (node_is_mapping(node) && !node_is_slot(node) &&
        !document_fields(&manifest->document, node, "a topic", keys, values))
        return true;
    document_boolean(&manifest->document, values[RULE_FIELDS], "secret", &topic.is_secret);
    manifest_read_rule_body(manifest, node, values, &topic);
    return manifest_add_rule(manifest, node, topic);
}

/* Returns false at the limit. */
static bool read_topic(struct manifest *manifest, const struct kind *kind, struct pair pair,
                       struct name_index *names)
{
    struct buffer words = {0};
    struct rule topic = {.trigger = TRIGGER_WHEN, .topic_of = kind, .zone = kind->zone};
    if (manifest_names(manifest, pair.key, "a topic's words", &words))
        topic.topic_words = world_copy_text(manifest_world(manifest), words.data, words.length);
    buffer_free(&words);
    if (!topic.topic_words)
        return true;
    add_phrases(manifest, pair.key, &topic);
    int32_t earlier = name_index_add(names, topic.topic, (int32_t)pair.key->line);
    if (earlier != NAME_UNKNOWN)
        MANIFEST_FAULT(manifest, pair.key,
                       "the topic \"%s\" is given twice, here and on line %d; list its answers "
                       "under one",
                       topic.topic, earlier);
    if (!node_item_count(pair.value))
        MANIFEST_FAULT(manifest, pair.key, "the topic \"%s\" has no answer", topic.topic);
    for (size_t i = 0; i < node_item_count(pair.value); i++)
        if (!read_answer(manifest, node_item(pair.value, i), topic))
            return false;
    return true;
}

/* A kind's own topics come first, and take the place of its model's of the same name. */
static void read_topics(struct manifest *manifest, struct written_habits *written,
                        const struct written_habits *model)
{
    struct rulebook_draft *draft = manifest->rules;
    const struct node *node = written->values[HABIT_TOPICS];
    struct name_index *names = name_index_new();
    size_t count = document_pair_count(&manifest->document, node, "\"topics\"");
    bool fits = true;
    written->first_topic = draft->rule_count;
    for (size_t i = 0; i < count && fits && !manifest_is_hopeless(manifest); i++)
        if (document_check_comma(&manifest->document, node, i, "a topic"))
            fits = read_topic(manifest, written->kind, node_pair(node, i), names);
    for (size_t i = model->first_topic; i < model->end_topic && fits; i++) {
        struct rule topic = draft->rules[i];
        if (manifest_is_hopeless(manifest) || name_index_find(names, topic.topic) != NAME_UNKNOWN)
            continue;
        topic.topic_of = written->kind;
        topic.zone = topic.effects.zone = written->kind->zone;
        add_phrases(manifest, written->entry, &topic);
        fits = manifest_add_rule(manifest, written->entry, topic);
    }
    written->end_topic = draft->rule_count;
    name_index_free(names);
}

static void read_lines(struct manifest *manifest, const struct node *node, struct habits *habits)
{
    size_t count = node_item_count(node);
    if (!node || !manifest_check_count(manifest, node, count, MOST_LINES, "lines"))
        return;
    const char **lines = world_allocate(manifest_world(manifest), count, sizeof *lines);
    for (size_t i = 0; i < count; i++)
        lines[i] = manifest_wording(manifest, node_item(node, i), "a line");
    habits->lines = lines;
    habits->line_count = count;
}

static void read_movement(struct manifest *manifest, const struct node *const *values,
                          struct habits *habits)
{
    const struct node *moves = values[HABIT_MOVES];
    const struct node *rooms = values[HABIT_ROOMS];
    int movement = document_choice(&manifest->document, moves, "a way to move", movement_names);
    if (moves ? movement < 0 : !rooms)
        return;
    if (moves)
        habits->movement = (enum movement)movement;
    if (rooms || habits->movement == MOVES_STAY)
        habits->rooms = manifest_room_list(manifest, rooms, &habits->room_count);
    if (rooms && habits->movement == MOVES_STAY)
        MANIFEST_FAULT(manifest, rooms,
                       "\"rooms\" is for a character that \"moves\"; to put one in a room, add it "
                       "to the room's \"contents\"");
    else if (habits->movement == MOVES_PATROL && habits->room_count < 2)
        MANIFEST_FAULT(manifest, rooms ? rooms : moves,
                       "a patrol needs at least two \"rooms\", as in [hall, library]");
}

void manifest_read_habits(struct manifest *manifest)
{
    struct rulebook_draft *draft = manifest->rules;
    struct rulebook *rulebook = draft->rulebook;
    struct world *world = manifest_world(manifest);
    struct habits *all = world_allocate(world, draft->habit_count, sizeof *all);
    rulebook->habits = all;
    rulebook->habits_by_kind = world_allocate(world, world->kind_count, sizeof all);
    rulebook->kind_count = world->kind_count;
    static const struct written_habits none;
    const struct written_habits **by_kind = memory_new(world->kind_count, sizeof *by_kind);
    for (size_t i = 0; i < draft->habit_count && !manifest_is_hopeless(manifest); i++) {
        struct written_habits *written = &draft->habits[i];
        const struct habits *inherited = rulebook_habits(rulebook, written->model);
        struct habits habits = inherited ? *inherited : (struct habits){0};
        habits.kind = written->kind;
        if (written->values[HABIT_DESCRIPTION])
            habits.descriptions = manifest_variants(manifest, written->values[HABIT_DESCRIPTION]);
        if (written->values[HABIT_GREETING])
            habits.greetings = manifest_variants(manifest, written->values[HABIT_GREETING]);
        read_movement(manifest, written->values, &habits);
        read_lines(manifest, written->values[HABIT_LINES], &habits);
        const struct written_habits *model = written->model ? by_kind[written->model->index] : NULL;
        read_topics(manifest, written, model ? model : &none);
        by_kind[written->kind->index] = written;
        if (habits.descriptions.count || habits.greetings.count || habits.movement != MOVES_STAY ||
            habits.line_count) {
            rulebook->habits_by_kind[habits.kind->index] = &all[rulebook->habit_count];
            all[rulebook->habit_count++] = habits;
        }
    }
    free(by_kind);
}
