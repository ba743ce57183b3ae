#include "host/input.h"

#include <time.h>

#include "commands/line.h"
#include "common/memory.h"
#include "host/building/building.h"
#include "host/commands/commands.h"
#include "host/login.h"
#include "host/pager.h"
#include "host/talk/talk.h"
#include "host/task.h"
#include "view/board/board.h"

bool input_may_start(struct session *session)
{
    session->line_must_wait = false;
    return !session->task || session->task->done;
}

static bool is_waiting(const struct session *session)
{
    return session->line_must_wait || (session->task && !session->task->done);
}

bool input_is_done(struct session *session)
{
    if (is_waiting(session))
        return false;
    if (session->task)
        task_end(session);
    return true;
}

bool input_is_muted(const struct viewer *viewer)
{
    const struct session *session = CONTAINER_OF(viewer, const struct session, viewer);
    return session->muted_until && session->muted_until > time(NULL);
}

static bool may_speak(struct call *call)
{
    struct session *session = call->session;
    if (!call->command->speech || !input_is_muted(&session->viewer))
        return true;
    viewer_print(&session->viewer, TONE_WARNING, "You have been muted, so nobody hears you.");
    return false;
}

static bool admit(struct call *call)
{
    if (may_speak(call) && (!call->command->audience || chat_admit(call)))
        return true;
    call->postponed = call->session->line_must_wait;
    return false;
}

static bool parse(struct session *session, struct call *call, const char *line)
{
    struct host *host = session->host;
    *call = (struct call){.sim = host->sim,
                          .player = session->viewer.player,
                          .role = session->role,
                          .terminal = &session->viewer.terminal,
                          .table = host->table,
                          .session = session,
                          .role_of = session_role_of,
                          .next_staff = session_next_staff,
                          .admit = session->task ? NULL : admit,
                          .on_speech = talk_on_speech,
                          .idle_seconds = session_idle_seconds,
                          .context = &session->context};
    return command_parse(call, line);
}

static bool may_begin(struct session *session, struct call *call, const char *line)
{
    struct host *host = session->host;
    if (!call->reads_only && !host->turn.locked) {
        /* Taking the lock may load an edited game, in which the line can mean something else. */
        if (!session_lock(session) || !parse(session, call, line))
            return false;
    }
    if (!call->reads_only && !call->command->outside_game && host->clock.frozen &&
        session->role < ROLE_MODERATOR) {
        viewer_print(&session->viewer, TONE_WARNING,
                     "That was not carried out: the game is paused.");
        return false;
    }
    return true;
}

/* Runs the line's first command. Returns it as it was meant, or else the line. */
static const char *run_command(struct session *session, const char *line)
{
    struct call call;
    if (!session_is_in_game(session) && !session_lock(session))
        return line;
    if (!parse(session, &call, line))
        return line;
    /* After its task a command has only to report, or else takes the lock for itself. */
    bool is_new = !session->task;
    if (is_new && !may_begin(session, &call, line))
        return line;
    view_set_cause(session->host->view, &session->viewer);
    command_run(&call);
    view_set_cause(session->host->view, NULL);
    session->host->command_count += is_new && !call.postponed;
    viewer_catch_up(&session->viewer);
    const struct entity *player = session->viewer.player;
    if (session->solo && player && !player->focus)
        session_end(session, "Goodbye.");
    if (*call.rest && !call.failed && !is_waiting(session) && !session->question)
        connection_put_back(session->connection, call.rest);
    return call.line;
}

/* A line that is part of a dialogue or a task cannot be run twice, so it is kept as empty. */
static void run_and_keep_command(struct session *session, const char *line)
{
    bool repeatable = !session->task;
    if (session->held_text && pager_take_line(session, line))
        return;
    if (session->workbench && workbench_take_line(session, line))
        return;
    size_t reply_start = session->viewer.outbox->bytes.length;
    const char *command = run_command(session, line);
    if (session->workbench && repeatable && !is_waiting(session))
        trace_line(session, line);
    if (!is_waiting(session) && !session_is_entering(session))
        pager_hold(session, reply_start);
    if (!*line || is_waiting(session))
        return;
    if (repeatable && !session->question)
        buffer_add_text(&session->commands, command);
    buffer_add_char(&session->commands, '\0');
}

void input_answer_again(struct session *session)
{
    const struct buffer *commands = &session->commands;
    for (size_t at = 0; at < commands->length; at += strlen(commands->data + at) + 1) {
        const char *line = commands->data + at;
        struct call call;
        if (*line && !parse(session, &call, line))
            continue;
        call.admit = may_speak;
        if (!*line || !call.reads_only)
            session_refuse_paused(session);
        else
            command_run(&call);
        viewer_catch_up(&session->viewer);
    }
}

bool input_line(void *context, const char *line)
{
    struct session *session = context;
    if (!input_may_start(session))
        return false;
    /* The player's own Enter ended the prompt's line, unless it was hidden or came before. */
    if (session->viewer.at_prompt && !session->hidden)
        session->viewer.at_prompt = connection_line_was_typed_ahead(session->connection);
    session->wants_prompt = true;
    session->acted_in = session->host->turn.number;
    viewer_touch(&session->viewer);
    viewer_hear_broadcasts(&session->viewer);
    session->typed_at = milliseconds_now();
    turn_notice_outside_write(session->host);
    if (session->solo)
        login_solo(session);
    if (session->closing)
        return true;
    if (!session->logged_in || login_is_asking(session))
        login_take_line(session, line);
    else if (session->question)
        password_take_answer(session, line);
    else
        run_and_keep_command(session, line);
    return input_is_done(session);
}

bool input_key(void *context, int32_t key)
{
    struct session *session = context;
    viewer_touch(&session->viewer);
    if (!session->key_command) {
        const char *command = session->viewer.player ? board_view_key(&session->viewer, key) : NULL;
        if (!command)
            return true;
        session->key_command = memory_copy_text(command);
    }
    if (!input_line(session, session->key_command))
        return false;
    free(session->key_command);
    session->key_command = NULL;
    return true;
}
