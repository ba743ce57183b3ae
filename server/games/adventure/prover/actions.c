/* The built-in actions of core/, for a state. Their nouns are known to be within reach. */
#include "games/adventure/prover/run.h"

static struct item *item_at(const struct run *run, int32_t index)
{
    return &state_items(run->state)[index];
}

static const struct kind *kind_of(const struct run *run, const struct item *item)
{
    return run->model->variables[item->variable].kind;
}

static bool is_near(const struct run *run, const struct item *item, const struct deed *unused)
{
    (void)unused;
    return (item->room == HELD || item->room == run->state->room) &&
           item_is_shown(run->model, run->state, item);
}

static bool is_in_hand(const struct run *run, const struct item *item, const struct deed *unused)
{
    (void)run, (void)unused;
    return item->room == HELD && item->holder == NONE;
}

static bool is_stowed(const struct run *run, const struct item *item, const struct deed *deed)
{
    return item->room == HELD && is_near(run, item, deed);
}

static bool is_worn(const struct run *run, const struct item *item, const struct deed *unused)
{
    (void)run, (void)unused;
    return item->state & OBJECT_WORN;
}

static bool is_unworn(const struct run *run, const struct item *item, const struct deed *deed)
{
    return is_in_hand(run, item, deed) && !is_worn(run, item, deed);
}

static bool is_on_floor(const struct run *run, const struct item *item, const struct deed *unused)
{
    (void)unused;
    return item->room == run->state->room && item->holder == NONE;
}

static bool is_inside(const struct run *run, const struct item *item, const struct deed *deed)
{
    return item->holder != NONE && is_near(run, item, deed) &&
           (!deed->from || kind_of(run, item_at(run, item->holder)) == deed->from);
}

/* One in the hand, failing that one in a bag. */
static int32_t pick_own(struct run *run, int32_t variable, const struct deed *deed)
{
    int32_t item = run_pick(run, variable, is_in_hand, deed);
    return item != NONE ? item : run_pick(run, variable, is_stowed, deed);
}

/* What the world keeps in stock leaves a vacancy, or for a kind with own copies another. */
static void vacate(struct run *run, int32_t index, int32_t holder)
{
    struct item *item = item_at(run, index);
    const struct quantity *variable = &run->model->variables[item->variable];
    if (item->state & OBJECT_COPY || (!variable->own_copy && !variable->is_asked_here))
        return;
    item->state |= OBJECT_COPY;
    if (variable->own_copy)
        run_make(run, item->variable, run->state->room, holder, 0);
    else if (variable->comes_back && !run->stepper->is_hopeful)
        run_make(run, item->variable, run->state->room, NONE, ITEM_VACANCY);
}

/* Having one of a kind in hand does not help to find another in the dark. */
static bool can_see(struct run *run, const struct item *item)
{
    return item->room == HELD || run_is_lit(run);
}

static bool take(struct run *run, const struct deed *deed, int32_t variable)
{
    const struct quantity *about = &run->model->variables[variable];
    int32_t index = deed->from ? NONE : run_pick(run, variable, is_on_floor, deed);
    if (index != NONE && !kind_has(about->kind, TRAIT_FOLLOWS) && !run_is_lit(run))
        index = NONE;
    if (index == NONE)
        index = run_pick(run, variable, is_inside, deed);
    if (index != NONE && item_at(run, index)->holder != NONE && !can_see(run, item_at(run, index)))
        return false;
    if (index == NONE || !about->portable)
        return false;
    struct item item = *item_at(run, index);
    if (about->own_copy && !(item.state & OBJECT_COPY) && run_has(run, about->kind))
        return false;
    if (item.room != HELD && !run_has_room(run))
        return false;
    state_move_item(run->state, index, HELD, NONE);
    run->stepper->notes.gained = true;
    if (item.room == HELD)
        return true;
    int32_t count = run->state->item_count;
    vacate(run, index, item.holder);
    for (int32_t i = 0; i < count && i < run->state->item_count; i++)
        if (item_at(run, i)->holder == index)
            vacate(run, i, NONE);
    return true;
}

static bool drop(struct run *run, const struct deed *deed, int32_t variable)
{
    struct state *state = run->state;
    int32_t index = pick_own(run, variable, deed);
    if (index == NONE)
        return false;
    state_move_item(state, index, state->room, NONE);
    for (int32_t i = 0; i < state->item_count; i++) {
        const struct item *item = item_at(run, i);
        if (item->variable == variable && item->room == state->room &&
            item->state == ITEM_VACANCY) {
            item_at(run, index)->state &= (uint8_t)~OBJECT_COPY;
            state_remove_item(state, i);
            break;
        }
    }
    return true;
}

