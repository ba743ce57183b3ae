/* core/action.c and modules/rules/rules.c, for a state. */
#include "games/adventure/prover/run.h"
#include "games/adventure/modules/rules/choice.h"
#include "games/names.h"

int run_choose(struct run *run, int count, unsigned doubt)
{
    struct stepper *stepper = run->stepper;
    if (count == 1)
        return 0;
    stepper->notes.doubts |= doubt;
    if (stepper->depth == MOST_FORKS) {
        run_give_up(run, doubt);
        return 0;
    }
    if (stepper->depth == stepper->fork_count)
        stepper->picks[stepper->fork_count++] = 0;
    stepper->widths[stepper->depth] = (uint8_t)count;
    return stepper->picks[stepper->depth++];
}

void run_give_up(struct run *run, unsigned doubt)
{
    run->stepper->notes.is_lost = true;
    run->stepper->gaps |= doubt;
}

void run_queue(struct run *run, struct deed deed)
{
    if (run->queued == MOST_QUEUED)
        run_give_up(run, DOUBT_ENDLESS);
    else if (deed.verb != DEED_QUESTS || !run->queued)
        run->queue[run->queued++] = deed;
}

static bool is_set_off(const struct run *run, const struct trigger_phrase *trigger,
                       const struct deed *deed, enum trigger when)
{
    const struct rule *rule = run->model->routines[trigger->routine].rule;
    if (rule->trigger != when)
        return false;
    run->model->effort -= (int64_t)rule->room_count / 16;
    if (trigger->verb == DEED_ENTER)
        return rule_is_in_room(rule, run->state->room);
    return rule_is_in_room(rule, deed->room) && deed_fits(run->model, deed, trigger);
}

/* The next rule that a deed sets off, from `*at` in the triggers; or NONE. */
static int32_t next_rule(const struct run *run, const struct deed *deed, uint32_t key,
                         enum trigger when, size_t *at)
{
    const struct model *model = run->model;
    uint32_t also = deed->verb == DEED_GO && when == TRIGGER_AFTER ? DEED_ENTER : key;
    for (; *at < model->trigger_count; ++*at) {
        const struct trigger_phrase *trigger = &model->triggers[*at];
        if ((trigger->key != key && trigger->key != also) || !is_set_off(run, trigger, deed, when))
            continue;
        while (*at < model->trigger_count && model->triggers[*at].routine == trigger->routine)
            ++*at;
        run->model->effort -= 3 + (int64_t)model->routines[trigger->routine].rule->conditions.count;
        return trigger->routine;
    }
    return NONE;
}

static bool step_in(struct run *run, const struct deed *deed)
{
    struct rule_choice choice = {0};
    uint32_t key = deed_key(deed);
    size_t at = 0;
    for (int32_t routine; (routine = next_rule(run, deed, key, TRIGGER_WHEN, &at)) != NONE;) {
        if (rule_choice_offer(&choice, run->model->routines[routine].rule, &run->facts)) {
            run_routine(run, routine, 0);
            break;
        }
    }
    return choice.runs || choice.refuses;
}

static void run_if_due(struct run *run, int32_t routine)
{
    if (conditions_hold_in(&run->model->routines[routine].rule->conditions, &run->facts))
        run_routine(run, routine, 0);
}

static void react(struct run *run, const struct deed *deed)
{
    uint32_t key = deed_key(deed);
    size_t at = 0;
    for (int32_t routine; (routine = next_rule(run, deed, key, TRIGGER_AFTER, &at)) != NONE;)
        run_if_due(run, routine);
}

static bool update_quest(struct run *run, int32_t index)
{
    const struct quest *quest = run->model->routines[index].quest;
    int32_t *counter = &run->state->values[quest->counter->index];
    if (*counter < 0)
        *counter = run_choose(run, (int)quest->step_count + 2, (unsigned)-*counter);
    int64_t after = quest_advance(quest, *counter, &run->facts);
    if (after == *counter)
        return false;
    run_set(run, quest->counter->index, after);
    run->stepper->notes.is_risky |= !run->model->routines[index].harmless;
    if (after > (int64_t)quest->step_count)
        run_routine(run, index, 0);
    return true;
}

static void update_quests(struct run *run)
{
    const struct model *model = run->model;
    for (bool moved = model->has_quests; moved;) {
        moved = false;
        for (int32_t i = (int32_t)model->rulebook->rule_count; i < model->routine_count; i++)
            if (model->routines[i].active)
                moved |= update_quest(run, i);
    }
}

