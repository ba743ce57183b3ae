#include "games/adventure/modules/rounds/essentials.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/modules/chase/pursuer.h"
#include "games/adventure/modules/chase/quarry.h"
#include "games/adventure/modules/rounds/round.h"
#include "games/adventure/modules/zones.h"
#include "games/players.h"

enum { WATCH_SECONDS = 2, REST_SECONDS = 10, WARNING_SECONDS = 60, SHUN_SECONDS = 60 };
enum { GRACE_SECONDS = 900, FRESH_HANDS_SECONDS = 120, MOST_FRESH_HANDS = 4 };

/* A tracker's marks are the players who have kept its object since that was last in hiding. */
enum {
    OBJECT,
    ORIGIN,
    SAFE_ROOM,
    KEEPER,
    KEPT_SECONDS,
    IDLE_SECONDS,
    SHUN_UNTIL,
    GRACE_UNTIL,
    SPARES_MADE
};
static const struct attribute attributes[] = {
    [OBJECT] = {.name = "object", .type = ATTRIBUTE_ENTITY},
    [ORIGIN] = {.name = "origin", .type = ATTRIBUTE_ROOM},
    /* The last that it was proved reachable in. */
    [SAFE_ROOM] = {.name = "safe_room", .type = ATTRIBUTE_ROOM},
    [KEEPER] = {.name = "keeper", .type = ATTRIBUTE_ENTITY}, /* the last player to have it */
    [KEPT_SECONDS] = NUMBER_ATTRIBUTE("kept_seconds", 0, 0, INT32_MAX),
    [IDLE_SECONDS] = NUMBER_ATTRIBUTE("idle_seconds", 0, 0, INT32_MAX),
    [SHUN_UNTIL] = {.name = "shun_until"},
    [GRACE_UNTIL] = {.name = "grace_until"},
    [SPARES_MADE] = NUMBER_ATTRIBUTE("spares_made", 0, 0, INT32_MAX),
    {0},
};

static struct entity *list_of(const struct sim *sim)
{
    struct entity *list = sim_entity(sim, round_get(sim, ROUND_ESSENTIALS));
    return list && list->kind->behaviour == &essential_list_behaviour ? list : NULL;
}

static bool is_tracker(const struct entity *entity)
{
    return entity->kind->behaviour == &essential_tracker_behaviour;
}

/* An edit in SQL can put anything in the list. */
#define EACH_TRACKER(name, sim)                                                                    \
    EACH_ENTITY (name, list_of(sim) ? list_of(sim)->contents : NULL)                               \
        if (is_tracker(name))

/* NULL too if an edit has pointed it at something that must not be moved about. */
static struct entity *object_of(const struct entity *tracker)
{
    struct entity *object = sim_entity(tracker->sim, entity_get(tracker, OBJECT));
    return object && kind_is_object(object->kind) ? object : NULL;
}

static struct entity *tracker_of(const struct entity *object)
{
    if (!kind_is_essential(object->sim, object->kind))
        return NULL;
    EACH_TRACKER (tracker, object->sim)
        if (entity_get(tracker, OBJECT) == object->id)
            return tracker;
    return NULL;
}

static int32_t origin_of(const struct entity *tracker)
{
    int32_t origin = entity_room(tracker, ORIGIN);
    return origin == NO_ROOM ? adventure_plan(tracker->sim)->entrance : origin;
}

static struct entity *add_tracker(struct entity *object)
{
    struct sim *sim = object->sim;
    if (!list_of(sim)) {
        const struct kind *kind = world_kind(sim->world, essential_list_behaviour.name);
        round_set(sim, ROUND_ESSENTIALS, entity_spawn(sim, kind, NULL, NO_ROOM)->id);
    }
    struct entity *tracker =
        entity_spawn_held(world_kind(sim->world, essential_tracker_behaviour.name), list_of(sim));
    entity_set(tracker, OBJECT, object->id);
    entity_think_in(tracker, seconds(REST_SECONDS));
    return tracker;
}

