/* The value of an "if" or a "done". */
#include <inttypes.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/module.h"
#include "load/manifest/rules/rules.h"

#define SIGNS "<>=!"

struct reader {
    struct manifest *manifest;
    const struct node *node; /* the item being read */
    enum chance chance;
    struct condition all[MOST_CONDITIONS];
    size_t count; /* those past the limit too */
};

static bool read_number(struct reader *reader, const char *words, const char *what, int64_t least,
                        int64_t most, int64_t *number)
{
    struct node part = node_for_part(reader->node, words);
    return document_number(&reader->manifest->document, &part, what, least, most, number);
}

/* The player's attribute that the word stands for, or NULL. A flag of that name comes first. */
static const char *find_attribute(const struct manifest *manifest, const char *word)
{
    if (name_index_find(manifest->rules->flag_names, word) != NAME_UNKNOWN)
        return NULL;
    for (const struct module *const *module = manifest->draft.plan->foreseen; *module; module++)
        for (const struct player_number *each = (*module)->numbers; each && each->word; each++)
            if (!strcasecmp(each->word, word))
                return each->attribute;
    return NULL;
}

/* "rings >= 3", with `sign` at the first of its signs. */
static bool read_comparison(struct reader *reader, char *words, char *sign,
                            struct condition *condition)
{
    enum { AT_LEAST, MORE, AT_MOST, LESS, EQUAL, ALSO_EQUAL, UNEQUAL };
    static const char *const signs[] = {">=", ">", "<=", "<", "=", "==", "!=", NULL};
    struct manifest *manifest = reader->manifest;
    char written[4] = "";
    size_t length = strspn(sign, SIGNS);
    memcpy(written, sign, length < sizeof written ? length : sizeof written - 1);
    *sign = '\0';
    struct node part = node_for_part(reader->node, written);
    int choice = document_choice(&manifest->document, &part, "a comparison", signs);
    if (choice < 0)
        return false;
    condition->attribute = find_attribute(manifest, text_trim(words));
    if (condition->attribute)
        condition->type = CONDITION_NUMBER;
    else
        condition->flag = manifest_flag(manifest, reader->node, text_trim(words));
    if (!condition->flag && !condition->attribute)
        return false;
    if (condition->flag && !condition->flag->is_counter) {
        MANIFEST_FAULT(
            manifest, reader->node,
            "\"%s\" is only set or clear; test it by its name alone, perhaps after \"not\", "
            "or declare it with \"counter: true\"",
            condition->flag->name);
        return false;
    }
    int64_t number;
    if (!read_number(reader, text_trim(sign + length), "what a counter is compared with",
                     choice == LESS, LARGEST_VARIABLE - (choice == MORE), &number))
        return false;
    condition->least = choice == AT_MOST || choice == LESS ? 0 : number + (choice == MORE);
    if (choice != AT_LEAST && choice != MORE)
        condition->most = number - (choice == LESS);
    condition->negated ^= choice == UNEQUAL;
    return true;
}

static bool read_object(struct reader *reader, char *words, struct condition *condition)
{
    struct manifest *manifest = reader->manifest;
    condition->negated ^= words_skip(&words, "no");
    const struct kind *kind =
        manifest_counted_kind(manifest, reader->node, words, MOST_OBJECTS, &condition->least);
    condition->kind = kind;
    if (!kind)
        return false;
    if (condition->type == CONDITION_HAS)
        return manifest_check_portable(manifest, reader->node, kind, "test it with \"here\"");
    if (condition->type == CONDITION_HERE || kind_thing_value(kind, THING_WEARABLE).number)
        return true;
    MANIFEST_FAULT(manifest, reader->node,
                   "\"%s\" cannot be worn; give that kind \"wearable: true\"", kind->name);
    return false;
}

static bool read_chance(struct reader *reader, char *words, struct condition *condition)
{
    if (reader->chance == WITHOUT_CHANCE) {
        MANIFEST_FAULT(
            reader->manifest, reader->node,
            "only a rule or a topic can go by chance; have one set a flag, and test that "
            "here");
        return false;
    }
    char *last = words + strlen(words) - 1;
    if (*last == '%')
        *last = '\0';
    return read_number(reader, text_trim(words), "a chance, in percent,", 1, 100, &condition->most);
}

