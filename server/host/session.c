#include "host/session.h"

#include <sodium.h>
#include <utlist.h>

#include "common/memory.h"
#include "host/building/building.h"
#include "host/input.h"
#include "host/login.h"
#include "host/monitor.h"
#include "host/pager.h"
#include "host/presence.h"
#include "host/restart.h"
#include "host/task.h"
#include "sim/board.h"
#include "view/board/board.h"

static const char *const prompts[QUESTION_COUNT] = {
    [ASKED_PASSWORD] = "Password: ",
    [ASKED_FIRST_PASSWORD] = "Choose a password: ",
    [ASKED_FIRST_PASSWORD_AGAIN] = "The same password again: ",
    [ASKED_JOIN_CODE] = "Join code: ",
    [ASKED_OLD_PASSWORD] = "Old password: ",
    [ASKED_NEW_PASSWORD] = "New password: ",
    [ASKED_NEW_PASSWORD_AGAIN] = "New password again: ",
};

static struct session **list_of(struct session *session)
{
    return session->logged_in ? &session->host->playing : &session->host->arriving;
}

static void update_staff(struct session *session)
{
    struct host *host = session->host;
    bool is_staff = session->logged_in && !session->solo && role_is_staff(session->role);
    if (is_staff && !session->previous_staff) {
        DL_APPEND2(host->staff, session, previous_staff, next_staff);
    } else if (!is_staff && session->previous_staff) {
        DL_DELETE2(host->staff, session, previous_staff, next_staff);
        session->previous_staff = NULL;
    }
}

void session_set_role(struct session *session, enum role role)
{
    session->role = role;
    update_staff(session);
}

void session_set_logged_in(struct session *session, bool logged_in)
{
    struct session **list = list_of(session);
    DL_DELETE(*list, session);
    session->logged_in = logged_in;
    session->connected_at = session->typed_at = milliseconds_now();
    list = list_of(session);
    DL_APPEND(*list, session);
    update_staff(session);
}

struct session *session_of(const struct entity *player)
{
    return player && player->viewer ? CONTAINER_OF(player->viewer, struct session, viewer) : NULL;
}

enum role session_role_of(const struct entity *player)
{
    const struct session *session = session_of(player);
    if (!session || session->solo)
        return ROLE_GUEST;
    return session->role;
}

const struct entity *session_next_staff(const struct call *call, const struct entity *player)
{
    const struct session *staff = call->session->host->staff;
    if (player)
        staff = session_of(player)->next_staff;
    while (staff && !(staff->viewer.player && staff->viewer.player->present))
        staff = staff->next_staff;
    return staff ? staff->viewer.player : NULL;
}

int64_t session_idle_seconds(const struct entity *player)
{
    const struct session *session = session_of(player);
    return session ? (milliseconds_now() - session->typed_at) / 1000 : 0;
}

void session_refuse_paused(struct session *session)
{
    viewer_print(&session->viewer, TONE_WARNING,
                 "That was not carried out: the game is paused (%s).", session->host->turn.cause);
}

static void wait_for_lock(struct session *session)
{
    session->line_must_wait = true;
    if (!session->previous_waiting)
        DL_APPEND2(session->host->waiting, session, previous_waiting, next_waiting);
}

static void stop_waiting(struct session *session)
{
    if (session->previous_waiting)
        DL_DELETE2(session->host->waiting, session, previous_waiting, next_waiting);
    session->previous_waiting = NULL;
}

bool session_lock(struct session *session)
{
    struct turn *turn = &session->host->turn;
    if (!turn_is_checkpointing(session->host) && turn_lock(session->host)) {
        session->acted_in = turn->number;
        return !session->closing;
    }
    if (turn->paused)
        session_refuse_paused(session);
    else
        wait_for_lock(session);
    return false;
}

bool session_awaits_checkpoint(struct session *session)
{
    if (!turn_is_checkpointing(session->host) || session->host->turn.paused)
        return false;
    wait_for_lock(session);
    return true;
}

void session_keep_answer(struct session *session, int index, const char *answer)
{
    char *old = session->answers[index];
    session->answers[index] = answer ? memory_copy_text(answer) : NULL;
    if (old)
        sodium_memzero(old, strlen(old));
    free(old);
}

const char *session_password_line_fault(const struct session *session)
{
    if (!connection_line_was_cleaned(session->connection))
        return NULL;
    return "A password cannot hold control or invisible characters. Type it without them.";
}

