#include "games/adventure/prover/model.h"

int32_t model_kind(const struct model *model, const struct kind *kind)
{
    return kind ? model->kind_variables[kind->index] - 1 : NONE;
}

int32_t model_subject(const struct model *model, const struct flag *flag, const struct kind *kind)
{
    return flag ? flag->index : model_kind(model, kind);
}

bool prover_has_win(const struct stage *stage)
{
    const struct rulebook *rulebook = plan_of(stage)->rulebook;
    bool any = plan_of(stage)->goal;
    for (size_t i = 0; rulebook && i < rulebook->rule_count; i++)
        any |= effects_win(stage->rooms, &rulebook->rules[i].effects);
    for (size_t i = 0; rulebook && i < rulebook->quest_count; i++)
        any |= effects_win(stage->rooms, &rulebook->quests[i].reward);
    return any;
}

const struct conditions *routine_conditions(const struct routine *routine, size_t index)
{
    if (routine->rule)
        return index ? NULL : &routine->rule->conditions;
    if (!index)
        return &routine->quest->begins;
    return index <= routine->quest->step_count ? &routine->quest->steps[index - 1].done : NULL;
}

bool conditions_include(const struct conditions *conditions, enum condition_type type)
{
    for (size_t i = 0; conditions && i < conditions->count; i++)
        if (conditions->all[i].type == type)
            return true;
    return false;
}

bool routine_asks(const struct routine *routine, enum condition_type type)
{
    const struct conditions *conditions;
    for (size_t i = 0; (conditions = routine_conditions(routine, i)); i++)
        if (conditions_include(conditions, type))
            return true;
    return false;
}

bool model_frequents(const struct model *model, const struct kind *kind, int32_t room)
{
    const struct habits *habits = rulebook_habits(model->rulebook, kind);
    const struct quantity *variable = &model->variables[model_kind(model, kind)];
    if (!variable->placed || variable->writes)
        return false;
    for (size_t i = 0; habits && i < habits->room_count; i++)
        if (habits->rooms[i] == room)
            return true;
    for (int32_t i = variable->last_object; i != NONE; i = model->earlier_object[i])
        if (model->problem->objects[i].room == room)
            return true;
    return false;
}

bool model_may_roam_to(const struct model *model, const struct kind *kind, int32_t room)
{
    const struct habits *habits = rulebook_habits(model->rulebook, kind);
    return !habits || habits->movement != MOVES_WANDER || !habits->room_count ||
           model->variables[model_kind(model, kind)].writes || model_frequents(model, kind, room);
}

bool effect_moves(const struct effect *effect, int direction)
{
    switch (effect->type) {
    case EFFECT_SET:
        if (effect->number && effect->flag->is_counter)
            return true;
        return (effect->number > 0) == direction;
    case EFFECT_ADD:
        return (effect->number > 0) == direction;
    default:
        return (effect->type == EFFECT_GIVE || effect->type == EFFECT_PLACE) == direction;
    }
}