static bool put(struct run *run, const struct deed *deed, int32_t variable)
{
    const struct kind *kind = deed->thing.kind;
    const struct kind *into = deed->target.kind;
    if (!kind_has(into, TRAIT_CONTAINER) || kind_has(kind, TRAIT_FOLLOWS) ||
        (kind_has(kind, TRAIT_BOX) && !kind_has(into, TRAIT_SURFACE)))
        return false;
    int32_t index = pick_own(run, variable, deed);
    int32_t holder = run_pick(run, model_kind(run->model, into), is_near, deed);
    if (holder == NONE)
        run_give_up(run, DOUBT_WHICH);
    if (index == NONE || holder == NONE || !can_see(run, item_at(run, holder)) ||
        item_is_shut(run->model, item_at(run, holder)))
        return false;
    const struct item *target = item_at(run, holder);
    if (kind_has(kind, TRAIT_BOX) && (target->room == HELD || target->holder != NONE))
        return false;
    state_move_item(run->state, index, target->room, holder);
    return true;
}

static bool wear(struct run *run, const struct deed *deed, int32_t variable)
{
    if (!kind_thing_value(deed->thing.kind, THING_WEARABLE).number)
        return false;
    if (run_pick(run, variable, is_in_hand, deed) == NONE)
        run_action(run, (struct deed){.verb = DEED_TAKE, .thing.kind = deed->thing.kind});
    int32_t index = run_pick(run, variable, is_unworn, deed);
    if (index == NONE)
        return false;
    item_at(run, index)->state |= OBJECT_WORN;
    run->stepper->notes.gained = true;
    return true;
}

static bool take_off(struct run *run, const struct deed *deed, int32_t variable)
{
    int32_t index = run_pick(run, variable, is_worn, deed);
    if (index != NONE)
        item_at(run, index)->state &= (uint8_t)~OBJECT_WORN;
    return index != NONE;
}

/* A player cannot tell those of one kind apart, so the line is typed once for each that is shut. */
static bool open_boxes(struct run *run, const struct deed *deed, int32_t variable)
{
    const struct kind *kind = deed->thing.kind;
    const struct kind *key = kind_box_key(kind);
    struct state *state = run->state;
    int opened = 0;
    if (!kind_hooks(kind)->open)
        return false;
    for (int32_t i = 0; i < state->item_count; i++) {
        struct item *item = item_at(run, i);
        if (item->variable != variable || !is_near(run, item, deed) ||
            !item_is_shut(run->model, item) || !can_see(run, item))
            continue;
        if (key && !(item->state & OBJECT_SHUT) && !run_has(run, key))
            return opened;
        item->state = (item->state & (uint8_t)~OBJECT_SHUT) | OBJECT_OPEN;
        for (int32_t j = 0; j < state->item_count && !kind_has(kind, TRAIT_CONTAINER); j++)
            if (item_at(run, j)->holder == i)
                item_at(run, j)->holder = NONE;
        run->stepper->notes.gained = true;
        run->stepper->notes.repeats = ++opened;
    }
    return true;
}

static bool close_box(struct run *run, const struct deed *deed, int32_t variable)
{
    if (!kind_hooks(deed->thing.kind)->close)
        return false;
    int32_t index = run_pick(run, variable, is_near, deed);
    struct item *item = item_at(run, index);
    if (!item_is_shut(run->model, item))
        item->state = (item->state & (uint8_t)~OBJECT_OPEN) | OBJECT_SHUT;
    return true;
}

static bool eat(struct run *run, const struct deed *deed, int32_t variable)
{
    int32_t index = run_pick(run, variable, is_near, deed);
    if (index == NONE)
        return false;
    struct item item = *item_at(run, index);
    if (item.room != HELD)
        vacate(run, index, item.holder);
    /* Making a vacancy can lose count of the kind, and then it has no items. */
    if (!run->state->values[variable])
        state_remove_item(run->state, index);
    run->stepper->notes.is_risky = run->stepper->notes.gained = true;
    return true;
}

