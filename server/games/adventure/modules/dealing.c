#include "games/adventure/modules/dealing.h"

#include "common/memory.h"
#include "games/adventure/solver/deal.h"

void dealing_spawn_all(struct sim *sim, struct random *random, void (*dealt)(struct entity *object))
{
    size_t count = 0;
    const struct stage *stage = sim->home->ground->stage;
    struct dealt *deal = random ? deal_winnable(stage, random, &count)
                                : deal_draw(stage, plan_of(stage)->proven_seed, &count);
    struct entity **objects = memory_new(count + 1, sizeof *objects);
    for (size_t i = 0; i < count; i++) {
        if (deal[i].box < 0)
            objects[i] = entity_spawn(sim, deal[i].kind, sim->home, deal[i].room);
        else
            objects[i] = entity_spawn_held(deal[i].kind, objects[deal[i].box]);
    }
    for (size_t i = 0; i < count; i++)
        dealt(objects[i]);
    free(objects);
    free(deal);
}
