#include "games/adventure/modules/lasting.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/dealing.h"
#include "games/adventure/modules/resets.h"

/* Players can carry off one copy after another, so a room's floor takes only so many. */
enum { MOST_ALIKE_LYING = 10 };

enum { STOCKED, STOCKED_IN };
static const struct attribute stock_attributes[] = {
    [STOCKED] = NUMBER_ATTRIBUTE("stocked", 0, 0, 1),
    [STOCKED_IN] = {.name = "stocked_in", .type = ATTRIBUTE_TEXT}, /* a kind of container */
    {0},
};

enum { COMES_BACK_AT_ALL, OWN_COPY };
static const struct parameter stock_parameters[] = {
    [COMES_BACK_AT_ALL] = {.name = "comes_back", .initial = true, .type = PARAMETER_BOOLEAN},
    [OWN_COPY] = {.name = "own_copy", .type = PARAMETER_BOOLEAN},
    {0},
};

static const struct extension stock = {.categories = 1 << CATEGORY_THING | 1 << CATEGORY_CHARACTER,
                                       .attributes = stock_attributes,
                                       .parameters = stock_parameters};

/* Where zones reset, a character comes back where it started, as the same one of that room's. */
enum { HOME, HOME_COPY };
static const struct extension resident = {
    .categories = 1 << CATEGORY_CHARACTER,
    .attributes =
        (const struct attribute[]){[HOME] = {.name = "home_room", .type = ATTRIBUTE_ROOM},
                                   [HOME_COPY] = NUMBER_ATTRIBUTE("home_copy", 0, 0, MOST_OBJECTS),
                                   {0}},
};

enum { RETURN_SECONDS };
static const struct parameter parameters[] = {
    [RETURN_SECONDS] = NUMBER_PARAMETER("return_seconds", 60, 1, MOST_SECONDS),
    {0},
};

enum { COMES_BACK, TIDIED, STATUS_PLACE };
static const struct event_type events[] = {
    [COMES_BACK] = EVENT("comes_back", TO_ROOM, "You notice {a thing} here.", .tone = TONE_FAINT,
                         .routine = true),
    [TIDIED] =
        EVENT("tidied", TO_ROOM, "There are so many lying about that {thing} is tidied away.",
              .tone = TONE_FAINT),
    [STATUS_PLACE] = EVENT("status_place", TO_ACTOR, "You are here: {room}.", .tone = TONE_FAINT),
    {0},
};

static const struct extension narrator = {
    .categories = 1 << CATEGORY_AREA, .parameters = parameters, .events = events};

/* A vacancy's timer runs until its taker may have another too. */
enum { KIND, TAKER, CONTAINER, REMOVED, COPY, OVERDUE };
static const struct attribute vacancy_attributes[] = {
    [KIND] = {.name = "kind", .type = ATTRIBUTE_TEXT},
    [TAKER] = {.name = "taker", .type = ATTRIBUTE_ENTITY},
    [CONTAINER] = {.name = "container", .type = ATTRIBUTE_TEXT},
    [REMOVED] = NUMBER_ATTRIBUTE("removed", 0, 0, 1), /* by a rule: for its taker, it stays gone */
    [COPY] = NUMBER_ATTRIBUTE("copy", 0, 0, MOST_OBJECTS),
    [OVERDUE] = NUMBER_ATTRIBUTE("overdue", 0, 0, 1), /* its reset has been put off */
    {0},
};

static void say(const struct sim *sim, int index, struct event event)
{
    extension_voice(sim->home, &narrator, index, event);
}

int64_t lasting_return_seconds(const struct sim *sim)
{
    return extension_parameter(sim->home, &narrator, RETURN_SECONDS);
}

static bool kind_says(const struct kind *kind, int parameter)
{
    const struct extension_place *place = kind_extension(kind, &stock);
    return place && kind->values[place->parameter + parameter].number;
}

bool lasting_kind_comes_back(const struct kind *kind)
{
    return kind_says(kind, COMES_BACK_AT_ALL);
}

bool lasting_kind_has_own_copies(const struct kind *kind)
{
    return kind_says(kind, OWN_COPY);
}

static bool has_resets(const struct sim *sim)
{
    return adventure_plan(sim)->resets;
}

static bool is_character(const struct entity *entity)
{
    return entity_category(entity) == CATEGORY_CHARACTER;
}

