#include "games/adventure/modules/characters.h"

#include "games/adventure/core/doors.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/rules/effects.h"

enum { NEXT_STOP, FOLLOWING, NEXT_LINE_AT };
static const struct attribute attributes[] = {
    [NEXT_STOP] = NUMBER_ATTRIBUTE("next_stop", 0, 0, INT32_MAX),
    [FOLLOWING] = {.name = "following", .type = ATTRIBUTE_ENTITY},
    [NEXT_LINE_AT] = {.name = "next_line_at"},
    {0},
};

enum { GREETING, STEP_SECONDS, LINE_SECONDS };
static const struct parameter parameters[] = {
    [GREETING] = {.name = "greeting", .type = PARAMETER_TEXT},
    [STEP_SECONDS] = NUMBER_PARAMETER("step_seconds", 15, 1, MOST_SECONDS),
    [LINE_SECONDS] = NUMBER_PARAMETER("line_seconds", 45, 1, MOST_SECONDS),
    {0},
};

enum { LISTENS };
static const struct event_type events[] = {
    [LISTENS] = EVENT("listens", TO_ACTOR, "{thing} turns to you, and waits."),
    {0},
};

static const struct habits *habits_of(const struct entity *self)
{
    return rulebook_habits(adventure_plan(self->sim)->rulebook, self->kind);
}

/* About as far as a player could walk before a character's next move. */
enum { ROOMS_NEARBY = 16 };

static bool has_players(void *home, int32_t room)
{
    return area_cell(home, room)->player_count;
}

/* A world with resets may have thousands of characters, so those whom no player is near stand still
 * until one is. A patrol keeps its round. */
static bool may_sleep(struct entity *self)
{
    struct sim *sim = self->sim;
    if (!adventure_plan(sim)->resets || self->due)
        return false;
    const struct habits *habits = habits_of(self);
    if (!habits || habits->movement == MOVES_PATROL)
        return false;
    struct search_terms terms = {
        .wanted = has_players, .context = sim->home, .most_cells = ROOMS_NEARBY};
    return !sim->present_count ||
           search_rooms(&sim->search, sim_rooms(sim), self->cell, &terms) == NO_ROOM;
}

static void start_timer(struct entity *self)
{
    const struct habits *habits = habits_of(self);
    bool moves = habits && (habits->movement == MOVES_WANDER || habits->movement == MOVES_PATROL);
    if (!self->due && habits && (moves || habits->line_count))
        entity_think_on_beat(self,
                             seconds(entity_parameter(self, moves ? STEP_SECONDS : LINE_SECONDS)));
}

void character_wake(struct entity *self)
{
    if (!may_sleep(self))
        start_timer(self);
}

static void wake_those_near(const struct entity *player)
{
    struct sim *sim = player->sim;
    search_rooms(&sim->search, sim_rooms(sim), player->cell,
                 &(struct search_terms){.most_cells = ROOMS_NEARBY});
    for (int32_t i = 0; i < sim->search.reached_count; i++)
        EACH_ENTITY (other, objects_in(sim, sim->search.reached[i]))
            if (!other->due && object_is(other, &character_behaviour))
                start_timer(other);
}

static bool may_use(void *self, const struct exit *exit)
{
    return door_lets_through(self, exit);
}

static void patrol(struct entity *self, const struct habits *habits)
{
    size_t stop = (size_t)entity_get(self, NEXT_STOP) % habits->room_count;
    if (self->cell == habits->rooms[stop])
        stop = (stop + 1) % habits->room_count;
    struct route route = {0};
    struct search_terms terms = {.passable = may_use, .context = self};
    bool has_way =
        route_to(self->sim, self->cell, habits->rooms[stop], terms, &route) == WAY_FOUND &&
        route.count;
    entity_set(self, NEXT_STOP, (int64_t)(has_way ? stop : stop + 1));
    if (has_way)
        walk(self, route.steps[0]);
    route_free(&route);
}

static bool may_wander(const void *habits, const struct exit *exit)
{
    return habits_allow_room(habits, exit->to);
}

static void speak(struct entity *self, const struct habits *habits)
{
    static const struct event_type line = {
        .name = "line", .audience = TO_ROOM, .tone = TONE_SPEECH};
    struct sim *sim = self->sim;
    if (sim->tick < entity_get(self, NEXT_LINE_AT))
        return;
    entity_set(self, NEXT_LINE_AT, sim->tick + seconds(entity_parameter(self, LINE_SECONDS)));
    const char *wording = habits->lines[random_below(&sim->random, (uint32_t)habits->line_count)];
    event_emit(sim, (struct event){.type = &line, .wording = wording, .thing = self});
}

