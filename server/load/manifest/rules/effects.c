/* The value of a "then" or a "reward". */
#include <ctype.h>

#include "common/text.h"
#include "games/adventure/core/module.h"
#include "games/adventure/core/scriptbook.h"
#include "load/manifest/rules/rules.h"

enum { CLEAR = EFFECT_HURT + 1 }; /* a way to write EFFECT_SET */

const char *const effect_keys[] = {
    [EFFECT_TELL] = "tell",
    [EFFECT_OTHERS] = "others",
    [EFFECT_EVERYONE] = "everyone",
    [EFFECT_SET] = "set",
    [EFFECT_ADD] = "add",
    [EFFECT_GIVE] = "give",
    [EFFECT_TAKE] = "take",
    [EFFECT_PLACE] = "place",
    [EFFECT_REMOVE] = "remove",
    [EFFECT_MOVE] = "move",
    [EFFECT_WAIT] = "wait",
    [EFFECT_WIN] = "win",
    [EFFECT_EXPERIENCE] = "experience",
    [EFFECT_COINS] = "coins",
    [EFFECT_HEAL] = "heal",
    [EFFECT_HURT] = "hurt",
    [EFFECT_CALL] = "call",
    [CLEAR] = "clear",
    NULL,
};

struct reader {
    struct manifest *manifest;
    struct effect all[MOST_EFFECTS];
    size_t count; /* those past the limit too */
    struct buffer text;
};

/* "lit", "rings 3", "rings to 3" or "rings = 3". */
static bool read_flag_change(struct manifest *manifest, const struct node *node, int key,
                             char *words, struct effect *effect)
{
    const struct flag *flag = manifest_flag(manifest, node, text_take_word(&words));
    if (!flag)
        return false;
    effect->flag = flag;
    effect->number = key != CLEAR;
    if (!words_skip(&words, "to"))
        words_skip(&words, "=");
    struct node number = node_for_part(node, words + (*words == '+'));
    bool truth = true;
    if (key == CLEAR && *words) {
        MANIFEST_FAULT(manifest, node,
                       "\"clear\" takes a flag's name alone, or a list in brackets");
        return false;
    }
    if (flag->is_counter)
        return !*words || document_number(&manifest->document, &number, "the amount",
                                          key == EFFECT_ADD ? -LARGEST_VARIABLE : 0,
                                          LARGEST_VARIABLE, &effect->number);
    if (key == EFFECT_ADD || (*words && !node_is_boolean(&number, &truth))) {
        MANIFEST_FAULT(
            manifest, node,
            "\"%s\" is only set or clear; use \"set\" or \"clear\" with its name alone, or "
            "declare it with \"counter: true\"",
            flag->name);
        return false;
    }
    effect->number &= truth;
    return true;
}

static bool read_objects(struct manifest *manifest, const struct node *node, char *words,
                         struct effect *effect)
{
    const char *where = effect->type == EFFECT_PLACE ? words_split(words, "in") : NULL;
    if (where) {
        struct node room = node_for_part(node, where);
        effect->room = manifest_room(manifest, &room);
    }
    effect->kind =
        manifest_counted_kind(manifest, node, words, MOST_OBJECTS_IN_EFFECT, &effect->number);
    if (!effect->kind)
        return false;
    if (effect->type == EFFECT_GIVE)
        return manifest_check_portable(manifest, node, effect->kind,
                                       "\"place\" puts one in the room");
    if (effect->type == EFFECT_TAKE)
        return manifest_check_portable(manifest, node, effect->kind,
                                       "\"remove\" takes one out of the room");
    return true;
}

static bool read_win(struct manifest *manifest, const struct node *node, struct effect *effect)
{
    if (node->type == NODE_NULL || node_says(node, "true") || node_says(node, "yes"))
        return true;
    effect->text = manifest_wording(manifest, node, "the text of \"win\"");
    return effect->text;
}

static bool has_module_for(const struct manifest *manifest, int key)
{
    for (const struct module *const *module = manifest->draft.plan->foreseen; *module; module++)
        if ((*module)->effects >> key & 1)
            return true;
    return false;
}

static bool read_amount(struct manifest *manifest, const struct node *node, struct effect *effect)
{
    const char *key = effect_keys[effect->type];
    if (!has_module_for(manifest, (int)effect->type)) {
        MANIFEST_FAULT(manifest, node, "\"%s\" needs \"fights: true\" in the manifest", key);
        return false;
    }
    return document_number(&manifest->document, node, key,
                           effect->type == EFFECT_COINS ? -LARGEST_VARIABLE : 1, LARGEST_VARIABLE,
                           &effect->number);
}

static bool read_call(struct manifest *manifest, const struct node *node, struct effect *effect)
{
    effect->text = document_line(&manifest->document, node, "a handler's name");
    if (!effect->text)
        return false;
    size_t count;
    scriptbook_find_call(manifest->draft.plan->scripts, effect->text, &count);
    if (!count)
        MANIFEST_FAULT(manifest, node, "no script has handler(\"%.80s\", ...)", effect->text);
    else if (count > 1)
        MANIFEST_FAULT(manifest, node,
                       "several scripts have that handler; write \"call: %.80s in FILE\"",
                       effect->text);
    return count == 1;
}