int32_t lasting_home(const struct entity *entity)
{
    if (!is_character(entity) || !kind_is_object(entity->kind))
        return NO_ROOM;
    return (int32_t)extension_get(entity, &resident, HOME);
}

void lasting_stock(struct entity *object)
{
    bool is_contained = object->holder && kind_has(object->holder->kind, TRAIT_CONTAINER);
    extension_set(object, &stock, STOCKED, true);
    if (has_resets(object->sim) && is_character(object))
        extension_set(object, &resident, HOME, entity_outermost(object)->cell);
    entity_set_text(object, extension_attribute(object, &stock, STOCKED_IN),
                    is_contained ? object->holder->kind->name : "");
}

static void furnish(struct entity *object, int64_t copy)
{
    int32_t room = entity_outermost(object)->cell;
    outfit_give(object, outfit_of_copy(sim_rooms(object->sim), room, object->kind, copy));
    if (is_character(object))
        extension_set(object, &resident, HOME_COPY, copy);
    else
        EACH_ENTITY (inside, object->contents)
            lasting_stock(inside);
}

/* Counting copies means going through the room, which a large pile of things is spared. */
static bool copy_matters(const struct entity *object)
{
    const struct rooms *rooms = sim_rooms(object->sim);
    return object->area && room_details(rooms, object->cell)->outfit_count &&
           (is_character(object) || outfit_of_copy(rooms, object->cell, object->kind, 0));
}

void lasting_stock_new(struct entity *object)
{
    lasting_stock(object);
    if (!has_resets(object->sim))
        return;
    int64_t copy = 0;
    if (copy_matters(object))
        for (const struct entity *other = objects_beside(object); other != object;
             other = other->next)
            copy += other->kind == object->kind;
    furnish(object, copy);
}

bool lasting_is_stock(const struct entity *object)
{
    return kind_is_object(object->kind) && extension_get(object, &stock, STOCKED);
}

void lasting_unstock(struct entity *object)
{
    extension_set(object, &stock, STOCKED, false);
}

struct entity *lasting_add_vacancy(struct sim *sim, const struct kind *kind, int32_t room)
{
    struct entity *vacancy =
        entity_spawn(sim, world_kind(sim->world, vacancy_behaviour.name), sim->home, room);
    entity_set_text(vacancy, KIND, kind->name);
    entity_think_in(vacancy, 1);
    return vacancy;
}

const struct kind *lasting_vacancy_kind(const struct entity *entity)
{
    if (entity->kind->behaviour != &vacancy_behaviour)
        return NULL;
    const struct kind *kind = world_kind(entity->sim->world, entity_text(entity, KIND));
    return kind && kind_is_object(kind) && !kind->retired ? kind : NULL;
}

/* The container of the room's own stock that the vacancy's object belongs in, or NULL. */
static struct entity *find_container(const struct entity *vacancy, const struct kind *kind)
{
    const struct sim *sim = vacancy->sim;
    const struct kind *container_kind = world_kind(sim->world, entity_text(vacancy, CONTAINER));
    struct entity *container = object_find(objects_beside(vacancy), container_kind);
    while (container && !lasting_is_stock(container))
        container = object_find(container->next, container_kind);
    /* Of several alike, it was most likely in one that now lacks it. */
    for (struct entity *other = has_resets(sim) ? container : NULL;
         other && object_find(container->contents, kind);
         other = object_find(other->next, container_kind))
        if (lasting_is_stock(other) && !object_find(other->contents, kind))
            container = other;
    if (!container || !kind_has(container_kind, TRAIT_CONTAINER) || !boxable_kinds.accepts(kind))
        return NULL;
    return container;
}

/* Makes a new object in the vacancy's place. */
static struct entity *fill(struct entity *vacancy, const struct kind *kind)
{
    struct entity *container = find_container(vacancy, kind);
    struct entity *object = container
                                ? entity_spawn_held(kind, container)
                                : entity_spawn(vacancy->sim, kind, vacancy->area, vacancy->cell);
    lasting_stock(object);
    /* What a container held has vacancies of its own. */
    if (is_character(object))
        furnish(object, entity_get(vacancy, COPY));
    entity_destroy(vacancy);
    return object;
}

