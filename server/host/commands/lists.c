/* The staff's lists, and backups. Each is made on another thread while the line waits. */
#include <stdio.h>
#include <stdlib.h>

#include "common/text.h"
#include "host/background.h"
#include "host/commands/commands.h"
#include "host/task.h"
#include "operations/table_format.h"

enum { MOST_ROWS = 200 };

/* Few enough for a terminal. rookery-admin has the rest. */
static const char *const columns[OPERATION_COUNT] = {
    [OPERATION_LIST_ACCOUNTS] = "name role real_name groups last_seen",
    [OPERATION_PROGRESS] = "name real_name room_name rooms_seen quests_done best_score",
    [OPERATION_LIST_BACKUPS] = "made_at bytes file",
    [OPERATION_RESET_GROUP] = "real_name name password",
};

void command_add_table(struct buffer *out, struct operation_call *operation)
{
    struct table *table = &operation->table;
    size_t count = json_array_size(table->rows);
    if (!count) {
        buffer_add_text(out, "There are none.");
        return;
    }
    if (columns[operation->id])
        table_choose_columns(table, columns[operation->id]);
    /* A password sheet is shown only once, so it is never cut. */
    bool is_cut = operations[operation->id].reads && count > MOST_ROWS;
    if (is_cut) {
        /* The audit ends with the newest, which are the ones wanted. */
        size_t first = operation->id == OPERATION_LIST_AUDIT ? count - MOST_ROWS : 0;
        json_t *kept = json_array();
        for (size_t i = first; i < first + MOST_ROWS; i++)
            json_array_append(kept, json_array_get(table->rows, i));
        json_decref(table->rows);
        table->rows = kept;
    }
    table_add_columns(out, table);
    out->length--;
    if (is_cut)
        buffer_format(out, "\nand %zu more, which rookery-admin lists.", count - MOST_ROWS);
}

static void on_done(void *context, struct operation_call *operation, bool succeeded)
{
    struct task *task = context;
    task->succeeded = succeeded;
    if (succeeded && operation->table.rows)
        command_add_table(&task->report, operation);
    else
        text_clean_lines(&task->report, buffer_text(&operation->reply));
    task_finish(task);
}

static void submit(struct task *task)
{
    char keep[16];
    snprintf(keep, sizeof keep, "%d", task->host->options->backups);
    struct operation_call operation = {.id = task->operation,
                                       .actor = session_actor(task->session),
                                       .argument = buffer_text(&task->argument),
                                       .value = task->operation == OPERATION_BACKUP ? keep : NULL};
    host_operate_in_background(task->host, &operation, on_done, task);
}

void command_list(struct call *call, enum operation_id id, const char *argument)
{
    if (command_report_task(call))
        return;
    struct task *task = task_begin(call->session);
    task->operation = id;
    task->submit = submit;
    buffer_add_text(&task->argument, argument);
}

static void progress(struct call *call)
{
    command_list(call, OPERATION_PROGRESS, command_unquote(call->arguments));
}

static void mutes(struct call *call)
{
    command_list(call, OPERATION_LIST_MUTES, "");
}

static void audit(struct call *call)
{
    command_list(call, OPERATION_LIST_AUDIT, *call->arguments ? call->arguments : "20");
}

/* No path is taken from the game, since that would be a way to write the machine's files. */
static void backup(struct call *call)
{
    char *directory = host_backup_directory(call->session->host);
    command_list(call, call->command == &backup_command ? OPERATION_BACKUP : OPERATION_LIST_BACKUPS,
                 directory);
    free(directory);
}

#define LIST .reads_only = true, .in_full = true

const struct command progress_command = {
    .name = "progress",
    .free_text = true,
    .syntax = "progress [GROUP]",
    .help = "Show how far each account has come, or each member of a group.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    LIST,
    .run = progress,
};

const struct command mutes_command = {
    .name = "mutes",
    .syntax = "mutes",
    .help = "List who is muted, by whom, and until when.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    LIST,
    .run = mutes,
};

const struct command audit_command = {
    .name = "audit",
    .syntax = "audit [NUMBER]",
    .help = "Show the last things that the staff have done.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    LIST,
    .run = audit,
};

const struct command backup_command = {
    .name = "backup",
    .syntax = "backup",
    .help = "Add a dated copy of the whole database to the server's backups.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    LIST,
    .run = backup,
};

const struct command backups_command = {
    .name = "backups",
    .syntax = "backups",
    .help = "List the server's backups, newest first.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    LIST,
    .run = backup,
};