static bool read_done(struct reader *reader, const char *name, struct condition *condition)
{
    const struct quest *quest = manifest_quest(reader->manifest, reader->node, name);
    if (quest) {
        condition->flag = quest->counter;
        condition->least = (int64_t)quest->step_count + 1;
    }
    return quest;
}

/* Of several words, the first says what the rest are. */
static bool read_test(struct reader *reader, char *words, struct condition *condition)
{
    enum { MOST_PLAYERS_ASKED = 1000 };
    static const char *const tests[] = {
        [CONDITION_FLAG] = "done", [CONDITION_HAS] = "has",       [CONDITION_WEARING] = "wearing",
        [CONDITION_HERE] = "here", [CONDITION_CHANCE] = "chance", [CONDITION_PLAYERS] = "players"};
    struct nearest nearest = {.typed = text_take_word(&words)};
    size_t type = 0;
    for (; type < COUNT_OF(tests) && strcasecmp(tests[type], nearest.typed) != 0; type++)
        nearest_offer(&nearest, tests[type]);
    if (type == COUNT_OF(tests)) {
        if (nearest_is_typo(&nearest) && strcasecmp(nearest.typed, "no") != 0)
            document_suggest(&reader->manifest->document, reader->node, "a test", &nearest, NULL);
        else
            MANIFEST_FAULT(reader->manifest, reader->node,
                           "\"%.80s\" is not a condition; write FLAG, COUNTER >= 3, has KIND, "
                           "wearing KIND, here KIND, done QUEST, players 2 or chance 30, perhaps "
                           "after \"not\"",
                           condition->text);
        return false;
    }
    condition->type = (enum condition_type)type;
    switch (condition->type) {
    case CONDITION_FLAG:
        return read_done(reader, words, condition);
    case CONDITION_CHANCE:
        return read_chance(reader, words, condition);
    case CONDITION_PLAYERS:
        return read_number(reader, words, "the number of players", 1, MOST_PLAYERS_ASKED,
                           &condition->least);
    default:
        return read_object(reader, words, condition);
    }
}

static void read_condition(struct reader *reader, char *words)
{
    struct manifest *manifest = reader->manifest;
    struct condition condition = {
        .least = 1,
        .most = INT64_MAX,
        .text = world_copy_text(manifest_world(manifest), words, strlen(words)),
    };
    while (words_skip(&words, "not"))
        condition.negated = !condition.negated;
    char *sign = strpbrk(words, SIGNS);
    bool is_read = false;
    if (words_split(words, "or")) {
        MANIFEST_FAULT(manifest, reader->node,
                       "conditions must all hold, so there is no \"or\"; write a rule for each, "
                       "or have each set one flag");
    } else if (sign && sign > words && strcspn(words, " ") + 1 >= (size_t)(sign - words)) {
        is_read = read_comparison(reader, words, sign, &condition);
    } else if (strchr(words, ' ')) {
        is_read = read_test(reader, words, &condition);
    } else {
        condition.flag = manifest_flag(manifest, reader->node, words);
        is_read = condition.flag;
    }
    if (is_read && reader->count++ < MOST_CONDITIONS)
        reader->all[reader->count - 1] = condition;
}

/* "a and b", or "a, b". */
static void read_item(struct reader *reader, char *words)
{
    while (words) {
        char *after_and = words_split(words, "and");
        for (char *part; (part = strsep(&words, ","));) {
            part = text_trim(part);
            if (*part)
                read_condition(reader, part);
        }
        words = after_and;
    }
}

static struct conditions keep_conditions(struct reader *reader, const struct node *node)
{
    struct manifest *manifest = reader->manifest;
    if (!manifest_check_count(manifest, node, reader->count, MOST_CONDITIONS, "conditions"))
        return (struct conditions){0};
    manifest->rules->has_conditions |= reader->count > 0;
    return (struct conditions){
        manifest_keep(manifest, reader->all, reader->count, sizeof *reader->all), reader->count};
}

