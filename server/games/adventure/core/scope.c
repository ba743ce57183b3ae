#include "games/adventure/core/scope.h"

bool scope_shows_contents(const struct entity *holder)
{
    const struct object_behaviour *hooks = object_hooks(holder);
    return hooks->traits & TRAIT_CONTAINER && !(hooks->is_shut && hooks->is_shut(holder));
}

const char *scope_preposition(const struct entity *holder)
{
    if (!kind_is_object(holder->kind) || !scope_shows_contents(holder))
        return NULL;
    return kind_has(holder->kind, TRAIT_SURFACE) ? "on" : "in";
}

static bool visit_list(struct entity *list, bool (*visit)(void *context, struct entity *object),
                       void *context)
{
    for (struct entity *object = list; object;) {
        if (kind_is_object(object->kind) && !visit(context, object))
            return false;
        object = object_next_within(object, list, scope_shows_contents(object));
    }
    return true;
}

static bool gives_no_light(void *unused, struct entity *object)
{
    (void)unused;
    return !kind_thing_value(object->kind, THING_LIGHT).number;
}

static bool shows_a_light(struct entity *list)
{
    return !visit_list(list, gives_no_light, NULL);
}

bool scope_is_lit(const struct entity *player)
{
    if (!room_details(sim_rooms(player->sim), player->cell)->dark ||
        shows_a_light(player->contents) || shows_a_light(objects_beside(player)))
        return true;
    EACH_ENTITY (other, area_cell(player->area, player->cell)->players)
        if (shows_a_light(other->contents))
            return true;
    return false;
}

void scope_each(const struct entity *player, bool (*visit)(void *context, struct entity *object),
                void *context)
{
    if (visit_list(player->contents, visit, context) && scope_is_lit(player))
        visit_list(objects_beside(player), visit, context);
}

bool scope_reaches(const struct entity *player, const struct entity *object)
{
    while (object->holder && scope_shows_contents(object->holder))
        object = object->holder;
    return object->holder == player || (in_same_room(player, object) && scope_is_lit(player));
}

struct finder {
    const struct kind *kind;
    struct entity *found;
};

static bool keeps_looking(void *context, struct entity *object)
{
    struct finder *finder = context;
    if (object->kind == finder->kind)
        finder->found = object;
    return !finder->found;
}

struct entity *scope_find_kind(const struct entity *player, const struct kind *kind)
{
    struct finder finder = {kind, NULL};
    scope_each(player, keeps_looking, &finder);
    return finder.found;
}

const struct scenery *scope_scenery(const struct entity *player, size_t *count)
{
    const struct room_details *details = room_details(sim_rooms(player->sim), player->cell);
    *count = details->scenery_count && scope_is_lit(player) ? details->scenery_count : 0;
    return details->scenery;
}
