/* restore and reload: the commands that replace the live game. */
#include "host/commands/commands.h"
#include "host/game.h"
#include "host/task.h"

static void conclude(struct task *task, const char *action, const char *announcement)
{
    if (task->succeeded)
        audit(task->session, action, buffer_text(&task->argument));
    if (task->succeeded ? !game_take_replacement(task->host, announcement) : !task->report.length)
        task_fail(task);
    /* The new game is committed by now, whatever becomes of this turn. */
    turn_finish(task->host);
}

static void restore_game(struct task *task)
{
    task->succeeded = game_lock_for_copy(task->host) &&
                      game_restore(task->host, buffer_text(&task->argument), &task->report);
    conclude(task, "restore", GAME_RESTORED);
}

static void reload_text(struct task *task)
{
    task->succeeded = game_lock_for_copy(task->host) && game_reread_text(task->host, &task->report);
    conclude(task, "reload", "An admin has reloaded the world's text.");
}

static void replace_game(struct call *call)
{
    struct task *task = call->session->task;
    if (task) {
        event_tell(call->player, "%s%s",
                   task->succeeded ? "" : "Nothing has changed: ", buffer_text(&task->report));
        return;
    }
    task = task_begin(call->session);
    task->prepare = call->command == &restore_command ? restore_game : reload_text;
    buffer_add_text(&task->argument, call->arguments);
}

const struct command restore_command = {
    .name = "restore",
    .syntax = "restore SAVE",
    .help = "Take everyone back to a save. The game that it replaces is kept as a save first.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .needs_arguments = true,
    .in_full = true,
    .run = replace_game,
};

const struct command reload_command = {
    .name = "reload",
    .syntax = "reload",
    .help = "Read the world's files again, for new words and numbers. The layout must be the same.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = replace_game,
};
