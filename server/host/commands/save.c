/* save and saves. */
#include <errno.h>
#include <inttypes.h>
#include <time.h>

#include "common/text.h"
#include "db/saves.h"
#include "host/allowance.h"
#include "host/commands/commands.h"
#include "host/game.h"
#include "host/task.h"

enum { SAVES_EACH = 5, MOST_LISTED = 30 };
/* Past both of these, a player can still make a first save, and replace any. */
enum { SAVES_ALWAYS_KEPT = 200, ENTITIES_IN_ALL_SAVES = 2000000 };

static const struct rate rate_each = {"save", 10, 300};

static bool saves_take_much_room(const struct host *host)
{
    int64_t count = db_save_count(host->db, NULL);
    return count >= SAVES_ALWAYS_KEPT &&
           count * HASH_CNT(by_id, host->sim->entities) >= ENTITIES_IN_ALL_SAVES;
}

/* Why this player may not make that save now, or NULL. */
static const char *quota_fault(struct session *session, const char *wanted)
{
    struct host *host = session->host;
    if (session->role == ROLE_ADMIN)
        return NULL;
    char name[SAVE_NAME_SIZE];
    bool adds = !db_save_choose_name(host->db, wanted, session->name, name);
    int64_t owned = db_save_count(host->db, session->name);
    if (adds && owned >= SAVES_EACH)
        return "you have as many saves as a player may. Use one of their names again; \"saves\" "
               "lists them";
    if (adds && owned && saves_take_much_room(host))
        return "this server has no room for more of your saves. Use one of their names again; "
               "\"saves\" lists them";
    if (!allowance_spend(&host->allowances, rate_each, session->name))
        return "that is too many saves too quickly. Try again in a minute";
    return NULL;
}

/* The same for any save. One without a name is only a sync, which anyone may ask for. */
static const char *save_fault(struct session *session, const char *name)
{
    if (!*name)
        return NULL;
    if (session->role == ROLE_GUEST)
        return "guests have no saves of their own";
    if (save_name_fault(name))
        return save_name_fault(name);
    return quota_fault(session, name);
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
    if (session->role == ROLE_ADMIN) {
        task_operate(task, (struct operation_call){.id = OPERATION_SAVE,
                                                   .argument = buffer_text(&task->argument)});
        return;
    }
    char name[SAVE_NAME_SIZE];
    task->succeeded = turn_lock(host);
    if (task->succeeded) {
        db_save_choose_name(host->db, buffer_text(&task->argument), session->name, name);
        task->succeeded = game_save(host, name, session->name, &task->report);
    }
    if (!turn_finish(host) || !task->report.length)
        task_fail(task);
}

static void begin_save(struct session *session, const char *name)
{
    struct task *task = task_begin(session);
    task->job.work = sync_to_disk;
    task->submit = save_queue_submit;
    task->succeeded = true;
    buffer_add_text(&task->argument, name);
    if (*name && session->role != ROLE_ADMIN && save_queue_is_slow(session->host))
        viewer_print(&session->viewer, TONE_FAINT, "Others are saving too. Yours waits its turn.");
    task->saves_game = *name && session->role == ROLE_ADMIN; /* the queue sees to players' */
    if (*name)
        task->prepare = copy_game;
    else
        buffer_add_text(&task->report, "The game is saved, as it is after everything you do.");
}

static void save(struct call *call)
{
    struct session *session = call->session;
    struct task *done = session->task;
    const char *name = command_unquote(call->arguments);
    const char *fault = NULL;
    if (done && done->disk_error)
        event_tell(call->player, "You can't save: the disk failed (%s).",
                   strerror(done->disk_error));
    else if (done && done->succeeded)
        event_tell(call->player, "%s", buffer_text(&done->report));
    else if (done)
        fault = buffer_text(&done->report);
    else
        fault = save_fault(session, name);
    if (!done && !fault)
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

/* A save's name is a player's own words, so it reaches only them and the admins who may restore it,
 * and then only as chat would. */
static void saves(struct call *call)
{
    const struct session *session = call->session;
    if (*call->arguments && session->role == ROLE_ADMIN) {
        command_manage_saves(call);
        return;
    }
    size_t count = 0;
    int64_t total = 0;
    struct save *list = db_save_list_for(session->host->db, session->name,
                                         session->role == ROLE_ADMIN, MOST_LISTED, &count, &total);
    struct buffer text = {0};
    for (size_t i = 0; i < count; i++)
        add_save(&text, &list[i]);
    if (total > (int64_t)count)
        buffer_format(&text, "\n  and %" PRId64 " older ones.", total - (int64_t)count);
    event_tell(call->player, "Saves, newest first:%s", buffer_text(&text));
    buffer_free(&text);
    free(list);
}

const struct command save_command = {
    .name = "save",
    .free_text = true,
    .syntax = "save [NAME]",
    .help = "Make sure that the game is on the disk, safe even from a power cut. With a name, it "
            "also keeps a copy of the whole game, which an admin can restore.",
    .group = "Other",
    .run = save,
};

const struct command saves_command = {
    .name = "saves",
    .syntax = "saves",
    .help = "List your saved games, and the admins'. An admin can also \"saves rename OLD NEW\" "
            "and \"saves delete SAVE\".",
    .group = "Other",
    .reads_only = true,
    .in_full = true,
    .run = saves,
};