static void vacate_one(struct entity *object, int32_t room, const struct entity *taker,
                       bool is_removed)
{
    struct sim *sim = object->sim;
    if (!lasting_is_stock(object))
        return;
    lasting_unstock(object);
    if (!lasting_kind_comes_back(object->kind))
        return;
    if (lasting_home(object) != NO_ROOM)
        room = lasting_home(object);
    struct entity *vacancy = lasting_add_vacancy(sim, object->kind, room);
    if (is_character(object))
        entity_set(vacancy, COPY, extension_get(object, &resident, HOME_COPY));
    entity_set_text(vacancy, CONTAINER,
                    entity_text(object, extension_attribute(object, &stock, STOCKED_IN)));
    entity_set(vacancy, TAKER, taker->id);
    if (has_resets(sim))
        reset_await(vacancy);
    else
        entity_think_in(vacancy, seconds(lasting_return_seconds(sim)));
    entity_set(vacancy, REMOVED, is_removed);
    if (lasting_kind_has_own_copies(object->kind) && !is_removed)
        fill(vacancy, object->kind);
}

/* Leaves a vacancy in the room for an object that is there no more, and for all the stock in it. */
static void vacate(struct entity *object, int32_t room, const struct entity *taker)
{
    vacate_one(object, room, taker, false);
    EACH_WITHIN (inside, object->contents)
        vacate_one(inside, room, taker, false);
}

static void consumed(struct entity *object, struct entity *player)
{
    vacate_one(object, player->cell, player, !holding_player(object));
}

/* A puzzle may take as many of a kind as the world has, so a player has enough only with that many;
 * or with one, of a kind that they took from here themselves. */
static bool has_enough(const struct entity *player, const struct entity *vacancy,
                       const struct kind *kind)
{
    int64_t held = holding_count(player, kind);
    return held && (entity_get(vacancy, TAKER) == player->id ||
                    held >= plan_count(player->area->ground->stage, kind));
}

/* The new object, or NULL if the player has no call for one. */
static struct entity *fill_for(struct entity *vacancy, const struct entity *player)
{
    const struct kind *kind = lasting_vacancy_kind(vacancy);
    bool is_taker = entity_get(vacancy, TAKER) == player->id;
    if (!kind || (is_taker && (vacancy->due || entity_get(vacancy, REMOVED))) ||
        has_enough(player, vacancy, kind))
        return NULL;
    return fill(vacancy, kind);
}

static bool allows(const struct action *action)
{
    struct entity *object = action->thing;
    if (action->verb != &verb_take || !lasting_is_stock(object) ||
        !lasting_kind_has_own_copies(object->kind) || !holding_find(action->actor, object->kind))
        return true;
    narrate_deed(action->actor, SAY_TO_YOURSELF, object);
    return false;
}

/* What a rule removed does not come back before the eyes of those who saw it go. */
static void fill_for_those_here(struct entity *vacancy)
{
    if (entity_get(vacancy, REMOVED))
        return;
    EACH_ENTITY (player, area_cell(vacancy->area, vacancy->cell)->players) {
        struct entity *object = fill_for(vacancy, player);
        if (object) {
            if (!object->holder && scope_is_lit(player))
                say(object->sim, COMES_BACK, (struct event){.thing = object});
            return;
        }
    }
}

/* For how many ticks the vacancy must put off its reset. */
static int64_t reset_delay(const struct entity *vacancy, const struct kind *kind)
{
    const struct sim *sim = vacancy->sim;
    if (area_cell(vacancy->area, vacancy->cell)->player_count)
        EACH_MODULE (module, sim, would_disturb)
            if (module->would_disturb(kind))
                return seconds(RESET_RETRY_SECONDS);
    const struct kind *container = world_kind(sim->world, entity_text(vacancy, CONTAINER));
    if (!container || !kind_has(container, TRAIT_CONTAINER) || kind_has(kind, TRAIT_BOX))
        return 0;
    EACH_ENTITY (other, objects_beside(vacancy))
        if (other->due && lasting_vacancy_kind(other) == container)
            return other->due - sim->tick + 1;
    return 0;
}

static void reset_vacancy(struct entity *vacancy)
{
    const struct kind *kind = lasting_vacancy_kind(vacancy);
    if (!kind)
        return;
    int64_t delay = reset_delay(vacancy, kind);
    if (delay) {
        entity_set(vacancy, OVERDUE, true);
        entity_think_in(vacancy, delay);
        return;
    }
    struct entity *object = fill(vacancy, kind);
    struct entity *witness = object->area ? area_cell(object->area, object->cell)->players : NULL;
    if (witness && scope_is_lit(witness))
        say(object->sim, COMES_BACK, (struct event){.thing = object});
}

