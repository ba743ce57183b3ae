#include "games/adventure/core/routes.h"

#include "games/adventure/core/doors.h"

enum way route_to_nearest(struct sim *sim, int32_t from, struct search_terms terms,
                          struct route *route)
{
    terms.most_cells = MOST_ROOMS_SEARCHED;
    int32_t found = search_rooms(&sim->search, sim_rooms(sim), from, &terms);
    if (found == NO_ROOM)
        return search_gave_up(sim) ? WAY_TOO_FAR : WAY_NONE;
    if (route)
        search_route(&sim->search, found, route);
    return WAY_FOUND;
}

struct journey {
    int32_t to;
    struct search_terms terms;
};

static bool journey_may_use(void *context, const struct exit *exit)
{
    const struct search_terms *terms = &((struct journey *)context)->terms;
    return !terms->passable || terms->passable(terms->context, exit);
}

static bool journey_ends(void *context, int32_t room)
{
    return room == ((struct journey *)context)->to;
}

enum way route_to(struct sim *sim, int32_t from, int32_t to, struct search_terms terms,
                  struct route *route)
{
    struct journey journey = {to, terms};
    struct search_terms whole = {
        .passable = journey_may_use, .wanted = journey_ends, .context = &journey};
    return route_to_nearest(sim, from, whole, route);
}

void route_describe(const struct sim *sim, const struct route *route, struct buffer *out)
{
    for (size_t at = 0; at < route->count;) {
        size_t run = 1;
        while (at + run < route->count && route->steps[at + run]->name == route->steps[at]->name)
            run++;
        if (at)
            buffer_add_text(out, ", ");
        if (run > 1)
            buffer_format(out, "%zu ", run);
        buffer_add_text(out, exit_name(sim_rooms(sim), route->steps[at]));
        at += run;
    }
}

struct escape {
    const struct entity *player;
    const struct search *safe;
    const struct kind *found[MOST_KEY_KINDS];
    size_t found_count;
};

static bool has_found(const struct escape *escape, const struct kind *key)
{
    for (size_t i = 0; i < escape->found_count; i++)
        if (escape->found[i] == key)
            return true;
    return false;
}

static bool escape_may_use(void *context, const struct exit *exit)
{
    const struct escape *escape = context;
    /* A condition can come to hold, so it disproves nothing. */
    return door_lets_through((void *)escape->player, exit) ||
           !door_conditions_hold(escape->player, exit) ||
           has_found(escape, exit_key(sim_rooms(escape->player->sim), exit));
}

static bool escape_ends(void *context, int32_t room)
{
    struct escape *escape = context;
    const struct sim *sim = escape->player->sim;
    if (room == adventure_plan(sim)->entrance ||
        (escape->safe && search_distance(escape->safe, room) >= 0))
        return true;
    EACH_ENTITY (object, objects_in(sim, room))
        if (kind_has(object->kind, TRAIT_KEY) && !has_found(escape, object->kind) &&
            escape->found_count < MOST_KEY_KINDS)
            escape->found[escape->found_count++] = object->kind;
    return false;
}

/* Searches again for as long as the last search came across a new key. */
bool route_leads_home(const struct entity *player, int32_t from, const struct search *safe)
{
    struct escape escape; /* not zeroed, since `found` is large */
    escape.player = player;
    escape.safe = safe;
    escape.found_count = 0;
    struct search_terms terms = {
        .passable = escape_may_use, .wanted = escape_ends, .context = &escape};
    for (size_t before = 0;; before = escape.found_count) {
        if (route_to_nearest(player->sim, from, terms, NULL) != WAY_NONE)
            return true;
        if (escape.found_count == before)
            return false;
    }
}