static void warn_if_password_shows(struct session *session)
{
    if (session->hidden && session->viewer.terminal.refuses_echo)
        viewer_print(&session->viewer, TONE_WARNING,
                     "Your client will show the password as you type it. Enter alone goes back.");
}

void session_ask(struct session *session, enum question question)
{
    session->question = question;
    session->wants_prompt = true;
    viewer_touch(&session->viewer);
    if (session->hidden != (question != ASKED_NOTHING)) {
        session->hidden = !session->hidden;
        connection_hide_input(session->connection, session->hidden);
        warn_if_password_shows(session);
    }
    if (question == ASKED_NOTHING) {
        session_keep_answer(session, 0, NULL);
        session_keep_answer(session, 1, NULL);
        return;
    }
    /* At once, since a script may have sent the answer already. */
    viewer_prompt(&session->viewer, prompts[question], true);
    connection_end_prompt(session->connection);
    session->wants_prompt = false;
}

void session_renew_token(struct session *session, struct account *account)
{
    memcpy(session->former_token, session->token, sizeof session->token);
    session->token_changed_in = session->host->turn.number;
    token_make(session->token);
    token_hash(session->token, account->token_hash);
}

void session_apply_terminal(struct session *session)
{
    struct terminal *terminal = &session->viewer.terminal;
    *terminal = *connection_terminal(session->connection);
    if (session->screen_reader)
        terminal->screen_reader = session->screen_reader == CHOSE_ON;
    if (session->colour)
        terminal->colour = session->colour == CHOSE_ON;
    if (terminal->screen_reader)
        terminal->full_screen = false;
    if (!terminal->gmcp)
        session->viewer.packages = 0;
    struct buffer url = {0};
    if (session->viewer.packages & PACKAGE_MEDIA && !session->viewer.media_url &&
        connection_web_url(session->connection, &url))
        session->viewer.media_url = buffer_text(&url);
    if (session->viewer.board)
        viewer_forget(&session->viewer);
}

static void match_key_mode(struct viewer *viewer)
{
    struct session *session = CONTAINER_OF(viewer, struct session, viewer);
    if (session->in_key_mode == viewer->wants_keys)
        return;
    session->in_key_mode = viewer->wants_keys;
    pager_drop(session);
    session->wants_prompt = true;
    connection_set_key_mode(session->connection, session->in_key_mode);
}

static void let_go_of_player(struct session *session)
{
    struct entity *player = session->viewer.player;
    bool was_testing = session_is_testing(session);
    workbench_free(session);
    viewer_attach(&session->viewer, NULL);
    if (!session->logged_in)
        return;
    session_set_logged_in(session, false);
    if (player)
        presence_lose(session->host, session->name, was_testing);
}

static void say_farewell(struct session *session, const char *reason)
{
    viewer_print(&session->viewer, TONE_PLAIN, "%s", reason);
    /* Clients come back by themselves after a stop, unless they are told goodbye. */
    if (session->viewer.terminal.gmcp && (!session->host->stopping || session->solo))
        viewer_send_json(&session->viewer, "Core.Goodbye", json_string(reason));
}

void session_end(struct session *session, const char *format, ...)
{
    if (session->closing)
        return;
    struct buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&reason, format, arguments);
    va_end(arguments);
    session->closing = true;
    session->acted_in = session->host->turn.number;
    viewer_hear_broadcasts(&session->viewer);
    let_go_of_player(session);
    session_ask(session, ASKED_NOTHING);
    say_farewell(session, buffer_text(&reason));
    connection_close(session->connection);
    buffer_free(&reason);
}

static const char *prompt_for(const struct session *session)
{
    const struct terminal *terminal = &session->viewer.terminal;
    if (session->question)
        return prompts[session->question];
    if (session->held_text)
        return PAGER_PROMPT;
    if (session->in_key_mode || session_is_entering(session) ||
        session->viewer.packages & PACKAGE_ROOKERY)
        return NULL;
    if (!session->logged_in)
        return "Name: ";
    return terminal->named || terminal->end_of_record ? "> " : NULL;
}

/* A refused "password" command holds secrets. */
static void forget_commands(struct session *session)
{
    if (session->commands.length)
        sodium_memzero(session->commands.data, session->commands.length);
    buffer_free(&session->commands);
}

