#include "games/adventure/change/mend.h"

#include <strings.h>

#include "common/name_index.h"
#include "games/adventure/change/restock.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/modules/characters.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/rounds/essentials.h"
#include "games/adventure/modules/rounds/round.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "games/adventure/modules/rules/state.h"
#include "games/adventure/modules/scripts/timers.h"
#include "games/adventure/modules/zones.h"
#include "games/listing.h"

static const char *name_of_way_back(const struct rooms *rooms, const struct exit *exit)
{
    const struct exit *back = exit_back(rooms, exit);
    return back ? exit_name(rooms, back) : "";
}

/* Each side of a door has its own fixture, and both must come to the same answer, or the door would
 * be open from one side and shut from the other. A new noun alone leaves it the same door. */
static bool is_same_door(const struct entity *fixture, const struct entity *was,
                         const int32_t *matches)
{
    const struct rooms *old = sim_rooms(was->sim);
    const struct rooms *new = sim_rooms(fixture->sim);
    const struct exit *old_exit = door_state_exit(was);
    const struct exit *new_exit = door_state_exit(fixture);
    if (!old_exit || !new_exit)
        return false;
    return matches[old_exit->from] == new_exit->from && matches[old_exit->to] == new_exit->to &&
           kinds_share_name(exit_key(old, old_exit), exit_key(new, new_exit)) &&
           exit_door(old, old_exit)->start == exit_door(new, new_exit)->start &&
           !strcasecmp(name_of_way_back(old, old_exit), name_of_way_back(new, new_exit));
}

static bool is_outdated(const struct entity *entity, const struct entity *was,
                        const int32_t *matches)
{
    if (entity->kind->behaviour == &door_state_behaviour)
        return !is_same_door(entity, was, matches);
    if (entity->kind->behaviour == &vacancy_behaviour)
        return !module_is_on(entity->sim, &lasting_module) || !lasting_vacancy_kind(entity);
    return false;
}

static void mend_entities(struct sim *sim, const struct sim *old, const int32_t *matches)
{
    bool has_rounds = module_is_on(sim, &rounds_module);
    bool begins_lasting = !has_rounds && module_is_on(old, &rounds_module);
    for (struct entity *entity = sim->entities, *next; entity; entity = next) {
        next = entity->by_id.next;
        const struct entity *was = sim_entity(old, entity->id);
        if (!was)
            continue;
        if (is_outdated(entity, was, matches))
            entity_destroy(entity);
        if (!kind_is_object(entity->kind))
            continue;
        if (was->kind->behaviour != entity->kind->behaviour && entity->kind->behaviour->spawn)
            entity->kind->behaviour->spawn(entity);
        if (object_is(entity, &character_behaviour))
            character_wake(entity);
        const struct entity *outermost = entity_outermost(entity);
        if (begins_lasting && !outermost->name && !holding_keeper(outermost))
            lasting_stock(entity);
        if (has_rounds)
            lasting_unstock(entity);
        if (has_rounds && outermost->area && essential_origin(entity) == NO_ROOM)
            essential_set_origin(entity, outermost->cell);
    }
}

static void switch_modules(struct sim *sim, const struct sim *old)
{
    if (!module_is_on(sim, &rounds_module)) {
        essentials_end(sim);
        round_set(sim, ROUND_COUNTDOWN, 0);
        entity_stop_thinking(sim->home);
    } else if (!module_is_on(old, &rounds_module)) {
        round_set(sim, ROUND_NUMBER, round_get(sim, ROUND_NUMBER) + 1);
    }
    EACH_MODULE (module, sim, join) {
        if (module_is_on(old, module))
            continue;
        for (struct entity *player = NULL; (player = sim_next_player(sim, player));)
            module->join(player);
    }
}

/* A flag that was the world's becomes everyone's own, and one that was anyone's own the world's. */
static void rescope(struct sim *sim, const struct sim *old, const struct flag *was,
                    const struct flag *flag)
{
    int64_t most = 0;
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));) {
        int64_t value = flag_value(was, sim_entity(old, player->id));
        entity_set_variable(player, flag->name, flag->of_player || flag->comes_back ? value : 0);
        most = value > most ? value : most;
    }
    entity_set_variable(sim->home, flag->name, flag->of_player || flag->comes_back ? 0 : most);
}

static void mend_flags(struct sim *sim, const struct sim *old)
{
    const struct rulebook *before = rulebook_of(old);
    const struct rulebook *now = rulebook_of(sim);
    struct name_index *names = name_index_new();
    for (size_t i = 0; i < now->flag_count; i++)
        name_index_add(names, now->flags[i].name, (int32_t)i);
    for (size_t i = 0; i < before->flag_count; i++) {
        const struct flag *was = &before->flags[i];
        int32_t index = name_index_find(names, was->name);
        if (index == NAME_UNKNOWN)
            continue;
        /* The index ignores case, but a variable's name does not. */
        const struct flag *flag = &now->flags[index];
        if (!strcmp(flag->name, was->name) &&
            (flag->of_player != was->of_player || flag->comes_back != was->comes_back))
            rescope(sim, old, was, flag);
    }
    name_index_free(names);
}

static bool has_no_lock(void *sim, const struct exit *exit)
{
    return !exit_key(sim_rooms(sim), exit);
}

/* The players who were in rooms that are gone, and those whom the change has shut in. */
static void mend_players(struct sim *sim, const struct sim *old, const int32_t *matches,
                         struct buffer *report)
{
    const struct rooms *rooms = sim_rooms(sim);
    struct listing moved = {0};
    struct search safe = {0};
    struct search_terms terms = {.passable = has_no_lock, .context = sim, .backwards = true};
    search_rooms(&safe, rooms, adventure_plan(sim)->entrance, &terms);
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));) {
        const struct entity *was = sim_entity(old, player->id);
        if (!player->area)
            continue;
        if (matches[was->cell] == NO_ROOM) {
            adventurer_note_displacement(player, ROOM_GONE);
            offer_forget(player);
        }
        zones_mend(player, was);
        if (!zone_is_enclosed(zone_of_room(rooms, player->cell)) &&
            !route_leads_home(player, player->cell, &safe) &&
            route_leads_home(was, was->cell, NULL))
            adventurer_let_out(player, &safe);
        if (player->cell != matches[was->cell])
            listing_add(&moved, "%s from %s to %s", player->name,
                        room_name(sim_rooms(old), was->cell), room_name(rooms, player->cell));
    }
    search_free(&safe);
    listing_finish(&moved, "Players moved", report);
}

static void report_losses(const struct sim *sim, const struct sim *old, struct buffer *report)
{
    struct listing lost = {0};
    for (const struct entity *player = NULL; (player = sim_next_player(old, player));) {
        EACH_ENTITY (held, player->contents) {
            const struct entity *now = sim_entity(sim, held->id);
            if (kind_is_object(held->kind) && (!now || !now->holder))
                listing_add(&lost, "%s's %s", player->name, held->kind->name);
        }
    }
    listing_finish(&lost, "No longer something that can be carried", report);
}

void mend_adventure(struct sim *sim, const struct sim *old, const int32_t *matches,
                    const struct stock_change *stock, struct buffer *report)
{
    switch_modules(sim, old);
    mend_entities(sim, old, matches);
    mend_flags(sim, old);
    timers_wake(sim);
    restock(sim, old, stock, report);
    zones_remove_retired(sim, old);
    mend_players(sim, old, matches, report);
    report_losses(sim, old, report);
}