static void set_origin(struct entity *tracker, int32_t room)
{
    entity_set(tracker, ORIGIN, room);
    entity_set(tracker, SAFE_ROOM, room);
}

void essentials_track(struct entity *object)
{
    if (kind_is_essential(object->sim, object->kind))
        set_origin(add_tracker(object), entity_outermost(object)->cell);
}

void essential_set_origin(struct entity *object, int32_t room)
{
    struct entity *tracker = tracker_of(object);
    if (kind_is_essential(object->sim, object->kind))
        set_origin(tracker ? tracker : add_tracker(object), room);
}

int32_t essential_origin(const struct entity *object)
{
    const struct entity *tracker = tracker_of(object);
    return tracker ? origin_of(tracker) : NO_ROOM;
}

void essentials_end(struct sim *sim)
{
    if (list_of(sim))
        entity_destroy(list_of(sim));
}

void essentials_prune(struct sim *sim)
{
    EACH_TRACKER (tracker, sim) {
        const struct entity *object = object_of(tracker);
        if (object && kind_is_essential(sim, object->kind) && !object->kind->retired)
            set_origin(tracker, origin_of(tracker));
        else
            entity_destroy(tracker);
    }
}

struct entity *essential_find(const struct sim *sim, const struct kind *kind)
{
    EACH_TRACKER (tracker, sim) {
        struct entity *object = object_of(tracker);
        if (object && object->kind == kind)
            return object;
    }
    if (list_of(sim))
        return NULL;
    /* Without rounds, nothing is tracked. */
    for (struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (entity->kind == kind && !entity_outermost(entity)->name)
            return entity;
    return NULL;
}

static struct entity *player_keeping(const struct entity *object)
{
    return object ? holding_player(object) : NULL;
}

void essentials_allow_time(struct sim *sim)
{
    EACH_TRACKER (tracker, sim)
        if (player_keeping(object_of(tracker)))
            entity_set(tracker, GRACE_UNTIL, sim->tick + seconds(GRACE_SECONDS));
}

void essentials_note_need(struct sim *sim, const struct kind *kind)
{
    EACH_TRACKER (tracker, sim)
        if (object_of(tracker) && object_of(tracker)->kind == kind)
            entity_set(tracker, GRACE_UNTIL, 0);
}

static int32_t mark_of(const struct entity *player)
{
    return (int32_t)(player->id & INT32_MAX);
}

bool essential_shuns(const struct entity *object, const struct entity *player)
{
    const struct entity *tracker = tracker_of(object);
    return tracker && object->sim->tick < entity_get(tracker, SHUN_UNTIL) &&
           marks_have(&tracker->marks, mark_of(player));
}

/* The time that it has been kept runs on from hand to hand, or two could pass it between them for
 * ever. Only the first few who have not had it yet are given time to use it. */
static void note_keeper(struct entity *tracker, const struct entity *player)
{
    if (!entity_get(tracker, KEEPER)) {
        entity_clear_marks(tracker);
        entity_set(tracker, KEPT_SECONDS, 0);
        entity_set(tracker, SHUN_UNTIL, 0);
    }
    entity_set(tracker, KEEPER, player->id);
    int64_t latest = round_parameter(tracker->sim, ROUND_HOARD_SECONDS) - FRESH_HANDS_SECONDS;
    if (entity_mark(tracker, mark_of(player)) && tracker->marks.count <= MOST_FRESH_HANDS &&
        entity_get(tracker, KEPT_SECONDS) > latest)
        entity_set(tracker, KEPT_SECONDS, latest);
}

int64_t essential_spares(const struct entity *object)
{
    return kind_has(object->kind, TRAIT_KEY) ? round_parameter(object->sim, ROUND_SPARE_KEYS) : 0;
}

/* If others are playing, the tracker moves on to a new key at the origin, and the player's is
 * theirs to keep. */
static bool leave_spare(struct entity *tracker, struct entity *object, struct entity *player)
{
    struct sim *sim = object->sim;
    int64_t made = entity_get(tracker, SPARES_MADE);
    if (made >= essential_spares(object) || sim->present_count <= (size_t)player->present)
        return false;
    entity_add(tracker, SPARES_MADE, 1);
    essential_replace(object);
    const char *origin = room_name(sim_rooms(sim), origin_of(tracker));
    if (!made)
        round_say(sim, SAY_SPARE, (struct event){.actor = player, .thing = object, .text = origin});
    return true;
}

bool essential_claim(struct entity *object, struct entity *player)
{
    struct entity *tracker = tracker_of(object);
    if (!tracker)
        return false;
    bool was_hidden = !entity_get(tracker, KEEPER) && !entity_get(tracker, SPARES_MADE);
    if (leave_spare(tracker, object, player))
        return was_hidden;
    note_keeper(tracker, player);
    entity_set(tracker, IDLE_SECONDS, 0);
    /* Never later than it was due, or handing it on quickly enough would stop its clock. */
    if (!tracker->due || tracker->due > tracker->sim->tick + seconds(WATCH_SECONDS))
        entity_think_in(tracker, seconds(WATCH_SECONDS));
    return was_hidden;
}

static bool is_plainly_joined(struct sim *sim, int32_t from, int32_t to)
{
    return route_to(sim, from, to,
                    (struct search_terms){.passable = zones_exit_is_plain, .context = sim},
                    NULL) == WAY_FOUND;
}

/* True if it is joined by plain doors to its origin, or to the entrance. */
static bool lies_within_reach(struct entity *tracker, const struct entity *object)
{
    struct sim *sim = object->sim;
    const struct entity *placed = entity_outermost(object);
    if (placed->area != sim->home || (object->holder && !kind_has(object->holder->kind, TRAIT_BOX)))
        return false;
    if (!is_plainly_joined(sim, placed->cell, entity_room(tracker, SAFE_ROOM)) &&
        !is_plainly_joined(sim, placed->cell, origin_of(tracker)) &&
        !is_plainly_joined(sim, placed->cell, adventure_plan(sim)->entrance))
        return false;
    entity_set(tracker, SAFE_ROOM, placed->cell);
    return true;
}

static void send_back(struct entity *tracker, struct entity *object)
{
    holding_release(object);
    if (object->kind == adventure_plan(object->sim)->goal)
        chase_end(object);
    entity_move(object, object->sim->home, origin_of(tracker));
    entity_set(tracker, KEEPER, 0);
    entity_set(tracker, IDLE_SECONDS, 0);
    round_say(object->sim, SAY_GOES_BACK, (struct event){.thing = object});
}

void essential_replace(struct entity *object)
{
    struct entity *tracker = tracker_of(object);
    if (!tracker)
        return;
    struct sim *sim = object->sim;
    entity_set(tracker, OBJECT, entity_spawn(sim, object->kind, sim->home, origin_of(tracker))->id);
    entity_set(tracker, KEEPER, 0);
}

void essential_abandoned(struct entity *object)
{
    if (!kind_is_essential(object->sim, object->kind))
        return;
    struct entity *tracker = tracker_of(object);
    if (tracker && !lies_within_reach(tracker, object))
        send_back(tracker, object);
    else
        round_say(object->sim, SAY_LEFT_BEHIND, (struct event){.thing = object});
}

/* Counts one more watch with it out of play, and returns true when that has lasted too long. */
static bool stays_idle(struct entity *tracker)
{
    entity_add(tracker, IDLE_SECONDS, WATCH_SECONDS);
    return entity_get(tracker, IDLE_SECONDS) > round_parameter(tracker->sim, ROUND_AWAY_SECONDS);
}

static void watch_for_hoarding(struct entity *tracker, struct entity *object, struct entity *player)
{
    struct sim *sim = object->sim;
    struct event event = {.actor = player, .thing = object};
    entity_add(tracker, KEPT_SECONDS, WATCH_SECONDS);
    int64_t left = round_parameter(sim, ROUND_HOARD_SECONDS) - entity_get(tracker, KEPT_SECONDS);
    if (left <= 0) {
        round_say(sim, SAY_SLIPS_AWAY, event);
        entity_set(tracker, SHUN_UNTIL, sim->tick + seconds(SHUN_SECONDS));
        send_back(tracker, object);
    } else if (left <= WARNING_SECONDS && left > WARNING_SECONDS - WATCH_SECONDS) {
        round_say(sim, SAY_HOARD_WARNING, event);
    }
}

/* Nobody comes back to find themselves behind a lock whose key was taken from them. */
static void take_from_absent(struct entity *tracker, struct entity *object, struct entity *player)
{
    bool had_way_home = player->area && route_leads_home(player, player->cell, NULL);
    extension_set(player, &contestant_extension, CONTESTANT_LOST_SOMETHING, !player->present);
    entity_set(tracker, IDLE_SECONDS, 0);
    holding_abandon(object);
    if (had_way_home && !route_leads_home(player, player->cell, NULL)) {
        adventurer_let_out(player, NULL);
        if (player->present)
            adventurer_catch_up(player);
    }
}

/* A world that lets players keep their keys lets them keep a mere follower too. */
static bool is_in_demand(const struct entity *object)
{
    return object->kind == adventure_plan(object->sim)->goal || kind_has(object->kind, TRAIT_KEY) ||
           !round_parameter(object->sim, ROUND_SPARE_KEYS);
}

static void watch_player(struct entity *tracker, struct entity *object, struct entity *player)
{
    struct sim *sim = object->sim;
    bool is_playing = player_is_in_rooms(player);
    note_keeper(tracker, player);
    if (is_playing)
        entity_set(tracker, IDLE_SECONDS, 0);
    /* Whoever comes to where it was hidden is looking for it. */
    bool is_sought = origin_of(tracker) != adventure_plan(sim)->entrance &&
                     area_cell(sim->home, origin_of(tracker))->player_count;
    if (is_playing || is_sought)
        entity_set(tracker, GRACE_UNTIL, 0);
    bool others_play = sim->present_count > (size_t)player->present;
    if (!others_play || leave_spare(tracker, object, player))
        return;
    if (is_playing && is_in_demand(object))
        watch_for_hoarding(tracker, object, player);
    else if (!is_playing && sim->tick >= entity_get(tracker, GRACE_UNTIL) && stays_idle(tracker))
        take_from_absent(tracker, object, player);
}

static void watch(struct entity *tracker)
{
    struct sim *sim = tracker->sim;
    if (round_is_over(sim))
        return;
    struct entity *object = object_of(tracker);
    if (!object) {
        /* Only an edit can destroy an essential, and then the round may be past winning. */
        round_end(sim);
        return;
    }
    int64_t wait = WATCH_SECONDS;
    if (player_keeping(object)) {
        watch_player(tracker, object, player_keeping(object));
    } else if (holding_keeper(object) && is_pursuer(holding_keeper(object))) {
        /* The players have been told where it is going, and must have time to get there. */
        entity_set(tracker, IDLE_SECONDS, 0);
    } else if (lies_within_reach(tracker, object)) {
        entity_set(tracker, IDLE_SECONDS, 0);
        wait = REST_SECONDS;
    } else if (stays_idle(tracker)) {
        send_back(tracker, object);
    }
    entity_think_in(tracker, seconds(wait));
}

const struct behaviour essential_list_behaviour = {.name = "essential list"};
const struct behaviour essential_tracker_behaviour = {
    .name = "essential tracker", .attributes = attributes, .think = watch};
