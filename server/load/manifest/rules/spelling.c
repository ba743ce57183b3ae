#include "load/manifest/rules/spelling.h"

#include "games/adventure/core/outfit.h"

#include <inttypes.h>
#include <stdlib.h>

/* Kinds that inherit can make a small file's rulebook huge, so it is measured as it is spelt. */
struct speller {
    size_t bytes, rooms;
    const struct world *world;
    bool as_written; /* for a world tree: see spell_rulebook_as_written() */
};

static bool is_too_large(const struct speller *speller)
{
    return speller->bytes > (size_t)MOST_RULEBOOK_MEGABYTES << 20 ||
           speller->rooms > MOST_LISTED_ROOMS;
}

static json_t *measured(struct speller *speller, json_t *value)
{
    if (!speller->as_written)
        speller->bytes += json_dumpb(value, NULL, 0, JSON_COMPACT);
    return value;
}

/* These two make the list or object when its first member comes. */
static void append(json_t **list, json_t *value)
{
    if (!*list)
        *list = json_array();
    json_array_append_new(*list, value);
}

static void put(json_t **object, const char *key, json_t *value)
{
    if (!*object)
        *object = json_object();
    json_object_set_new(*object, key, value);
}

static json_t *true_or_nothing(bool value)
{
    return value ? json_true() : NULL;
}

static json_t *number_or_nothing(int32_t number)
{
    return number ? json_integer(number) : NULL;
}

json_t *spell_conditions(const struct conditions *conditions)
{
    json_t *list = NULL;
    for (size_t i = 0; conditions && i < conditions->count; i++)
        if (!conditions->all[i].is_implied)
            append(&list, json_string(conditions->all[i].text));
    return list;
}

json_t *spell_description(const char *plain, const struct variants *variants)
{
    if (!variants->count)
        return json_string(plain);
    json_t *list = NULL;
    for (size_t i = 0; i < variants->count; i++)
        append(&list, json_pack("{so ss}", "if", spell_conditions(&variants->all[i].conditions),
                                "text", variants->all[i].text));
    if (plain)
        append(&list, json_string(plain));
    return list;
}

json_t *spell_scenery(const struct room_details *details)
{
    json_t *list = NULL;
    for (size_t i = 0; i < details->scenery_count; i++) {
        const struct scenery *scenery = &details->scenery[i];
        append(&list, json_pack("{so?}", scenery->words,
                                spell_description(scenery->text, &scenery->variants)));
    }
    return list;
}

int32_t spell_outfits(const struct room_details *details, const struct kind *kind, json_t **list)
{
    int32_t total = 0;
    for (size_t i = 0; i < details->outfit_count; i++) {
        const struct outfit *outfit = &details->outfits[i];
        if (outfit->kind != kind)
            continue;
        json_t *entry = json_pack("{ss so*}", "kind", kind->name, "count",
                                  number_or_nothing(outfit->count == 1 ? 0 : outfit->count));
        for (int which = 0; which < OUTFIT_LISTS; which++)
            json_object_set_new(entry, outfit_keys[which], json_string(outfit->lists[which]));
        append(list, entry);
        total += outfit->count;
    }
    return total;
}

json_t *spell_position(struct position at)
{
    return json_pack("[iii]", at.column, at.row, at.floor);
}

static json_t *spell_room(const struct speller *speller, int32_t room)
{
    if (speller->as_written)
        return json_string(ROOM_KEY(world_rooms(speller->world), room));
    return json_integer(room + 1);
}

static json_t *spell_rooms(struct speller *speller, const int32_t *rooms, size_t count)
{
    json_t *list = NULL;
    speller->rooms += count;
    for (size_t i = 0; i < count; i++)
        append(&list, spell_room(speller, rooms[i]));
    return list;
}

