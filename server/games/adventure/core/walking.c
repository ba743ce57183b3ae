#include "games/adventure/core/walking.h"

#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/scope.h"

const struct extension walker_extension = {
    .categories = 1 << CATEGORY_PLAYER,
    .attributes =
        (const struct attribute[]){
            [WALKER_MOVES] = NUMBER_ATTRIBUTE("moves", 0, 0, INT64_C(1) << 53), {0}},
};

static bool is_watched(const struct entity *walker)
{
    return area_cell(walker->area, walker->cell)->player_count > (int32_t)walker->present;
}

static void say_goes(struct entity *walker, const struct exit *exit)
{
    narrate(walker->sim, exit->name < STANDARD_EXITS ? SAY_GOES : SAY_GOES_BY,
            (struct event){.actor = walker, .direction = exit_name(sim_rooms(walker->sim), exit)});
}

static void say_comes(struct entity *walker, const struct exit *exit)
{
    static const char *const origins[] = {"below", "above", "outside", "inside"};
    const struct rooms *rooms = sim_rooms(walker->sim);
    struct event event = {.actor = walker};
    enum narration line = SAY_APPEARS;
    if (exit->name < COMPASS_EXITS) {
        line = SAY_COMES;
        event.direction = rooms->exit_names[standard_exit_opposite(exit->name)];
    } else if (exit->name < STANDARD_EXITS) {
        line = SAY_COMES_FROM;
        event.direction = origins[exit->name - UP];
    } else if (exit->two_way && exit_back(rooms, exit) &&
               exit_back(rooms, exit)->name >= STANDARD_EXITS) {
        line = SAY_COMES_BY;
        event.direction = exit_name(rooms, exit_back(rooms, exit));
    }
    narrate(walker->sim, line, event);
}

static bool is_led(const struct entity *object)
{
    return kind_has(object->kind, TRAIT_FOLLOWS) && holding_keeper(object);
}

static void move(struct entity *walker, const struct exit *exit, bool may_lead, bool in_passing)
{
    /* A follower knows its leader only while they are in the same room. */
    struct entity **led = NULL;
    if (may_lead && objects_beside(walker))
        led = objects_select(objects_beside(walker), is_led);
    size_t count = 0;
    for (size_t i = 0; led && led[i]; i++)
        if (holding_keeper(led[i]) == walker)
            led[count++] = led[i];
    if (is_watched(walker))
        say_goes(walker, exit);
    entity_move(walker, walker->area, exit->to);
    /* Whoever is followed on a longer walk is told so only at its end. */
    bool is_only_followed = in_passing && area_cell(walker->area, walker->cell)->player_count == 1;
    if (is_watched(walker) && !is_only_followed)
        say_comes(walker, exit);
    for (size_t i = 0; i < count; i++) {
        entity_move(led[i], walker->area, exit->to);
        if (!is_only_followed)
            object_hooks(led[i])->followed(led[i], walker);
    }
    free(led);
}

static bool check(const struct action *action)
{
    if (!action->exit) {
        narrate_deed(action->actor, SAY_NO_EXIT, NULL);
        return false;
    }
    assert(action->exit->from == action->actor->cell);
    return action->has_every_key || door_check_passage(action->actor, action->exit);
}

/* A room file's exits are all spoken of as doors. */
static void warn_of_no_return(struct entity *player, const struct exit *exit)
{
    struct sim *sim = player->sim;
    enum way home =
        route_to(sim, player->cell, adventure_plan(sim)->entrance, (struct search_terms){0}, NULL);
    if (home == WAY_NONE)
        narrate_deed(player, SAY_TRAPPED, NULL);
    else if (sim_rooms(sim)->columns || exit_door(sim_rooms(sim), exit))
        narrate_deed(player, SAY_ONE_WAY, NULL);
    else
        narrate_deed(player, SAY_NO_WAY_BACK, NULL);
}

/* An essential that the player lacks, in a room or in a villain's hands; or whatever a module
 * names. */
static struct entity *reason_to_stop(const struct entity *player)
{
    if (!scope_is_lit(player))
        return NULL;
    EACH_MODULE (module, player->sim, stops_for) {
        struct entity *reason = module->stops_for(player);
        if (reason)
            return reason;
    }
    const struct kind *goal = adventure_plan(player->sim)->goal;
    EACH_ENTITY (object, objects_beside(player)) {
        if (kind_has(object->kind, TRAIT_LEADS) && goal && holding_find(object, goal))
            return object;
        if (kind_is_essential(player->sim, object->kind) && !holding_keeper(object) &&
            !holding_find(player, object->kind))
            return object;
    }
    return NULL;
}

static void consider_stopping(struct action *step)
{
    struct entity *reason = reason_to_stop(step->actor);
    if (!reason)
        return;
    narrate_deed(step->actor, SAY_STOPS_SHORT, reason);
    step->in_passing = false;
    *step->halted = true;
}

/* A character slips through a door and leaves it as it was. */
static void go(struct action *action)
{
    struct entity *walker = action->actor;
    const struct exit *exit = action->exit;
    if (!walker->name) {
        move(walker, exit, kind_has(walker->kind, TRAIT_LEADS), action->in_passing);
        return;
    }
    if (action->itinerary)
        narrate_text(walker, SAY_WALKS_TO, action->itinerary);
    if (exit->door)
        door_clear_passage(walker, exit);
    move(walker, exit, true, action->in_passing);
    extension_add(walker, &walker_extension, WALKER_MOVES, 1);
    bool is_new = entity_mark(walker, walker->cell);
    EACH_MODULE_WITH (module, walker->sim, enter)
        module->enter(walker);
    if (action->in_passing && action->halted)
        consider_stopping(action);
    if (!action->in_passing)
        event_show_room(walker);
    if (is_new && !exit->two_way)
        warn_of_no_return(walker, action->exit);
}

const struct verb verb_go = {.name = "go", .check = check, .carry_out = go};

static bool is_open(const struct entity *character, const struct exit *exit)
{
    return !exit->door ||
           (door_state(character->sim, exit) == DOOR_OPEN && door_conditions_hold(character, exit));
}

void walk_at_random(struct entity *character,
                    bool (*allows)(const void *context, const struct exit *exit),
                    const void *context)
{
    const struct rooms *rooms = sim_rooms(character->sim);
    uint32_t counts[2] = {0}; /* by `two_way` */
    EACH_EXIT (exit, rooms, character->cell)
        counts[exit->two_way] += is_open(character, exit) && (!allows || allows(context, exit));
    bool two_way = counts[true];
    if (!counts[two_way])
        return;
    uint32_t chosen = random_below(&character->sim->random, counts[two_way]);
    EACH_EXIT (exit, rooms, character->cell) {
        if (exit->two_way != two_way || !is_open(character, exit) ||
            (allows && !allows(context, exit)))
            continue;
        if (!chosen--) {
            walk(character, exit);
            return;
        }
    }
}
