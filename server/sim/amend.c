/* Makes an entity in play the same as one that has been read from a save. */
#include "sim/internal.h"

static bool is_on_board(const struct entity *entity)
{
    const struct entity *area = entity_outermost(entity)->area;
    return area && area != area->sim->home;
}

bool entity_may_be_amended(const struct entity *entity)
{
    if (entity->ground)
        return entity == entity->sim->home;
    return entity_category(entity) != CATEGORY_FIXTURE && !is_on_board(entity);
}

static bool is_same_one(const struct entity *entity, const struct entity *model)
{
    return entity->kind == model->kind && entity->focus == model->focus &&
           entity->present == model->present && entity->guest == model->guest &&
           entity->account == model->account &&
           (!entity->name || !strcmp(entity->name, model->name)) &&
           (!entity->ground || entity->ground->stage == model->ground->stage);
}

static bool is_within(const struct entity *inner, const struct entity *entity)
{
    while (inner && inner != entity)
        inner = inner->holder;
    return inner;
}

static void amend_attributes(struct entity *entity, const struct entity *model)
{
    for (int i = 0; i < (int)entity->kind->attribute_count; i++) {
        if (entity->kind->attributes[i].type == ATTRIBUTE_TEXT)
            entity_set_text(entity, i, entity_text(model, i));
        else
            entity_set(entity, i, entity_get(model, i));
    }
}

static void amend_marks(struct entity *entity, const struct entity *model)
{
    for (uint32_t i = 0; i < entity->marks.count; i++)
        if (!marks_have(&model->marks, entity->marks.values[i]))
            entity_clear_marks(entity);
    for (uint32_t i = 0; i < model->marks.count; i++)
        entity_mark(entity, model->marks.values[i]);
}

static void amend_variables(struct entity *entity, const struct entity *model)
{
    for (uint32_t i = 0; i < entity->variables.count; i++) {
        const char *name = entity->variables.all[i].name;
        entity_set_value(entity, name, variables_value(&model->variables, name));
    }
    for (uint32_t i = 0; i < model->variables.count; i++)
        entity_set_value(entity, model->variables.all[i].name, model->variables.all[i].value);
}

bool entity_amend(struct entity *entity, const struct entity *model)
{
    if (!entity_may_be_amended(entity) || !is_same_one(entity, model) || is_on_board(model) ||
        is_within(model->holder, entity))
        return false;
    if (entity->area != model->area || entity->cell != model->cell ||
        entity->holder != model->holder || entity->placed != model->placed)
        entity_place_like(entity, model);
    entity_set_due(entity, model->due);
    amend_attributes(entity, model);
    amend_marks(entity, model);
    amend_variables(entity, model);
    return true;
}
