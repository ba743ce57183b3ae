#include "games/adventure/modules/lasting.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/dealing.h"

/* Players can carry off one copy after another, so a room's floor takes only so many. */
enum { MOST_ALIKE_LYING = 10 };

enum { STOCKED };
static const struct extension stock = {
    .categories = 1 << CATEGORY_THING | 1 << CATEGORY_CHARACTER,
    .attributes = (const struct attribute[]){[STOCKED] = NUMBER_ATTRIBUTE("stocked", 0, 0, 1), {0}},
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
    [STATUS_PLACE] = EVENT("status_place", TO_ACTOR, "You are at {room}.", .tone = TONE_FAINT),
    {0},
};

static const struct extension narrator = {
    .categories = 1 << CATEGORY_AREA, .parameters = parameters, .events = events};

/* A vacancy's timer runs until its taker may have another too. */
enum { KIND, TAKER };
static const struct attribute vacancy_attributes[] = {
    [KIND] = {.name = "kind", .type = ATTRIBUTE_TEXT},
    [TAKER] = {.name = "taker", .type = ATTRIBUTE_ENTITY},
    {0},
};

static void say(const struct sim *sim, int index, struct event event)
{
    extension_voice(sim->home, &narrator, index, event);
}

void lasting_stock(struct entity *object)
{
    extension_set(object, &stock, STOCKED, true);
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

void lasting_vacate(struct entity *object, int32_t room, const struct entity *taker)
{
    struct sim *sim = object->sim;
    struct entity *vacancy =
        entity_spawn(sim, world_kind(sim->world, vacancy_behaviour.name), sim->home, room);
    entity_set_text(vacancy, KIND, object->kind->name);
    entity_set(vacancy, TAKER, taker->id);
    entity_think_in(vacancy, seconds(extension_parameter(sim->home, &narrator, RETURN_SECONDS)));
    extension_set(object, &stock, STOCKED, false);
}

/* The new object, or NULL if the player has no call for one. */
static struct entity *fill_for(struct entity *vacancy, const struct entity *player)
{
    const struct kind *kind = lasting_vacancy_kind(vacancy);
    if (!kind || holding_find(player, kind) ||
        (vacancy->due && entity_get(vacancy, TAKER) == player->id))
        return NULL;
    struct entity *object = entity_spawn(vacancy->sim, kind, vacancy->area, vacancy->cell);
    lasting_stock(object);
    entity_destroy(vacancy);
    return object;
}

static void fill_for_those_here(struct entity *vacancy)
{
    EACH_ENTITY (player, area_cell(vacancy->area, vacancy->cell)->players) {
        struct entity *object = fill_for(vacancy, player);
        if (object) {
            say(object->sim, COMES_BACK, (struct event){.thing = object});
            return;
        }
    }
}

static void fill_room(struct entity *player)
{
    EACH_ENTITY (other, objects_beside(player))
        if (other->kind->behaviour == &vacancy_behaviour)
            fill_for(other, player);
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
    if (lasting_is_stock(object) && (entity_is_gone(object) || carrying_receiver(action)))
        lasting_vacate(object, action->room, action->actor);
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
    dealing_spawn_all(sim, NULL, lasting_stock);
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
                                            .think = fill_for_those_here};

static const struct rewording rewordings[] = {
    {"no_mission", "Explore as you please.", NULL},
    {"starts_again", "You find yourself back at the start, ready to try again.", NULL},
    {"someone", "{target} is exploring, as you are.", NULL},
    {0},
};

const struct module lasting_module = {
    .name = "lasting",
    .behaviours = BEHAVIOURS(&vacancy_behaviour),
    .extensions = EXTENSIONS(&stock, &narrator),
    .rewordings = rewordings,
    .after = after,
    .start = start,
    .reset = reset,
    .arrive = fill_room,
    .enter = fill_room,
    .status = status,
    .won = won,
    .abandoned = settle,
};
