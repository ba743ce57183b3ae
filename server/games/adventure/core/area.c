#include "games/adventure/core/area.h"

#include "games/adventure/core/module.h"
#include "games/adventure/core/narration.h"

static void think(struct entity *area)
{
    EACH_MODULE (module, area->sim, think)
        module->think(area->sim);
}

static const char *fault(const struct entity *area)
{
    return area == area->sim->home ? NULL : "is a second copy of the world";
}

const struct behaviour area_behaviour = {
    .name = "adventure",
    .category = CATEGORY_AREA,
    .parameters =
        (const struct parameter[]){[AREA_PRIZE] = NUMBER_PARAMETER("prize", 500, 0, MOST_PRICE),
                                   {0}},
    .events = narration_events,
    .think = think,
    .fault = fault,
};
