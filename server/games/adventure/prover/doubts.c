/* Names the flags, kinds and rules that leave it open whether a world can be won. */
#include "games/adventure/prover/explain.h"

enum { MOST_NAMED = 5 };

/* How near something is to the way that a win would go. */
enum bearing { BEARING_NEEDED, BEARING_POSSIBLE };

struct teller {
    const struct bound *bound;
    const struct model *model;
    const struct listener *listener;
    unsigned doubts;
    enum bearing bearing; /* of those that are told now */
    int told;
};

static bool routine_names(const struct routine *routine, const struct kind *kind)
{
    const struct conditions *conditions;
    for (size_t i = 0; (conditions = routine_conditions(routine, i)); i++)
        for (size_t j = 0; j < conditions->count; j++)
            if (conditions->all[j].kind == kind)
                return true;
    const struct noun *noun;
    for (size_t i = 0; routine->rule && i < routine->rule->phrase_count; i++)
        for (size_t at = 0; (noun = phrase_next_noun(&routine->rule->phrases[i], &at));)
            if (noun->kind == kind)
                return true;
    return false;
}

/* The first routine that names the kind, with those that a win needs before the rest; or NONE. */
static int32_t find_user(const struct teller *teller, const struct kind *kind)
{
    int32_t found = NONE;
    for (int32_t i = 0; i < teller->model->routine_count; i++) {
        if (!teller->model->routines[i].active || !routine_names(&teller->model->routines[i], kind))
            continue;
        if (teller->bound->needed[i])
            return i;
        if (found == NONE)
            found = i;
    }
    return found;
}

static void tell(struct teller *teller, struct finding place, struct buffer *cause)
{
    if (cause->length && teller->told++ < MOST_NAMED)
        finding_tell(teller->listener, place,
                     "whether this world can be won is not proved, since that depends on %s",
                     buffer_text(cause));
    buffer_free(cause);
}

static bool names_uncertain_action(const struct model *model, int32_t routine)
{
    for (size_t i = 0; i < model->trigger_count; i++) {
        enum deed_verb verb = model->triggers[i].verb;
        if (model->triggers[i].routine == routine &&
            (verb == DEED_USE || phrase_turns_a_key(model->triggers[i].phrase) ||
             (verb >= DEED_OPEN && verb <= DEED_UNLOCK)))
            return true;
    }
    return false;
}

/* The words that go before the routine's name, or NULL if none of the doubts is about it. */
static const char *doubt_of_routine(const struct teller *teller, int32_t index)
{
    const struct routine *routine = &teller->model->routines[index];
    unsigned doubts = teller->doubts;
    if (doubts & DOUBT_CHANCE && routine_asks(routine, CONDITION_CHANCE))
        return "chance, in";
    if (doubts & DOUBT_TIMER && routine->rule && routine->rule->trigger == TRIGGER_EVERY)
        return "the timing of";
    if (doubts & DOUBT_PLAYERS && routine_asks(routine, CONDITION_PLAYERS))
        return "more than one player, for";
    if (doubts & DOUBT_BUILT_IN && routine_asks(routine, CONDITION_NUMBER))
        return "how much money a player has, for";
    if (doubts & DOUBT_BUILT_IN && routine->rule && routine->rule->trigger == TRIGGER_AFTER &&
        names_uncertain_action(teller->model, index))
        return "whether a built-in command succeeds, for";
    /* Most scenes are simply sat out, so one is blamed only when little else is. */
    bool is_last_resort = teller->bearing == BEARING_POSSIBLE || doubts == DOUBT_SCENE;
    if (doubts & DOUBT_SCENE && is_last_resort && effects_include(routine->effects, EFFECT_WAIT))
        return "what is done during the scene of";
    return NULL;
}

static void tell_of_routine(struct teller *teller, int32_t index)
{
    const struct routine *routine = &teller->model->routines[index];
    bool bears = teller->bearing == BEARING_NEEDED
                     ? teller->bound->needed[index]
                     : routine->active && (routine->helps || !routine->harmless);
    const char *words = bears ? doubt_of_routine(teller, index) : NULL;
    if (!words)
        return;
    struct buffer cause = {0};
    buffer_format(&cause, "%s ", words);
    routine_add_name(routine, &cause);
    tell(teller, finding_at_routine(routine), &cause);
}

static void tell_of_flag(struct teller *teller, const struct quantity *variable)
{
    const struct flag *flag = variable->flag;
    struct buffer cause = {0};
    if (teller->doubts & DOUBT_LASTS && flag->lasts)
        buffer_format(&cause, "the timing of the flag \"%s\", which lasts %d second%s", flag->name,
                      flag->lasts, flag->lasts == 1 ? "" : "s");
    else if (teller->doubts & DOUBT_AMOUNT && variable->writes & WRITE_SUBTRACT &&
             teller->bearing == BEARING_POSSIBLE)
        buffer_format(&cause, "a higher count of \"%s\" than the checker follows", flag->name);
    tell(teller, (struct finding){.file = flag->file, .line = flag->line, .room = NO_ROOM}, &cause);
}

