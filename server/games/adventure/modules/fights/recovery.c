#include "games/adventure/modules/fights/recovery.h"

#include "games/adventure/modules/fights/combat.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/fights/words.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/hunger.h"

void recovery_heal(struct entity *player, int64_t amount)
{
    if (!amount || health_of(player) == health_most(player))
        return;
    health_add(player, amount);
    player_says_with_health(WORD_HEALED, (struct event){.actor = player});
}

void recovery_pulse(struct entity *player)
{
    bool rests = stats_get(player, PLAYER_RESTING);
    int64_t most = health_most(player);
    if (stats_foe(player) || health_of(player) == most ||
        (!rests && module_is_on(player->sim, &hunger_module)))
        return;
    int64_t percent = stats_parameter(player, rests ? PLAYER_REST_PERCENT : PLAYER_HEAL_PERCENT);
    health_add(player, (most * percent + 99) / 100);
    if (rests && health_of(player) == most) {
        stats_set(player, PLAYER_RESTING, false);
        player_says_with_health(WORD_RESTED, (struct event){.actor = player});
    }
}

static bool check_rest(const struct action *action)
{
    /* In a fight, the refusal to give is that there is one. */
    if (health_of(action->actor) < health_most(action->actor) || combat_foe(action->actor))
        return true;
    player_says_with_health(WORD_RESTED, (struct event){.actor = action->actor});
    return false;
}

static void rest(struct action *action)
{
    stats_set(action->actor, PLAYER_RESTING, true);
    player_says(WORD_RESTS, (struct event){.actor = action->actor});
}

static bool check_stand(const struct action *action)
{
    if (!stats_get(action->actor, PLAYER_RESTING))
        return player_refuses(WORD_STANDING_ALREADY, action->actor, NULL);
    return true;
}

static void stand(struct action *action)
{
    stats_set(action->actor, PLAYER_RESTING, false);
    player_says(WORD_STANDS, (struct event){.actor = action->actor});
}

const struct verb verb_rest = {.name = "rest", .check = check_rest, .carry_out = rest};
const struct verb verb_stand = {.name = "stand", .check = check_stand, .carry_out = stand};

enum { MOST_SIPS = 1000 };
enum { SIPS_TAKEN };
static const struct attribute attributes[] = {
    [SIPS_TAKEN] = NUMBER_ATTRIBUTE("sips_taken", 0, 0, MOST_SIPS), {0}};

enum { HEALS, SIPS };
enum { SPECIFICATION, SIPS_FROM, FINISHES };
static const struct event_type events[] = {
    [SPECIFICATION] = EVENT("specification", TO_ACTOR, "heals {amount}"),
    [SIPS_FROM] = EVENT("sips", TO_ROOM, "{actor} {drink|drinks} from {thing}."),
    [FINISHES] = EVENT("finishes", TO_ROOM, "{actor} {drain|drains} {thing}."),
    {0},
};

bool recovery_is_drink(const struct entity *thing)
{
    return object_is(thing, &drink_behaviour) || object_is(thing, &potion_behaviour);
}

static bool check_drink(const struct action *action)
{
    if (!recovery_is_drink(action->thing))
        return player_refuses(WORD_UNDRINKABLE, action->actor, action->thing);
    return true;
}

static void drink(struct action *action)
{
    struct entity *self = action->thing;
    if (!kind_is_fixed(self->kind))
        entity_add(self, SIPS_TAKEN, 1);
    bool is_empty = entity_get(self, SIPS_TAKEN) >= entity_parameter(self, SIPS);
    object_report(self, is_empty ? FINISHES : SIPS_FROM, action->actor, 0);
    recovery_heal(action->actor, entity_parameter(self, HEALS));
    if (is_empty)
        entity_destroy(self);
}

const struct verb verb_drink = {.name = "drink", .check = check_drink, .carry_out = drink};

static void specify(const struct kind *kind, struct buffer *out)
{
    if (kind->values[HEALS].number)
        kind_add_wording(kind, SPECIFICATION, (struct event){.amount = kind->values[HEALS].number},
                         out);
}

#define DRINK_BEHAVIOUR(key, heals)                                                                \
    {                                                                                              \
        .base = {.name = (key),                                                                    \
                 .category = CATEGORY_THING,                                                       \
                 .yields_name = true,                                                              \
                 .attributes = attributes,                                                         \
                 .parameters =                                                                     \
                     (const struct parameter[]){                                                   \
                         [HEALS] = NUMBER_PARAMETER("heals", (heals), 0, MOST_HEALTH),             \
                         [SIPS] = NUMBER_PARAMETER("sips", 1, 1, MOST_SIPS),                       \
                         {0}},                                                                     \
                 .events = events},                                                                \
        .specify = specify,                                                                        \
    }

const struct object_behaviour drink_behaviour = DRINK_BEHAVIOUR("drink", 0);
const struct object_behaviour potion_behaviour = DRINK_BEHAVIOUR("potion", 25);
