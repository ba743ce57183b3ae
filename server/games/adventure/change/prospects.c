#include "games/adventure/change/prospects.h"

#include "common/memory.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/using.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/rules/effects.h"
#include "games/adventure/modules/rules/flags.h"
#include "games/adventure/modules/rules/state.h"
#include "games/adventure/modules/zones.h"
#include "games/adventure/prover/prover.h"

/* Setting up a proof costs about as much as the world is large. Players past the budget, which is
 * in rooms, entities and rules, go unchecked. */
enum { BUDGET = 200000, MOST_FLAGS_SPARED = 32 };

struct objects {
    struct dealt *all;
    uint8_t *states;
    size_t count, capacity, state_capacity;
};

static void add(struct objects *objects, struct dealt dealt, uint8_t state)
{
    objects->all = memory_grow(objects->all, objects->count, &objects->capacity, sizeof dealt);
    objects->states = memory_grow(objects->states, objects->count, &objects->state_capacity, 1);
    objects->all[objects->count] = dealt;
    objects->states[objects->count++] = state;
}

static uint8_t state_of(const struct entity *object)
{
    uint8_t state = object_is_worn(object) ? OBJECT_WORN : 0;
    const struct object_behaviour *hooks = object_hooks(object);
    if (hooks->is_locked && !hooks->is_locked(object))
        state |= object_is_shut(object) ? OBJECT_SHUT : OBJECT_OPEN;
    if (module_is_on(object->sim, &lasting_module) && !lasting_is_stock(object))
        state |= OBJECT_COPY;
    return state;
}

/* `box` is the index of the object that holds the list, or -1. */
// NOLINTNEXTLINE(misc-no-recursion): things are nested only a few deep.
static void add_list(struct objects *objects, struct entity *list, int32_t room, int32_t box)
{
    EACH_ENTITY (object, list) {
        const struct kind *coming_back = lasting_vacancy_kind(object);
        if (coming_back) {
            add(objects, (struct dealt){coming_back, room, -1, NULL}, 0);
        } else if (kind_is_object(object->kind)) {
            add(objects, (struct dealt){object->kind, room, box, NULL}, state_of(object));
            add_list(objects, object->contents, room, (int32_t)objects->count - 1);
        }
    }
}

/* With rounds, what others hold goes back into play if they keep it. */
static void add_world(struct objects *objects, const struct sim *sim, const struct entity *player)
{
    for (int32_t room = 0; room < sim_rooms(sim)->count; room++)
        add_list(objects, objects_in(sim, room), room, -1);
    if (module_is_on(sim, &lasting_module))
        return;
    for (const struct entity *other = NULL; (other = sim_next_player(sim, other));)
        if (other != player && other->area)
            add_list(objects, other->contents, other->cell, -1);
}

/* Those that will be cleared by themselves count as clear. */
static int64_t *read_flags(const struct sim *sim, const struct entity *player)
{
    const struct rulebook *rulebook = rulebook_of(sim);
    int64_t *values = memory_new(rulebook->flag_count + 1, sizeof *values);
    for (size_t i = 0; i < rulebook->flag_count; i++) {
        const struct flag *flag = &rulebook->flags[i];
        if (flag->lasts)
            continue;
        if (player)
            values[i] = flag_value(flag, player);
        else if (!flag->of_player && !flag_is_running_out(sim, flag))
            values[i] = variables_get(&sim->home->variables, flag->name);
    }
    return values;
}

static bool *read_locks(const struct sim *sim)
{
    const struct rooms *rooms = sim_rooms(sim);
    bool *unlocked = memory_new(rooms->door_count + 1, sizeof *unlocked);
    for (int32_t room = 0; room < rooms->count; room++)
        EACH_EXIT (exit, rooms, room)
            if (exit->door && door_state(sim, exit) != DOOR_LOCKED)
                unlocked[exit_door(rooms, exit) - rooms->doors] = true;
    return unlocked;
}

/* `player` is NULL for a newcomer. */
static struct problem problem_of_game(const struct sim *sim, const struct entity *player)
{
    struct objects objects = {0};
    if (player)
        add_list(&objects, player->contents, NO_ROOM, -1);
    add_world(&objects, sim, player);
    return (struct problem){.stage = sim->home->ground->stage,
                            .objects = objects.all,
                            .object_count = objects.count,
                            .room =
                                player ? zones_outer_room(player) : adventure_plan(sim)->entrance,
                            .effort = PROOF_GLANCE,
                            .object_states = objects.states,
                            .flags = read_flags(sim, player),
                            .unlocked = read_locks(sim)};
}

static bool is_hopeless(const struct sim *sim, const struct entity *player)
{
    if (adventure_plan(sim)->beyond_proof)
        return false;
    struct problem problem = problem_of_game(sim, player);
    enum outcome outcome = prove(&problem, NULL, NULL);
    problem_free(&problem);
    return outcome == PROVED_UNWINNABLE;
}

bool prospects_shut_out_newcomers(const struct sim *sim)
{
    return is_hopeless(sim, NULL);
}

/* With all of them clear, each in turn is put back if it does no harm. */
void prospects_clear_flags(struct sim *sim, struct buffer *report)
{
    if (!prospects_shut_out_newcomers(sim))
        return;
    const struct rulebook *rulebook = rulebook_of(sim);
    struct problem problem = problem_of_game(sim, NULL);
    int64_t *standing = (int64_t *)problem.flags;
    int64_t *flags = memory_new(rulebook->flag_count, sizeof *flags);
    struct listing cleared = {0};
    problem.flags = flags;
    bool helps = prove(&problem, NULL, NULL) != PROVED_UNWINNABLE;
    for (size_t i = 0, tried = 0; helps && i < rulebook->flag_count; i++) {
        flags[i] = standing[i];
        if (!flags[i])
            continue;
        tried++;
        if (tried <= MOST_FLAGS_SPARED && prove(&problem, NULL, NULL) != PROVED_UNWINNABLE)
            continue;
        flags[i] = 0;
        entity_set_variable(sim->home, rulebook->flags[i].name, 0);
        listing_add(&cleared, "%s", rulebook->flags[i].name);
    }
    listing_finish(&cleared, "Flags cleared, since a newcomer could not have won", report);
    free(standing);
    problem_free(&problem);
}

void prospects_list_stuck(const struct sim *sim, const struct sim *old, struct listing *stuck)
{
    if (!prover_is_needed(sim->home->ground->stage) || play_is_paused(sim))
        return;
    if (is_hopeless(sim, NULL) && !is_hopeless(old, NULL))
        listing_add(stuck, "any newcomer");
    int64_t cost = sim_rooms(sim)->count + (int64_t)HASH_CNT(by_id, sim->entities) +
                   (int64_t)rulebook_of(sim)->rule_count + BUDGET / 100;
    int64_t budget = BUDGET;
    for (const struct entity *player = NULL;
         budget > 0 && (player = sim_next_player(sim, player));) {
        if (!player->area || rules_has_won(player) || zones_has_jumped(player) ||
            object_first(player->contents, is_scene))
            continue;
        budget -= cost;
        if (is_hopeless(sim, player) && !is_hopeless(old, sim_entity(old, player->id)))
            listing_add(stuck, "%s", player->name);
    }
}