static bool read_value(struct reader *reader, int key, const struct node *node,
                       struct effect *effect)
{
    struct manifest *manifest = reader->manifest;
    if (effect_is_of_module(effect->type))
        return read_amount(manifest, node, effect);
    switch (key) {
    case EFFECT_TELL:
    case EFFECT_OTHERS:
    case EFFECT_EVERYONE:
        effect->text = manifest_wording(manifest, node, "a text");
        return effect->text;
    case EFFECT_MOVE:
        effect->room = manifest_room(manifest, node);
        return effect->room != NO_ROOM;
    case EFFECT_WAIT:
        effect->number = manifest_seconds(manifest, node, "\"wait\"");
        return effect->number;
    case EFFECT_CALL:
        return read_call(manifest, node, effect);
    case EFFECT_WIN:
        return read_win(manifest, node, effect);
    default:
        break;
    }
    bool is_of_flag = effect->type == EFFECT_SET || effect->type == EFFECT_ADD;
    char *words =
        manifest_sentence(manifest, node, is_of_flag ? "a flag's name" : "a kind", &reader->text);
    if (words && strchr(words, ',')) {
        MANIFEST_FAULT(manifest, node, "put brackets around a list, as in [%.80s]", words);
        return false;
    }
    if (words && is_of_flag)
        return read_flag_change(manifest, node, key, words, effect);
    return words && read_objects(manifest, node, words, effect);
}

static void add_effect(struct reader *reader, int key, const struct node *node)
{
    struct effect effect = {.type = key == CLEAR ? EFFECT_SET : (enum effect_type)key,
                            .room = NO_ROOM};
    if (read_value(reader, key, node, &effect) && reader->count++ < MOST_EFFECTS)
        reader->all[reader->count - 1] = effect;
}

/* A list stands for one effect for each of its items. */
static void read_pair(struct reader *reader, int key, struct pair pair)
{
    bool takes_one = key == EFFECT_MOVE || key == EFFECT_WAIT || key == EFFECT_WIN;
    size_t count = node_item_count(pair.value);
    if (!count && key != EFFECT_WIN)
        MANIFEST_FAULT(reader->manifest, pair.key, "\"%s\" needs something after its colon",
                       effect_keys[key]);
    else if (takes_one)
        add_effect(reader, key, pair.value);
    for (size_t i = 0; !takes_one && i < count && reader->count <= MOST_EFFECTS; i++)
        add_effect(reader, key, node_item(pair.value, i));
}

/* Several keys run as written. A mapping promises no order, though, so where the order is the whole
 * point it must be spelt out as a list. */
static void read_mapping(struct reader *reader, const struct node *node)
{
    struct manifest *manifest = reader->manifest;
    size_t count = document_pair_count(&manifest->document, node, "an effect");
    unsigned seen = 0;
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++) {
        struct pair pair = node_pair(node, i);
        if (node_says(pair.key, "if") || node_says(pair.key, "else")) {
            MANIFEST_FAULT(manifest, pair.key,
                           "\"%s\" belongs to the rule, level with \"then\"; for another outcome, "
                           "write another rule",
                           pair.key->text);
            continue;
        }
        int key = document_key(&manifest->document, node, i, "an effect", effect_keys);
        if (key < 0)
            continue;
        if (seen >> key & 1 || (count > 1 && (key == EFFECT_WAIT || key == EFFECT_MOVE)))
            MANIFEST_FAULT(manifest, pair.key,
                           "it is unclear what comes before this \"%s\" and what after; make each "
                           "effect an item of a list, in order",
                           effect_keys[key]);
        else
            read_pair(reader, key, pair);
        seen |= 1U << key;
    }
}

/* A text alone is told to the player, unless it is plainly an effect that has lost its colon, or
 * the space after that. */
static void read_text(struct reader *reader, const struct node *node)
{
    const char *text = document_word(&reader->manifest->document, node, "an effect");
    if (!text || !document_check_colon(&reader->manifest->document, node, effect_keys))
        return;
    size_t length = strcspn(text, " ");
    bool ends_sentence = !*text || !isalnum((unsigned char)text[strlen(text) - 1]);
    for (int key = 0; effect_keys[key] && !ends_sentence; key++) {
        bool exists =
            !effect_is_of_module((enum effect_type)key) || has_module_for(reader->manifest, key);
        if (exists && key != EFFECT_CALL && strlen(effect_keys[key]) == length &&
            !strncmp(text, effect_keys[key], length)) {
            MANIFEST_FAULT(reader->manifest, node,
                           "this effect needs a colon, as in \"%s:%.80s\"; to show these words, "
                           "put \"tell:\" before them",
                           effect_keys[key], text + length);
            return;
        }
    }
    add_effect(reader, EFFECT_TELL, node);
}

struct effects manifest_effects(struct manifest *manifest, const struct node *node, int32_t zone)
{
    struct reader reader = {.manifest = manifest};
    size_t earlier_faults = manifest_fault_count(manifest);
    for (size_t i = 0; i < node_item_count(node) && reader.count <= MOST_EFFECTS; i++) {
        if (node_is_mapping(node_item(node, i)))
            read_mapping(&reader, node_item(node, i));
        else
            read_text(&reader, node_item(node, i));
    }
    buffer_free(&reader.text);
    if (node && !reader.count && manifest_fault_count(manifest) == earlier_faults)
        MANIFEST_FAULT(manifest, node, "there is no effect here; write at least one");
    if (!manifest_check_count(manifest, node, reader.count, MOST_EFFECTS, "effects"))
        return (struct effects){0};
    return (struct effects){
        .all = manifest_keep(manifest, reader.all, reader.count, sizeof *reader.all),
        .count = reader.count,
        .zone = zone};
}