static bool use(struct run *run, const struct kind *kind)
{
    const struct state *state = run->state;
    const struct kind *box = kind_has(kind, TRAIT_BOX) ? kind : NULL;
    if (!kind_hooks(kind)->use)
        return false;
    for (int32_t i = 0; i < state->item_count && !box; i++) {
        const struct item *item = item_at(run, i);
        if (is_on_floor(run, item, NULL) && kind_box_key(kind_of(run, item)) == kind &&
            item_is_shut(run->model, item) && run_is_lit(run))
            box = kind_of(run, item);
    }
    if (box)
        run_action(run, (struct deed){.verb = DEED_OPEN, .thing.kind = box});
    else if (kind_hooks(kind)->eat)
        run_action(run, (struct deed){.verb = DEED_EAT, .thing.kind = kind});
    else if (!kind_has(kind, TRAIT_KEY))
        run_give_up(run, DOUBT_BUILT_IN);
    return true;
}

static bool talk(struct run *run, const struct deed *deed, int32_t variable)
{
    const struct kind *kind = deed->thing.kind;
    if (kind_has(kind, TRAIT_FOLLOWS) && run_pick(run, variable, is_on_floor, deed) != NONE)
        run_action(run, (struct deed){.verb = DEED_TAKE, .thing.kind = kind});
    return kind_hooks(kind)->talk;
}

static bool act_on_thing(struct run *run, const struct deed *deed)
{
    const struct kind *kind = deed->thing.kind;
    int32_t variable = model_kind(run->model, kind);
    int32_t doubt = -run->state->values[variable];
    if (deed->verb == DEED_LOOK)
        return true;
    if (deed->verb == DEED_READ)
        return kind_thing_value(kind, THING_TEXT).text && run_is_lit(run);
    if (deed->verb == DEED_TALK)
        return talk(run, deed, variable);
    if (deed->verb == DEED_GIVE || (deed->verb == DEED_EAT && !kind_hooks(kind)->eat))
        return false;
    if (doubt && deed->verb != DEED_USE)
        return run_choose(run, 2, (unsigned)doubt);
    switch (deed->verb) {
    case DEED_TAKE:
        return take(run, deed, variable);
    case DEED_DROP:
        return drop(run, deed, variable);
    case DEED_PUT:
        return deed->target.kind && put(run, deed, variable);
    case DEED_WEAR:
        return wear(run, deed, variable);
    case DEED_TAKE_OFF:
        return take_off(run, deed, variable);
    case DEED_OPEN:
        return open_boxes(run, deed, variable);
    case DEED_CLOSE:
        return close_box(run, deed, variable);
    case DEED_USE:
        return use(run, kind);
    case DEED_EAT:
        return eat(run, deed, variable);
    default:
        run_give_up(run, DOUBT_BUILT_IN);
        return false;
    }
}

static bool unlock(struct run *run, const struct exit *exit)
{
    const struct rooms *rooms = run->model->rooms;
    if (!exit_starts_locked(rooms, exit))
        return true;
    int32_t lock = run->model->locks[exit->door - 1];
    if (lock != NONE && run->state->values[lock])
        return true;
    if (!run_has(run, exit_key(rooms, exit)))
        return false;
    if (lock != NONE)
        run_set(run, lock, true);
    return true;
}

static bool go(struct run *run, const struct exit *exit)
{
    const struct door *door = exit_door(run->model->rooms, exit);
    if (door && (!conditions_hold_in(door->conditions, &run->facts) || !unlock(run, exit)))
        return false;
    run->state->room = exit->to;
    return true;
}

/* Whether a door stands open or shut is not tracked, since walking through sees to that. */
static bool act_on_exit(struct run *run, const struct deed *deed)
{
    const struct door *door = exit_door(run->model->rooms, deed->exit);
    if (deed->verb == DEED_GO)
        return go(run, deed->exit);
    if (deed->verb == DEED_LOOK)
        return true;
    if (!door || !door->noun)
        return false;
    int32_t lock = run->model->locks[deed->exit->door - 1];
    if (deed->verb == DEED_UNLOCK && lock != NONE)
        return !run->state->values[lock] && unlock(run, deed->exit);
    if (deed->verb == DEED_LOCK)
        run_give_up(run, DOUBT_BUILT_IN);
    return run_choose(run, 2, DOUBT_BUILT_IN) &&
           (deed->verb != DEED_OPEN || unlock(run, deed->exit));
}

bool run_built_in(struct run *run, const struct deed *deed)
{
    const struct plan *plan = run->model->plan;
    if (deed->exit)
        return act_on_exit(run, deed);
    if (deed->thing.kind)
        return act_on_thing(run, deed);
    if (deed->verb == DEED_LEAVE)
        run->state->has_won |=
            plan->goal && run->state->room == plan->entrance && run_has(run, plan->goal);
    return run->state->has_won || deed->verb == DEED_WAIT || deed->verb == DEED_LOOK ||
           deed->verb == DEED_READ;
}
