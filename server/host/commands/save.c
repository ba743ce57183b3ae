/* save and saves. */
#include <errno.h>
#include <time.h>

#include "common/text.h"
#include "db/saves.h"
#include "host/allowance.h"
#include "host/commands/commands.h"
#include "host/game.h"
#include "host/task.h"

enum { SAVES_EACH = 5, SAVES_IN_ALL = 200, MOST_LISTED = 30 };

static const struct rate rate_each = {"save", 10, 300};
static const struct rate rate_in_all = {"saves", 60, 300};

/* Why this player may not make that save now, or NULL. */
static const char *quota_fault(struct session *session, const char *name)
{
    struct host *host = session->host;
    struct save old;
    if (session->role == ROLE_ADMIN)
        return NULL;
    bool adds = !db_save_find(host->db, name, &old);
    if (adds && db_save_count(host->db, session->name) >= SAVES_EACH)
        return "you have as many saves as a player may. Use one of their names again; \"saves\" "
               "lists them";
    if (adds && db_save_count(host->db, NULL) >= SAVES_IN_ALL)
        return "this server has as many players' saves as it keeps";
    if (!allowance_left(&host->allowances, rate_in_all, "") ||
        !allowance_spend(&host->allowances, rate_each, session->name))
        return "that is too many saves too quickly. Try again in a minute";
    allowance_spend(&host->allowances, rate_in_all, "");
    return NULL;
}

static void sync_to_disk(struct job *job)
{
    struct task *task = (struct task *)job;
    task->disk_error = store_sync(task->host->store) ? 0 : errno;
}

static void copy_game(struct task *task)
{
    struct host *host = task->host;
    struct session *session = task->session;
    const char *name = buffer_text(&task->argument);
    task->succeeded =
        game_lock_for_copy(host) && game_save(host, name, session->name, &task->report);
    if (task->succeeded && session->role == ROLE_ADMIN)
        audit(session, "save", name);
    if (!turn_finish(host) || !task->report.length)
        task_fail(task);
}

static void begin_save(struct session *session, const char *name)
{
    struct task *task = task_begin(session);
    task->job.work = sync_to_disk;
    task->worker = WORKER_DISK;
    task->succeeded = true;
    buffer_add_text(&task->argument, name);
    if (*name)
        task->prepare = copy_game;
    else
        buffer_add_text(&task->report, "The game is saved, as it is after everything you do.");
}

static void save(struct call *call)
{
    struct session *session = call->session;
    struct task *done = session->task;
    const char *name = call->arguments;
    const char *fault = NULL;
    if (done && done->disk_error)
        event_tell(call->player, "You can't save: the disk failed (%s).",
                   strerror(done->disk_error));
    else if (done && done->succeeded)
        event_tell(call->player, "%s", buffer_text(&done->report));
    else if (done)
        fault = buffer_text(&done->report);
    else if (*name && session->role == ROLE_GUEST)
        fault = "guests have no saves of their own";
    else if (!*name || !((fault = save_name_fault(name)) || (fault = quota_fault(session, name))))
        begin_save(session, name);
    if (fault)
        event_tell(call->player, "You can't save: %s%s", fault,
                   *fault && fault[strlen(fault) - 1] == '.' ? "" : ".");
}

static void add_save(struct buffer *out, const struct save *save)
{
    char when[32];
    struct tm utc;
    time_t saved_at = (time_t)save->saved_at;
    buffer_add_text(out, "\n  ");
    text_clean(out, save->name, strlen(save->name));
    if (gmtime_r(&saved_at, &utc) && strftime(when, sizeof when, "%F %R UTC", &utc))
        buffer_format(out, ", %s", when);
    if (*save->owner) {
        buffer_add_text(out, ", by ");
        text_clean(out, save->owner, strlen(save->owner));
    }
}

static void saves(struct call *call)
{
    size_t count = 0;
    struct save *list = db_save_list(call->session->host->db, &count);
    struct buffer text = {0};
    size_t left_out = 0;
    for (size_t i = 0; i < count; i++) {
        if (i < MOST_LISTED || !strcasecmp(list[i].owner, call->session->name))
            add_save(&text, &list[i]);
        else
            left_out++;
    }
    if (left_out)
        buffer_format(&text, "\n  and %zu older ones.", left_out);
    event_tell(call->player, "Saves, newest first:%s", buffer_text(&text));
    buffer_free(&text);
    free(list);
}

const struct command save_command = {
    .name = "save",
    .syntax = "save [NAME]",
    .help = "Make sure that the game is on the disk, safe even from a power cut. With a name, it "
            "also keeps a copy of the whole game, which an admin can restore.",
    .group = "Other",
    .run = save,
};

const struct command saves_command = {
    .name = "saves",
    .syntax = "saves",
    .help = "List the saved games.",
    .group = "Other",
    .reads_only = true,
    .in_full = true,
    .run = saves,
};
