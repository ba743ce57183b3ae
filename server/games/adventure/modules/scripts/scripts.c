#include "games/adventure/modules/scripts/scripts.h"

#include <ctype.h>

#include "games/adventure/core/player.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/scripts/calls.h"
#include "games/adventure/modules/scripts/clock.h"
#include "games/adventure/modules/scripts/timers.h"

/* What happens without being an action. Scripts can only react to these. */
static const struct verb enters = {.name = "enter"}, says = {.name = "say"};
static const struct verb logs_in = {.name = "login"}, logs_out = {.name = "logout"};

static const struct scriptbook *book_of(const struct sim *sim)
{
    return adventure_plan(sim)->scripts;
}

static bool is_in_place(const struct handler *handler, const struct sim *sim, int32_t room)
{
    return (handler->room == NO_ROOM || handler->room == room) &&
           handler_is_allowed(sim, handler, room);
}

bool scripts_command_applies(const struct handler *handler, const struct entity *player)
{
    return is_in_place(handler, player->sim, player->cell) &&
           (!handler->kind || scope_find_kind(player, handler->kind));
}

/* One for a room or a kind goes before one for everywhere. */
const struct handler *scripts_find_command(const struct entity *player, const char *word,
                                           size_t length)
{
    char name[LONGEST_KEY + 1];
    if (length >= sizeof name)
        return NULL;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)tolower((unsigned char)word[i]);
    name[length] = '\0';
    const struct handler *general = NULL;
    struct handler_range range = scriptbook_handlers(book_of(player->sim), HANDLER_COMMAND, name);
    for (; range.first < range.end; range.first++) {
        const struct handler *handler = *range.first;
        if (!scripts_command_applies(handler, player))
            continue;
        if (handler->kind || handler->room != NO_ROOM)
            return handler;
        if (!general)
            general = handler;
    }
    return general;
}

bool scripts_run_command(const struct handler *handler, struct entity *player, const char *words)
{
    struct handler_call call = {handler, player, .subject = player,
                                .value = {VALUE_TEXT, .text = words}};
    if (handler->kind)
        call.self = scope_find_kind(player, handler->kind);
    return handler_run(player->sim, &call) != CALL_FAILED;
}

/* The one of its kind that the action is done to; or, if it is done to nothing, one in the room. */
static struct entity *find_self(const struct handler *handler, const struct action *action)
{
    if (action->thing && action->thing->kind == handler->kind)
        return action->thing;
    if (action->target && action->target->kind == handler->kind)
        return action->target;
    if (action->thing || action->target || action->scenery)
        return NULL;
    struct entity *self = object_find(objects_in(action->actor->sim, action->room), handler->kind);
    return self == action->actor ? object_find(self->next, handler->kind) : self;
}

/* An enclosed zone's script has no say over the way out, nor a confined one's over what a visitor
 * brought. */
static bool is_fenced_off(const struct script *script, const struct action *action)
{
    if (!script->is_enclosed)
        return false;
    if (action->verb == &verb_give_up)
        return true;
    return action->thing && !action->thing->name &&
           script_is_fenced_from(script, sim_rooms(action->actor->sim), action->thing->kind);
}

/* CALL_RETURNED if it is not for this action. */
static enum call_result offer(const struct handler *handler, const struct action *action)
{
    struct entity *actor = action->actor;
    struct handler_call call = {handler, actor->name ? actor : NULL, .action = action};
    if ((!actor->name && !handler->for_anyone) || actor->sim->read_only || entity_is_gone(actor) ||
        !is_in_place(handler, actor->sim, action->room) || is_fenced_off(handler->script, action) ||
        handler_is_switched_off(actor->sim, handler))
        return CALL_RETURNED;
    if (handler->kind && !(call.self = find_self(handler, action)))
        return CALL_RETURNED;
    return handler_run(actor->sim, &call);
}

/* This differs once any of the action's parties has been moved or destroyed. */
static int64_t sum_of_places(const struct action *action)
{
    const struct entity *parties[] = {action->actor, action->thing, action->target};
    int64_t sum = 0;
    for (size_t i = 0; i < 3; i++)
        if (parties[i])
            sum += parties[i]->placed + entity_outermost(parties[i])->placed;
    return sum;
}

