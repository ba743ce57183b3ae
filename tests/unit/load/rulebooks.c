#include "tests/unit/load/rulebooks.h"

#include <inttypes.h>

static const char *or_dash(const char *text)
{
    return text ? text : "-";
}

static const char *subject(const struct flag *flag, const struct kind *kind)
{
    if (flag)
        return flag->name;
    return kind ? kind->name : "";
}

void describe_conditions(struct buffer *out, const struct conditions *conditions)
{
    static const char *const types[] = {"flag", "has", "wearing", "here", "chance", "players"};
    for (size_t i = 0; conditions && i < conditions->count; i++) {
        const struct condition *each = &conditions->all[i];
        buffer_format(out, "%s%s%s:%s:%" PRId64 "-", i ? " " : "", each->negated ? "!" : "",
                      types[each->type], subject(each->flag, each->kind), each->least);
        if (each->most < INT64_MAX)
            buffer_add_number(out, each->most);
    }
}

void describe_effects(struct buffer *out, const struct effects *effects)
{
    static const char *const types[] = {"tell", "others", "everyone", "set",  "add",  "give",
                                        "take", "place",  "remove",   "move", "wait", "win"};
    for (size_t i = 0; i < effects->count; i++) {
        const struct effect *each = &effects->all[i];
        buffer_format(out, "%s%s:%s", i ? " " : "", types[each->type],
                      each->text ? each->text : subject(each->flag, each->kind));
        if (each->flag || each->number)
            buffer_format(out, ":%" PRId64, each->number);
        if (each->room != NO_ROOM)
            buffer_format(out, "@%d", each->room);
    }
}

void describe_variants(struct buffer *out, const struct variants *variants, const char *plain)
{
    for (size_t i = 0; i < variants->count; i++) {
        describe_conditions(out, &variants->all[i].conditions);
        buffer_format(out, " <%s> ", variants->all[i].text);
    }
    buffer_format(out, "<%s>", or_dash(plain));
}

static void describe_rooms(struct buffer *out, const int32_t *rooms, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_format(out, " @%d", rooms[i]);
}

static void describe_noun(struct buffer *out, struct noun noun)
{
    buffer_format(out, " %s/%s", subject(NULL, noun.kind), or_dash(noun.scenery));
}

static void describe_phrase(struct buffer *out, const struct phrase *phrase)
{
    buffer_format(out, " (%s|%s|%d %s %s", phrase->text, phrase->line, phrase->form,
                  or_dash(phrase->verb), or_dash(phrase->exit));
    describe_noun(out, phrase->thing);
    describe_noun(out, phrase->target);
    for (size_t i = 0; i < phrase->term_count; i++) {
        buffer_format(out, " %s", or_dash(phrase->terms[i].word));
        describe_noun(out, phrase->terms[i].noun);
    }
    buffer_add_char(out, ')');
}

static void describe_rule(struct buffer *out, const struct rule *rule)
{
    static const char *const triggers[] = {"when", "after", "every"};
    buffer_format(out, "\n#%" PRIx32, rule->effects.id);
    for (size_t i = 0; i < rule->phrase_count; i++)
        describe_phrase(out, &rule->phrases[i]);
    buffer_format(out, " %s %d", triggers[rule->trigger], rule->period);
    if (rule->topic_of)
        buffer_format(out, " %s%s on <%s>", rule->is_secret ? "secret " : "", rule->topic_of->name,
                      rule->topic);
    describe_rooms(out, rule->rooms, rule->room_count);
    buffer_add_text(out, " if ");
    describe_conditions(out, &rule->conditions);
    buffer_add_text(out, " then ");
    describe_effects(out, &rule->effects);
    buffer_format(out, " else %s", or_dash(rule->refusal));
}

static void describe_quest(struct buffer *out, const struct quest *quest)
{
    buffer_format(out, "\n#%" PRIx32 " %s <%s> %s if ", quest->reward.id, quest->name, quest->title,
                  quest->counter->name);
    describe_conditions(out, &quest->begins);
    for (size_t i = 0; i < quest->step_count; i++) {
        buffer_format(out, " <%s", quest->steps[i].name);
        for (size_t j = 0; j < quest->steps[i].hint_count; j++)
            buffer_format(out, "|%s", quest->steps[i].hints[j]);
        buffer_add_text(out, "> ");
        describe_conditions(out, &quest->steps[i].done);
    }
    buffer_add_text(out, " reward ");
    describe_effects(out, &quest->reward);
}

static void describe_habits(struct buffer *out, const struct habits *habits)
{
    static const char *const movements[] = {"stays", "wanders", "patrols", "follows"};
    buffer_format(out, "\n%s %s", habits->kind->name, movements[habits->movement]);
    describe_rooms(out, habits->rooms, habits->room_count);
    for (size_t i = 0; i < habits->line_count; i++)
        buffer_format(out, " <%s>", habits->lines[i]);
    buffer_add_text(out, " looks ");
    describe_variants(out, &habits->descriptions, habits->kind->appearance.description);
}

void describe_rulebook(struct buffer *out, const struct rulebook *rulebook)
{
    if (!rulebook)
        return;
    for (size_t i = 0; i < rulebook->flag_count; i++) {
        const struct flag *flag = &rulebook->flags[i];
        buffer_format(out, "\n%d %s %s%s lasts %d%s", flag->index, flag->name,
                      flag->of_player ? "player" : "world", flag->is_counter ? " counter" : "",
                      flag->lasts, flag->comes_back ? " comes back" : "");
    }
    for (size_t i = 0; i < rulebook->rule_count; i++)
        describe_rule(out, &rulebook->rules[i]);
    for (size_t i = 0; i < rulebook->quest_count; i++)
        describe_quest(out, &rulebook->quests[i]);
    for (size_t i = 0; i < rulebook->habit_count; i++)
        describe_habits(out, &rulebook->habits[i]);
    buffer_add_char(out, '\n');
}
