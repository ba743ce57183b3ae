/* core/action.c and modules/rules/rules.c, for a state. */
#include <stdlib.h>
#include <sys/param.h>

#include "games/adventure/modules/rules/choice.h"
#include "games/adventure/prover/run.h"
#include "games/names.h"

enum { MOST_WAITS = 200 };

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
    const struct rule *rule = run->model->scripts[trigger->script].rule;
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
        while (*at < model->trigger_count && model->triggers[*at].script == trigger->script)
            ++*at;
        run->model->effort -= 3 + (int64_t)model->scripts[trigger->script].rule->conditions.count;
        return trigger->script;
    }
    return NONE;
}

static bool step_in(struct run *run, const struct deed *deed)
{
    struct rule_choice choice = {0};
    uint32_t key = deed_key(deed);
    size_t at = 0;
    for (int32_t script; (script = next_rule(run, deed, key, TRIGGER_WHEN, &at)) != NONE;) {
        if (rule_choice_offer(&choice, run->model->scripts[script].rule, &run->facts)) {
            run_script(run, script, 0);
            break;
        }
    }
    return choice.runs || choice.refuses;
}

static void run_if_due(struct run *run, int32_t script)
{
    if (conditions_hold_in(&run->model->scripts[script].rule->conditions, &run->facts))
        run_script(run, script, 0);
}

static void react(struct run *run, const struct deed *deed)
{
    uint32_t key = deed_key(deed);
    size_t at = 0;
    for (int32_t script; (script = next_rule(run, deed, key, TRIGGER_AFTER, &at)) != NONE;)
        run_if_due(run, script);
}

static bool update_quest(struct run *run, int32_t index)
{
    const struct quest *quest = run->model->scripts[index].quest;
    int32_t *counter = &run->state->values[quest->counter->index];
    if (*counter < 0)
        *counter = run_choose(run, (int)quest->step_count + 2, (unsigned)-*counter);
    int64_t after = quest_advance(quest, *counter, &run->facts);
    if (after == *counter)
        return false;
    run_set(run, quest->counter->index, after);
    run->stepper->notes.is_risky |= !run->model->scripts[index].harmless;
    if (after > (int64_t)quest->step_count)
        run_script(run, index, 0);
    return true;
}

