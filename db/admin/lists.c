/* status, audit, scores, progress */
#include "common/text.h"
#include "db/admin/print.h"

static enum exit_status status(struct admin *admin)
{
    return print_record(admin, REPORT_STATUS, db_is_served(admin->db) ? "running" : NULL);
}

static enum exit_status audit(struct admin *admin)
{
    const char *last = admin->options[OPTION_LAST];
    if (last && !text_to_number(last, 1, INT32_MAX, &(int64_t){0}))
        return admin_misused(admin, "--last takes a number from 1");
    return print_report(admin, REPORT_AUDIT, last);
}

static enum exit_status scores(struct admin *admin)
{
    return print_report(admin, REPORT_SCORES, admin->arguments[0]);
}

static enum exit_status progress(struct admin *admin)
{
    return print_report(admin, REPORT_PROGRESS, NULL);
}

const struct admin_command admin_status = {
    .name = "status",
    .usage = "",
    .summary = "players, uptime, commit time and size",
    .options = TAKES(JSON),
    .run = status,
};

const struct admin_command admin_audit = {
    .name = "audit",
    .usage = "[--last N]",
    .summary = "what admins have done",
    .options = TAKES_FORMATS | TAKES(LAST),
    .run = audit,
};

const struct admin_command admin_scores = {
    .name = "scores",
    .usage = "[GAME]",
    .summary = "every result, best first",
    .most = 1,
    .options = TAKES_FORMATS,
    .run = scores,
};

const struct admin_command admin_progress = {
    .name = "progress",
    .usage = "",
    .summary = "how far each account has come",
    .options = TAKES_FORMATS,
    .run = progress,
};
