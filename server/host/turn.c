#include "host/turn.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "common/log.h"
#include "db/checkpoint.h"
#include "db/moderation.h"
#include "host/console/console.h"
#include "host/game.h"
#include "host/presence.h"
#include "host/session.h"
#include "host/talk/talk.h"

enum { PATIENCE_MS = 500, LOCK_RETRY_MS = 10, PAUSED_RETRY_MS = 100, WRITE_RETRY_MS = 500 };

static void set_locked(struct host *host, bool locked)
{
    host->turn.locked = locked;
    host->sim->read_only = !locked;
}

static int retry_milliseconds(const struct turn *turn)
{
    if (turn->commit_failed)
        return WRITE_RETRY_MS;
    return turn->paused ? PAUSED_RETRY_MS : LOCK_RETRY_MS;
}

static void note_blocked(struct host *host)
{
    struct turn *turn = &host->turn;
    snprintf(turn->cause, sizeof turn->cause, "%s", store_fault(host->store));
    if (!turn->blocked_since)
        turn->blocked_since = milliseconds_now();
    timer_start(turn->retry, retry_milliseconds(turn));
}

static void pause_play(struct host *host)
{
    if (host->turn.paused)
        return;
    host->turn.paused = true;
    log_line("paused: the game cannot be saved: %s", host->turn.cause);
    host_announce(
        host, TONE_WARNING,
        "The game is paused, because nothing can be written to its database (%s). You can "
        "still look and talk. It will go on by itself.",
        host->turn.cause);
    sessions_wake(host);
}

static void resume_play(struct host *host)
{
    if (host->turn.paused) {
        log_line("resumed: the game can be saved again");
        host_announce(host, TONE_GOOD, "The database is back, and play resumes.");
    }
    host->turn.paused = false;
    host->turn.blocked_since = 0;
    sessions_wake(host);
}

/* An edit that the constraints let through, but that leaves no game: keep it, and carry on. */
static bool undo_damaging_edit(struct host *host)
{
    struct buffer why = {0};
    struct buffer kept = {0};
    buffer_add_text(&why, store_fault(host->store));
    bool undone = store_replace_game(host->store, host->sim, &kept) &&
                  db_audit(host->db, "server", "refuse", "an edit of live: %s; kept as %s",
                           buffer_text(&why), buffer_text(&kept)) &&
                  game_reload(host);
    if (undone)
        log_line("refused an edit of the live game: %s; it is kept as the save \"%s\"",
                 buffer_text(&why), buffer_text(&kept));
    buffer_free(&why);
    buffer_free(&kept);
    return undone;
}

static bool take_lock(struct host *host)
{
    struct turn *turn = &host->turn;
    enum store_lock lock = store_begin(host->store);
    if (lock == STORE_LOCKED_GAME_EDITED && !game_load_edits(host) && !undo_damaging_edit(host)) {
        db_rollback(host->db);
        lock = STORE_UNAVAILABLE;
    }
    if (lock == STORE_UNAVAILABLE) {
        note_blocked(host);
        return false;
    }
    set_locked(host, true);
    if (lock != STORE_LOCKED)
        host->requests_due = turn->unsettled = true;
    turn->speed_before = host->clock.speed;
    turn->frozen_before = host->clock.frozen;
    clock_catch_up(host);
    if (lock != STORE_LOCKED) {
        clock_follow_pause(host, "An admin");
        console_review(host);
    }
    return true;
}

bool turn_lock(struct host *host)
{
    if (!host->turn.locked && (host->turn.blocked_since || !take_lock(host)))
        return false;
    if (host->turn.unsettled)
        presence_settle(host);
    if (host->turn.leavers.length)
        presence_see_off_leavers(host);
    return true;
}

bool turn_is_checkpointing(const struct host *host)
{
    return db_is_checkpointing(host->db);
}

void turn_notice_outside_write(struct host *host)
{
    if (!host->turn.locked && store_outside_write(host->store))
        turn_lock(host);
}

void turn_keep_file(struct host *host)
{
    if (host->turn.locked || store_keep_file(host->store, host->sim))
        return;
    note_blocked(host);
    pause_play(host);
}

