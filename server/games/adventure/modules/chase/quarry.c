#include "games/adventure/modules/chase/quarry.h"

#include "games/adventure/core/doors.h"
#include "games/adventure/core/routes.h"

enum { CHASES, IS_CHASED };
const struct extension quarry_extension = {
    .categories = 1 << CATEGORY_THING | 1 << CATEGORY_CHARACTER,
    .attributes = (const struct attribute[]){[CHASES] = NUMBER_ATTRIBUTE("chases", 0, 0, INT32_MAX),
                                             [IS_CHASED] = NUMBER_ATTRIBUTE("chased", 0, 0, 1),
                                             {0}},
};

int64_t chase_number(const struct entity *goal)
{
    return extension_get(goal, &quarry_extension, IS_CHASED)
               ? extension_get(goal, &quarry_extension, CHASES)
               : 0;
}

bool chase_has_happened(const struct entity *goal)
{
    return extension_get(goal, &quarry_extension, CHASES) > 0;
}

int64_t chase_begin(struct entity *goal)
{
    int64_t earlier = extension_get(goal, &quarry_extension, CHASES);
    extension_add(goal, &quarry_extension, CHASES, 1);
    extension_set(goal, &quarry_extension, IS_CHASED, true);
    return earlier;
}

void chase_end(struct entity *goal)
{
    extension_set(goal, &quarry_extension, IS_CHASED, false);
}

struct route chase_way_home(const struct entity *player)
{
    struct route route = {0};
    struct search_terms terms = {.passable = door_lets_through, .context = (void *)player};
    route_to(player->sim, player->cell, adventure_plan(player->sim)->entrance, terms, &route);
    return route;
}

int32_t chase_steps_home(const struct entity *player, int32_t room)
{
    struct sim *sim = player->sim;
    int32_t entrance = adventure_plan(sim)->entrance;
    struct search_terms terms = {.passable = door_lets_through, .context = (void *)player};
    if (route_to(sim, room, entrance, terms, NULL) != WAY_FOUND)
        return INT32_MAX;
    return search_distance(&sim->search, entrance);
}

bool chase_leads_home(const struct entity *player, const struct exit *exit)
{
    return door_lets_through((void *)player, exit) &&
           chase_steps_home(player, exit->to) < chase_steps_home(player, exit->from);
}
