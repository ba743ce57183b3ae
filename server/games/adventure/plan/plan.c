#include "games/adventure/plan/plan.h"

const struct kind *plan_key(const struct plan *plan, int32_t cell, enum direction direction)
{
    const struct lock *lock = plan_lock(plan, cell, direction);
    return lock ? lock->key : NULL;
}

bool plan_varies(const struct plan *plan)
{
    for (size_t i = 0; i < plan->placement_count; i++)
        if (plan->placements[i].room_count != 1)
            return true;
    return false;
}