static void lose_turn(struct host *host)
{
    struct turn *turn = &host->turn;
    turn->failure_count++;
    turn->commit_failed = true;
    note_blocked(host);
    net_discard(host->net);
    host->clock.speed = turn->speed_before;
    host->clock.frozen = turn->frozen_before;
    if (!game_reload(host)) {
        log_line("stopping: the game can be neither saved nor loaded: %s",
                 store_fault(host->store));
        host_stop(host, 1);
    }
    view_lose_turn(host->view);
    host->requests_due = true;
    pause_play(host);
    sessions_lose_turn(host);
}

static bool commit(struct host *host, const struct sim *sim)
{
    struct turn *turn = &host->turn;
    set_locked(host, false);
    bool committed = store_commit(host->store, sim);
    talk_note_commit(host, committed);
    if (!committed) {
        lose_turn(host);
        return false;
    }
    turn->commit_count++;
    turn->commit_failed = false;
    buffer_clear(&turn->quitters);
    if (turn->blocked_since)
        resume_play(host);
    return true;
}

static void on_next_visit(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what, (void)context; /* waking the loop is enough */
}

static void arm_next_visit(struct host *host)
{
    int64_t wait = view_microseconds_to_next_visit(host->view);
    if (wait >= 0)
        timer_start(host->turn.next_visit, (wait + 999) / 1000);
}

bool turn_finish(struct host *host)
{
    bool wrote = host->turn.locked;
    if (wrote)
        presence_forget_guests(host);
    bool saved = !wrote || commit(host, host->sim);
    view_finish_turn(host->view, session_finish_turn);
    sim_forget_changes(host->sim);
    net_release(host->net);
    host->turn.number++;
    clock_arm(host);
    arm_next_visit(host);
    return saved;
}

bool turn_take_new_game(struct host *host)
{
    if (!commit(host, NULL))
        return false;
    net_release(host->net); /* the news stays true, even if the next commit fails */
    if (!game_reload(host)) {
        log_line("stopping: the new game cannot be loaded: %s", store_fault(host->store));
        host_stop(host, 1);
        return false;
    }
    if (turn_lock(host))
        presence_forget_stray_guests(host);
    return true;
}

/* Play resumes when this turn commits. After a failed write, the audit line is the proof. */
static void on_retry(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    struct host *host = context;
    struct turn *turn = &host->turn;
    if (turn_is_checkpointing(host)) {
        timer_start(turn->retry, LOCK_RETRY_MS);
    } else if ((turn->locked || take_lock(host)) && turn_lock(host)) {
        if (turn->commit_failed)
            db_audit(host->db, "server", "resume", "after: %s", turn->cause);
    } else if (milliseconds_now() - turn->blocked_since >= PATIENCE_MS) {
        pause_play(host);
    }
}

/* Serves those who waited for the checkpoint. If turn_lock() has already finished that one and
 * another has begun, they wait for its end instead. */
static void on_checkpoint_end(evutil_socket_t bell, short what, void *context)
{
    (void)what;
    struct host *host = context;
    eventfd_read(bell, &(eventfd_t){0});
    if (!db_checkpoint_has_ended(host->db))
        return;
    db_finish_checkpoint(host->db);
    sessions_wake(host);
    if (host->turn.leavers.length)
        turn_lock(host);
}

/* A checkpoint starts only here, so nothing that takes several turns in a row meets one halfway.
 * While it lasts there are only turns that read, and all the work between turns waits. */
void turn_await_input(struct host *host)
{
    store_maintain(host->store, event_get_fd(host->turn.checkpoint_end));
    event_base_loop(host->base, EVLOOP_ONCE);
    while (turn_is_checkpointing(host)) {
        turn_finish(host);
        event_base_loop(host->base, EVLOOP_ONCE);
    }
}

void turn_open(struct host *host)
{
    host->turn.checkpoint_end = event_new(host->base, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                                          EV_READ | EV_PERSIST, on_checkpoint_end, host);
    if (event_add(host->turn.checkpoint_end, NULL))
        abort();
    host->turn.number = 1;
    host->turn.retry = evtimer_new(host->base, on_retry, host);
    host->turn.next_visit = evtimer_new(host->base, on_next_visit, NULL);
}

void turn_close(struct host *host)
{
    event_free(host->turn.retry);
    event_free(host->turn.next_visit);
    int bell = event_get_fd(host->turn.checkpoint_end);
    event_free(host->turn.checkpoint_end);
    close(bell);
    buffer_free(&host->turn.leavers);
    buffer_free(&host->turn.quitters);
}
