/* The section "quests", whose names flags.c has declared. */
#include "common/memory.h"
#include "load/manifest/rules/rules.h"

static const char *read_heading(struct manifest *manifest, const struct node *node,
                                const char *what)
{
    const char *text = document_line(&manifest->document, node, what);
    if (text && (!*text || strlen(text) > LONGEST_ROOM_NAME))
        MANIFEST_FAULT(manifest, node, "%s must be from 1 to %d bytes long", what,
                       LONGEST_ROOM_NAME);
    return text;
}

static void read_hints(struct manifest *manifest, const struct node *node, struct quest_step *step)
{
    size_t count = node_item_count(node);
    if (!count || !manifest_check_count(manifest, node, count, MOST_HINTS, "hints"))
        return;
    const char **hints = world_allocate(manifest_world(manifest), count, sizeof *hints);
    step->hints = hints;
    for (size_t i = 0; i < count; i++) {
        const char *hint = manifest_plain_prose(manifest, node_item(node, i), "a hint");
        if (hint)
            hints[step->hint_count++] = hint;
    }
}

static void read_step(struct manifest *manifest, const struct node *node, struct quest_step *step)
{
    enum { NAME, DONE, HINT };
    static const char *const keys[] = {"name", "done", "hint", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    if (!node_is_mapping(node)) {
        MANIFEST_FAULT(manifest, node,
                       "a step is written as in {name: Find the letter, done: has letter}");
        return;
    }
    if (!document_fields(document, node, "a step", keys, values) ||
        !document_require(document, node, values[NAME], keys[NAME]) ||
        !document_require(document, node, values[DONE], keys[DONE]))
        return;
    step->name = read_heading(manifest, values[NAME], "a step's name");
    read_hints(manifest, values[HINT], step);
    step->done = manifest_conditions(manifest, values[DONE], WITHOUT_CHANCE);
}

static void read_quest(struct manifest *manifest, struct pair entry, struct quest *quest)
{
    enum { TITLE, IF, STEPS, REWARD };
    static const char *const keys[] = {"title", "if", "steps", "reward", NULL};
    const struct node *values[COUNT_OF(keys)];
    if (!document_fields(&manifest->document, entry.value, "a quest", keys, values))
        return;
    quest->title = read_heading(manifest, values[TITLE], "a quest's title");
    if (!quest->title)
        quest->title = manifest_name_from_key(manifest, quest->name);
    quest->begins = manifest_conditions(manifest, values[IF], WITHOUT_CHANCE);
    quest->reward = manifest_effects(manifest, values[REWARD], quest->counter->zone);
    if (!quest->step_count)
        MANIFEST_FAULT(manifest, entry.key, "the quest \"%s\" needs at least one of \"steps\"",
                       quest->name);
    if (!manifest_check_count(manifest, values[STEPS], quest->step_count, MOST_QUEST_STEPS,
                              "steps"))
        return;
    struct quest_step *steps =
        world_allocate(manifest_world(manifest), quest->step_count, sizeof *steps);
    quest->steps = steps;
    for (size_t i = 0; i < quest->step_count; i++)
        read_step(manifest, node_item(values[STEPS], i), &steps[i]);
}

void manifest_read_quests(struct manifest *manifest)
{
    struct rulebook_draft *draft = manifest->rules;
    for (size_t i = 0; i < draft->rulebook->quest_count; i++)
        if (draft->quests[i].name)
            read_quest(manifest, draft->quest_entries[i], &draft->quests[i]);
}
