/* Tells a world with puzzles, which needs the prover, from one of keys and locks alone. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/modules/shops/shops.h"
#include "games/adventure/prover/model.h"

/* Marks the zones that can have no bearing on a win, so that they do not cost a world of keys and
 * locks its fresh deals: those that are private, and those that are confined and no way through. */
static bool *find_zones_aside(const struct rooms *rooms)
{
    bool *aside = memory_new(rooms->zone_count, sizeof *aside);
    int32_t *gates = memory_new(rooms->zone_count, sizeof *gates); /* 1 + a room beyond each */
    for (size_t zone = 0; zone < rooms->zone_count; zone++)
        aside[zone] = zone_is_enclosed(&rooms->zones[zone]);
    for (size_t i = 0; rooms->zone_count > 1 && i < rooms->exit_count; i++) {
        const int32_t ends[] = {rooms->exits[i].from, rooms->exits[i].to};
        for (int end = 0; end < 2; end++) {
            int32_t zone = room_zone(rooms, ends[end]);
            if (zone == room_zone(rooms, ends[!end]))
                continue;
            aside[zone] &= !gates[zone] || gates[zone] == ends[!end] + 1;
            gates[zone] = ends[!end] + 1;
        }
    }
    free(gates);
    return aside;
}

static bool has_containers(const struct stage *stage, const bool *aside)
{
    const struct plan *plan = plan_of(stage);
    for (size_t i = 0; i < plan->placement_count; i++)
        if (!aside[plan->placements[i].zone] && plan->placements[i].inside &&
            kind_has(plan->placements[i].inside, TRAIT_CONTAINER))
            return true;
    return false;
}

static bool has_puzzles(const struct stage *stage, const bool *aside)
{
    if (plan_of(stage)->beyond_proof || plan_uses(plan_of(stage), &shops_module))
        return true;
    const struct rooms *rooms = stage->rooms;
    if (plan_first_open_script(plan_of(stage)))
        return true;
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_details(rooms, room)->dark && !aside[room_zone(rooms, room)])
            return true;
    for (size_t i = 0; rooms->door_count && i < rooms->exit_count; i++) {
        const struct exit *exit = &rooms->exits[i];
        if (exit->door && exit_door(rooms, exit)->conditions &&
            !aside[room_zone(rooms, exit->from)])
            return true;
    }
    if (has_containers(stage, aside))
        return true;
    if (!plan_of(stage)->rulebook)
        return false;
    struct model model;
    model_read(&model, &(struct problem){.stage = stage}, false);
    bool is_needed = false;
    for (int32_t i = 0; i < model.routine_count; i++)
        is_needed |= model.routines[i].active && !aside[model.routines[i].effects->zone];
    /* With no objects to go by, the model does not see a rule that keeps a box shut. */
    for (size_t i = 0; i < model.rulebook->rule_count; i++) {
        const struct rule *rule = &model.rulebook->rules[i];
        if (aside[rule->zone])
            continue;
        for (size_t j = 0; j < rule->phrase_count; j++)
            is_needed |= rule->phrases[j].thing.kind &&
                         kind_has(rule->phrases[j].thing.kind, TRAIT_BOX | TRAIT_KEY);
        for (size_t j = 0; j < rule->effects.count; j++)
            is_needed |= rule->effects.all[j].kind != NULL;
    }
    model_free(&model);
    return is_needed;
}

bool prover_is_needed(const struct stage *stage)
{
    bool *aside = find_zones_aside(stage->rooms);
    bool is_needed = has_puzzles(stage, aside);
    free(aside);
    return is_needed;
}
