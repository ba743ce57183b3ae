#include "games/adventure/modules/twists.h"

#include "games/adventure/core/routes.h"
#include "games/adventure/modules/zones.h"

enum { MOST_EXTRAS = 100 };

/* Nothing that the proof of a round rests on. */
static bool may_be_extra(const struct kind *kind)
{
    return kind_is_object(kind) && !kind_has(kind, TRAIT_KEY | TRAIT_GOAL);
}

static const struct kind_filter extra_kinds = {"a kind that is neither a key nor a possible goal",
                                               may_be_extra, true};

enum { FROM_ROUND = RATE_COUNT, EXTRA, EXTRA_COUNT };
static const struct parameter parameters[] = {
    [RATE_HUNGER] = NUMBER_PARAMETER("hunger_percent", 100, 10, 500),
    [RATE_BATTERY] = NUMBER_PARAMETER("battery_percent", 100, 10, 500),
    [RATE_CHASE] = NUMBER_PARAMETER("chase_percent", 100, 10, 500),
    [RATE_PRICE] = NUMBER_PARAMETER("price_percent", 100, 0, 500),
    [FROM_ROUND] = NUMBER_PARAMETER("from_round", 1, 1, INT32_MAX),
    [EXTRA] = KIND_PARAMETER("extra", NULL, &extra_kinds),
    [EXTRA_COUNT] = NUMBER_PARAMETER("extra_count", 1, 1, MOST_EXTRAS),
    {0},
};

enum { ANNOUNCED, STATUS_TWIST };
static const struct event_type events[] = {
    [ANNOUNCED] = EVENT("announced", TO_ACTOR, "{text}", .tone = TONE_WARNING),
    [STATUS_TWIST] =
        EVENT("status_twist", TO_ACTOR, "Twist: {text} (see 'mission')", .tone = TONE_FAINT),
    {0},
};

static const struct behaviour twist_behaviour = {
    .name = "twist",
    .parameters = parameters,
    .events = events,
    .yields_name = true,
    .is_model = true,
};

enum { TWIST };
static const struct extension drawn = {
    .categories = 1 << CATEGORY_AREA,
    .attributes =
        (const struct attribute[]){[TWIST] = {.name = "twist", .type = ATTRIBUTE_TEXT}, {0}},
};

/* NULL too if the world no longer has it. */
static const struct kind *current_twist(const struct sim *sim)
{
    const char *name = entity_text(sim->home, extension_attribute(sim->home, &drawn, TWIST));
    if (*name)
        EACH_OWN_KIND (twist, sim, &twist_behaviour)
            if (!strcmp(twist->name, name))
                return twist;
    return NULL;
}

int64_t twist_percent(const struct sim *sim, enum rate rate)
{
    const struct kind *twist = current_twist(sim);
    return twist ? twist->values[rate].number : 100;
}

/* In rooms that anyone can walk to, and not the entrance unless there is no other. */
static void deal_extras(struct sim *sim, const struct kind *twist)
{
    const struct kind *kind = twist->values[EXTRA].kind;
    if (!kind || kind == adventure_plan(sim)->goal)
        return;
    struct search_terms terms = {
        .passable = zones_exit_is_plain, .context = sim, .most_cells = MOST_ROOMS_SEARCHED};
    struct search open = {0};
    search_rooms(&open, sim_rooms(sim), adventure_plan(sim)->entrance, &terms);
    int32_t last = open.reached_count - 1;
    for (int64_t i = 0; i < twist->values[EXTRA_COUNT].number; i++)
        entity_spawn(sim, kind, sim->home,
                     open.reached[random_between(&sim->random, last > 0, last)]);
    search_free(&open);
}

/* The same one comes twice running only if there is no other. */
void twist_draw(struct sim *sim, int64_t round)
{
    const struct kind *previous = current_twist(sim);
    const struct kind *chosen = previous;
    uint32_t seen = 0;
    EACH_OWN_KIND (twist, sim, &twist_behaviour)
        if (twist != previous && round >= twist->values[FROM_ROUND].number &&
            !random_below(&sim->random, ++seen))
            chosen = twist;
    if (!chosen)
        return;
    entity_set_text(sim->home, extension_attribute(sim->home, &drawn, TWIST), chosen->name);
    deal_extras(sim, chosen);
}

static void say(struct entity *player, int index)
{
    const struct kind *twist = current_twist(player->sim);
    if (!twist)
        return;
    const char *text = twist->appearance.noun;
    if (index == ANNOUNCED && twist->appearance.description)
        text = twist->appearance.description;
    event_emit(player->sim, (struct event){.type = twist->events[index],
                                           .wording = twist->wordings[index],
                                           .actor = player,
                                           .text = text});
}

void twist_announce(struct entity *player)
{
    say(player, ANNOUNCED);
}

static bool mission(struct entity *player)
{
    twist_announce(player);
    return false;
}

static void status(struct entity *player)
{
    say(player, STATUS_TWIST);
}

const struct module twists_module = {
    .name = "twists",
    .behaviours = BEHAVIOURS(&twist_behaviour),
    .extensions = EXTENSIONS(&drawn),
    .status = status,
    .mission = mission,
};
