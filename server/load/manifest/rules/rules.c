/* The section "rules", and the rulebook as a whole. */
#include "load/manifest/rules/rules.h"
#include "games/adventure/modules/rules/rule_index.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/modules/rules/phrase.h"

#define TRIGGER_KEYS "when", "after", "every"
enum { TRIGGER_COUNT = TRIGGER_EVERY + 1 };
const char *const trigger_keys[] = {TRIGGER_KEYS};

static void warn_of_slips(struct manifest *manifest, const struct node *node,
                          const struct phrase *phrase)
{
    struct faults *warnings = manifest->document.reading->warnings;
    for (size_t i = 0; warnings && !faults_are_full(warnings) && i < phrase->term_count; i++) {
        const char *meant = phrase_near_miss(manifest->rules->vocabulary, phrase, i);
        if (meant)
            fault_at(warnings, node_origin(node),
                     "warning: \"%s\" names no kind or scenery, so players would have to type "
                     "just that; did you mean \"%s\"?",
                     phrase->terms[i].word, meant);
    }
}

bool manifest_phrase(struct manifest *manifest, const struct node *node, int32_t zone,
                     const char *text, struct phrase *phrase)
{
    struct buffer cause = {0};
    struct rulebook_draft *draft = manifest->rules;
    if (!draft->vocabulary)
        draft->vocabulary = vocabulary_new(manifest_world(manifest));
    vocabulary_set_zone(draft->vocabulary, zone);
    bool compiled = phrase_compile(draft->vocabulary, text, phrase, &cause);
    if (compiled)
        warn_of_slips(manifest, node, phrase);
    else
        MANIFEST_FAULT(manifest, node, "%s", buffer_text(&cause));
    buffer_free(&cause);
    return compiled;
}

static void read_phrases(struct manifest *manifest, const struct node *node, struct rule *rule)
{
    size_t count = node_item_count(node);
    if (!count)
        MANIFEST_FAULT(manifest, node, "list at least one phrase, such as \"pull lever\"");
    if (!manifest_check_count(manifest, node, count, MOST_PHRASES, "phrases"))
        return;
    struct phrase *phrases = world_allocate(manifest_world(manifest), count, sizeof *phrases);
    rule->phrases = phrases;
    for (size_t i = 0; i < count; i++) {
        const struct node *item = node_item(node, i);
        const char *text = document_line(&manifest->document, item, "a phrase");
        struct phrase *phrase = &phrases[rule->phrase_count];
        if (text && (!*text || strlen(text) > LONGEST_PHRASE))
            MANIFEST_FAULT(manifest, item, "a phrase must be from 1 to %d bytes long",
                           LONGEST_PHRASE);
        else if (text && manifest_phrase(manifest, item, rule->zone, text, phrase))
            rule->phrase_count++;
        if (phrase->form == PHRASE_ENTER && rule->trigger == TRIGGER_WHEN)
            MANIFEST_FAULT(manifest, item,
                           "nothing can run in place of entering; write \"after: enter\", or give "
                           "the exit an \"if\"");
    }
}

void manifest_read_rule_body(struct manifest *manifest, const struct node *node,
                             const struct node *const values[RULE_FIELDS], struct rule *rule)
{
    size_t earlier_faults = manifest_fault_count(manifest);
    rule->file = manifest_file_name(manifest, node);
    rule->line = node->line;
    rule->rooms = manifest_room_list(manifest, values[RULE_IN], &rule->room_count);
    rule->conditions = manifest_conditions(manifest, values[RULE_IF], WITH_CHANCE);
    rule->effects = manifest_effects(manifest, values[RULE_THEN], rule->zone);
    const struct node *refusal = values[RULE_ELSE];
    if (refusal && refusal->type != NODE_TEXT && !node_is_slot(refusal))
        MANIFEST_FAULT(manifest, refusal,
                       "\"else\" is only a text to tell the player; for other effects, write a "
                       "second rule after this one");
    else
        rule->refusal = manifest_wording(manifest, refusal, "\"else\"");
    if (!values[RULE_THEN] && refusal)
        MANIFEST_FAULT(manifest, node,
                       "\"then\" is missing here; a rule that only stops something turns its "
                       "\"if\" round with \"not\", and says why in \"then\"");
    else
        document_require(&manifest->document, node, values[RULE_THEN], "then");
    if (manifest_fault_count(manifest) > earlier_faults)
        return;
    manifest_imply_conditions(manifest, node, rule);
    if (refusal && !rule->conditions.count)
        MANIFEST_FAULT(manifest, refusal,
                       "\"else\" is told when \"if\" fails, and this rule has no \"if\"");
}

bool manifest_add_rule(struct manifest *manifest, const struct node *node, struct rule rule)
{
    struct rulebook_draft *draft = manifest->rules;
    if (!manifest_check_count(manifest, node, draft->rule_count + 1, MOST_RULES,
                              "rules and topics"))
        return false;
    draft->rules = memory_grow(draft->rules, draft->rule_count, &draft->rule_capacity, sizeof rule);
    draft->rules[draft->rule_count++] = rule;
    return true;
}