/* Companions join a player who walks in, and followers go after one who walks out. */
static void gather_followers(struct run *run, const struct deed *deed)
{
    const struct model *model = run->model;
    struct state *state = run->state;
    for (int32_t i = 0, room = state->room; i < state->item_count && room == state->room; i++) {
        const struct item *item = &state_items(state)[i];
        const struct kind *kind = model->variables[item->variable].kind;
        if (kind_has(kind, TRAIT_FOLLOWS) && item->room == room && item->holder == NONE &&
            !(item->state & ITEM_VACANCY))
            run_action(run, (struct deed){.verb = DEED_TAKE, .thing.kind = kind});
    }
    for (int32_t i = 0; i < state->item_count; i++) {
        struct item *item = &state_items(state)[i];
        const struct quantity *variable = &model->variables[item->variable];
        if (variable->follows && item->room == deed->room &&
            habits_allow_room(rulebook_habits(model->rulebook, variable->kind), deed->exit->to))
            item->room = deed->exit->to;
    }
}

static void run_reactions(struct run *run)
{
    for (int next = 0; next < run->queued && !run->state->has_won; next++) {
        const struct deed *deed = &run->queue[next];
        if (deed->verb != DEED_QUESTS)
            react(run, deed);
        update_quests(run);
        if (deed->verb == DEED_GO && run->model->has_followers)
            gather_followers(run, deed);
    }
    run->queued = 0;
}

void run_action(struct run *run, struct deed deed)
{
    deed.room = run->state->room;
    if (step_in(run, &deed) || !run_built_in(run, &deed))
        return;
    run->stepper->notes.acted = true;
    run_queue(run, deed);
}

/* Leaves the noun standing for just what it means here. False if that is nothing. */
static bool resolve(struct run *run, const struct deed *deed, struct noun *noun, bool held)
{
    if (!noun->kind && !noun->scenery)
        return true;
    if (run_reaches(run, noun->kind, held)) {
        noun->scenery = NULL;
        return true;
    }
    noun->kind = NULL;
    return !held && deed_finds_scenery(run->model, deed, *noun) && (deed->exit || run_is_lit(run));
}

/* It can be done only at the door, and with its key. That the door then stands as the command needs
 * is left for the typing of the walkthrough to show. */
static bool turn_key(struct run *run, const struct deed *deed)
{
    const struct exit *exit = phrase_find_door(run->model, deed->phrase, deed->room);
    if (!exit && !phrase_names_any_door(run->model, deed->phrase))
        return run_choose(run, 2, DOUBT_BUILT_IN);
    const struct kind *key = exit ? exit_key(run->model->rooms, exit) : NULL;
    return key && run_has(run, key);
}

static void type_words(struct run *run, const struct deed *deed)
{
    const struct noun *named;
    for (size_t at = 0; (named = phrase_next_noun(deed->phrase, &at));) {
        struct noun noun = *named;
        if (!resolve(run, deed, &noun, false))
            return;
    }
    if (!step_in(run, deed) && (!phrase_turns_a_key(deed->phrase) || turn_key(run, deed)))
        react(run, deed);
    run_queue(run, (struct deed){.verb = DEED_QUESTS});
}

static void type_action(struct run *run, struct deed deed)
{
    bool needs_holding = deed.verb >= DEED_DROP && deed.verb <= DEED_GIVE;
    if (resolve(run, &deed, &deed.thing, needs_holding) && resolve(run, &deed, &deed.target, false))
        run_action(run, deed);
    /* Each of several would set the rules off in turn. */
    if (run->stepper->notes.repeats > 1 && run->model->opens_matter)
        run_give_up(run, DOUBT_WHICH);
}

static void go_on(struct run *run, int32_t index)
{
    struct state *state = run->state;
    struct scene scene = state->scenes[index];
    state->scenes[index] = state->scenes[--state->scene_count];
    run_routine(run, scene.routine, (size_t)scene.next);
}

/* It makes no difference whether a scene goes on by itself or is hurried, unless a rule notices. */
static void wait_for_scenes(struct run *run)
{
    struct state *state = run->state;
    bool are_several = state->scene_count > 1;
    do {
        struct deed wait = {.verb = DEED_WAIT, .room = state->room};
        size_t first = 0;
        size_t second = 0;
        if (next_rule(run, &wait, DEED_WAIT, TRIGGER_WHEN, &first) != NONE ||
            next_rule(run, &wait, DEED_WAIT, TRIGGER_AFTER, &second) != NONE ||
            (are_several && run->model->has_timers) || ++run->stepper->notes.waits > MOST_WAITS)
            run_give_up(run, DOUBT_SCENE);
        go_on(run, run_choose(run, state->scene_count, DOUBT_SCENE));
        run_reactions(run);
    } while (are_several && state->scene_count && !state->has_won && !run->stepper->notes.is_lost);
}

void run_deed(struct run *run, const struct deed *deed)
{
    switch (deed->verb) {
    case DEED_WORDS:
        type_words(run, deed);
        break;
    case DEED_TIMER:
        run_if_due(run, deed->index);
        break;
    case DEED_EXPIRY:
        run_set(run, deed->index, 0);
        break;
    case DEED_SCENE:
        if (deed->index == NONE)
            wait_for_scenes(run);
        else
            go_on(run, deed->index);
        break;
    case DEED_QUESTS:
        run_queue(run, *deed);
        break;
    default:
        type_action(run, *deed);
    }
    run_reactions(run);
}
