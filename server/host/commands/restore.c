/* restore and reload: the commands that replace the live game. */
#include "host/commands/commands.h"
#include "host/task.h"

static void restore_game(struct task *task)
{
    task_operate(task, (struct operation_call){.id = OPERATION_RESTORE,
                                               .argument = buffer_text(&task->argument)});
}

static void reload_text(struct task *task)
{
    task_operate(task, (struct operation_call){.id = OPERATION_RELOAD});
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
