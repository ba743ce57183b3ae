#include "host/operations.h"

#include <utlist.h>

#include "common/log.h"
#include "common/text.h"
#include "db/saves.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "host/console/console.h"
#include "host/game.h"
#include "host/input.h"
#include "host/presence.h"
#include "host/restart.h"
#include "host/talk/talk.h"
#include "host/task.h"

/* Players are not told the host machine's user names. */
static const char *public_name(const struct actor *actor, const char *instead)
{
    return actor->is_local ? instead : actor->name;
}

static bool kick(struct operation_call *call)
{
    struct account *account = &call->subject;
    struct session *session = session_of(sim_player(call->server->sim, account->name));
    if (!session)
        return db_refuse(call->db, "%s is not playing now", account->name);
    account->token_hash[0] = '\0';
    db_account_update(call->db, account);
    struct buffer reason = {0};
    text_clean(&reason, call->reason, strlen(call->reason));
    session_end(session, "You have been kicked out by %s%s%s.",
                public_name(&call->actor, "an admin"), reason.length ? ": " : "",
                buffer_text(&reason));
    buffer_free(&reason);
    buffer_add_text(&call->detail, account->name);
    buffer_format(&call->reply, "%s has been kicked out.", account->name);
    return true;
}

int32_t host_find_room(const struct sim *sim, const char *words)
{
    const struct entity *player = sim_player(sim, words);
    return player ? player->cell : rooms_find(sim_rooms(sim), words);
}

static bool teleport(struct operation_call *call)
{
    struct sim *sim = call->server->sim;
    if (!sim->home || !sim_rules(sim)->teleport)
        return db_refuse(call->db, "this game has no rooms");
    struct entity *player = sim_player(sim, call->argument);
    int32_t cell = host_find_room(sim, call->value);
    if (!player || !player->area || cell == NO_CELL)
        return db_refuse(call->db,
                         "I can't find that player or room. Like this: teleport [PLAYER] ROOM");
    if (zone_of_room(sim_rooms(sim), cell)->is_private)
        return db_refuse(call->db,
                         "that room is in a private zone, which its builders reach by goto");
    buffer_format(&call->detail, "%s to %s", player->name, room_name(sim_rooms(sim), cell));
    buffer_format(&call->reply, "You teleport %s.", buffer_text(&call->detail));
    sim_rules(sim)->teleport(player, cell);
    return true;
}

static bool announce(struct operation_call *call)
{
    text_clean(&call->detail, call->argument, strlen(call->argument));
    const char *words = buffer_text(&call->detail);
    if (call->actor.is_local) {
        host_announce(call->server->host, TONE_WARNING, "Announcement: %s", words);
        buffer_add_text(&call->reply, "Announced.");
    } else {
        host_announce(call->server->host, TONE_WARNING, "Announcement from %s: %s",
                      call->actor.name, words);
    }
    return true;
}

static bool set_speed(struct operation_call *call)
{
    struct host *host = call->server->host;
    if (!clock_parse_speed(call->argument, &host->clock.speed))
        return db_refuse(call->db, "the speed must be a number from 0 to %d", TOP_SPEED);
    clock_anchor(host);
    buffer_add_text(&call->detail, call->argument);
    host_announce(host, TONE_WARNING, "%s has set the game's speed to %g.",
                  public_name(&call->actor, "An admin"), host->clock.speed);
    if (call->actor.is_local)
        buffer_format(&call->reply, "The speed is %g.", host->clock.speed);
    return true;
}

bool host_has_rounds(const struct sim *sim)
{
    return sim->home && module_is_on(sim, &rounds_module);
}

static bool new_round(struct operation_call *call)
{
    struct host *host = call->server->host;
    if (!host_has_rounds(host->sim))
        return db_refuse(call->db, "this game has no rounds");
    if (!store_flush(host->store, host->sim) ||
        !db_save_keep_live(call->db, "newround", &call->detail))
        return false;
    buffer_format(&call->reply, "The round so far is kept as the save \"%s\".",
                  buffer_text(&call->detail));
    host_announce(host, TONE_WARNING, "%s has called a new round.",
                  public_name(&call->actor, "An admin"));
    rounds_begin(host->sim);
    return true;
}

static bool restart(struct operation_call *call)
{
    buffer_add_text(&call->reply, "Trying the program on a copy of the game, then restarting.");
    restart_begin(call->server->host);
    return true;
}

static operation_function *const functions[OPERATION_COUNT] = {
    [OPERATION_KICK] = kick,           [OPERATION_TELEPORT] = teleport,
    [OPERATION_ANNOUNCE] = announce,   [OPERATION_SPEED] = set_speed,
    [OPERATION_NEW_ROUND] = new_round, [OPERATION_RESTART] = restart,
};

struct actor session_actor(const struct session *session)
{
    return (struct actor){
        .name = session->name, .role = session->role, .muted = input_is_muted(&session->viewer)};
}

/* Commits by other programs are noticed and acted on by themselves, but our own are not. */
static void review_sessions(struct host *host, const struct operation_call *call)
{
    /* A game that was replaced is loaded first, and then every session is reviewed. */
    if (call->replacement_news || (!call->subject.id && !*call->address && !call->concerns_many))
        return;
    struct session *session;
    struct session *after;
    DL_FOREACH_SAFE (host->playing, session, after)
        if (call->concerns_many || session->account == call->subject.id ||
            (*call->address && ban_covers(call->address, connection_address(session->connection))))
            presence_review(session);
}

static void set_reply(struct operation_call *call, const char *text)
{
    struct buffer clean = {0};
    text_clean_lines(&clean, text);
    buffer_free(&call->reply);
    call->reply = clean;
}

bool host_operate(struct host *host, struct operation_call *call)
{
    const struct running_server server = {host, host->store, host->sim, functions};
    call->db = host->db;
    call->worlds = store_worlds(host->store);
    call->server = &server;
    call->is_served = true;
    bool done = operation_run(call);
    call->server = NULL;
    set_reply(call, done ? buffer_text(&call->reply) : db_fault(host->db));
    if (!done)
        return false;
    if (operations[call->id].reads)
        return true;
    if (call->id == OPERATION_PAUSE || call->id == OPERATION_RESUME)
        clock_follow_pause(host, public_name(&call->actor, "An admin"));
    if (!call->changed_nothing)
        log_line("%s: %s %s", call->actor.name, operations[call->id].name,
                 buffer_text(&call->detail));
    talk_review(host);
    console_review(host);
    review_sessions(host, call);
    return true;
}

bool host_lock_for(struct host *host, enum operation_id id)
{
    if (operations[id].copies_game)
        return game_lock_for_copy(host);
    return turn_lock(host);
}

bool host_conclude(struct host *host, const struct operation_call *call)
{
    if (!call->replacement_news)
        return turn_finish(host);
    /* The new game is committed here, whatever becomes of the turn that follows. */
    bool taken = game_take_replacement(host, call->replacement_news, call->id == OPERATION_RESTORE);
    turn_finish(host);
    return taken;
}

void task_operate(struct task *task, struct operation_call call)
{
    struct host *host = task->host;
    if (!host_lock_for(host, call.id)) {
        task_fail(task);
        return;
    }
    /* Only now, since the lock may have brought news of a demotion or a ban. */
    if (task->session->closing) {
        task->succeeded = false;
        turn_finish(host);
        return;
    }
    call.actor = session_actor(task->session);
    task->succeeded = host_operate(host, &call);
    buffer_add_text(&task->report, buffer_text(&call.reply));
    if (!host_conclude(host, &call))
        task_fail(task);
    operation_call_free(&call);
}
