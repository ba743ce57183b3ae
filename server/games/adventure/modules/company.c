#include "games/adventure/modules/company.h"

#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/walking.h"
#include "games/players.h"

/* No more than this many of a room's players are asked whether they hold a door, are shown a map
 * at once, or follow one leader. */
enum { MOST_COMPANY = 32 };

/* IS_FOLLOWED may be left over. It only spares most steps a search of the room. */
enum { LEADER, IS_FOLLOWED, HOLDS_DOOR_TO };
static const struct attribute attributes[] = {
    [LEADER] = {.name = "following", .type = ATTRIBUTE_ENTITY},
    [IS_FOLLOWED] = NUMBER_ATTRIBUTE("followed", 0, 0, 1),
    [HOLDS_DOOR_TO] = {.name = "holding_door_to", .type = ATTRIBUTE_ROOM},
    {0},
};

enum {
    FOLLOWS,
    STOPS,
    NOBODY_FOLLOWED,
    TRAILS,
    HOLDS,
    HELD_FOR,
    NOTHING_TO_HOLD,
    SHARES,
    NOTHING_NEW,
    ALONE,
    NOTE_HOLDING
};
static const struct event_type events[] = {
    [FOLLOWS] = EVENT("starts_following", TO_PARTIES,
                      "{actor} {fall|falls} in behind {target}.{ Walk off by yourself, or type "
                      "'follow' alone, to stop.|}"),
    [STOPS] = EVENT("stops_following", TO_PARTIES, "{actor} {stop|stops} following {target}."),
    [NOBODY_FOLLOWED] =
        EVENT("not_following", TO_ACTOR, "Name another player who is here, to follow them."),
    [TRAILS] =
        EVENT("follows_leader", TO_ACTOR, "You follow {target} {direction}.", .tone = TONE_FAINT),
    [HOLDS] =
        EVENT("holds_door", TO_ROOM,
              "{actor} {hold|holds} the way {direction} open, for as long as {you|they} stay."),
    [HELD_FOR] = EVENT("door_held", TO_PARTIES,
                       "{target} {target:hold|holds} the door for {actor}.", .tone = TONE_FAINT),
    [NOTHING_TO_HOLD] =
        EVENT("nothing_to_hold", TO_ACTOR,
              "You can hold only a door that locks itself, and whose key you have."),
    [SHARES] = EVENT("shares_map", TO_PARTIES,
                     "{actor} {copy|copies} {your|their} map for {target}. (New rooms: {amount})",
                     .tone = TONE_GOOD),
    [NOTHING_NEW] =
        EVENT("nothing_new", TO_ACTOR, "{target} {target:know|knows} every room that you do."),
    [ALONE] = EVENT("nobody_to_share_with", TO_ACTOR, "There is nobody here to share it with."),
    [NOTE_HOLDING] = EVENT("note_holding_door", TO_ACTOR, "holding the door"),
    {0},
};

static const char *note(const struct entity *player);

static const struct extension member = {
    .categories = 1 << CATEGORY_PLAYER, .attributes = attributes, .events = events, .note = note};

enum { HOLD_DOORS };
static const struct extension custom = {
    .categories = 1 << CATEGORY_AREA,
    .parameters = (const struct parameter[]){
        [HOLD_DOORS] = {.name = "hold_doors", .type = PARAMETER_BOOLEAN}, {0}}};

static const char *note(const struct entity *player)
{
    const struct extension_place *place = entity_extension(player, &member);
    if (entity_room(player, place->attribute + HOLDS_DOOR_TO) == NO_ROOM)
        return NULL;
    return player->kind->wordings[place->event + NOTE_HOLDING];
}

static void say(int index, struct event event)
{
    extension_voice(event.actor, &member, index, event);
}

bool company_holds_doors(const struct sim *sim)
{
    return extension_parameter(sim->home, &custom, HOLD_DOORS);
}

static struct entity *leader_of(const struct entity *player)
{
    struct entity *leader = sim_entity(player->sim, extension_get(player, &member, LEADER));
    return leader && leader->name ? leader : NULL;
}