static void check_catch_all(struct manifest *manifest, const struct node *node,
                            const struct rule *rule)
{
    bool is_catch_all = false;
    bool only_tells = true;
    for (size_t i = 0; i < rule->phrase_count; i++)
        is_catch_all |= phrase_is_catch_all(&rule->phrases[i]);
    for (size_t i = 0; i < rule->effects.count; i++) {
        enum effect_type type = rule->effects.all[i].type;
        only_tells &= type == EFFECT_TELL || type == EFFECT_OTHERS || type == EFFECT_EVERYONE;
    }
    if (is_catch_all && !only_tells)
        MANIFEST_FAULT(manifest, node,
                       "a rule with \"*\" in a phrase answers wrong guesses, so it can have only "
                       "\"tell\", \"others\" and \"everyone\"");
}

static void read_rule(struct manifest *manifest, const struct node *node, int32_t zone)
{
    static const char *const keys[] = {TRIGGER_KEYS, RULE_KEYS, NULL};
    const struct node *values[COUNT_OF(keys)];
    if (!document_fields(&manifest->document, node, "a rule", keys, values))
        return;
    struct rule rule = {.zone = zone};
    int triggers = 0;
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        if (values[trigger]) {
            rule.trigger = (enum trigger)trigger;
            triggers++;
        }
    }
    if (triggers != 1) {
        MANIFEST_FAULT(manifest, node, "a rule needs %sone of \"when\", \"after\" and \"every\"",
                       triggers ? "just " : "");
        return;
    }
    if (rule.trigger == TRIGGER_EVERY)
        rule.period = manifest_seconds(manifest, values[TRIGGER_EVERY], "\"every\"");
    else
        read_phrases(manifest, values[rule.trigger], &rule);
    manifest_read_rule_body(manifest, node, values + TRIGGER_COUNT, &rule);
    check_catch_all(manifest, node, &rule);
    manifest_add_rule(manifest, node, rule);
}

/* Gives out the `id` of each list of effects. */
struct numbering {
    struct buffer cause;       /* what sets off the next */
    struct name_index *hashes; /* to an index into `uses` */
    uint32_t *uses;
    int32_t count;
};

static uint32_t next_id(struct numbering *numbering)
{
    unsigned char digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, (const unsigned char *)numbering->cause.data,
                       numbering->cause.length, NULL, 0);
    buffer_clear(&numbering->cause);
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof hash; i++)
        hash = hash << 8 | digest[i];
    char name[2 * sizeof hash + 1];
    snprintf(name, sizeof name, "%" PRIx32, hash);
    int32_t first = name_index_add(numbering->hashes, name, numbering->count);
    if (first == NAME_UNKNOWN)
        first = numbering->count++;
    return hash + numbering->uses[first]++;
}

static void number_effects(struct rulebook_draft *draft)
{
    size_t quest_count = draft->rulebook->quest_count;
    struct numbering numbering = {
        .hashes = name_index_new(),
        .uses = memory_new(draft->rule_count + quest_count, sizeof *numbering.uses)};
    for (size_t i = 0; i < draft->rule_count; i++) {
        struct rule *rule = &draft->rules[i];
        buffer_format(&numbering.cause, "%s %d", trigger_keys[rule->trigger], rule->period);
        for (size_t j = 0; j < rule->room_count; j++)
            buffer_format(&numbering.cause, " %d", rule->rooms[j]);
        for (size_t j = 0; j < rule->phrase_count; j++)
            buffer_format(&numbering.cause, "\n%s", rule->phrases[j].text);
        rule->effects.id = next_id(&numbering);
    }
    for (size_t i = 0; i < quest_count; i++) {
        buffer_add_text(&numbering.cause, draft->quests[i].counter->name);
        draft->quests[i].reward.id = next_id(&numbering);
    }
    buffer_free(&numbering.cause);
    name_index_free(numbering.hashes);
    free(numbering.uses);
}

void manifest_read_rulebook(struct manifest *manifest)
{
    struct rulebook_draft *draft = manifest->rules;
    struct rulebook *rulebook = draft->rulebook;
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_RULES, MOST_RULES, &count);
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++) {
        const struct node *node = entries[i].value;
        bool is_stored = i < draft->stored_zone_count;
        read_rule(manifest, node,
                  is_stored ? draft->stored_zones[i] : manifest_zone_of(manifest, node));
    }
    free(entries);
    manifest_read_habits(manifest);
    manifest_read_quests(manifest);
    if (manifest_fault_count(manifest))
        return;
    number_effects(draft);
    rulebook->rules =
        manifest_keep(manifest, draft->rules, draft->rule_count, sizeof *draft->rules);
    rulebook->rule_count = draft->rule_count;
    rulebook->index = rule_index_new(manifest_world(manifest), rulebook);
    if (rulebook->flag_count || rulebook->rule_count || rulebook->habit_count ||
        draft->has_conditions)
        manifest->draft.plan->rulebook = rulebook;
}

void rulebook_draft_free(struct rulebook_draft *draft)
{
    if (!draft)
        return;
    name_index_free(draft->flag_names);
    name_index_free(draft->quest_names);
    vocabulary_free(draft->vocabulary);
    name_index_free(draft->nouns);
    free(draft->quest_entries);
    free(draft->rules);
    free(draft->habits);
    free(draft);
}
