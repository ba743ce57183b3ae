#include "games/adventure/modules/rules/flags.h"

#include "games/adventure/core/rulebook.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/rules/state.h"

/* A timer is held by the player whose flag it clears, or for a world's flag by the rules' clock. */
enum { FLAG_NAME, SETTER };
static const struct attribute attributes[] = {
    [FLAG_NAME] = {.name = "flag", .type = ATTRIBUTE_TEXT},
    [SETTER] = {.name = "setter", .type = ATTRIBUTE_ENTITY},
    {0},
};

static bool is_timer(const struct entity *entity)
{
    return entity->kind->behaviour == &flag_timer_behaviour;
}

static bool is_timer_of(const struct entity *entity, const struct flag *flag)
{
    return is_timer(entity) && !strcmp(entity_text(entity, FLAG_NAME), flag->name);
}

static const struct flag *flag_of(const struct entity *timer)
{
    const struct rulebook *rulebook = adventure_plan(timer->sim)->rulebook;
    for (size_t i = 0; rulebook && i < rulebook->flag_count; i++)
        if (!strcmp(rulebook->flags[i].name, entity_text(timer, FLAG_NAME)))
            return &rulebook->flags[i];
    return NULL;
}

/* A world's flag that comes back is cleared for everyone else, but whoever set it keeps its value
 * as a variable of their own. */
static void run_out(struct entity *timer)
{
    const struct flag *flag = flag_of(timer);
    struct entity *setter = sim_entity(timer->sim, entity_get(timer, SETTER));
    struct entity *owner = flag && flag->of_player ? setter : timer->sim->home;
    entity_destroy(timer);
    if (!flag || !owner)
        return;
    if (flag->comes_back && !flag->lasts && setter)
        entity_set_variable(setter, flag->name, variables_get(&owner->variables, flag->name));
    if (flag->lasts || flag->comes_back)
        entity_set_variable(owner, flag->name, 0);
}

static int64_t seconds_to_last(const struct flag *flag, const struct sim *sim)
{
    if (flag->lasts || !flag->comes_back || !module_is_on(sim, &lasting_module))
        return flag->lasts;
    return lasting_return_seconds(sim);
}

void flag_set(const struct flag *flag, struct entity *player, int64_t value)
{
    struct sim *sim = player->sim;
    entity_set_variable(player, flag->name, flag->of_player ? value : 0);
    if (!flag->of_player)
        entity_set_variable(sim->home, flag->name, value);
    int64_t lasts = seconds_to_last(flag, sim);
    if (!lasts)
        return;
    struct entity *holder = flag->of_player ? player : rules_clock(sim);
    EACH_ENTITY (timer, holder->contents)
        if (is_timer_of(timer, flag))
            entity_destroy(timer);
    if (value <= 0)
        return;
    struct entity *timer =
        entity_spawn_held(world_kind(sim->world, flag_timer_behaviour.name), holder);
    entity_set_text(timer, FLAG_NAME, flag->name);
    entity_set(timer, SETTER, player->id);
    entity_think_in(timer, seconds(lasts));
}

bool flag_is_running_out(const struct sim *sim, const struct flag *flag)
{
    const struct entity *clock = rules_find_clock(sim);
    for (const struct entity *timer = clock ? clock->contents : NULL; timer; timer = timer->next)
        if (is_timer_of(timer, flag))
            return flag->lasts || flag->comes_back;
    return false;
}

void flags_release(struct entity *player)
{
    EACH_ENTITY (timer, rules_clock(player->sim)->contents)
        if (is_timer(timer) && entity_get(timer, SETTER) == player->id &&
            !(flag_of(timer) && flag_of(timer)->lasts))
            run_out(timer);
}

void flags_clear_all(struct entity *owner)
{
    /* Where there are scripts, whatever is not declared is one of their vars. */
    const struct rulebook *rulebook = rulebook_of(owner->sim);
    for (size_t i = 0; i < rulebook->flag_count; i++)
        entity_set_variable(owner, rulebook->flags[i].name, 0);
    for (uint32_t i = 0; !adventure_plan(owner->sim)->scripts && i < owner->variables.count; i++)
        entity_set_variable(owner, owner->variables.all[i].name, 0);
    EACH_ENTITY (timer, (owner->name ? owner : rules_clock(owner->sim))->contents)
        if (is_timer(timer))
            entity_destroy(timer);
}

const struct behaviour flag_timer_behaviour = {
    .name = "flag timer", .attributes = attributes, .think = run_out};
