#include "games/adventure/modules/scripts/calls.h"

#include "games/adventure/modules/scripts/api.h"
#include "games/adventure/modules/scripts/book.h"
#include "games/adventure/modules/scripts/cache.h"
#include "sim/journal.h"
#include "sim/layout.h"

/* A handler is switched off at so many strikes with no success between. An error is one strike. */
enum { MOST_STRIKES = 20, STRIKES_FOR_OVERRUN = 4 };
enum { DEEPEST_CALLS = 8, MICROSECONDS_IN_ACTION = 7000, STEPS_PER_THINK = 100 };

enum { DIGEST = FIRST_OWN_ATTRIBUTE, STRIKES };
const struct behaviour script_fault_behaviour = {
    .name = SCRIPT_FAULT,
    .attributes =
        (const struct attribute[]){RECORD_ATTRIBUTES,
                                   [DIGEST] = NUMBER_ATTRIBUTE("digest", 0, 0, UINT32_MAX),
                                   [STRIKES] = NUMBER_ATTRIBUTE("strikes", 0, 0, MOST_STRIKES),
                                   {0}},
};

bool handler_is_allowed(const struct sim *sim, const struct handler *handler, int32_t room)
{
    return !handler->script->is_enclosed || room == NO_ROOM ||
           room_zone(sim_rooms(sim), room) == handler->script->zone;
}

void script_report(const struct sim *sim, const struct script *script, const char *text)
{
    if (sim->script_host)
        sim->script_host->report(sim->script_host->context, script, text);
}

/* An edit of the script gives it a fresh start. */
static struct entity *current_faults(struct sim *sim, const struct handler *handler)
{
    struct entity *faults = script_record_find(sim, handler, NULL);
    return faults && entity_get(faults, DIGEST) == handler->script->digest ? faults : NULL;
}

bool handler_is_switched_off(struct sim *sim, const struct handler *handler)
{
    const struct entity *faults = current_faults(sim, handler);
    return faults && entity_get(faults, STRIKES) == MOST_STRIKES;
}

bool handler_switch_on(struct sim *sim, const struct handler *handler)
{
    bool was_off = handler_is_switched_off(sim, handler);
    struct entity *faults = script_record_find(sim, handler, NULL);
    if (faults)
        script_record_destroy(faults);
    return was_off;
}

static void note_failure(struct sim *sim, const struct handler *handler, struct sandbox *sandbox,
                         bool is_overrun)
{
    const struct script *script = handler->script;
    struct entity *faults = script_record_find(sim, handler, NULL);
    if (!faults)
        faults = script_record_add(sim, handler, NULL);
    if (entity_get(faults, DIGEST) != script->digest) {
        entity_set(faults, DIGEST, script->digest);
        entity_set(faults, STRIKES, 0);
        entity_clear_marks(faults);
    }
    entity_add(faults, STRIKES, is_overrun ? STRIKES_FOR_OVERRUN : 1);
    int line = sandbox->error_line ? sandbox->error_line : handler->line;
    struct buffer text = {0};
    /* Where a runaway is stopped is a matter of chance, so all its lines count as one. */
    if (entity_mark(faults, is_overrun ? 0 : line))
        buffer_format(&text, "%s:%d: %s%s", script->name, line, buffer_text(&sandbox->error),
                      buffer_text(&sandbox->traceback));
    if (entity_get(faults, STRIKES) == MOST_STRIKES)
        buffer_format(
            &text,
            "%s%s:%d: this handler keeps failing, so it is switched off until the script is "
            "edited, or an admin types \"scripts on\"",
            text.length ? "\n" : "", script->name, handler->line);
    if (text.length)
        script_report(sim, script, buffer_text(&text));
    buffer_free(&text);
}

static void set_entity(lua_State *lua, const char *key, const struct entity *entity)
{
    push_entity(lua, entity);
    lua_setfield(lua, -2, key);
}

static void set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void push_action(lua_State *lua, const struct action *action)
{
    const struct scenery *scenery = action->scenery ? action->scenery : action->target_scenery;
    lua_createtable(lua, 0, 8);
    set_entity(lua, "actor", action->actor);
    set_entity(lua, "thing", action->thing);
    set_entity(lua, "target", action->target);
    set_text(lua, "verb", action->verb->name);
    set_text(lua, "text", action->text);
    set_text(lua, "exit",
             action->exit ? exit_name(sim_rooms(action->actor->sim), action->exit) : NULL);
    push_room(lua, action->room);
    lua_setfield(lua, -2, "room");
    if (scenery) {
        lua_pushlstring(lua, scenery->words, strcspn(scenery->words, " "));
        lua_setfield(lua, -2, "scenery");
    }
}

struct attempt {
    const struct handler_call *call;
    bool returned_true;
};

static int call_function(lua_State *lua)
{
    struct attempt *attempt = lua_touserdata(lua, 1);
    const struct handler_call *call = attempt->call;
    const struct handler *handler = call->handler;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_HANDLERS);
    lua_rawgeti(lua, -1, handler - handler->script->handlers + 1);
    int function = lua_gettop(lua);
    if (call->action)
        push_action(lua, call->action);
    else if (call->subject->ground)
        push_object(lua, OBJECT_WORLD, 0);
    else
        push_entity(lua, call->subject);
    if (call->value.type != VALUE_NONE)
        push_value(lua, call->value);
    if (call->self)
        push_entity(lua, call->self);
    lua_call(lua, lua_gettop(lua) - function, 1);
    attempt->returned_true = lua_toboolean(lua, -1);
    return 0;
}

static void roll_back(struct sim *sim, const struct journal_mark *mark)
{
    journal_roll_back(sim, mark);
    cache_forget_undone(sim);
}

