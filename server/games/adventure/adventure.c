#include "games/adventure/adventure.h"

#include "common/memory.h"
#include "games/adventure/core/area.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/offers.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/things.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/characters.h"
#include "games/adventure/modules/chase/chase.h"
#include "games/adventure/modules/companion.h"
#include "games/adventure/modules/company.h"
#include "games/adventure/modules/fights/fights.h"
#include "games/adventure/modules/food/meals.h"
#include "games/adventure/modules/goal.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/hunger.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/record/badges.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "games/adventure/modules/rules/quests.h"
#include "games/adventure/modules/rules/rules.h"
#include "games/adventure/modules/scripts/book.h"
#include "games/adventure/modules/scripts/scripts.h"
#include "games/adventure/modules/shops/shops.h"
#include "games/adventure/modules/spinner.h"
#include "games/adventure/modules/students/students.h"
#include "games/adventure/modules/twists.h"
#include "games/adventure/modules/zones.h"
#include "games/adventure/prover/prover.h"

/* In the order in which their hooks are called. */
static const struct listed_module {
    const struct module *module;
    enum module_choice choice;
    const struct module *unless; /* it is on wherever that one is not */
} modules[] = {
    {&zones_module, CHOSEN_BY_USE, NULL},
    {&rules_module, CHOSEN_BY_USE, NULL},
    {&health_module, CHOSEN_BY_USE, NULL},
    {&scripts_module, CHOSEN_BY_USE, NULL},
    {&hunger_module, CHOSEN_AS_NEED, NULL},
    {&battery_module, CHOSEN_AS_NEED, NULL},
    {&money_module, CHOSEN_BY_USE, NULL},
    {&rounds_module, CHOSEN_AS_SWITCH, NULL},
    {&lasting_module, CHOSEN_BY_USE, &rounds_module},
    {&twists_module, CHOSEN_BY_USE, NULL},
    {&goal_module, CHOSEN_BY_USE, NULL},
    {&companion_module, CHOSEN_BY_USE, NULL},
    {&characters_module, CHOSEN_BY_USE, NULL},
    {&food_module, CHOSEN_BY_USE, NULL},
    {&vending_module, CHOSEN_BY_USE, NULL},
    {&spinner_module, CHOSEN_BY_USE, NULL},
    {&students_module, CHOSEN_BY_USE, NULL},
    {&chase_module, CHOSEN_BY_USE, NULL},
    {&company_module, CHOSEN_BY_USE, NULL},
    {&record_module, CHOSEN_BY_USE, NULL},
    {&fights_module, CHOSEN_AS_SWITCH, NULL},
    {&shops_module, CHOSEN_BY_USE, NULL},
};

enum { MODULE_COUNT = COUNT_OF(modules), MOST_LISTED = 96 };
_Static_assert((int)MODULE_COUNT <= (int)MOST_MODULES, "a plan has room for every module");

static void start(struct sim *sim)
{
    entity_spawn_area(sim, world_kind(sim->world, area_behaviour.name), sim->world->stages[0]);
    EACH_MODULE (module, sim, start)
        module->start(sim);
}

static void resume(struct sim *sim)
{
    EACH_MODULE (module, sim, resume)
        module->resume(sim);
}

static void cabinet_won(struct entity *player, const struct stage *stage)
{
    EACH_MODULE (module, player->sim, cabinet_won)
        module->cabinet_won(player, stage);
}

static enum exit_state state_of_exit(const struct entity *player, const struct exit *exit)
{
    static const enum exit_state states[] = {
        [DOOR_OPEN] = EXIT_OPEN, [DOOR_CLOSED] = EXIT_CLOSED, [DOOR_LOCKED] = EXIT_LOCKED};
    if (!door_conditions_hold(player, exit) && exit_door(sim_rooms(player->sim), exit)->hidden)
        return EXIT_HIDDEN;
    return states[door_state(player->sim, exit)];
}

const struct rules adventure_rules = {
    .name = "adventure",
    .start = start,
    .resume = resume,
    .catch_up = adventurer_catch_up,
    .arrive = adventurer_arrive,
    .depart = adventurer_depart,
    .remove = adventurer_remove,
    .teleport = adventurer_teleport,
    .cabinet_won = cabinet_won,
    .title = badges_title,
    .exit_state = state_of_exit,
    .can_see = scope_is_lit,
    .describe = looking_describe_room,
    .quests = quests_visit,
    .shows_contents = scope_preposition,
    .room_line = kind_room_line,
    .questions = choices_list_questions,
    .actions = choices_list,
};

/* Every world has the kinds, numbers and words of every module, on or off, so that turning one off
 * leaves a manifest valid. */
