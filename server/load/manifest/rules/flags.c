/* The section "flags", and the names and counters of the quests. */
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "load/manifest/rules/rules.h"

static void read_scope(struct manifest *manifest, const struct node *node, struct flag *flag)
{
    static const char *const scopes[] = {"world", "player", NULL};
    bool unused;
    if (node_says(node, "counter"))
        MANIFEST_FAULT(manifest, node, "a counter is written {scope: player, counter: true}");
    else if (node->type == NODE_NULL || node_is_boolean(node, &unused) || node_says(node, "0"))
        MANIFEST_FAULT(manifest, node,
                       "say whose flag \"%s\" is, \"world\" or \"player\"; every flag starts clear",
                       flag->name);
    else
        flag->of_player = document_choice(&manifest->document, node, "a flag's scope", scopes) > 0;
}

static void read_flag(struct manifest *manifest, const struct node *node, struct flag *flag)
{
    enum { SCOPE, COUNTER, LASTS, COMES_BACK };
    static const char *const keys[] = {"scope", "counter", "lasts", "comes_back", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    if (!node_is_mapping(node)) {
        read_scope(manifest, node, flag);
        return;
    }
    if (!document_fields(document, node, "a flag", keys, values) ||
        !document_require(document, node, values[SCOPE], keys[SCOPE]))
        return;
    read_scope(manifest, values[SCOPE], flag);
    document_boolean(document, values[COUNTER], keys[COUNTER], &flag->is_counter);
    flag->lasts = manifest_seconds(manifest, values[LASTS], "\"lasts\"");
    flag->comes_back_is_given =
        document_boolean(document, values[COMES_BACK], keys[COMES_BACK], &flag->comes_back);
    if (flag->comes_back && flag->of_player)
        MANIFEST_FAULT(manifest, values[COMES_BACK],
                       "only a world's flag comes back; each player has a \"%s\" of their own",
                       flag->name);
}

/* Gives the entry the number `index` in `names`. Returns its name, or NULL after a fault. */
static const char *declare(struct manifest *manifest, const char *what, struct name_index *names,
                           const struct pair *entries, size_t index)
{
    const struct node *key = entries[index].key;
    const char *name = document_word(&manifest->document, key, "a name");
    if (!name || !manifest_check_name(manifest, key, what, name))
        return NULL;
    if (node_says(key, "not") || node_says(key, "and") || node_says(key, "or")) {
        MANIFEST_FAULT(manifest, key, "%s \"%s\" needs another name; conditions use that word",
                       what, name);
        return NULL;
    }
    int32_t earlier = name_index_add(names, name, (int32_t)index);
    if (earlier == NAME_UNKNOWN)
        return world_copy_text(manifest_world(manifest), name, strlen(name));
    MANIFEST_FAULT(manifest, key, "%s \"%s\" is given twice, here and %s", what, name,
                   ORIGIN_LABEL(node_origin(entries[earlier].key), node_origin(key)));
    return NULL;
}

static struct flag *add_flag(struct manifest *manifest, const char *name, const struct node *key)
{
    struct rulebook *rulebook = manifest->rules->rulebook;
    struct flag *flag = &rulebook->flags[rulebook->flag_count];
    *flag = (struct flag){.name = name,
                          .index = (int32_t)rulebook->flag_count++,
                          .zone = manifest_zone_of(manifest, key),
                          .file = manifest_file_name(manifest, key),
                          .line = key->line};
    return flag;
}

/* "done QUEST" must know how many steps it has before they can be read. */
static void declare_quest(struct manifest *manifest, size_t index)
{
    struct rulebook_draft *draft = manifest->rules;
    struct pair entry = draft->quest_entries[index];
    struct quest *quest = &draft->quests[index];
    quest->name = declare(manifest, "the quest", draft->quest_names, draft->quest_entries, index);
    if (!quest->name)
        return;
    char name[LONGEST_VARIABLE_NAME];
    snprintf(name, sizeof name, QUEST_PREFIX "%s", quest->name);
    struct flag *counter =
        add_flag(manifest, manifest_keep(manifest, name, strlen(name) + 1, 1), entry.key);
    counter->of_player = counter->is_counter = true;
    quest->counter = counter;
    quest->step_count = node_item_count(node_field(entry.value, "steps"));
    quest->file = counter->file;
    quest->line = counter->line;
}

bool manifest_read_flags(struct manifest *manifest)
{
    size_t earlier_faults = manifest_fault_count(manifest);
    struct world *world = manifest_world(manifest);
    struct rulebook_draft *draft = manifest->rules = memory_new(1, sizeof *draft);
    struct rulebook *rulebook = draft->rulebook = world_allocate(world, 1, sizeof *rulebook);
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_FLAGS, MOST_FLAGS, &count);
    draft->quest_entries =
        manifest_entries(manifest, SECTION_QUESTS, MOST_QUESTS, &rulebook->quest_count);
    bool is_whole = manifest_fault_count(manifest) == earlier_faults;
    draft->flag_names = name_index_new();
    draft->quest_names = name_index_new();
    rulebook->flags = world_allocate(world, count + rulebook->quest_count, sizeof(struct flag));
    rulebook->quests = draft->quests =
        world_allocate(world, rulebook->quest_count, sizeof *draft->quests);
    for (size_t i = 0; i < count; i++) {
        const char *name = declare(manifest, "the flag", draft->flag_names, entries, i);
        struct flag *flag = add_flag(manifest, name ? name : "", entries[i].key);
        if (name)
            read_flag(manifest, entries[i].value, flag);
    }
    for (size_t i = 0; i < rulebook->quest_count; i++)
        declare_quest(manifest, i);
    free(entries);
    return is_whole;
}

const struct flag *manifest_flag(struct manifest *manifest, const struct node *node,
                                 const char *name)
{
    const struct rulebook_draft *draft = manifest->rules;
    const struct rulebook *rulebook = draft->rulebook;
    int32_t index = name_index_find(draft->flag_names, name);
    if (index != NAME_UNKNOWN)
        return &rulebook->flags[index];
    struct nearest nearest = {.typed = name};
    const char *advice = "declare it under \"flags\", as world or player";
    const struct kind *kind = world_kind(manifest_world(manifest), name);
    if (name_index_find(draft->quest_names, name) != NAME_UNKNOWN)
        advice =
            "it is a quest, which moves on by its steps, and is tested with \"done\" before it";
    else if (kind && kind->own)
        advice = "it is a kind, which is tested with \"has\" or \"here\" before it";
    for (size_t i = 0; i < rulebook->flag_count && !manifest_is_hopeless(manifest); i++)
        if (!flag_is_quest(&rulebook->flags[i]))
            nearest_offer(&nearest, rulebook->flags[i].name);
    document_suggest(&manifest->document, node, "a flag", &nearest, advice);
    return NULL;
}

const struct quest *manifest_quest(struct manifest *manifest, const struct node *node,
                                   const char *name)
{
    const struct rulebook_draft *draft = manifest->rules;
    int32_t index = name_index_find(draft->quest_names, name);
    if (index != NAME_UNKNOWN)
        return &draft->quests[index];
    struct nearest nearest = {.typed = name};
    for (size_t i = 0; i < draft->rulebook->quest_count; i++)
        if (draft->quests[i].name)
            nearest_offer(&nearest, draft->quests[i].name);
    document_suggest(&manifest->document, node, "a quest", &nearest,
                     "no entry under \"quests\" has that name");
    return NULL;
}