/* The game is deterministic, so running the handler again, line by line, finds the assignment. */
static void explain_changed_local(struct sandbox *sandbox, struct attempt *attempt,
                                  const char *name)
{
    struct journal_mark mark = journal_begin(sandbox->sim);
    sandbox->changed_at = sandbox->last_line = 0;
    sandbox->on_line = freeze_watch_locals;
    bool has_ended = sandbox_run(sandbox, call_function, attempt);
    sandbox->on_line = NULL;
    freeze_restore_locals(sandbox->lua);
    roll_back(sandbox->sim, &mark);
    sandbox->error_line = has_ended ? sandbox->last_line : sandbox->changed_at;
    buffer_clear(&sandbox->error);
    buffer_clear(&sandbox->traceback);
    buffer_format(&sandbox->error,
                  "cannot change \"%.40s\", which is declared outside the handler: %s", name,
                  KEEP_IT_IN_VARS);
}

static enum call_result run_in_journal(struct sandbox *sandbox, const struct handler_call *call)
{
    struct attempt attempt = {call, false};
    struct journal_mark mark = journal_begin(sandbox->sim);
    bool has_ended = sandbox_run(sandbox, call_function, &attempt);
    const char *changed = freeze_restore_locals(sandbox->lua);
    if (has_ended && !changed) {
        journal_commit(sandbox->sim);
        return attempt.returned_true ? CALL_RETURNED_TRUE : CALL_RETURNED;
    }
    roll_back(sandbox->sim, &mark);
    if (has_ended)
        explain_changed_local(sandbox, &attempt, changed);
    return CALL_FAILED;
}

/* A call may set off another in the same sandbox, so what belongs to the outer one is put back. */
static enum call_result run_in_sandbox(struct sim *sim, struct sandbox *sandbox,
                                       const struct handler_call *call)
{
    struct script_cache *cache = cache_of(sim);
    struct entity *outer_player = sandbox->player;
    sandbox->sim = sim;
    sandbox->meter = &cache->meter;
    sandbox->player = call->player;
    cache->depth++;
    enum call_result result = run_in_journal(sandbox, call);
    cache->depth--;
    sandbox->player = outer_player;
    if (!cache->depth && sandbox->bytes > BYTES_IN_CALL + BYTES_KEPT)
        lua_gc(sandbox->lua, LUA_GCCOLLECT);
    return result;
}

/* Reactions can set each other off hundreds of times, so one action's calls share a limit too. */
static void fill_meter(struct sim *sim)
{
    struct script_cache *cache = cache_of(sim);
    struct time_limit time = cache->meter.time;
    time_limit_pause(&time);
    if (cache->action != sim->actions_finished) {
        cache->action = sim->actions_finished;
        cache->action_steps = STEPS_IN_ACTION;
        time = (struct time_limit){.allowed = MICROSECONDS_IN_ACTION};
    }
    cache->meter = (struct meter){.steps = cache->action_steps < STEPS_IN_CALL ? cache->action_steps
                                                                               : STEPS_IN_CALL,
                                  .bytes = BYTES_IN_CALL,
                                  .time = time};
}

static enum call_result run_metered(struct sim *sim, struct handler_call *call)
{
    struct script_cache *cache = cache_of(sim);
    const struct handler *handler = call->handler;
    struct script_state *state = cache_state(sim, handler->script);
    if (!cache->depth) {
        cache_list_new_entities(sim);
        fill_meter(sim);
    }
    /* Another has used everything up, and is blamed for it. */
    if (cache->meter.overrun || cache->meter.steps <= 0 || time_limit_is_passed(&cache->meter.time))
        return CALL_FAILED;
    if (cache->depth == DEEPEST_CALLS) {
        _Static_assert(DEEPEST_CALLS == 8, "the message gives the number");
        cache->meter.overrun = "handlers set each other off, more than 8 deep";
        return CALL_FAILED;
    }
    if (!state->sandbox &&
        !script_load(sim->world, adventure_plan(sim)->scripts, handler->script, &state->sandbox)) {
        note_failure(sim, handler, state->sandbox, true);
        sandbox_free(state->sandbox);
        state->sandbox = NULL;
        return CALL_FAILED;
    }
    int64_t steps = cache->meter.steps;
    enum call_result result = run_in_sandbox(sim, state->sandbox, call);
    call->steps = steps - cache->meter.steps;
    if (cache->meter.overrun)
        call->steps = steps;
    assert(call->steps >= 0);
    if (!cache->depth) {
        cache->action_steps -= call->steps;
        sim->extra_thinks += (size_t)call->steps / STEPS_PER_THINK;
    }
    struct entity *faults = current_faults(sim, handler);
    if (result != CALL_FAILED && faults)
        entity_set(faults, STRIKES, 0);
    /* An overrun ends the outer calls too, and is theirs to report. */
    if (result == CALL_FAILED && !(cache->depth && cache->meter.overrun))
        note_failure(sim, handler, state->sandbox, cache->meter.overrun);
    return result;
}

enum call_result handler_run(struct sim *sim, struct handler_call *call)
{
    assert(!sim->read_only);
    action_begin_group(sim);
    enum call_result result = CALL_FAILED;
    if (!handler_is_switched_off(sim, call->handler))
        result = run_metered(sim, call);
    if (result == CALL_FAILED && call->player)
        event_tell(call->player, "Sorry, that did not work: a script has a fault.");
    /* As a player's action, it moves their quests on. */
    if (call->player && call->player->area)
        action_end_group(call->player);
    else
        action_end_plain_group(sim);
    return result;
}