static void tell_of_kind(struct teller *teller, const struct quantity *variable)
{
    const char *name = variable->kind->name;
    unsigned doubts = teller->doubts;
    bool is_last_resort = teller->bearing == BEARING_POSSIBLE;
    struct buffer cause = {0};
    if (doubts & variable->unplaced & DOUBT_ROAMING)
        buffer_format(&cause, "where \"%s\", who moves, happens to be", name);
    else if (doubts & DOUBT_BUILT_IN && variable->is_unaccounted)
        buffer_format(&cause, "\"%s\" being sold, given or used up by a built-in kind", name);
    else if (doubts & DOUBT_RETURNS && variable->comes_back && variable->is_asked_here &&
             is_last_resort)
        buffer_format(&cause, "\"%s\" not coming back too soon", name);
    else if (doubts & DOUBT_AMOUNT && variable->made && variable->writes & WRITE_TAKE &&
             is_last_resort)
        buffer_format(&cause, "more of \"%s\" than the checker follows", name);
    if (!cause.length)
        return;
    int32_t user = find_user(teller, variable->kind);
    tell(teller,
         user == NONE ? finding_at_win(teller->model)
                      : finding_at_routine(&teller->model->routines[user]),
         &cause);
}

/* The bound does not mark a flag or a character as needed, but it marks the rules that set or name
 * them. */
static bool is_needed(const struct teller *teller, int32_t index)
{
    const struct quantity *variable = &teller->model->variables[index];
    const struct prospect *prospect = &teller->bound->prospects[index];
    if (variable->flag)
        return prospect->raised.type == BY_ROUTINE && teller->bound->needed[prospect->raised.index];
    if (prospect->is_needed || (!variable->unplaced && !variable->is_unaccounted))
        return prospect->is_needed;
    int32_t user = find_user(teller, variable->kind);
    return user != NONE && teller->bound->needed[user];
}

static void tell_of_all(struct teller *teller)
{
    const struct model *model = teller->model;
    for (int32_t i = 0; i < model->routine_count; i++)
        tell_of_routine(teller, i);
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *variable = &model->variables[i];
        if (!variable_is_wanted(variable) || (!variable->flag && !variable->kind) ||
            (teller->bearing == BEARING_NEEDED && !is_needed(teller, i)))
            continue;
        if (variable->flag)
            tell_of_flag(teller, variable);
        else
            tell_of_kind(teller, variable);
    }
    for (int32_t i = 0; teller->doubts & DOUBT_PLAYERS && i < model->edge_count; i++) {
        const struct exit *exit = model->edges[i].exit;
        const struct door *door = exit_door(model->rooms, exit);
        struct cause way_in = teller->bound->regions[model->edges[i].to];
        if (!door || !conditions_include(door->conditions, CONDITION_PLAYERS) ||
            (teller->bearing == BEARING_NEEDED && (way_in.type != BY_EDGE || way_in.index != i)))
            continue;
        struct buffer cause = {0};
        buffer_format(&cause, "more than one player, for the exit \"%s\" from %s",
                      exit_name(model->rooms, exit), ROOM_LABEL(model->rooms, exit->from));
        tell(teller, (struct finding){.exit = exit, .room = exit->from}, &cause);
    }
}

static const char *nameless_cause(unsigned doubts)
{
    if (doubts & DOUBT_SIZE)
        return "more choices than the checker has time to try";
    if (doubts & DOUBT_ENDLESS)
        return "rules that set each other off without end";
    if (doubts & DOUBT_WHICH)
        return "which of several things is meant";
    if (doubts & DOUBT_AMOUNT)
        return "more things, or a higher count, than the checker follows";
    return "what a built-in kind or command does";
}

void explain_doubts(struct bound *bound, const struct state *state, unsigned doubts,
                    const struct listener *listener)
{
    struct teller teller = {bound, bound->model, listener, doubts, BEARING_NEEDED, 0};
    bound_find(bound, state, false);
    if (bound->can_win && !state->has_won) {
        bound_estimate(bound);
        tell_of_all(&teller);
    }
    /* A search that was not finished says nothing of what else might matter. */
    teller.bearing = BEARING_POSSIBLE;
    if (!teller.told && !(doubts & (DOUBT_SIZE | DOUBT_ENDLESS)))
        tell_of_all(&teller);
    if (!teller.told) {
        struct buffer cause = {0};
        buffer_add_text(&cause, nameless_cause(doubts));
        tell(&teller, finding_at_win(teller.model), &cause);
    }
}
