/* Builds a model from a world. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/module.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/shops/currency.h"
#include "games/adventure/modules/shops/shops.h"
#include "games/adventure/modules/twists.h"
#include "games/adventure/prover/deeds.h"

static struct quantity *add_variable(struct model *model)
{
    struct quantity *variable = &model->variables[model->variable_count++];
    *variable = (struct quantity){.wanted = {NONE, NONE},
                                  .writer = NONE,
                                  .maker = NONE,
                                  .placer = NONE,
                                  .countdown = NONE,
                                  .last_object = NONE,
                                  .highest = 1};
    return variable;
}

/* Those that do nothing but what the prover knows of. */
static bool is_plain(const struct kind *kind)
{
    return kind->behaviour->yields_name ||
           kind_has(kind, TRAIT_KEY | TRAIT_BOX | TRAIT_GOAL | TRAIT_FOLLOWS);
}

// NOLINTNEXTLINE(misc-no-recursion): a box adds its key, which has none.
static void add_kind(struct model *model, const struct kind *kind)
{
    if (!kind || model_kind(model, kind) != NONE)
        return;
    struct quantity *variable = add_variable(model);
    bool is_thing = kind->behaviour->category == CATEGORY_THING;
    bool lasts = plan_uses(model->plan, &lasting_module);
    const struct habits *habits = rulebook_habits(model->rulebook, kind);
    enum movement movement = habits ? habits->movement : MOVES_STAY;
    model->kind_variables[kind->index] = model->variable_count;
    variable->kind = kind;
    variable->portable = kind_has(kind, TRAIT_FOLLOWS) || (is_thing && !kind_is_fixed(kind));
    variable->is_light = kind_thing_value(kind, THING_LIGHT).number;
    variable->is_edible = kind_hooks(kind)->eat;
    variable->follows = movement == MOVES_FOLLOW;
    variable->comes_back = lasts && lasting_kind_comes_back(kind);
    variable->own_copy = variable->comes_back && lasting_kind_has_own_copies(kind);
    if (movement == MOVES_WANDER || movement == MOVES_PATROL || (!is_thing && !is_plain(kind)))
        variable->unplaced = DOUBT_ROAMING;
    /* A heap of coins is gone as soon as it is taken. */
    if (kind->behaviour == &coins_behaviour.base) {
        variable->unplaced = DOUBT_BUILT_IN;
        variable->is_unaccounted = true;
    }
    add_kind(model, kind_box_key(kind));
}

static void read_conditions(struct model *model, const struct conditions *conditions, bool of_quest)
{
    for (size_t i = 0; conditions && i < conditions->count; i++) {
        const struct condition *condition = &conditions->all[i];
        add_kind(model, condition->kind);
        int32_t subject = model_subject(model, condition->flag, condition->kind);
        if (subject == NONE)
            continue;
        struct quantity *variable = &model->variables[subject];
        int64_t highest = condition->least;
        if (condition->most < LARGEST_VARIABLE)
            highest = condition->most + 1;
        variable->highest = (int32_t)MAX(variable->highest, MIN(highest, LARGEST_VARIABLE));
        /* It arrives after the quests have been looked at, so they see it some time later. */
        if (of_quest && variable->follows)
            variable->unplaced = DOUBT_ROAMING;
    }
}

static enum write write_of(const struct effect *effect, bool guarded)
{
    switch (effect->type) {
    case EFFECT_SET:
        if (!effect->number)
            return WRITE_CLEAR;
        return effect->flag->is_counter ? WRITE_NUMBER : WRITE_SET;
    case EFFECT_ADD:
        return effect->number < 0 ? WRITE_SUBTRACT : WRITE_ADD;
    case EFFECT_GIVE:
        return WRITE_GIVE;
    case EFFECT_TAKE:
        return guarded ? WRITE_TAKE : WRITE_TAKE | WRITE_TAKE_ANY;
    case EFFECT_PLACE:
        return WRITE_PLACE;
    default:
        return WRITE_REMOVE;
    }
}

static void read_routine(struct model *model, int32_t index)
{
    const struct routine *routine = &model->routines[index];
    const struct conditions *conditions;
    for (size_t i = 0; (conditions = routine_conditions(routine, i)); i++)
        read_conditions(model, conditions, routine->quest);
    bool guarded = routine->rule;
    for (size_t i = 0; i < routine->effects->count; i++) {
        const struct effect *effect = &routine->effects->all[i];
        guarded &= effect->type != EFFECT_WAIT;
        add_kind(model, effect->kind);
        int32_t subject = model_subject(model, effect->flag, effect->kind);
        if (subject == NONE)
            continue;
        struct quantity *variable = &model->variables[subject];
        enum write write = write_of(effect, guarded);
        variable->writes |= write;
        model_note_routine(&variable->writer, index);
        if (write == WRITE_PLACE)
            model_note_routine(&variable->placer, index);
        if (write & (WRITE_GIVE | WRITE_PLACE)) {
            model_note_routine(&variable->maker, index);
            variable->made = (int32_t)MIN(variable->made + effect->number, MOST_ITEMS);
        }
        if (write & (WRITE_SUBTRACT | WRITE_TAKE | WRITE_REMOVE))
            variable->spent =
                (int32_t)MIN(variable->spent + llabs(effect->number), LARGEST_VARIABLE);
    }
}