/* It lingers while a player is with it, so that nobody is walked away from in mid-sentence. */
static void think(struct entity *self)
{
    enum { LINGER_PERCENT = 75 };
    const struct habits *habits = habits_of(self);
    character_wake(self);
    if (!habits)
        return;
    if (area_cell(self->area, self->cell)->player_count) {
        if (habits->line_count)
            speak(self, habits);
        if (habits->movement == MOVES_STAY || random_chance(&self->sim->random, LINGER_PERCENT))
            return;
    }
    if (habits->movement == MOVES_WANDER)
        walk_at_random(self, may_wander, habits);
    else if (habits->movement == MOVES_PATROL && habits->room_count)
        patrol(self, habits);
}

static void talk(struct entity *self, struct entity *player)
{
    const char *greeting = self->kind->values[GREETING].text;
    const struct habits *habits = habits_of(self);
    if (habits)
        greeting = variants_choose(&habits->greetings, greeting, player);
    if (greeting)
        event_tell(player, "%s", greeting);
    else
        object_report(self, LISTENS, player, 0);
}

static bool is_follower(const struct entity *object)
{
    const struct habits *habits =
        object_is(object, &character_behaviour) ? habits_of(object) : NULL;
    return habits && habits->movement == MOVES_FOLLOW;
}

/* In a world that lasts, this marks the room that a follower was led away from. */
enum { ABSENTEE };
static const struct attribute home_attributes[] = {
    [ABSENTEE] = {.name = "absentee", .type = ATTRIBUTE_ENTITY},
    {0},
};

static const struct behaviour home_behaviour = {
    .name = "follower's home", .attributes = home_attributes, .needs_room = true};

static void mark_home(struct entity *self)
{
    struct sim *sim = self->sim;
    if (entity_get(self, FOLLOWING) || !module_is_on(sim, &lasting_module))
        return;
    struct entity *home =
        entity_spawn(sim, world_kind(sim->world, home_behaviour.name), self->area, self->cell);
    entity_set(home, ABSENTEE, self->id);
}

/* Its leader, if they are with it; else NULL. */
static const struct entity *company_of(const struct entity *self)
{
    const struct entity *leader = sim_entity(self->sim, entity_get(self, FOLLOWING));
    return leader && leader->present && in_same_room(self, leader) ? leader : NULL;
}

/* A follower is back home for the next player, unless it is with someone who has yet to win. */
static void call_home(struct entity *home, const struct entity *player)
{
    struct entity *self = sim_entity(home->sim, entity_get(home, ABSENTEE));
    if (self && is_follower(self)) {
        const struct entity *leader = company_of(self);
        if (entity_get(self, FOLLOWING) == player->id || (leader && !rules_has_won(leader)))
            return;
        entity_set(self, FOLLOWING, 0);
        entity_move(self, home->area, home->cell);
    }
    entity_destroy(home);
}

static bool is_home(const struct entity *entity)
{
    return entity->kind->behaviour == &home_behaviour;
}

static void call_followers_home(struct entity *player)
{
    if (!adventure_plan(player->sim)->rulebook)
        return;
    struct entity **homes = objects_select(objects_beside(player), is_home);
    for (size_t i = 0; homes && homes[i]; i++)
        call_home(homes[i], player);
    free(homes);
}

static void enter(struct entity *player)
{
    call_followers_home(player);
    if (adventure_plan(player->sim)->resets)
        wake_those_near(player);
}

/* One who follows takes up with whoever walks out on it, unless it is with someone who stays. */
static void after(const struct action *action)
{
    struct entity *player = action->actor;
    if (action->verb != &verb_go || !player->name || !adventure_plan(player->sim)->rulebook)
        return;
    struct entity **followers = objects_select(objects_in(player->sim, action->room), is_follower);
    for (size_t i = 0; followers && followers[i]; i++) {
        struct entity *self = followers[i];
        const struct entity *leader = company_of(self);
        const struct habits *habits = habits_of(self);
        bool is_taken = leader && leader != player;
        if (is_taken || !habits || !self->area || self->cell != action->room ||
            !habits_allow_room(habits, action->exit->to))
            continue;
        mark_home(self);
        entity_set(self, FOLLOWING, player->id);
        action_perform((struct action){.verb = &verb_go,
                                       .actor = self,
                                       .exit = action->exit,
                                       .in_passing = action->in_passing,
                                       .has_every_key = true});
    }
    free(followers);
}

const struct object_behaviour character_behaviour = {
    .base = {.name = "character",
             .category = CATEGORY_CHARACTER,
             .attributes = attributes,
             .parameters = parameters,
             .events = events,
             .needs_room = true,
             .yields_name = true,
             .spawn = character_wake,
             .think = think},
    .traits = TRAIT_HABITS,
    .talk = talk,
};

const struct module characters_module = {
    .name = "characters",
    .behaviours = BEHAVIOURS(&character_behaviour.base, &home_behaviour),
    .after = after,
    .arrive = enter,
    .enter = enter,
};
