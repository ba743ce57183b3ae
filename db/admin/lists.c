/* who, status, audit, scores, progress */
#include "common/text.h"
#include "db/admin/operate.h"

static enum exit_status audit(struct admin *admin)
{
    const char *last = admin->options[OPTION_LAST];
    if (last && !text_to_number(last, 1, INT32_MAX, &(int64_t){0}))
        return admin_misused(admin, "--last takes a number from 1");
    return admin_operate(admin,
                         (struct operation_call){.id = OPERATION_LIST_AUDIT, .argument = last});
}

const struct admin_command admin_status = {
    .name = "status",
    .usage = "",
    .summary = "players, uptime, commit time and size",
    .options = TAKES(JSON),
    .operation = OPERATION_STATUS,
    .run = admin_list_record,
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
    .operation = OPERATION_LIST_SCORES,
    .run = admin_list_table,
};

const struct admin_command admin_progress = {
    .name = "progress",
    .usage = "[--group GROUP]",
    .summary = "how far each account has come",
    .options = TAKES_FORMATS | TAKES(GROUP),
    .operation = OPERATION_PROGRESS,
    .run = admin_list_table,
};

const struct admin_command admin_who = {
    .name = "who",
    .usage = "[--group GROUP]",
    .summary = "who is playing, and where",
    .options = TAKES_FORMATS | TAKES(GROUP),
    .operation = OPERATION_WHO,
    .run = admin_list_table,
};