static void read_phrases(struct model *model, int32_t index)
{
    const struct rule *rule = model->routines[index].rule;
    for (size_t i = 0; i < rule->phrase_count; i++) {
        const struct phrase *phrase = &rule->phrases[i];
        const struct noun *noun;
        for (size_t at = 0; (noun = phrase_next_noun(phrase, &at));)
            add_kind(model, noun->kind);
        model->triggers[model->trigger_count++] = trigger_phrase_of(model, phrase, index);
    }
}

static void read_rulebook(struct model *model)
{
    const struct rulebook *rulebook = model->rulebook;
    size_t phrase_count = 0;
    for (size_t i = 0; i < rulebook->flag_count; i++) {
        struct quantity *variable = add_variable(model);
        variable->flag = &rulebook->flags[i];
        if (variable->flag->lasts) {
            variable->writes = WRITE_CLEAR;
            variable->writer = MANY;
        }
    }
    model->routines =
        memory_new(rulebook->rule_count + rulebook->quest_count, sizeof(struct routine));
    for (size_t i = 0; i < rulebook->rule_count; i++) {
        const struct rule *rule = &rulebook->rules[i];
        model->routines[model->routine_count++] =
            (struct routine){.rule = rule, .effects = &rule->effects};
        phrase_count += rule->phrase_count;
    }
    for (size_t i = 0; i < rulebook->quest_count; i++) {
        const struct quest *quest = &rulebook->quests[i];
        model->routines[model->routine_count++] =
            (struct routine){.quest = quest, .effects = &quest->reward};
    }
    model->triggers = memory_new(phrase_count, sizeof *model->triggers);
    for (int32_t i = 0; i < model->routine_count; i++) {
        read_routine(model, i);
        if (model->routines[i].rule)
            read_phrases(model, i);
    }
}

static void read_doors(struct model *model)
{
    const struct rooms *rooms = model->rooms;
    for (size_t i = 0; i < rooms->door_count; i++) {
        add_kind(model, rooms->doors[i].key);
        read_conditions(model, rooms->doors[i].conditions, false);
    }
}

static void read_objects(struct model *model)
{
    const struct problem *problem = model->problem;
    model->earlier_object = memory_new(problem->object_count, sizeof *model->earlier_object);
    for (size_t i = 0; i < problem->object_count; i++) {
        add_kind(model, problem->objects[i].kind);
        struct quantity *variable = &model->variables[model_kind(model, problem->objects[i].kind)];
        variable->placed++;
        model->earlier_object[i] = variable->last_object;
        variable->last_object = (int32_t)i;
    }
}

/* That a door stays unlocked matters only to a player who can be without its key. */
static void add_locks(struct model *model)
{
    const struct rooms *rooms = model->rooms;
    model->locks = memory_new(rooms->door_count, sizeof *model->locks);
    for (size_t i = 0; i < rooms->door_count; i++) {
        const struct door *door = &rooms->doors[i];
        model->locks[i] = NONE;
        if (!door->noun || !door->key || door->start != DOOR_LOCKED || door->shared)
            continue;
        const struct quantity *key = &model->variables[model_kind(model, door->key)];
        if (!variable_is_delicate(key) && !(key->writes & WRITE_TAKE) && !model->problem->unlocked)
            continue;
        model->locks[i] = model->variable_count;
        struct quantity *lock = add_variable(model);
        lock->tracked = true;
        lock->wanted[MORE] = MANY;
    }
    for (size_t i = 0; i < rooms->door_count; i++)
        if (rooms->doors[i].shared)
            model->locks[i] = model->locks[rooms->doors[i].shared - 1];
}

static void add_countdowns(struct model *model)
{
    for (size_t i = 0; i < model->rulebook->flag_count; i++) {
        if (!model->variables[i].tracked || !model->variables[i].flag->lasts)
            continue;
        model->variables[i].countdown = model->variable_count;
        model->has_countdowns = true;
        add_variable(model);
    }
}