/* The verb trusts that its parties are where they were found, so moving one ends the action too. */
static bool instead(const struct action *action)
{
    struct handler_range range =
        scriptbook_handlers(book_of(action->actor->sim), HANDLER_INSTEAD, action->verb->name);
    for (; range.first < range.end && action->verb != &verb_transport; range.first++) {
        int64_t places = sum_of_places(action);
        enum call_result result = offer(*range.first, action);
        if (result == CALL_FAILED && action->refused)
            *action->refused = true;
        if (result != CALL_RETURNED || sum_of_places(action) != places)
            return true;
    }
    return false;
}

static void react(const struct action *action)
{
    struct handler_range range =
        scriptbook_handlers(book_of(action->actor->sim), HANDLER_AFTER, action->verb->name);
    for (; range.first < range.end; range.first++)
        offer(*range.first, action);
}

static void react_to_happening(struct action happening)
{
    happening.room = happening.actor->cell;
    if (happening.room == NO_ROOM)
        return;
    action_begin_group(happening.actor->sim);
    react(&happening);
    action_end_plain_group(happening.actor->sim);
}

static void after(const struct action *action)
{
    if (action->verb == &verb_other)
        return;
    react(action);
    if (action->verb == &verb_go || action->verb == &verb_transport)
        react_to_happening(
            (struct action){.verb = &enters, .actor = action->actor, .exit = action->exit});
}

void scripts_hear(struct entity *player, const char *words)
{
    react_to_happening((struct action){.verb = &says, .actor = player, .text = words});
}

bool scripts_watch_verb(const struct entity *player, const char *verb)
{
    for (enum handler_type type = HANDLER_INSTEAD; type <= HANDLER_AFTER; type++) {
        struct handler_range range = scriptbook_handlers(book_of(player->sim), type, verb);
        for (; range.first < range.end; range.first++) {
            const struct kind *kind = (*range.first)->kind;
            if (is_in_place(*range.first, player->sim, player->cell) &&
                (!kind || scope_find_kind(player, kind) ||
                 object_find(objects_beside(player), kind)))
                return true;
        }
    }
    return false;
}

static bool call_for_rule(const char *name, struct entity *player, struct entity *thing)
{
    size_t count;
    struct handler_call call = {scriptbook_find_call(book_of(player->sim), name, &count), player,
                                .subject = player, .self = thing};
    assert(count == 1);
    if (!handler_is_allowed(player->sim, call.handler, player->cell))
        return false;
    return handler_run(player->sim, &call) != CALL_FAILED;
}

void scripts_list(struct sim *sim, struct buffer *out)
{
    const struct scriptbook *book = book_of(sim);
    for (const struct script *script = book->scripts; script < book->scripts + book->script_count;
         script++) {
        buffer_format(out, "%s: %zu handler%s%s.\n", script->name, script->handler_count,
                      script->handler_count == 1 ? "" : "s",
                      script->is_enclosed ? ", kept to its zone" : "");
        for (size_t i = 0; i < script->handler_count; i++)
            if (handler_is_switched_off(sim, &script->handlers[i]))
                buffer_format(out, "  The one on line %d kept failing, and is switched off.\n",
                              script->handlers[i].line);
    }
}

size_t scripts_switch_on(struct sim *sim)
{
    size_t count = 0;
    for (size_t i = 0; i < book_of(sim)->handler_count; i++)
        count += handler_switch_on(sim, book_of(sim)->handlers[i]);
    return count;
}

static void arrive(struct entity *player)
{
    react_to_happening((struct action){.verb = &logs_in, .actor = player});
}

static void depart(struct entity *player)
{
    react_to_happening((struct action){.verb = &logs_out, .actor = player});
}

static void catch_up(struct entity *player)
{
    timers_wake(player->sim);
}

const struct module scripts_module = {
    .name = "scripts",
    .behaviours = BEHAVIOURS(&script_timer_behaviour, &script_fault_behaviour),
    .knows_scenery = true,
    .instead = instead,
    .after = after,
    .call = call_for_rule,
    .arrive = arrive,
    .depart = depart,
    .catch_up = catch_up,
};
