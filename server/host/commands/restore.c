/* restore and reload: the commands that replace the live game. */
#include "common/text.h"
#include "host/commands/commands.h"
#include "host/reload.h"
#include "host/task.h"

/* Cuts a last word such as "--force" off the text, and returns it without its dashes; or NULL. */
static const char *take_option(char **text)
{
    char *last = strrchr(*text, ' ');
    last = last ? last + 1 : *text;
    if (strncmp(last, "--", 2) != 0 || strchr(last, '"'))
        return NULL;
    *last = '\0';
    *text = text_trim(*text);
    return last + 2;
}

static void run(struct task *task, enum operation_id id)
{
    char *argument = buffer_text(&task->argument);
    struct buffer options = {0};
    for (const char *option; (option = take_option(&argument));)
        buffer_format(&options, "%s%s", options.length ? " " : "", option);
    task_operate(task, (struct operation_call){.id = id,
                                               .argument = command_unquote(argument),
                                               .options = buffer_text(&options),
                                               .update = task->update});
    buffer_free(&options);
}

static void restore_game(struct task *task)
{
    run(task, OPERATION_RESTORE);
}

static void reload_world(struct task *task)
{
    run(task, OPERATION_RELOAD);
}

static void on_files_read(void *context, struct world_update *update)
{
    struct task *task = context;
    task->update = update;
    task_continue(task);
}

static void read_files(struct task *task)
{
    reload_prepare(task->host, "", on_files_read, task);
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
    task->prepare = call->command == &restore_command ? restore_game : reload_world;
    if (call->command == &reload_command)
        task->submit = read_files;
    buffer_add_text(&task->argument, call->arguments);
}

const struct command restore_command = {
    .name = "restore",
    .free_text = true,
    .syntax = "restore SAVE [--with-world]",
    .help = "Take everyone back to a save. The game that it replaces is kept as a save first. The "
            "world stays at its newest version, unless you add --with-world.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .needs_arguments = true,
    .in_full = true,
    .run = replace_game,
};

const struct command reload_command = {
    .name = "reload",
    .syntax = "reload [--dry-run] [--force] [--prefer-files | --only-files]",
    .help =
        "Read the world's files again, and carry the game over to them. Everyone keeps their "
        "place and their things. --dry-run only says what would change, and --force confirms "
        "the removal of most of a large world. What was built in the game is kept: where it "
        "conflicts with the files, --prefer-files lets them win, and --only-files drops all of it.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = replace_game,
};