static void update_quests(struct run *run)
{
    const struct model *model = run->model;
    for (bool moved = model->has_quests; moved;) {
        moved = false;
        for (int32_t i = (int32_t)model->rulebook->rule_count; i < model->script_count; i++)
            if (model->scripts[i].active)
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
    if (!exit && !phrase_find_door(run->model, deed->phrase, NO_ROOM))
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
    run_script(run, scene.script, (size_t)scene.next);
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

static void perform(struct run *run, const struct deed *deed)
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

/* A vacancy is not filled for a player who has one of the kind. */
static void age_vacancies(struct state *state)
{
    for (int32_t i = 0; i < state->item_count; i++) {
        struct item *item = &state_items(state)[i];
        if (item->state == ITEM_VACANCY && !state_count(state, item->variable, HELD))
            item->state |= ITEM_MAY_BE_BACK;
    }
}

static void start_run(struct run *run, struct stepper *stepper, struct state *state)
{
    run->facts.measure = run_measure;
    run->stepper = stepper;
    run->model = stepper->model;
    run->state = state;
    run->queued = 0;
    stepper->depth = 0;
}

/* Counts on to the next set of picks, as an odometer does. */
static bool next_picks(struct stepper *stepper)
{
    while (stepper->fork_count &&
           ++stepper->picks[stepper->fork_count - 1] == stepper->widths[stepper->fork_count - 1])
        stepper->fork_count--;
    return stepper->fork_count;
}

bool step_outcome(struct stepper *stepper, const struct state *from, const struct deed *deed,
                  struct state *to, bool is_first)
{
    struct model *model = stepper->model;
    if (is_first) {
        stepper->fork_count = 0;
        stepper->notes = (struct step_notes){.repeats = 1};
    } else if (!next_picks(stepper)) {
        return false;
    }
    if (stepper->is_rationed && model->effort <= 0) {
        stepper->notes.is_lost = true;
        return true;
    }
    model->effort -= 20 + (from->value_count + 2 * from->item_count) / 2 +
                     (int64_t)(model->trigger_count / 4 + 4 * model->rulebook->quest_count);
    struct run run;
    start_run(&run, stepper, to);
    state_copy(to, from);
    to->room = deed->room;
    int waits = stepper->notes.waits;
    stepper->notes.waits = 0;
    stepper->notes.is_lost = false;
    perform(&run, deed);
    stepper->notes.waits = MAX(stepper->notes.waits, waits);
    age_vacancies(to);
    return true;
}

/* Adds an outcome to those in `into`. One that wins need not be gone on from. */
static bool join(struct stepper *stepper, struct state *into, const struct state *outcome,
                 unsigned doubt)
{
    if (into->room == outcome->room && state_hash(into) == state_hash(outcome))
        return true;
    stepper->notes.varies = true;
    stepper->doubts |= doubt;
    if (stepper->is_hopeful)
        return false;
    if (into->has_won)
        state_copy(into, outcome);
    return outcome->has_won || state_merge(stepper->model, into, outcome, doubt);
}

/* With `may_not_happen`, `to` starts as a copy of `from`, and that is one more outcome. */
static bool join_outcomes(struct stepper *stepper, const struct state *from,
                          const struct deed *deed, struct state *to, unsigned may_not_happen)
{
    for (int count = 0;; count++) {
        struct state *outcome = count || may_not_happen ? stepper->scratch : to;
        if (!step_outcome(stepper, from, deed, outcome, !count))
            return true;
        if (count == MOST_OUTCOMES)
            stepper->gaps |= stepper->notes.doubts;
        if (stepper->notes.is_lost || count == MOST_OUTCOMES)
            return false;
        unsigned doubt = may_not_happen ? may_not_happen : stepper->notes.doubts;
        if (outcome != to && !join(stepper, to, outcome, doubt))
            return false;
    }
}

static bool allow_for(struct stepper *stepper, struct state *state, enum deed_verb verb,
                      int32_t index, unsigned doubt)
{
    state_copy(stepper->before, state);
    struct deed deed = {.verb = verb, .room = state->room, .index = index};
    return join_outcomes(stepper, stepper->before, &deed, state, doubt);
}

static bool may_run_out(const struct stepper *stepper, const struct state *state, int32_t flag)
{
    int32_t countdown = stepper->model->variables[flag].countdown;
    return countdown != NONE && stepper->pace != PACE_INSTANT && state->values[flag] > 0 &&
           !state->values[countdown];
}

/* Forgets whatever could change while the player thinks of the next command. */
static bool let_time_pass(struct stepper *stepper, struct state *state)
{
    const struct model *model = stepper->model;
    for (size_t i = 0; stepper->pace == PACE_BRISK && i < model->rulebook->flag_count; i++) {
        int32_t countdown = model->variables[i].countdown;
        if (countdown != NONE && state->values[countdown])
            state->values[countdown]--;
    }
    for (uint64_t before = 0; model->has_timers && before != state_hash(state);) {
        before = state_hash(state);
        for (int32_t i = 0; i < (int32_t)model->rulebook->flag_count; i++)
            if (may_run_out(stepper, state, i) &&
                !allow_for(stepper, state, DEED_EXPIRY, i, DOUBT_LASTS))
                return false;
        for (int32_t i = 0; i < (int32_t)model->rulebook->rule_count; i++) {
            const struct rule *rule = model->scripts[i].rule;
            if (model->scripts[i].active && rule->trigger == TRIGGER_EVERY &&
                rule_is_in_room(rule, state->room) &&
                !allow_for(stepper, state, DEED_TIMER, i, DOUBT_TIMER))
                return false;
        }
        if (model->has_quests && !allow_for(stepper, state, DEED_QUESTS, 0, DOUBT_LASTS))
            return false;
    }
    return true;
}

static bool settle(struct stepper *stepper, struct state *state)
{
    struct step_notes notes = stepper->notes;
    bool is_known = state->has_won || let_time_pass(stepper, state);
    while (is_known && state->scene_count && !state->has_won) {
        stepper->doubts |= DOUBT_SCENE;
        stepper->lag++;
        is_known = allow_for(stepper, state, DEED_SCENE, NONE, 0);
        notes.waits += stepper->notes.waits;
        notes.gained |= stepper->notes.gained;
        notes.is_risky |= stepper->notes.is_risky;
        notes.varies |= stepper->notes.varies;
        is_known = is_known && notes.waits <= MOST_WAITS &&
                   (state->has_won || let_time_pass(stepper, state));
    }
    stepper->notes = notes;
    stepper->lag = 0;
    return is_known;
}

bool step(struct stepper *stepper, const struct state *from, const struct deed *deed,
          struct state *to)
{
    return join_outcomes(stepper, from, deed, to, 0) &&
           (stepper->is_hopeful || settle(stepper, to));
}

bool step_arrive(struct stepper *stepper, struct state *state)
{
    struct state *first = state_keep(state);
    bool is_known =
        step(stepper, first, &(struct deed){.verb = DEED_QUESTS, .room = state->room}, state);
    free(first);
    return is_known;
}

enum answer step_is_open(struct stepper *stepper, const struct state *state,
                         const struct exit *exit)
{
    if (!exit->door)
        return YES;
    /* With no lock to record, going changes nothing but the room. */
    struct state *borrowed = (struct state *)state;
    int32_t room = state->room;
    struct run run;
    start_run(&run, stepper, borrowed);
    stepper->fork_count = 0;
    stepper->model->effort -= 4 + state->item_count / 8;
    borrowed->room = exit->from;
    bool is_open = run_built_in(&run, &(struct deed){.verb = DEED_GO, .exit = exit});
    borrowed->room = room;
    if (stepper->fork_count)
        return PERHAPS;
    return is_open ? YES : NO;
}

void stepper_start(struct stepper *stepper, struct model *model, const struct state *first,
                   bool is_hopeful)
{
    *stepper = (struct stepper){.model = model,
                                .is_hopeful = is_hopeful,
                                .scratch = state_workspace(first),
                                .before = state_workspace(first)};
}

void stepper_free(struct stepper *stepper)
{
    free(stepper->scratch);
    free(stepper->before);
}