/* Where eating sets a rule off, food is spent as what a rule takes is. */
static void read_meals(struct model *model)
{
    for (size_t i = 0; i < model->trigger_count; i++) {
        const struct trigger_phrase *trigger = &model->triggers[i];
        if ((trigger->verb != DEED_EAT && trigger->verb != DEED_USE) ||
            model->routines[trigger->routine].rule->trigger != TRIGGER_AFTER)
            continue;
        for (int32_t j = 0; j < model->variable_count; j++) {
            struct quantity *food = &model->variables[j];
            if (food->is_edible &&
                (trigger_lacks_noun(trigger) || trigger->phrase->thing.kind == food->kind)) {
                food->writes |= WRITE_TAKE;
                food->spent = MIN(food->spent + 1, LARGEST_VARIABLE);
            }
        }
    }
}

/* Any kind that a parameter names, other than a key, is one that its owner sells or gives. */
static void mark_wares(struct model *model, const struct kind *supplier)
{
    for (size_t i = 0; i < supplier->parameter_count; i++) {
        if (supplier->parameters[i]->type != PARAMETER_KIND)
            continue;
        int32_t ware = model_kind(model, supplier->values[i].kind);
        if (ware != NONE && supplier->values[i].kind != kind_box_key(supplier))
            model->variables[ware].is_unaccounted = true;
    }
}

/* Money is not followed, so a sure win buys nothing, and a hopeful one whatever a shop has. */
static void read_shops(struct model *model)
{
    const struct world *world = model->problem->stage->world;
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *keeper = &model->variables[i];
        if (!keeper->kind || (!keeper->placed && !keeper->made))
            continue;
        const char *list = shop_stock(keeper->kind);
        int32_t count = 0;
        for (const struct kind *ware; (ware = kind_list_next(world, &list, &count));) {
            add_kind(model, ware);
            model->variables[model_kind(model, ware)].is_unaccounted = true;
        }
    }
}

static void mark_unaccounted(struct model *model)
{
    bool has_twists = plan_uses(model->plan, &twists_module);
    for (int32_t i = 0; i < model->variable_count; i++) {
        struct quantity *variable = &model->variables[i];
        if (!variable->kind)
            continue;
        if (variable->placed || variable->made)
            mark_wares(model, variable->kind);
        bool may_be_spent = (variable->placed || variable->made) && variable->portable &&
                            !variable->is_edible && variable_is_delicate(variable);
        if (!is_plain(variable->kind) && (has_twists || may_be_spent))
            variable->is_unaccounted = true;
    }
}

void model_read(struct model *model, const struct problem *problem, bool whole)
{
    static const struct rulebook empty;
    const struct plan *plan = plan_of(problem->stage);
    *model = (struct model){.problem = problem,
                            .rooms = problem->stage->rooms,
                            .plan = plan,
                            .rulebook = plan->rulebook ? plan->rulebook : &empty,
                            .effort = problem->effort,
                            .has_win = prover_has_win(problem->stage)};
    model->scenery_effort = model_setup_effort(model);
    size_t kind_count = problem->stage->world->kind_count;
    model->kind_variables = memory_new(kind_count, sizeof *model->kind_variables);
    model->variables =
        memory_new(2 * model->rulebook->flag_count + kind_count + model->rooms->door_count,
                   sizeof *model->variables);
    model->name_matches = memory_new(NAME_MATCHES, sizeof *model->name_matches);
    read_rulebook(model);
    read_doors(model);
    add_kind(model, plan->goal);
    read_objects(model);
    read_shops(model);
    read_meals(model);
    model_weigh(model, whole);
    mark_unaccounted(model);
    add_locks(model);
    add_countdowns(model);
    for (int32_t i = 0; i < model->variable_count; i++) {
        struct quantity *variable = &model->variables[i];
        /* Keeping track of a follower makes every step count, so it is done only if need be. */
        if (variable->follows && !variable->is_sought && !variable->is_asked_here)
            variable->unplaced = DOUBT_ROAMING;
        if (!variable->kind || !variable_is_wanted(variable))
            continue;
        model->has_followers |= variable->follows || kind_has(variable->kind, TRAIT_FOLLOWS);
    }
}

void model_start(struct model *model, const struct problem *problem, bool whole)
{
    model_read(model, problem, whole);
    model_find_shadows(model);
    model_map(model);
}

void model_free(struct model *model)
{
    for (size_t i = 0; i < model->trigger_count; i++)
        free(model->triggers[i].scenery_rooms);
    void *blocks[] = {model->variables,    model->locks,          model->routines,
                      model->triggers,     model->region_of,      model->site_of,
                      model->edge_of,      model->sites,          model->edges,
                      model->first_edge,   model->edges_in,       model->first_edge_in,
                      model->name_matches, model->kind_variables, model->earlier_object};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}