static void stop_following(struct entity *player)
{
    struct entity *leader = leader_of(player);
    if (leader)
        say(STOPS, (struct event){.actor = player, .target = leader});
    extension_set(player, &member, LEADER, 0);
}

static void follow(struct action *action)
{
    struct entity *player = action->actor;
    struct entity *leader = action->target == player ? NULL : action->target;
    if (!leader && !leader_of(player))
        say(NOBODY_FOLLOWED, (struct event){.actor = player});
    if (leader != leader_of(player))
        stop_following(player);
    if (!leader)
        return;
    extension_set(player, &member, LEADER, leader->id);
    extension_set(leader, &member, IS_FOLLOWED, true);
    say(FOLLOWS, (struct event){.actor = player, .target = leader});
}

const struct verb verb_follow = {.name = "follow", .carry_out = follow};

static bool can_hold(const struct entity *player, const struct exit *exit)
{
    const struct door *door = exit_door(sim_rooms(player->sim), exit);
    return door && door->key && !door->noun && exit_state(player, exit) != EXIT_HIDDEN &&
           holding_find(player, door->key);
}

static const struct exit *first_to_hold(const struct entity *player)
{
    EACH_EXIT (exit, sim_rooms(player->sim), player->cell)
        if (can_hold(player, exit))
            return exit;
    return NULL;
}

static void hold_door(struct action *action)
{
    struct entity *player = action->actor;
    const struct exit *exit = action->exit ? action->exit : first_to_hold(player);
    if (!exit || !can_hold(player, exit)) {
        say(NOTHING_TO_HOLD, (struct event){.actor = player});
        return;
    }
    extension_set(player, &member, HOLDS_DOOR_TO, exit->to);
    say(HOLDS,
        (struct event){.actor = player, .direction = exit_name(sim_rooms(player->sim), exit)});
}

const struct verb verb_hold_door = {.name = "hold", .carry_out = hold_door};

static struct entity *holder_in(int32_t room, int32_t far_side, const struct entity *walker,
                                const struct exit *exit)
{
    struct entity *other = area_cell(walker->area, room)->players;
    for (int i = 0; other && i < MOST_COMPANY; i++, other = other->next)
        if (extension_get(other, &member, HOLDS_DOOR_TO) == far_side && can_hold(other, exit))
            return other;
    return NULL;
}

/* Someone on either side; or the walker's leader, who has just gone through. */
static struct entity *door_holder(const struct entity *walker, const struct exit *exit)
{
    if (!walker->name || !walker->area || !company_holds_doors(walker->sim))
        return NULL;
    struct entity *holder = leader_of(walker);
    if (holder && holder->present && holder->cell == exit->to && can_hold(holder, exit))
        return holder;
    holder = holder_in(exit->from, exit->to, walker, exit);
    return holder ? holder : holder_in(exit->to, exit->from, walker, exit);
}

static bool lets_through(const struct entity *walker, const struct exit *exit)
{
    return door_holder(walker, exit);
}

static void share_with(struct action *action, struct entity *friend)
{
    const struct marks *map = &action->actor->marks;
    struct event event = {.actor = action->actor, .target = friend};
    for (uint32_t i = 0; i < map->count && event.amount < MOST_ROOMS_SEARCHED; i++)
        if (!zone_of_room(sim_rooms(friend->sim), map->values[i])->is_private)
            event.amount += entity_mark(friend, map->values[i]);
    say(event.amount ? SHARES : NOTHING_NEW, event);
    if (event.amount) {
        action->helpful = true;
        action->target = friend;
    }
}

static void share_map(struct action *action)
{
    struct entity *player = action->actor;
    if (action->target) {
        share_with(action, action->target);
        return;
    }
    int count = 0;
    EACH_ENTITY (other, area_cell(player->area, player->cell)->players)
        if (other != player && count++ < MOST_COMPANY)
            share_with(action, other);
    if (!count)
        say(ALONE, (struct event){.actor = player});
}

