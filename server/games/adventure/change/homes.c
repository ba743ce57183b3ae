#include "games/adventure/change/homes.h"

#include "common/memory.h"
#include "games/adventure/change/prospects.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/using.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/rounds/essentials.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "games/adventure/prover/prover.h"
#include "games/adventure/solver/deal.h"
#include "games/adventure/solver/explorer.h"
#include "games/adventure/solver/solve.h"

static bool has_rounds(const struct sim *sim)
{
    return module_is_on(sim, &rounds_module);
}

const struct kind *homes_kind_of(const struct entity *entity)
{
    return kind_is_object(entity->kind) ? entity->kind : lasting_vacancy_kind(entity);
}

static void settle(struct entity *object, int32_t room)
{
    if (has_rounds(object->sim))
        essential_set_origin(object, room);
    else
        lasting_stock(object);
}

struct entity *homes_spawn(struct sim *sim, const struct kind *kind, int32_t room,
                           struct entity *box)
{
    struct entity *object =
        box ? entity_spawn_held(kind, box) : entity_spawn(sim, kind, sim->home, room);
    if (has_rounds(sim))
        settle(object, entity_outermost(object)->cell);
    else
        lasting_stock_new(object);
    return object;
}

void homes_move(struct entity *entity, int32_t room, struct entity *box)
{
    bool is_object = kind_is_object(entity->kind);
    if (box)
        room = entity_outermost(box)->cell;
    if (!holding_player(entity)) {
        if (is_object)
            holding_release(entity);
        if (box && is_object)
            entity_hand_to(entity, box);
        else
            entity_move(entity, entity->sim->home, room);
    }
    if (is_object)
        settle(entity, room);
}

/* NO_ROOM unless it is an essential, or the vacancy for one, that has a home. */
static int32_t essential_home(const struct entity *entity)
{
    const struct kind *kind = homes_kind_of(entity);
    if (!kind || !kind_is_essential(entity->sim, kind))
        return NO_ROOM;
    if (has_rounds(entity->sim))
        return essential_origin(entity);
    if (kind == entity->kind && (!lasting_is_stock(entity) || entity_outermost(entity)->name))
        return NO_ROOM;
    return entity_outermost(entity)->cell;
}

/* Leaves in `held` every key that a player could get. */
static void explore(struct explorer *explorer, const struct stage *stage, const struct dealt *dealt,
                    size_t count)
{
    explorer_start(explorer, stage, dealt, count);
    if (explorer->pickup_count)
        explorer_spread(explorer, plan_of(stage)->entrance, ANY_ROOM);
}

static bool has_reached(const struct explorer *explorer, const struct kind *key)
{
    for (int token = 0; token < explorer->token_count; token++)
        if (explorer->kinds[token] == key)
            return tokens_have(&explorer->held, token);
    return false;
}

/* Without a goal nothing is ever dealt again, so a key that was drawn into a room which is now
 * behind its own lock would stay there. Those that a new game could not reach either do not count.
 */
static bool keys_are_within_reach(const struct stage *stage, const struct dealt *dealt,
                                  size_t count)
{
    struct explorer now, fresh;
    struct dealt *proven = NULL;
    bool all = true;
    explore(&now, stage, dealt, count);
    for (size_t i = 0; all && i < now.pickup_count; i++) {
        int token = now.pickups[i].token;
        if (tokens_have(&now.held, token))
            continue;
        if (!proven) {
            proven = deal_draw(stage, plan_of(stage)->proven_seed, &count);
            explore(&fresh, stage, proven, count);
        }
        all = !has_reached(&fresh, now.kinds[token]);
    }
    if (proven)
        explorer_free(&fresh);
    free(proven);
    explorer_free(&now);
    return all;
}

bool homes_are_winnable(struct sim *sim)
{
    if (play_is_paused(sim) || adventure_plan(sim)->beyond_proof)
        return true;
    if (prover_is_needed(sim->home->ground->stage))
        return !prospects_shut_out_newcomers(sim);
    size_t count = 0;
    size_t capacity = 0;
    struct dealt *dealt = memory_grow(NULL, 0, &capacity, sizeof *dealt);
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        int32_t home = essential_home(entity);
        if (home == NO_ROOM)
            continue;
        dealt = memory_grow(dealt, count + 1, &capacity, sizeof *dealt);
        int32_t box = -1;
        if (entity->holder && object_is_shut(entity->holder) && !holding_player(entity)) {
            box = (int32_t)count;
            home = entity_outermost(entity)->cell;
            dealt[count++] = (struct dealt){entity->holder->kind, home, -1, NULL};
        }
        dealt[count++] = (struct dealt){homes_kind_of(entity), home, box, NULL};
    }
    const struct stage *stage = sim->home->ground->stage;
    bool is_sound = true;
    if (plan_of(stage)->goal)
        is_sound = solve(stage, dealt, count, BRIEF_EFFORT, NULL) == WINNABLE;
    else if (count)
        is_sound = keys_are_within_reach(stage, dealt, count);
    free(dealt);
    return is_sound;
}

/* Each is laid loose where its box would be, which can only make the deal easier. */
void homes_deal_again(struct sim *sim)
{
    size_t count = 0;
    const struct stage *stage = sim->home->ground->stage;
    struct dealt *deal = plan_of(stage)->goal
                             ? deal_winnable(stage, &sim->random, &count)
                             : deal_draw(stage, plan_of(stage)->proven_seed, &count);
    size_t left = 0;
    for (size_t i = 0; i < count; i++)
        if (kind_is_essential(sim, deal[i].kind))
            deal[left++] = deal[i];
    int64_t first_new_id = sim->next_id;
    for (struct entity *entity = sim->entities; entity && entity->id < first_new_id;
         entity = entity->by_id.next) {
        if (essential_home(entity) == NO_ROOM)
            continue;
        size_t at = 0;
        while (at < left && deal[at].kind != homes_kind_of(entity))
            at++;
        if (at == left)
            continue;
        homes_move(entity, deal[at].room, NULL);
        deal[at] = deal[--left];
    }
    for (size_t i = 0; i < left; i++)
        homes_spawn(sim, deal[i].kind, deal[i].room, NULL);
    free(deal);
}