bool lasting_restore_overdue(struct entity *newcomer)
{
    bool any = false;
    EACH_ENTITY (other, objects_beside(newcomer)) {
        const struct kind *kind = lasting_vacancy_kind(other);
        if (kind && entity_get(other, OVERDUE) && kind->behaviour->category == CATEGORY_CHARACTER) {
            fill(other, kind);
            any = true;
        }
    }
    return any;
}

static void fall_due(struct entity *vacancy)
{
    if (has_resets(vacancy->sim))
        reset_vacancy(vacancy);
    else
        fill_for_those_here(vacancy);
}

/* A door that the world did not start locked is not left so against a player who has no key,
 * unless someone is behind it. */
static void unlock_doors(struct entity *player)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    EACH_EXIT (exit, rooms, player->cell) {
        const struct door *door = exit_door(rooms, exit);
        if (door && door->noun && door->start != DOOR_LOCKED &&
            door_state(player->sim, exit) == DOOR_LOCKED && !holding_find(player, door->key) &&
            !area_cell(player->area, exit->to)->player_count)
            door_set_state(player->sim, exit, DOOR_CLOSED);
    }
}

static void fill_room(struct entity *player)
{
    if (sim_rooms(player->sim)->door_count)
        unlock_doors(player);
    EACH_ENTITY (other, objects_beside(player)) {
        if (other->kind->behaviour != &vacancy_behaviour)
            continue;
        if (!has_resets(player->sim))
            fill_for(other, player);
        else if (!other->due)
            reset_await(other);
    }
}

/* A copy that is put down fills a vacancy for it, if the room has one. */
static void settle(struct entity *object)
{
    int alike = 0;
    if (lasting_is_stock(object))
        return;
    EACH_ENTITY (other, objects_beside(object)) {
        if (lasting_vacancy_kind(other) == object->kind) {
            lasting_stock(object);
            entity_destroy(other);
            return;
        }
        alike += other->kind == object->kind;
    }
    if (alike > MOST_ALIKE_LYING) {
        say(object->sim, TIDIED, (struct event){.thing = object});
        entity_destroy(object);
    }
}

static void after(const struct action *action)
{
    struct entity *object = action->thing;
    if (!object || !kind_is_object(object->kind) || !action->actor->name)
        return;
    /* If the very taking uses it up, nobody ever has one, and could take copies without end. */
    if (entity_is_gone(object) && object_hooks(object)->taken)
        vacate_one(object, action->room, action->actor, lasting_kind_has_own_copies(object->kind));
    else if (entity_is_gone(object) || carrying_receiver(action))
        vacate(object, action->room, action->actor);
    else if (action->verb == &verb_drop && object->area)
        settle(object);
}

/* Whoever starts again keeps their things, but not a short cut home with the goal, nor whatever
 * may have been the death of them. */
static void reset(struct entity *player)
{
    const struct kind *goal = adventure_plan(player->sim)->goal;
    for (struct entity *kept; goal && (kept = holding_find(player, goal));)
        holding_abandon(kept);
    EACH_ENTITY (held, player->contents)
        if (object_hooks(held)->harm)
            holding_abandon(held);
}

static void start(struct sim *sim)
{
    dealing_spawn_all(sim, NULL, lasting_stock_new);
}

static void status(struct entity *player)
{
    say(player->sim, STATUS_PLACE, (struct event){.actor = player});
}

static void won(struct entity *player)
{
    extension_set(player, &walker_extension, WALKER_MOVES, 0);
}

const struct behaviour vacancy_behaviour = {.name = "stock vacancy",
                                            .attributes = vacancy_attributes,
                                            .needs_room = true,
                                            .think = fall_due};

static const struct rewording rewordings[] = {
    {"no_mission", "Explore as you please.", NULL},
    {"starts_again", "You find yourself back at the start, ready to try again.", NULL},
    {"someone", "{target} is exploring, as you are.", NULL},
    {0},
};

const struct module lasting_module = {
    .name = "lasting",
    .behaviours = BEHAVIOURS(&vacancy_behaviour),
    .extensions = EXTENSIONS(&stock, &narrator, &resident),
    .rewordings = rewordings,
    .allows = allows,
    .after = after,
    .consumed = consumed,
    .start = start,
    .reset = reset,
    .arrive = fill_room,
    .enter = fill_room,
    .status = status,
    .won = won,
    .abandoned = settle,
};
