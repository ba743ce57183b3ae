#include "games/adventure/core/holding.h"

#include "games/adventure/core/module.h"

bool kind_is_essential(const struct sim *sim, const struct kind *kind)
{
    return kind == adventure_plan(sim)->goal || kind_has(kind, TRAIT_KEY | TRAIT_FOLLOWS);
}

struct entity *holding_keeper(const struct entity *object)
{
    if (!object->holder && object_hooks(object)->leader)
        return object_hooks(object)->leader(object);
    return object->holder;
}

struct entity *holding_find(const struct entity *keeper, const struct kind *kind)
{
    struct entity *held = object_find(keeper->contents, kind);
    if (held || !keeper->area || !kind_has(kind, TRAIT_FOLLOWS))
        return held;
    EACH_ENTITY (object, objects_beside(keeper))
        if (object->kind == kind && holding_keeper(object) == keeper)
            return object;
    return NULL;
}

bool holding_has_room(const struct entity *holder)
{
    int count = 0;
    for (const struct entity *held = holder->contents; held; held = held->next)
        if (++count == MOST_CARRIED)
            return false;
    return true;
}

void holding_release(struct entity *object)
{
    const struct entity *outermost = entity_outermost(object);
    if (object->holder)
        entity_move(object, outermost->area, outermost->cell);
    if (object_hooks(object)->set_leader)
        object_hooks(object)->set_leader(object, NULL);
}

void holding_claim(struct entity *keeper, struct entity *object)
{
    if (!object_hooks(object)->set_leader) {
        entity_hand_to(object, keeper);
        return;
    }
    holding_release(object);
    object_hooks(object)->set_leader(object, keeper);
}

void holding_abandon(struct entity *object)
{
    holding_release(object);
    EACH_MODULE (module, object->sim, abandoned)
        if (!entity_is_gone(object))
            module->abandoned(object);
}

void holding_abandon_all(struct entity *player)
{
    if (!player->area)
        return;
    EACH_ENTITY (object, objects_beside(player))
        if (holding_keeper(object) == player)
            holding_abandon(object);
    EACH_ENTITY (held, player->contents)
        if (kind_is_object(held->kind))
            holding_abandon(held);
}
