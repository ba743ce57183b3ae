#include "games/adventure/core/holding.h"

#include "games/adventure/core/module.h"

/* A confined zone's kinds are never essential: finding one would be announced and scored. */
bool kind_is_essential(const struct sim *sim, const struct kind *kind)
{
    if (kind->zone && sim_rooms(sim)->zones[kind->zone].is_confined)
        return false;
    return kind == adventure_plan(sim)->goal || kind_has(kind, TRAIT_KEY | TRAIT_FOLLOWS);
}

struct entity *holding_keeper(const struct entity *object)
{
    if (!object->holder && object_hooks(object)->leader)
        return object_hooks(object)->leader(object);
    return object->holder;
}

struct entity *holding_player(const struct entity *object)
{
    struct entity *keeper = holding_keeper(object);
    while (keeper && keeper->holder)
        keeper = keeper->holder;
    return keeper && keeper->name ? keeper : NULL;
}

/* Counts them only if `count` is not NULL. */
static struct entity *find_kept(const struct entity *keeper, const struct kind *kind,
                                int64_t *count)
{
    struct entity *lists[] = {keeper->contents, NULL};
    if (keeper->area && kind_has(kind, TRAIT_FOLLOWS))
        lists[1] = objects_beside(keeper);
    for (size_t i = 0; i < 2; i++) {
        EACH_WITHIN (object, lists[i]) {
            if (object->kind != kind || (i && holding_keeper(object) != keeper))
                continue;
            if (!count)
                return object;
            ++*count;
        }
    }
    return NULL;
}

struct entity *holding_find(const struct entity *keeper, const struct kind *kind)
{
    return find_kept(keeper, kind, NULL);
}

int64_t holding_count(const struct entity *keeper, const struct kind *kind)
{
    int64_t count = 0;
    find_kept(keeper, kind, &count);
    return count;
}

bool holding_has_room(const struct entity *holder)
{
    int count = 0;
    EACH_WITHIN (held, holder->contents)
        if (kind_is_object(held->kind) && ++count == MOST_CARRIED)
            return false;
    return true;
}

void holding_release(struct entity *object)
{
    const struct entity *outermost = entity_outermost(object);
    object_set_worn(object, false);
    if (object->holder)
        entity_move(object, outermost->area, outermost->cell);
    if (object_hooks(object)->set_leader)
        object_hooks(object)->set_leader(object, NULL);
}

void holding_claim(struct entity *keeper, struct entity *object)
{
    if (!object_hooks(object)->set_leader) {
        object_set_worn(object, false);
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