struct stage *adventure_add_stage(struct world *world, struct plan **plan)
{
    const struct behaviour *behaviours[MOST_LISTED] = {
        &area_behaviour,       &adventurer_behaviour,     &door_state_behaviour,
        &thing_behaviour.base, &container_behaviour.base, &surface_behaviour.base,
        &key_behaviour.base,   &box_behaviour.base};
    const struct extension *extensions[MOST_LISTED] = {&thing_extension, &walker_extension,
                                                       &offer_extension, &room_line_extension,
                                                       &outfit_extension};
    size_t behaviour_count = 0;
    size_t extension_count = 0;
    while (behaviours[behaviour_count])
        behaviour_count++;
    while (extensions[extension_count])
        extension_count++;
    for (int i = 0; i < MODULE_COUNT; i++) {
        const struct module *module = modules[i].module;
        for (size_t j = 0; module->behaviours && module->behaviours[j]; j++)
            behaviours[behaviour_count++] = module->behaviours[j];
        for (size_t j = 0; module->extensions && module->extensions[j]; j++)
            extensions[extension_count++] = module->extensions[j];
    }
    assert(behaviour_count < MOST_LISTED && extension_count < MOST_LISTED);
    struct stage *stage = world_add_stage(world, adventure_rules.name, &adventure_rules);
    world_add_behaviours(world, &adventure_rules, behaviours, extensions);
    stage->plan = *plan = world_allocate(world, 1, sizeof **plan);
    (*plan)->keeps_proven_deal = prover_is_needed;
    return stage;
}

const char *adventure_module_name(int module)
{
    return module < MODULE_COUNT ? modules[module].module->name : NULL;
}

enum module_choice adventure_module_choice(int module)
{
    return modules[module].choice;
}

static unsigned bit_of(const struct module *module)
{
    int index = 0;
    while (modules[index].module != module)
        index++;
    return 1U << index;
}

bool adventure_module_is_opt_in(int module)
{
    return modules[module].module->is_opt_in;
}

bool adventure_has_resets(unsigned chosen)
{
    return chosen & bit_of(&fights_module);
}

const char *adventure_find_clash(unsigned chosen)
{
    if (adventure_has_resets(chosen) && chosen & bit_of(&rounds_module))
        return "fights are for a world that lasts; add \"rounds: false\"";
    return NULL;
}

/* The modules that are on by use which have the kind's behaviour, or a use for it. */
static unsigned used_by(const struct kind *kind)
{
    unsigned used = 0;
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (modules[i].module->is_used_by && modules[i].module->is_used_by(kind))
            used |= 1U << i;
        const struct behaviour *const *each = modules[i].module->behaviours;
        for (; modules[i].choice == CHOSEN_BY_USE && each && *each; each++)
            if (*each == kind->behaviour)
                used |= 1U << i;
    }
    return used;
}

static unsigned used_by_effects(const struct effects *effects)
{
    unsigned used = 0;
    for (size_t i = 0; i < effects->count; i++)
        if (effects->all[i].type == EFFECT_GIVE || effects->all[i].type == EFFECT_PLACE)
            used |= used_by(effects->all[i].kind);
    return used;
}

static unsigned used_by_rules(const struct rulebook *rulebook)
{
    unsigned used = bit_of(&rules_module) | bit_of(&characters_module);
    for (size_t i = 0; i < rulebook->rule_count; i++)
        used |= used_by_effects(&rulebook->rules[i].effects);
    for (size_t i = 0; i < rulebook->quest_count; i++)
        used |= used_by_effects(&rulebook->quests[i].reward);
    return used;
}

/* The modules that are on because of what the world has in it. A room file's players may be handed
 * any kind in SQL, so it gets them all, except those that need something declared in a manifest. */
static unsigned in_use(const struct world *world, const struct plan *plan)
{
    const struct rooms *rooms = world_rooms(world);
    unsigned declared = bit_of(&scripts_module) | bit_of(&rules_module) | bit_of(&twists_module) |
                        bit_of(&chase_module) | bit_of(&shops_module) | bit_of(&health_module);
    unsigned used = bit_of(&company_module);
    for (size_t i = 0; i < world->kind_count; i++)
        if (world->kinds[i]->own)
            used |= used_by(world->kinds[i]);
    if (plan->goal)
        used |= bit_of(&goal_module);
    if (rooms->columns) {
        for (int i = 0; i < MODULE_COUNT; i++)
            if (modules[i].choice == CHOSEN_BY_USE && !modules[i].unless && !(declared >> i & 1))
                used |= 1U << i;
        return used;
    }
    for (size_t i = 0; i < rooms->content_count; i++)
        used |= used_by(rooms->contents[i].kind);
    for (size_t i = 0; i < plan->placement_count; i++)
        used |= used_by(plan->placements[i].kind);
    return used;
}