struct conditions manifest_conditions(struct manifest *manifest, const struct node *node,
                                      enum chance chance)
{
    struct reader reader = {.manifest = manifest, .chance = chance};
    size_t earlier_faults = manifest_fault_count(manifest);
    struct buffer text = {0};
    for (size_t i = 0; i < node_item_count(node) && reader.count <= MOST_CONDITIONS; i++) {
        reader.node = node_item(node, i);
        read_item(&reader, manifest_sentence(manifest, reader.node, "a condition", &text));
    }
    buffer_free(&text);
    if (node && !reader.count && manifest_fault_count(manifest) == earlier_faults)
        MANIFEST_FAULT(manifest, node, "there is no condition here; write one, or leave it out");
    return keep_conditions(&reader, node);
}

/* How many of the kind the player must start with for the effects up to `last` to find enough. */
static int64_t count_needed(const struct effects *effects, const struct effect *last)
{
    int64_t needed = 0;
    for (const struct effect *effect = effects->all; effect <= last; effect++) {
        if (effect->kind == last->kind && effect->type == EFFECT_TAKE)
            needed += effect->number;
        else if (effect->kind == last->kind && effect->type == EFFECT_GIVE)
            needed -= effect->number;
    }
    return needed;
}

static void require_holding(struct reader *reader, const struct kind *kind, int64_t count)
{
    for (size_t i = 0; i < reader->count && i < MOST_CONDITIONS; i++) {
        const struct condition *known = &reader->all[i];
        if (known->type == CONDITION_HAS && known->kind == kind && !known->negated &&
            known->least >= count)
            return;
    }
    struct buffer text = {0};
    if (count > 1)
        buffer_format(&text, "has %" PRId64 " %s", count, kind->name);
    else
        buffer_format(&text, "has %s", kind->name);
    read_condition(reader, buffer_text(&text));
    buffer_free(&text);
}

void manifest_imply_conditions(struct manifest *manifest, const struct node *node,
                               struct rule *rule)
{
    struct reader reader = {.manifest = manifest, .node = node, .count = rule->conditions.count};
    for (size_t i = 0; i < reader.count; i++)
        reader.all[i] = rule->conditions.all[i];
    size_t end = 0;
    while (end < rule->effects.count && rule->effects.all[end].type != EFFECT_WAIT)
        end++;
    /* The last needs the most, as a rule, and so covers the others. */
    while (end--) {
        const struct effect *effect = &rule->effects.all[end];
        if (effect->type == EFFECT_TAKE && count_needed(&rule->effects, effect) > 0)
            require_holding(&reader, effect->kind, count_needed(&rule->effects, effect));
    }
    for (size_t i = rule->conditions.count; i < reader.count && i < MOST_CONDITIONS; i++)
        reader.all[i].is_implied = true;
    if (reader.count > rule->conditions.count)
        rule->conditions = keep_conditions(&reader, node);
}

bool manifest_read_barrier(struct manifest *manifest, struct barrier barrier, int32_t door,
                           struct door *side)
{
    *side = (struct door){0};
    if (door)
        *side = manifest_rooms(manifest)->doors[door - 1];
    document_boolean(&manifest->document, barrier.hidden, "hidden", &side->hidden);
    if (!barrier.conditions) {
        if (side->hidden)
            MANIFEST_FAULT(manifest, barrier.hidden,
                           "an exit is hidden until its \"if\" holds, and this one has no \"if\"");
        else if (barrier.refusal)
            MANIFEST_FAULT(manifest, barrier.refusal,
                           "\"else\" is told when \"if\" fails, and this exit has no \"if\"");
        return false;
    }
    struct conditions conditions =
        manifest_conditions(manifest, barrier.conditions, WITHOUT_CHANCE);
    side->conditions = manifest_keep(manifest, &conditions, 1, sizeof conditions);
    side->refusal = manifest_wording(manifest, barrier.refusal, "\"else\"");
    side->shared = door;
    return true;
}
