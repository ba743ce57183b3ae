#include "host/requests.h"

#include "common/log.h"
#include "common/text.h"
#include "db/moderation.h"
#include "db/requests.h"
#include "host/game.h"

static bool carry_out(struct host *host, const struct request *request, struct buffer *report)
{
    /* Tried again, a copy too big for the disk would pause the game for ever. */
    if (request->id == host->lost_request) {
        buffer_add_text(report, host->turn.cause);
        return false;
    }
    if (request->action == REQUEST_SAVE)
        return game_save(host, request->argument, NULL, report);
    if (request->action == REQUEST_RESTORE)
        return game_restore(host, request->argument, report);
    text_clean(report, request->argument, strlen(request->argument));
    host_announce(host, TONE_WARNING, "Announcement: %s", buffer_text(report));
    buffer_clear(report);
    buffer_add_text(report, "Announced.");
    return true;
}

static bool serve(struct host *host, const struct request *request)
{
    if (!(request->action == REQUEST_ANNOUNCE ? turn_lock(host) : game_lock_for_copy(host)))
        return false;
    struct buffer report = {0};
    const char *action = request_action_name(request->action);
    bool succeeded = carry_out(host, request, &report);
    log_line("%s asked for %s: %s", request->asked_by, action, buffer_text(&report));
    if (succeeded)
        db_audit(host->db, request->asked_by, action, "%s", request->argument);
    bool answered = db_request_answer(host->db, request->id, succeeded, buffer_text(&report));
    buffer_free(&report);
    if (succeeded && request->action == REQUEST_RESTORE &&
        !game_take_replacement(host, GAME_RESTORED))
        answered = false;
    if (turn_finish(host) && answered)
        return true;
    host->lost_request = request->id;
    return false;
}

void requests_serve(struct host *host)
{
    struct request request;
    while (host->requests_due && !host->turn.blocked_since && !host->stopping) {
        host->requests_due = db_request_next(host->db, &request);
        if (host->requests_due && !serve(host, &request))
            return;
    }
}
