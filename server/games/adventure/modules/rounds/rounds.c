#include "games/adventure/modules/rounds/rounds.h"

#include "common/text.h"
#include "games/adventure/core/carrying.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/using.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/core/winning.h"
#include "games/adventure/modules/dealing.h"
#include "games/adventure/modules/difficulty.h"
#include "games/adventure/modules/goal.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/rounds/essentials.h"
#include "games/adventure/modules/rounds/round.h"

enum { SPEED_POINTS = 300, SECONDS_PER_SPEED_POINT = 6, MOST_NAMED = 8 };

static int64_t get(const struct entity *player, int attribute)
{
    return extension_get(player, &contestant_extension, attribute);
}

static void set(struct entity *player, int attribute, int64_t value)
{
    extension_set(player, &contestant_extension, attribute, value);
}

static void tell(struct entity *player, int line)
{
    round_say(player->sim, line,
              (struct event){.actor = player, .amount = round_get(player->sim, ROUND_NUMBER)});
}

static void tell_of_round(struct entity *player, int line)
{
    tell(player, line);
    twist_announce(player);
    difficulty_announce(player);
}

/* What is destroyed keeps its link to the next until the turn ends, so the walk can go on. */
static void clear_away(struct sim *sim)
{
    essentials_end(sim);
    for (struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (kind_is_object(entity->kind) || entity->kind->behaviour == &door_state_behaviour)
            entity_destroy(entity);
}

void rounds_begin(struct sim *sim)
{
    clear_away(sim);
    EACH_MODULE (module, sim, renew)
        module->renew(sim);
    entity_stop_thinking(sim->home);
    round_set(sim, ROUND_NUMBER, round_get(sim, ROUND_NUMBER) + 1);
    round_set(sim, ROUND_COUNTDOWN, 0);
    round_set(sim, ROUND_SECRET, random_below(&sim->random, INT32_MAX));
    dealing_spawn_all(sim, sim->unopposed ? NULL : &sim->random, essentials_track);
    twist_draw(sim, round_get(sim, ROUND_NUMBER));
    /* All are moved before any is shown the room, so that each sees the others there. */
    for (struct entity *player = NULL; (player = sim_next_present(sim, player));)
        adventurer_join(player);
    for (struct entity *player = NULL; (player = sim_next_present(sim, player));) {
        tell_of_round(player, SAY_NEW_ROUND);
        adventurer_show_room(player);
    }
}

static void think(struct sim *sim)
{
    if (round_count_down(sim))
        rounds_begin(sim);
}

static bool is_in_round(const struct entity *player)
{
    return player->area && get(player, CONTESTANT_ROUND) == round_get(player->sim, ROUND_NUMBER);
}

static void join(struct entity *player)
{
    set(player, CONTESTANT_ROUND, round_get(player->sim, ROUND_NUMBER));
    set(player, CONTESTANT_STARTED, player->sim->tick);
    set(player, CONTESTANT_HELPED, false);
    set(player, CONTESTANT_SEARCHING, 0);
    set(player, CONTESTANT_LOST_SOMETHING, false);
    extension_set(player, &walker_extension, WALKER_MOVES, 0);
}

static void arrive(struct entity *player)
{
    if (!is_in_round(player)) {
        adventurer_join(player);
        tell_of_round(player, SAY_MISSED_ROUND);
    } else if (get(player, CONTESTANT_LOST_SOMETHING)) {
        tell(player, SAY_LOST_WHILE_AWAY);
        set(player, CONTESTANT_LOST_SOMETHING, false);
    }
    if (round_is_over(player->sim))
        tell(player, SAY_ROUND_OVER);
}

/* Searching is sampled here so that a step need not count it. */
static void pulse(struct entity *player)
{
    if (player->cell != get(player, CONTESTANT_LAST_ROOM))
        extension_add(player, &contestant_extension, CONTESTANT_SEARCHING, 1);
    set(player, CONTESTANT_LAST_ROOM, player->cell);
}

static void status(struct entity *player)
{
    extension_voice(
        player, &contestant_extension, SAY_STATUS_ROUND,
        (struct event){.actor = player, .amount = round_get(player->sim, ROUND_NUMBER)});
}

/* The essential that the action shows its player to be after, or NULL. */
static const struct kind *sought_by(const struct action *action)
{
    const struct sim *sim = action->actor->sim;
    if (action->exit && action->exit->door && action->verb == &verb_go)
        return exit_key(sim_rooms(sim), action->exit);
    if (action->verb == &verb_open && action->thing)
        return kind_box_key(action->thing->kind);
    return action->verb == &verb_leave ? adventure_plan(sim)->goal : NULL;
}

static bool instead(const struct action *action)
{
    struct entity *player = action->actor;
    if (!player->name)
        return false;
    const struct kind *sought = sought_by(action);
    if (sought && !holding_find(player, sought))
        essentials_note_need(player->sim, sought);
    if (action->verb != &verb_leave || !round_is_over(player->sim))
        return false;
    tell(player, SAY_ROUND_OVER);
    return true;
}

static bool allows(const struct action *action)
{
    const struct verb *verb = action->verb;
    if (verb != &verb_take && verb != &verb_give && verb != &verb_hand_over)
        return true;
    struct entity *receiver = verb == &verb_take ? action->actor : action->target;
    struct event event = {.actor = action->actor, .target = receiver, .thing = action->thing};
    if (essential_shuns(action->thing, receiver)) {
        round_say(receiver->sim, SAY_SHUNNED, event);
        return false;
    }
    if (essential_spares(action->thing) && holding_find(receiver, action->thing->kind) &&
        holding_player(action->thing) != receiver) {
        round_say(receiver->sim, SAY_ONE_EACH, event);
        return false;
    }
    return true;
}

static void after(const struct action *action)
{
    if (action->helpful && action->actor->name)
        set(action->actor, CONTESTANT_HELPED, true);
    struct entity *receiver = carrying_receiver(action);
    if (!receiver || !receiver->name || !kind_is_essential(receiver->sim, action->thing->kind))
        return;
    set(receiver, CONTESTANT_HELPED, true);
    bool is_first_find = essential_claim(action->thing, receiver);
    if (is_first_find && action->thing->kind == adventure_plan(receiver->sim)->goal)
        goal_announce_found(receiver, action->thing);
    else if (is_first_find && kind_has(action->thing->kind, TRAIT_KEY))
        record_add(receiver, FEAT_KEY);
}

/* It is back where it was dealt for whoever needs it next. */
static void consumed(struct entity *object, struct entity *player)
{
    (void)player;
    essential_replace(object);
}

static int64_t points(const struct entity *player)
{
    int64_t slowness =
        (player->sim->tick - get(player, CONTESTANT_STARTED)) / seconds(SECONDS_PER_SPEED_POINT);
    return slowness >= 0 && slowness < SPEED_POINTS ? SPEED_POINTS - slowness : 0;
}

static bool has_helped(const struct entity *player)
{
    return is_in_round(player) && (get(player, CONTESTANT_HELPED) ||
                                   get(player, CONTESTANT_SEARCHING) == SEARCHING_THAT_HELPS);
}

static void won(struct entity *winner)
{
    struct sim *sim = winner->sim;
    const char *names[MOST_NAMED];
    size_t count = 0;
    if (round_is_over(sim))
        return;
    for (struct entity *player = NULL; (player = sim_next_player(sim, player));) {
        if (player == winner || !has_helped(player))
            continue;
        winning_reward(player, winner);
        if (count < MOST_NAMED)
            names[count++] = player->name;
        else
            names[MOST_NAMED - 1] = "others";
    }
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_format(&list, "%s%s", text_list_separator(i, count), names[i]);
    if (count)
        round_say(sim, SAY_CREDITS, (struct event){.actor = winner, .text = buffer_text(&list)});
    buffer_free(&list);
    round_end(sim);
}

const struct module rounds_module = {
    .name = "rounds",
    .behaviours = BEHAVIOURS(&essential_list_behaviour, &essential_tracker_behaviour),
    .extensions = EXTENSIONS(&round_extension, &contestant_extension),
    .requires = MODULES(&record_module),
    .shares_wins = true,
    .instead = instead,
    .allows = allows,
    .after = after,
    .start = rounds_begin,
    .think = think,
    .resume = essentials_allow_time,
    .join = join,
    .reset = holding_abandon_all,
    .arrive = arrive,
    .pulse = pulse,
    .status = status,
    .points = points,
    .won = won,
    .consumed = consumed,
    .abandoned = essential_abandoned,
    .is_paused = round_is_over,
};
