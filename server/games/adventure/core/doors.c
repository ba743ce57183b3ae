#include "games/adventure/core/doors.h"

#include <strings.h>

#include "games/adventure/core/conditions.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"

enum { EXIT_NAME, STATE };

const struct behaviour door_state_behaviour = {
    .name = "door state",
    .attributes =
        (const struct attribute[]){
            [EXIT_NAME] = {.name = "exit", .type = ATTRIBUTE_TEXT},
            [STATE] = NUMBER_ATTRIBUTE("state", DOOR_OPEN, DOOR_OPEN, DOOR_LOCKED),
            {0},
        },
    .needs_room = true,
};

/* The door's noun, or NULL for an exit with a bare lock or none. */
static const char *noun_of(const struct sim *sim, const struct exit *exit)
{
    const struct door *door = exit ? exit_door(sim_rooms(sim), exit) : NULL;
    return door ? door->noun : NULL;
}

const struct exit *door_state_exit(const struct entity *fixture)
{
    const struct exit *exit =
        room_exit_called(sim_rooms(fixture->sim), fixture->cell, entity_text(fixture, EXIT_NAME));
    return noun_of(fixture->sim, exit) ? exit : NULL;
}

static struct entity *fixture_of(const struct sim *sim, const struct exit *exit)
{
    EACH_ENTITY (other, objects_in(sim, exit->from))
        if (other->kind->behaviour == &door_state_behaviour &&
            !strcasecmp(entity_text(other, EXIT_NAME), exit_name(sim_rooms(sim), exit)))
            return other;
    return NULL;
}

enum door_state door_state(const struct sim *sim, const struct exit *exit)
{
    const struct door *door = exit_door(sim_rooms(sim), exit);
    if (!door || !door->noun)
        return door && door->key ? DOOR_LOCKED : DOOR_OPEN;
    const struct entity *fixture = fixture_of(sim, exit);
    enum door_state state = fixture ? (enum door_state)entity_get(fixture, STATE) : door->start;
    /* An edit in SQL may have locked a door that has no lock. */
    bool has_lock = door->key || door->start == DOOR_LOCKED;
    return state == DOOR_LOCKED && !has_lock ? DOOR_CLOSED : state;
}

const char *door_state_name(enum door_state state)
{
    static const char *const names[] = {"open", "closed", "locked"};
    return names[state];
}

bool door_conditions_hold(const struct entity *walker, const struct exit *exit)
{
    const struct door *door = exit_door(sim_rooms(walker->sim), exit);
    return !door || !door->conditions ||
           (walker->name && conditions_hold(door->conditions, walker));
}

static bool is_held_open(const struct entity *walker, const struct exit *exit)
{
    EACH_MODULE (module, walker->sim, lets_through)
        if (module->lets_through(walker, exit))
            return true;
    return false;
}

static struct entity *key_held(const struct entity *player, const struct exit *exit)
{
    const struct kind *key = exit_key(sim_rooms(player->sim), exit);
    return key ? holding_find(player, key) : NULL;
}

bool door_lets_through(void *walker, const struct exit *exit)
{
    const struct entity *entity = walker;
    if (!exit->door)
        return true;
    return door_conditions_hold(entity, exit) &&
           (door_state(entity->sim, exit) != DOOR_LOCKED || key_held(entity, exit) ||
            is_held_open(entity, exit));
}

bool door_is_plain(void *unused, const struct exit *exit)
{
    (void)unused;
    return exit->reversible;
}

static struct entity *set_side(struct sim *sim, const struct exit *exit, enum door_state state)
{
    struct entity *fixture = fixture_of(sim, exit);
    if (!fixture) {
        const struct kind *kind = world_kind(sim->world, door_state_behaviour.name);
        fixture = entity_spawn(sim, kind, sim->home, exit->from);
        entity_set_text(fixture, EXIT_NAME, exit_name(sim_rooms(sim), exit));
    }
    entity_set(fixture, STATE, state);
    return fixture;
}

/* The other side of the exit's door, or NULL. */
static const struct exit *other_side(const struct rooms *rooms, const struct exit *exit)
{
    const struct exit *back = exit_back(rooms, exit);
    return back && exit_shared_door(rooms, back) == exit_shared_door(rooms, exit) ? back : NULL;
}

void door_set_state(struct sim *sim, const struct exit *exit, enum door_state state)
{
    const struct exit *back = other_side(sim_rooms(sim), exit);
    set_side(sim, exit, state);
    if (back)
        set_side(sim, back, state);
}

static void narrate_door(struct entity *player, enum narration line, const struct exit *exit,
                         const char *state)
{
    narrate(player->sim, line,
            (struct event){.actor = player,
                           .thing = key_held(player, exit),
                           .text = noun_of(player->sim, exit),
                           .direction = state});
}

