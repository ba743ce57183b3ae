/* Finds the rules that can never run, from how they are written alone, and says why. */
#include "games/adventure/prover/explain.h"

static bool implies(const struct condition *strong, const struct condition *weak)
{
    if (strong->type != weak->type || strong->flag != weak->flag || strong->kind != weak->kind ||
        strong->negated != weak->negated || weak->type == CONDITION_CHANCE ||
        weak->type == CONDITION_NUMBER)
        return false;
    if (weak->negated)
        return strong->least <= weak->least && strong->most >= weak->most;
    return strong->least >= weak->least && strong->most <= weak->most;
}

static bool is_implied(const struct conditions *conditions, struct condition condition)
{
    for (size_t i = 0; i < conditions->count; i++)
        if (implies(&conditions->all[i], &condition))
            return true;
    return false;
}

static const struct condition *find_contradiction(const struct conditions *conditions)
{
    for (size_t i = 0; i < conditions->count; i++) {
        struct condition opposite = conditions->all[i];
        opposite.negated = !opposite.negated;
        if (is_implied(conditions, opposite))
            return &conditions->all[i];
    }
    return NULL;
}

/* Does the earlier rule run wherever and whenever the later one would? */
static bool always_comes_first(const struct rule *earlier, const struct rule *later)
{
    if (earlier->trigger != TRIGGER_WHEN || (earlier->room_count && !later->room_count))
        return false;
    for (size_t i = 0; i < later->room_count; i++)
        if (!rule_is_in_room(earlier, later->rooms[i]))
            return false;
    for (size_t i = 0; i < earlier->conditions.count; i++)
        if (!is_implied(&later->conditions, earlier->conditions.all[i]))
            return false;
    return true;
}

/* Does it have a noun that may be scenery where no such object is near? */
static bool has_double_meaning(const struct phrase *phrase)
{
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(phrase, &at));)
        if (noun->kind && noun->scenery)
            return true;
    return false;
}

/* A rule that takes the place of the one with this phrase, or NULL. */
static const struct rule *find_shadow(struct model *model, size_t at)
{
    const struct trigger_phrase *trigger = &model->triggers[at];
    const struct rule *rule = model->routines[trigger->routine].rule;
    bool is_when = rule->trigger == TRIGGER_WHEN;
    model->effort -= (int64_t)model->trigger_count / 8;
    for (size_t i = 0; i < (is_when ? at : model->trigger_count) && model->effort > 0; i++) {
        const struct trigger_phrase *other = &model->triggers[i];
        const struct rule *first = model->routines[other->routine].rule;
        if (other->key != trigger->key || first == rule)
            continue;
        model->effort -= 5 + (int64_t)(first->room_count * rule->room_count / 8);
        if (model->effort <= 0 || !trigger_covers(other, trigger) ||
            (has_double_meaning(trigger->phrase) && !has_double_meaning(other->phrase) &&
             !trigger_lacks_noun(other)))
            continue;
        /* What an `after` rule asks is asked later, so only a rule that asks nothing is sure. */
        struct rule asking = *first;
        if (!is_when && first->refusal)
            asking.conditions.count = 0;
        if ((is_when || !asking.conditions.count) && always_comes_first(&asking, rule))
            return first;
    }
    return NULL;
}

void model_find_shadows(struct model *model)
{
    int64_t reserve = model->effort - model->effort / 8;
    model->effort -= reserve;
    for (int32_t i = 0; i < model->routine_count; i++) {
        struct routine *routine = &model->routines[i];
        if (routine->rule && routine->active)
            routine->clash = find_contradiction(&routine->rule->conditions);
    }
    /* A win tends to be written last, and matters most. */
    for (size_t at = model->trigger_count; at-- > 0;) {
        struct trigger_phrase *trigger = &model->triggers[at];
        trigger->shadow = find_shadow(model, at);
        trigger->is_refused_gift = trigger->verb == DEED_GIVE && trigger->phrase->target.kind &&
                                   model->routines[trigger->routine].rule->trigger == TRIGGER_AFTER;
    }
    model->effort += reserve;
}

bool explain_futility(const struct model *model, int32_t routine, struct buffer *out)
{
    const struct rule *rule = model->routines[routine].rule;
    const struct trigger_phrase *futile = NULL;
    for (size_t i = 0; i < model->trigger_count && model->triggers[i].routine <= routine; i++) {
        if (model->triggers[i].routine != routine)
            continue;
        futile = trigger_is_futile(&model->triggers[i]) ? &model->triggers[i] : NULL;
        if (!futile)
            break;
    }
    if (futile && futile->shadow) {
        const struct rule *shadow = futile->shadow;
        buffer_format(out, "the one on line %zu", shadow->line);
        if (shadow->file && rule->file && strcmp(shadow->file, rule->file) != 0)
            buffer_format(out, " of %s", shadow->file);
        buffer_add_text(out, " always runs in its place");
    } else if (futile) {
        buffer_format(out, "\"%s\" accepts a gift only by a rule, so write \"when\" for \"after\"",
                      futile->phrase->target.kind->name);
    } else if (model->routines[routine].clash) {
        buffer_format(out, "\"%s\" and its other conditions never hold together",
                      model->routines[routine].clash->text);
    }
    return futile || model->routines[routine].clash;
}

bool explain_own_noun(const struct model *model, const struct trigger_phrase *trigger,
                      struct noun noun, struct buffer *out)
{
    if (!noun.kind || noun.scenery)
        return false;
    const struct quantity *variable = &model->variables[model_kind(model, noun.kind)];
    if (variable->placed || variable->is_unaccounted || variable->maker != trigger->routine)
        return false;
    buffer_format(out,
                  "\"%s\" works only with \"%s\" within reach, and there is none until this same "
                  "rule has run; give the room scenery called \"%s\"",
                  trigger->phrase->text, noun.kind->name, noun.kind->name);
    return true;
}
