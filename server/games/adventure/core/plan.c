#include "games/adventure/core/plan.h"

int64_t plan_count(const struct stage *stage, const struct kind *kind)
{
    const struct plan *plan = plan_of(stage);
    int64_t count = 0;
    for (size_t i = 0; i < stage->rooms->content_count; i++)
        if (stage->rooms->contents[i].kind == kind)
            count += stage->rooms->contents[i].count;
    for (size_t i = 0; i < plan->placement_count; i++)
        if (plan->placements[i].kind == kind)
            count += plan->placements[i].count;
    return count;
}

bool plan_varies(const struct stage *stage)
{
    const struct plan *plan = plan_of(stage);
    const struct kind *counted_box = NULL;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct kind *box = plan->placements[i].inside;
        if (!box && plan->placements[i].room_count != 1)
            return true;
        if (box && box != counted_box && plan_count(stage, box) > 1)
            return true;
        counted_box = box;
    }
    return false;
}