/* `deed` is what those on the other side hear was done to it. */
static void move_door(struct entity *player, const struct exit *exit, enum door_state state,
                      enum narration line, const char *deed)
{
    struct sim *sim = player->sim;
    const struct exit *back = other_side(sim_rooms(sim), exit);
    set_side(sim, exit, state);
    narrate_door(player, line, exit, NULL);
    if (!back)
        return;
    struct entity *far_side = set_side(sim, back, state);
    if (back->from != exit->from)
        narrate(sim, SAY_DOOR_MOVES,
                (struct event){.thing = far_side, .text = noun_of(sim, back), .direction = deed});
}

static void unlock(struct entity *player, const struct exit *exit)
{
    move_door(player, exit, DOOR_CLOSED, SAY_UNLOCKS_DOOR, "unlocked");
}

bool door_check_passage(struct entity *player, const struct exit *exit)
{
    if (door_lets_through(player, exit))
        return true;
    const struct door *door = exit_door(sim_rooms(player->sim), exit);
    if (!door_conditions_hold(player, exit)) {
        struct event event = event_spoken_by(player->area, door->hidden ? SAY_NO_EXIT : SAY_BARRED,
                                             (struct event){.actor = player});
        if (door->refusal)
            event.wording = door->refusal;
        event_emit(player->sim, event);
        return false;
    }
    narrate_deed(player, SAY_LOCKED, NULL);
    if (door->key)
        narrate_naming(player, SAY_NEEDS_KEY, door->key);
    return false;
}

void door_clear_passage(struct entity *player, const struct exit *exit)
{
    enum door_state state = door_state(player->sim, exit);
    if (state == DOOR_OPEN)
        return;
    if (!noun_of(player->sim, exit)) {
        if (key_held(player, exit))
            narrate_door(player, SAY_UNLOCKS, exit, NULL);
        return;
    }
    if (state == DOOR_LOCKED)
        unlock(player, exit);
    move_door(player, exit, DOOR_OPEN, SAY_OPENS_DOOR, "opened");
}

/* Is it a door that can be moved, and in none of the states in `pointless` (as bits) already? */
static bool check_door(const struct action *action, unsigned pointless)
{
    struct entity *player = action->actor;
    if (!noun_of(player->sim, action->exit)) {
        bool bare = action->exit && exit_key(sim_rooms(player->sim), action->exit);
        narrate_deed(player, bare ? SAY_LOCKS_ITSELF : SAY_NO_DOOR, NULL);
        return false;
    }
    enum door_state state = door_state(player->sim, action->exit);
    if (!(pointless >> state & 1))
        return true;
    bool unlocking = action->verb == &verb_unlock_door;
    narrate_door(player, SAY_DOOR_ALREADY, action->exit,
                 unlocking ? "unlocked" : door_state_name(state));
    return false;
}

static bool check_key(const struct action *action)
{
    const struct kind *key = exit_key(sim_rooms(action->actor->sim), action->exit);
    if (!key && door_state(action->actor->sim, action->exit) == DOOR_LOCKED)
        narrate_deed(action->actor, SAY_LOCKED, NULL);
    else if (!key)
        narrate_door(action->actor, SAY_NO_LOCK, action->exit, NULL);
    else if (!key_held(action->actor, action->exit))
        narrate_naming(action->actor, SAY_NEEDS_KEY, key);
    return key_held(action->actor, action->exit);
}

static bool check_open(const struct action *action)
{
    return check_door(action, 1 << DOOR_OPEN) && door_check_passage(action->actor, action->exit);
}

static void open_door(struct action *action)
{
    door_clear_passage(action->actor, action->exit);
}

static bool check_close(const struct action *action)
{
    return check_door(action, 1 << DOOR_CLOSED | 1 << DOOR_LOCKED);
}

static void close_door(struct action *action)
{
    move_door(action->actor, action->exit, DOOR_CLOSED, SAY_CLOSES_DOOR, "closed");
}

static bool check_lock(const struct action *action)
{
    return check_door(action, 1 << DOOR_LOCKED) && check_key(action);
}

static void lock_door(struct action *action)
{
    if (door_state(action->actor->sim, action->exit) == DOOR_OPEN)
        close_door(action);
    move_door(action->actor, action->exit, DOOR_LOCKED, SAY_LOCKS_DOOR, "locked");
}

static bool check_unlock(const struct action *action)
{
    return check_door(action, 1 << DOOR_OPEN | 1 << DOOR_CLOSED) && check_key(action);
}

static void unlock_door(struct action *action)
{
    unlock(action->actor, action->exit);
}

const struct verb verb_open_door = {.name = "open", .check = check_open, .carry_out = open_door};
const struct verb verb_close_door = {
    .name = "close", .check = check_close, .carry_out = close_door};
const struct verb verb_lock_door = {.name = "lock", .check = check_lock, .carry_out = lock_door};
const struct verb verb_unlock_door = {
    .name = "unlock", .check = check_unlock, .carry_out = unlock_door};
