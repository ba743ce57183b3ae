/* restore and announce: a running server does these itself, since its players must be told. */
#include "db/requests.h"

#include <stdio.h>
#include <unistd.h>

#include "common/monotonic.h"
#include "db/admin/admin.h"
#include "db/log.h"
#include "db/status.h"
#include "store/saved_game.h"

enum { POLL_MICROSECONDS = 2000, PATIENCE_SECONDS = 30 };

/* False on a fault. Otherwise the request is answered, or no server is running. */
static bool ask_server(struct admin *admin, struct request *request)
{
    struct db *db = admin->db;
    if (!db_is_served(db))
        return true;
    snprintf(request->asked_by, sizeof request->asked_by, "%s", admin->actor);
    if (!db_request_add(db, request))
        return false;
    db_wake_server(db);
    int64_t deadline = monotonic_microseconds() + PATIENCE_SECONDS * INT64_C(1000000);
    while (db_request_find(db, request->id, request)) {
        if (request->answered)
            return db_sync(db) || db_refuse(db, "it was done, but could not be synced to disk");
        bool served = db_is_served(db);
        if ((!served || monotonic_microseconds() > deadline) &&
            db_request_withdraw(db, request->id))
            return !served || db_refuse(db, "the server did not answer, so nothing was done");
        if (db_failed(db))
            break;
        usleep(POLL_MICROSECONDS);
    }
    return false;
}

static enum exit_status pass_on_answer(const struct request *request)
{
    return request->succeeded ? admin_say("%s", request->result)
                              : admin_fail("%s", request->result);
}

static enum exit_status restore(struct admin *admin)
{
    struct save save;
    struct request request = {.action = REQUEST_RESTORE};
    if (!db_save_find(admin->db, admin->arguments[0], &save))
        return admin_refused(admin);
    snprintf(request.argument, sizeof request.argument, "%s", save.name);
    if (!ask_server(admin, &request))
        return admin_refused(admin);
    if (request.answered)
        return pass_on_answer(&request);
    struct buffer kept = {0};
    bool done = db_begin(admin->db) &&
                saved_game_restore(admin->db, &admin->worlds, save.name, &kept) &&
                admin_commit(admin, "%s", save.name);
    if (done)
        admin_say("Restored \"%s\".", save.name);
    if (done && kept.length)
        admin_say("The game that it replaced is kept as \"%s\".", buffer_text(&kept));
    buffer_free(&kept);
    return done ? EXIT_DONE : admin_refused(admin);
}

static enum exit_status announce(struct admin *admin)
{
    struct request request = {.action = REQUEST_ANNOUNCE};
    if (!admin_join_words(admin, 0, request.argument) || !*request.argument)
        return admin_misused(admin, "an announcement is 1 to 1000 bytes");
    if (!ask_server(admin, &request))
        return admin_refused(admin);
    return request.answered ? pass_on_answer(&request)
                            : admin_say("No server is running, so there is nobody to tell.");
}

const struct admin_command admin_restore = {
    .name = "restore",
    .usage = "SAVE",
    .summary = "go back to a save, keeping the present game",
    .least = 1,
    .most = 1,
    .run = restore,
};

const struct admin_command admin_announce = {
    .name = "announce",
    .usage = "WORDS...",
    .summary = "tell everyone who is playing",
    .least = 1,
    .most = ANY_NUMBER,
    .run = announce,
};
