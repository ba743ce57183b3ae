#include "host/input.h"

#include <time.h>

#include "common/memory.h"
#include "host/commands/commands.h"
#include "host/login.h"
#include "host/task.h"
#include "view/board/board.h"

bool input_may_start(struct session *session)
{
    session->line_must_wait = false;
    return !session->task || session->task->done;
}

bool input_is_done(struct session *session)
{
    if (session->line_must_wait || (session->task && !session->task->done))
        return false;
    if (session->task)
        task_end(session);
    return true;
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
                          .role_of = session_role_of};
    buffer_clear(&host->line);
    buffer_add_text(&host->line, line);
    return command_parse(call, buffer_text(&host->line));
}

bool input_is_muted(const struct viewer *viewer)
{
    const struct session *session = CONTAINER_OF(viewer, const struct session, viewer);
    return session->muted_until && session->muted_until > time(NULL);
}

static bool is_allowed(struct session *session, const struct command *command)
{
    if (command->speech && input_is_muted(&session->viewer)) {
        viewer_print(&session->viewer, TONE_WARNING, "You have been muted, so nobody hears you.");
        return false;
    }
    if (!command->reads_only && session->host->clock.frozen && session->role < ROLE_MODERATOR) {
        viewer_print(&session->viewer, TONE_WARNING,
                     "That was not carried out: a moderator has paused the game.");
        return false;
    }
    return true;
}

static bool may_begin(struct session *session, struct call *call, const char *line)
{
    struct host *host = session->host;
    if (!call->command->reads_only && !host->turn.locked) {
        /* Taking the lock may load an edited game, in which the line can mean something else. */
        if (!session_lock(session) || !parse(session, call, line))
            return false;
    }
    if (!is_allowed(session, call->command))
        return false;
    if (call->command->audience && !chat_admit(call))
        return false;
    host->command_count++;
    return true;
}

static void run_command(struct session *session, const char *line)
{
    struct call call;
    if ((!session_is_in_game(session) && !session_lock(session)) || !parse(session, &call, line))
        return;
    /* After its task a command has only to report, or else takes the lock for itself. */
    if (!session->task && !may_begin(session, &call, line))
        return;
    view_set_cause(session->host->view, &session->viewer);
    call.command->run(&call);
    view_set_cause(session->host->view, NULL);
    viewer_catch_up(&session->viewer);
    const struct entity *player = session->viewer.player;
    if (session->solo && player && !player->focus)
        session_end(session, "Goodbye.");
}

/* A line that is part of a dialogue or a task cannot be run twice, so it is kept as empty. */
static void run_and_keep_command(struct session *session, const char *line)
{
    bool repeatable = !session->task;
    run_command(session, line);
    if (!*line || session->line_must_wait || (session->task && !session->task->done))
        return;
    if (repeatable && !session->question)
        buffer_add_text(&session->commands, line);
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
        if (!*line || !call.command->reads_only)
            session_refuse_paused(session);
        else if (is_allowed(session, call.command))
            call.command->run(&call);
        viewer_catch_up(&session->viewer);
    }
}

bool input_line(void *context, const char *line)
{
    struct session *session = context;
    if (!input_may_start(session))
        return false;
    /* The player's own Enter ended the prompt's line, unless it was hidden. */
    session->viewer.at_prompt &= session->hidden;
    session->wants_prompt = true;
    session->acted_in = session->host->turn.number;
    viewer_touch(&session->viewer);
    turn_notice_outside_write(session->host);
    if (session->solo)
        login_solo(session);
    if (session->closing)
        return true;
    if (!session->logged_in)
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