const struct verb verb_share_map = {.name = "share", .carry_out = share_map};

static void share_map_widely(struct action *action)
{
    struct entity *player = action->actor;
    int count = 0;
    for (struct entity *other = NULL;
         count < MOST_COMPANY && (other = sim_next_present(player->sim, other));) {
        if (other == player)
            continue;
        share_with(action, other);
        count++;
    }
    if (!count)
        say(ALONE, (struct event){.actor = player});
}

const struct verb verb_share_map_widely = {.name = "share", .carry_out = share_map_widely};

/* Whoever held a door that the walker had no key to has been of help. */
static void thank_holder(struct action *action)
{
    say(HELD_FOR, (struct event){.actor = action->target, .target = action->actor});
    action->helpful = true;
}

static const struct verb verb_let_through = {.name = "", .carry_out = thank_holder};

static bool allows(const struct action *action)
{
    if (action->verb != &verb_go || !action->exit->door || !action->actor->name)
        return true;
    struct entity *holder = door_holder(action->actor, action->exit);
    if (holder && !can_hold(action->actor, action->exit))
        action_perform(
            (struct action){.verb = &verb_let_through, .actor = holder, .target = action->actor});
    return true;
}

static void bring_followers(const struct action *step)
{
    struct entity *leader = step->actor;
    struct entity *followers[MOST_COMPANY];
    size_t count = 0;
    EACH_ENTITY (other, area_cell(leader->area, step->room)->players)
        if (count < MOST_COMPANY && leader_of(other) == leader && !player_is_at_board(other))
            followers[count++] = other;
    const char *way = exit_name(sim_rooms(leader->sim), step->exit);
    for (size_t i = 0; i < count; i++) {
        if (followers[i]->cell != step->room)
            continue;
        say(TRAILS, (struct event){.actor = followers[i], .target = leader, .direction = way});
        if (action_perform((struct action){.verb = &verb_go,
                                           .actor = followers[i],
                                           .target = leader,
                                           .exit = step->exit,
                                           .in_passing = step->in_passing}))
            continue;
        stop_following(followers[i]);
        /* On a longer walk, they have not been shown the room that they are left in. */
        if (step->in_passing || step->halted)
            event_show_room(followers[i]);
    }
}

/* A step that has a `target` was taken in following them. */
static void after(const struct action *action)
{
    struct entity *player = action->actor;
    if (action->verb != &verb_go || !player->name)
        return;
    int first = extension_attribute(player, &member, 0);
    if (entity_get(player, first + LEADER) && !action->target)
        stop_following(player);
    if (entity_get(player, first + IS_FOLLOWED) && action->room != action->exit->to)
        bring_followers(action);
}

static void let_go(struct entity *player)
{
    int attribute = extension_attribute(player, &member, HOLDS_DOOR_TO);
    if (entity_room(player, attribute) != NO_ROOM)
        entity_set(player, attribute, NO_ROOM);
}

static void part_company(struct entity *player)
{
    let_go(player);
    extension_set(player, &member, LEADER, 0);
}

static void join(struct entity *player)
{
    extension_set(player, &member, IS_FOLLOWED, false);
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (subject && subject->name && subject != player && subject != leader_of(player))
        choices_add_verb(actions, "Follow", "follow", subject);
    if (subject)
        return;
    if (leader_of(player))
        choices_add(actions, "Stop following", "follow");
    if (area_cell(player->area, player->cell)->player_count < 2)
        return;
    choices_add(actions, "Share map", "share map");
    if (company_holds_doors(player->sim) && first_to_hold(player))
        choices_add(actions, "Hold the door", "hold door");
}

const struct module company_module = {
    .name = "company",
    .extensions = EXTENSIONS(&member, &custom),
    .allows = allows,
    .after = after,
    .offer_actions = offer_actions,
    .lets_through = lets_through,
    .join = join,
    .reset = part_company,
    .enter = let_go,
    .depart = part_company,
};