void session_finish_turn(struct viewer *viewer)
{
    struct session *session = CONTAINER_OF(viewer, struct session, viewer);
    forget_commands(session);
    if (session->closing)
        return;
    match_key_mode(viewer);
    if ((!session->wants_prompt && !viewer->left_prompt) || session->task)
        return;
    session->wants_prompt = viewer->left_prompt = false;
    const char *prompt = prompt_for(session);
    if (prompt) {
        viewer_prompt(viewer, prompt, session->hidden);
        connection_end_prompt(session->connection);
    }
}

void sessions_wake(struct host *host)
{
    for (struct session *session; (session = host->waiting);) {
        stop_waiting(session);
        connection_resume(session->connection);
    }
}

static void lose_turn(struct session *session)
{
    pager_drop(session);
    /* The connection closes all the same, but the reason that was given may no longer hold. */
    if (session->closing) {
        say_farewell(session, "Goodbye.");
        return;
    }
    if (session->logged_in && session->logged_in_in == session->host->turn.number) {
        viewer_attach(&session->viewer, NULL);
        session_set_logged_in(session, false);
    }
    if (session->token_changed_in == session->host->turn.number) {
        memcpy(session->token, session->former_token, sizeof session->token);
        presence_recall_account(session);
    }
    if (!session->logged_in && !session->task)
        login_put_off(session);
    session->wants_prompt = true;
    if (session->commands.length && session_is_in_game(session) && !session->task)
        input_answer_again(session);
    else
        viewer_print(&session->viewer, TONE_WARNING,
                     "What you just typed was not carried out. Try it again when play resumes.");
}

void sessions_lose_turn(struct host *host)
{
    struct session *const lists[] = {host->arriving, host->playing};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        struct session *session;
        struct session *after;
        DL_FOREACH_SAFE (lists[i], session, after)
            if (session->acted_in == host->turn.number)
                lose_turn(session);
    }
}

static void *on_opened(void *context, struct connection *connection, const json_t *handed_over)
{
    struct host *host = context;
    struct session *session = memory_new(1, sizeof *session);
    session->host = host;
    session->connection = connection;
    session->connected_at = milliseconds_now();
    session->solo = host->options->solo >= 0;
    DL_APPEND(host->arriving, session);
    host->session_count++;
    viewer_open(&session->viewer, host->view, connection_outbox(connection));
    session->viewer.keys_changed = match_key_mode;
    session_apply_terminal(session);
    if (handed_over)
        restart_take_session(session, handed_over);
    else
        login_greet(session);
    return session;
}

static void on_terminal_changed(void *context)
{
    struct session *session = context;
    const struct terminal before = session->viewer.terminal;
    session_apply_terminal(session);
    viewer_touch(&session->viewer);
    /* The first prompt leaves before the mark is agreed, and TinyFugue shows none without it. */
    if (session->viewer.at_prompt && session->viewer.terminal.end_of_record &&
        !before.end_of_record)
        connection_end_prompt(session->connection);
    if (session->viewer.terminal.refuses_echo && !before.refuses_echo) {
        warn_if_password_shows(session);
        /* The full screen is given up, so the board is shown again in lines. */
        if (session->in_key_mode && session_is_in_game(session) &&
            board_rules_of(session->viewer.player->focus))
            board_view_look(&session->viewer);
    }
    if (session->solo && session->viewer.terminal.settled)
        login_solo(session);
}

static void on_caught_up(void *context)
{
    viewer_report_skipped(&((struct session *)context)->viewer);
}

static void on_closed(void *context)
{
    struct session *session = context;
    struct host *host = session->host;
    session->closing = true;
    session->viewer.keys_changed = NULL;
    let_go_of_player(session);
    stop_waiting(session);
    task_end(session);
    viewer_close(&session->viewer);
    DL_DELETE(host->arriving, session);
    host->session_count--;
    if (session->solo)
        host_stop(host, 0);
    session_keep_answer(session, 0, NULL);
    session_keep_answer(session, 1, NULL);
    forget_commands(session);
    context_free(&session->context);
    pager_drop(session);
    free(session->choices.channels);
    free(session->key_command);
    free(session);
}

const struct net_handlers session_handlers = {
    .opened = on_opened,
    .line = input_line,
    .key = input_key,
    .gmcp = input_gmcp,
    .terminal_changed = on_terminal_changed,
    .caught_up = on_caught_up,
    .closed = on_closed,
    .hand_over = restart_give_session,
    .describe = monitor_describe,
    .healthy = monitor_healthy,
    .metrics = monitor_metrics,
};