static json_t *spell_effect(const struct speller *speller, const struct effect *effect)
{
    const char *key = effect_keys[effect->type];
    if (effect->type == EFFECT_MOVE)
        return json_pack("{so}", key, spell_room(speller, effect->room));
    if (effect->type == EFFECT_WIN && !effect->text)
        return json_pack("{sb}", key, true);
    if (effect->type == EFFECT_WAIT || effect_is_of_module(effect->type))
        return json_pack("{sI}", key, (json_int_t)effect->number);
    if (effect->flag && !effect->flag->is_counter)
        return json_pack("{ss}", effect->number ? key : "clear", effect->flag->name);
    if (effect->flag)
        return json_pack("{so}", key,
                         json_sprintf("%s %" PRId64, effect->flag->name, effect->number));
    if (!effect->kind)
        return json_pack("{ss?}", key, effect->text);
    struct buffer words = {0};
    if (effect->number > 1)
        buffer_format(&words, "%" PRId64 " ", effect->number);
    buffer_add_text(&words, effect->kind->name);
    if (effect->room != NO_ROOM && speller->as_written)
        buffer_format(&words, " in %s", ROOM_KEY(world_rooms(speller->world), effect->room));
    else if (effect->room != NO_ROOM)
        buffer_format(&words, " in %d", effect->room + 1);
    json_t *value = json_pack("{ss}", key, buffer_text(&words));
    buffer_free(&words);
    return value;
}

static json_t *spell_effects(const struct speller *speller, const struct effects *effects)
{
    json_t *list = NULL;
    for (size_t i = 0; i < effects->count; i++)
        append(&list, spell_effect(speller, &effects->all[i]));
    return list;
}

static json_t *spell_rule(struct speller *speller, const struct rule *rule)
{
    json_t *trigger = number_or_nothing(rule->period);
    for (size_t i = 0; i < rule->phrase_count && !rule->topic_of; i++)
        append(&trigger, json_string(rule->phrases[i].text));
    return measured(speller,
                    json_pack("{so* so* so* so ss* so*}", trigger_keys[rule->trigger], trigger,
                              "in", spell_rooms(speller, rule->rooms, rule->room_count), "if",
                              spell_conditions(&rule->conditions), "then",
                              spell_effects(speller, &rule->effects), "else", rule->refusal,
                              "secret", true_or_nothing(rule->is_secret)));
}

static json_t *spell_rules(struct speller *speller, const struct rulebook *rulebook)
{
    json_t *list = NULL;
    for (size_t i = 0; i < rulebook->rule_count && !is_too_large(speller); i++)
        if (!rulebook->rules[i].topic_of)
            append(&list, spell_rule(speller, &rulebook->rules[i]));
    return list;
}

static json_t *spell_topics(struct speller *speller, const struct rulebook *rulebook)
{
    json_t *kinds = NULL;
    for (size_t i = 0; i < rulebook->rule_count && !is_too_large(speller); i++) {
        const struct rule *rule = &rulebook->rules[i];
        if (!rule->topic_of)
            continue;
        if (!json_object_get(kinds, rule->topic_of->name))
            put(&kinds, rule->topic_of->name, json_object());
        json_t *topics = json_object_get(kinds, rule->topic_of->name);
        if (!json_object_get(topics, rule->topic_words))
            put(&topics, rule->topic_words, json_array());
        json_array_append_new(json_object_get(topics, rule->topic_words),
                              spell_rule(speller, rule));
    }
    return kinds;
}

static json_t *spell_habits(struct speller *speller, const struct rulebook *rulebook)
{
    json_t *kinds = NULL;
    for (size_t i = 0; i < rulebook->habit_count && !is_too_large(speller); i++) {
        const struct habits *habits = &rulebook->habits[i];
        json_t *lines = NULL;
        for (size_t j = 0; j < habits->line_count; j++)
            append(&lines, json_string(habits->lines[j]));
        const char *moves = habits->movement ? movement_names[habits->movement] : NULL;
        json_t *entry = json_pack(
            "{so* so* ss* so* so*}", habit_keys[HABIT_GREETING],
            spell_description(NULL, &habits->greetings), habit_keys[HABIT_DESCRIPTION],
            spell_description(NULL, &habits->descriptions), habit_keys[HABIT_MOVES], moves,
            habit_keys[HABIT_ROOMS], spell_rooms(speller, habits->rooms, habits->room_count),
            habit_keys[HABIT_LINES], lines);
        put(&kinds, habits->kind->name, measured(speller, entry));
    }
    return kinds;
}