/* Adds those that must be on if these are, and of two that exclude each other keeps just one. */
static unsigned with_consequences(unsigned on)
{
    for (unsigned before = ~on; before != on;) {
        before = on;
        for (int i = 0; i < MODULE_COUNT; i++) {
            const struct module *const *each = modules[i].module->requires;
            for (; on >> i & 1 && each && *each; each++)
                on |= bit_of(*each);
        }
    }
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (modules[i].unless && on & bit_of(modules[i].unless))
            on &= ~(1U << i);
        else if (modules[i].unless)
            on |= 1U << i;
    }
    return on;
}

static void append_module(const struct module **list, const struct module *module)
{
    while (*list)
        list++;
    *list = module;
}

void adventure_foresee_modules(const struct world *world, struct plan *plan, unsigned chosen)
{
    for (size_t i = 0; i < world->kind_count; i++)
        if (world->kinds[i]->own)
            chosen |= used_by(world->kinds[i]);
    chosen = with_consequences(chosen);
    for (int i = 0; i < MODULE_COUNT; i++)
        if (chosen >> i & 1)
            append_module(plan->foreseen, modules[i].module);
}

static void list_hooks(struct plan *plan)
{
    memset(&plan->with, 0, sizeof plan->with);
    for (const struct module **each = plan->modules; *each; each++) {
        if ((*each)->instead)
            append_module(plan->with.instead, *each);
        if ((*each)->allows)
            append_module(plan->with.allows, *each);
        if ((*each)->after)
            append_module(plan->with.after, *each);
        if ((*each)->enter)
            append_module(plan->with.enter, *each);
    }
}

/* A rule or a script can make one of a built-in kind, so a world with those may. */
static bool may_have_containers(const struct world *world, const struct plan *plan)
{
    if (plan->rulebook || plan->scripts)
        return true;
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (kind_has(kind, TRAIT_CONTAINER) && (kind->own || plan_count(world->stages[0], kind)))
            return true;
    }
    return false;
}

void adventure_use_modules(struct world *world, struct plan *plan, unsigned on)
{
    size_t count = 0;
    on &= ~(bit_of(&rules_module) | bit_of(&scripts_module));
    if (plan->scripts)
        on |= bit_of(&scripts_module);
    if (plan->rulebook)
        on |= used_by_rules(plan->rulebook);
    on &= ~bit_of(&zones_module);
    if (rooms_have_enclosed_zone(world_rooms(world)))
        on |= bit_of(&zones_module);
    on = with_consequences(on);
    for (int i = 0; i < MODULE_COUNT; i++) {
        const struct module *module = modules[i].module;
        if (on >> i & 1) {
            plan->modules[count++] = module;
            plan->wins_are_shared |= module->shares_wins;
            if (module->is_beyond_proof && !plan->beyond_proof)
                plan->beyond_proof = module->name;
            if (module->adapt)
                module->adapt(world, plan);
            continue;
        }
        for (size_t j = 0; module->extensions && module->extensions[j]; j++)
            world_hide_extension(world, module->extensions[j]);
    }
    plan->modules[count] = NULL;
    list_hooks(plan);
    plan->has_containers = may_have_containers(world, plan);
}

/* The world's own wording, if it has one, stands. */
static void reword(struct kind *kind, const struct rewording *rewording)
{
    int event = kind_event(kind, rewording->word);
    if (event >= 0 && kind->wordings[event] == kind->events[event]->wording)
        kind->wordings[event] = rewording->wording;
}

void adventure_choose_modules(struct world *world, struct plan *plan, unsigned chosen)
{
    adventure_use_modules(world, plan, chosen | in_use(world, plan));
    adventure_reword(world, plan);
}

void adventure_reword(struct world *world, const struct plan *plan)
{
    for (const struct module *const *module = plan->modules; *module; module++) {
        for (const struct rewording *each = (*module)->rewordings; each && each->word; each++) {
            if (each->with && !plan_uses(plan, each->with))
                continue;
            reword(world_kind(world, area_behaviour.name), each);
            reword(world_kind(world, adventurer_behaviour.name), each);
        }
    }
}

unsigned adventure_modules_in_use(const struct plan *plan)
{
    unsigned on = 0;
    for (const struct module *const *module = plan->modules; *module; module++)
        on |= bit_of(*module);
    return on;
}

const char *const *adventure_default_columns(enum category category)
{
    static const char *const characters[] = {"humanities", "physics", "business",
                                             "nefarious",  "cs",      NULL};
    static const char *const things[] = {"outlet", "food", "rodney", "vending", "spinner", NULL};
    return category == CATEGORY_CHARACTER ? characters : things;
}

const char *adventure_default_goal(void)
{
    return rodney_behaviour.base.name;
}

const char *adventure_winning_command(void)
{
    return verb_leave.name;
}

bool adventure_compile_scripts(struct world *world, struct plan *plan, const struct script *scripts,
                               size_t count, script_complaint *complain, void *context)
{
    plan->scripts = scriptbook_compile(world, scripts, count, complain, context);
    return plan->scripts;
}
