#include "games/adventure/plan/plan.h"

const struct kind *plan_key(const struct plan *plan, int32_t cell, enum direction direction)
{
    const struct lock *lock = plan_lock(plan, cell, direction);
    return lock ? lock->key : NULL;
}

int64_t plan_count(const struct plan *plan, const struct kind *kind)
{
    int64_t count = 0;
    for (size_t i = 0; i < plan->placement_count; i++)
        if (plan->placements[i].kind == kind)
            count += plan->placements[i].count;
    return count;
}

bool plan_varies(const struct plan *plan)
{
    const struct kind *lone_box = NULL;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct kind *box = plan->placements[i].inside;
        if (box ? box != lone_box && plan_count(plan, box) > 1
                : plan->placements[i].room_count != 1)
            return true;
        lone_box = box;
    }
    return false;
}
