#include "games/adventure/core/conditions.h"

#include "games/adventure/core/holding.h"

/* Either the chances among them, or all the others. */
static bool all_hold(const struct conditions *conditions, const struct facts *facts, bool chances)
{
    for (size_t i = 0; i < conditions->count; i++) {
        const struct condition *condition = &conditions->all[i];
        if ((condition->type == CONDITION_CHANCE) == chances &&
            !condition_accepts(condition, facts->measure(facts, condition)))
            return false;
    }
    return true;
}

bool conditions_hold_in(const struct conditions *conditions, const struct facts *facts)
{
    if (!conditions)
        return true;
    return all_hold(conditions, facts, false) && all_hold(conditions, facts, true);
}

int64_t flag_value(const struct flag *flag, const struct entity *player)
{
    int64_t own = variables_get(&player->variables, flag->name);
    if (flag->of_player || (own && flag->comes_back))
        return own;
    return variables_get(&player->sim->home->variables, flag->name);
}

static int64_t count_worn(const struct entity *player, const struct kind *kind)
{
    int64_t count = 0;
    EACH_ENTITY (held, player->contents)
        count += held->kind == kind && object_is_worn(held);
    return count;
}

static int64_t count_here(const struct entity *player, const struct kind *kind)
{
    int64_t count = 0;
    EACH_WITHIN (object, objects_beside(player))
        count += object->kind == kind && !holding_player(object);
    return count;
}

static int64_t measure(const struct facts *facts, const struct condition *condition)
{
    const struct entity *player = ((const struct player_facts *)facts)->player;
    switch (condition->type) {
    case CONDITION_FLAG:
        return flag_value(condition->flag, player);
    case CONDITION_HAS:
        return holding_count(player, condition->kind);
    case CONDITION_WEARING:
        return count_worn(player, condition->kind);
    case CONDITION_HERE:
        return count_here(player, condition->kind);
    case CONDITION_NUMBER:
        return entity_get(player, kind_attribute(player->kind, condition->attribute));
    case CONDITION_CHANCE:
        assert(!player->sim->read_only);
        return random_between(&player->sim->random, 1, 100);
    default:
        return area_cell(player->area, player->cell)->player_count + !player->present;
    }
}

struct player_facts facts_of(const struct entity *player)
{
    return (struct player_facts){{measure}, player};
}

bool conditions_hold(const struct conditions *conditions, const struct entity *player)
{
    struct player_facts facts = facts_of(player);
    return conditions_hold_in(conditions, &facts.facts);
}

const char *variants_choose(const struct variants *variants, const char *plain,
                            const struct entity *player)
{
    for (size_t i = 0; i < variants->count; i++)
        if (conditions_hold(&variants->all[i].conditions, player))
            return variants->all[i].text;
    return plain;
}
