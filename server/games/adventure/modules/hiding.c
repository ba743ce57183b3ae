#include "games/adventure/modules/hiding.h"

#include "games/adventure/modules/zones.h"

enum { HIDING_PLACES = 12 };

int32_t hiding_place_near(struct sim *sim, int32_t room)
{
    struct search_terms terms = {
        .passable = zones_exit_is_plain, .context = sim, .most_cells = HIDING_PLACES};
    search_rooms(&sim->search, sim_rooms(sim), room, &terms);
    int32_t count = sim->search.reached_count;
    int32_t pick = random_between(&sim->random, count / 2, count - 1);
    /* The goal is not delivered to the entrance, if another room will do. */
    if (pick > 1 && sim->search.reached[pick] == adventure_plan(sim)->entrance)
        pick--;
    return sim->search.reached[pick];
}