static json_t *spell_flags(const struct speller *speller, const struct rulebook *rulebook)
{
    json_t *flags = NULL;
    for (size_t i = 0; i < rulebook->flag_count; i++) {
        const struct flag *flag = &rulebook->flags[i];
        bool says_if_back = !flag->of_player && (flag->comes_back_is_given || !speller->as_written);
        if (!flag_is_quest(flag))
            put(&flags, flag->name,
                json_pack("{ss so* so* so*}", "scope", flag->of_player ? "player" : "world",
                          "counter", true_or_nothing(flag->is_counter), "lasts",
                          number_or_nothing(flag->lasts), "comes_back",
                          says_if_back ? json_boolean(flag->comes_back) : NULL));
    }
    return flags;
}

static json_t *spell_hints(const struct quest_step *step)
{
    json_t *hints = NULL;
    for (size_t i = 0; i < step->hint_count; i++)
        append(&hints, json_string(step->hints[i]));
    return hints;
}

static json_t *spell_quests(struct speller *speller, const struct rulebook *rulebook)
{
    json_t *quests = NULL;
    for (size_t i = 0; i < rulebook->quest_count; i++) {
        const struct quest *quest = &rulebook->quests[i];
        json_t *steps = NULL;
        for (const struct quest_step *step = quest->steps; step < quest->steps + quest->step_count;
             step++)
            append(&steps, json_pack("{ss so so*}", "name", step->name, "done",
                                     spell_conditions(&step->done), "hint", spell_hints(step)));
        json_t *entry = json_pack("{ss so* so so*}", "title", quest->title, "if",
                                  spell_conditions(&quest->begins), "steps", steps, "reward",
                                  spell_effects(speller, &quest->reward));
        put(&quests, quest->name, measured(speller, entry));
    }
    return quests;
}

static json_t *spell_rulebook(struct speller *speller, const struct rulebook *rulebook)
{
    return json_pack("{so* so* so* so* so*}", "flags", spell_flags(speller, rulebook), "rules",
                     spell_rules(speller, rulebook), "habits", spell_habits(speller, rulebook),
                     "topics", spell_topics(speller, rulebook), "quests",
                     spell_quests(speller, rulebook));
}

json_t *spell_rulebook_as_written(const struct world *world)
{
    const struct rulebook *rulebook = plan_of(world->stages[0])->rulebook;
    struct speller speller = {.world = world, .as_written = true};
    return rulebook ? spell_rulebook(&speller, rulebook) : NULL;
}

void manifest_spell_rulebook(struct manifest *manifest)
{
    if (!manifest->draft.plan->rulebook || manifest_fault_count(manifest))
        return;
    struct rulebook *rulebook = manifest->rules->rulebook;
    struct speller speller = {.world = manifest_world(manifest)};
    json_t *whole = spell_rulebook(&speller, rulebook);
    if (is_too_large(&speller)) {
        MANIFEST_FAULT(manifest, manifest->files[0].top,
                       "with what kinds inherit spelt out, the rules, topics and quests pass the "
                       "limit of %d MB or of %d listed rooms",
                       MOST_RULEBOOK_MEGABYTES, MOST_LISTED_ROOMS);
    } else {
        char *text = json_dumps(whole, JSON_COMPACT);
        rulebook->text = world_copy_text(manifest_world(manifest), text, strlen(text));
        free(text);
    }
    json_decref(whole);
}
