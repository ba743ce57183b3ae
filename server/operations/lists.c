/* The operations that only read. Each answers with a table. */
#include "common/text.h"
#include "db/groups.h"
#include "db/rotation.h"
#include "operations/functions.h"

static bool list(struct operation_call *call, enum report report)
{
    return db_report(call->db, report, *call->argument ? call->argument : NULL, &call->table);
}

/* A mistyped group is refused, since an empty list would pass for an answer. */
static bool list_group(struct operation_call *call, enum report report)
{
    if (*call->argument && !db_group_exists(call->db, call->argument))
        return false;
    return list(call, report);
}

bool operate_who(struct operation_call *call)
{
    if (!list_group(call, REPORT_WHO))
        return false;
    /* A server that was killed has left its players marked as present. */
    if (!call->is_served)
        json_array_clear(call->table.rows);
    return true;
}

bool operate_list_accounts(struct operation_call *call)
{
    return list_group(call, REPORT_ACCOUNTS);
}

bool operate_progress(struct operation_call *call)
{
    return list_group(call, REPORT_PROGRESS);
}

bool operate_list_groups(struct operation_call *call)
{
    return list(call, REPORT_GROUPS);
}

bool operate_list_channels(struct operation_call *call)
{
    return list(call, REPORT_CHANNELS);
}

bool operate_list_mutes(struct operation_call *call)
{
    return list(call, REPORT_MUTES);
}

bool operate_list_bans(struct operation_call *call)
{
    return list(call, REPORT_BANS);
}

bool operate_list_scores(struct operation_call *call)
{
    return list(call, REPORT_SCORES);
}

bool operate_list_saves(struct operation_call *call)
{
    return list(call, REPORT_SAVES);
}

bool operate_list_settings(struct operation_call *call)
{
    return list(call, REPORT_SETTINGS);
}

bool operate_list_audit(struct operation_call *call)
{
    if (*call->argument && !text_to_number(call->argument, 1, INT32_MAX, &(int64_t){0}))
        return db_refuse(call->db, "the number of lines is at least 1");
    return list(call, REPORT_AUDIT);
}

bool operate_status(struct operation_call *call)
{
    return db_report(call->db, REPORT_STATUS, call->is_served ? "running" : NULL, &call->table);
}

bool operate_list_backups(struct operation_call *call)
{
    call->table = (struct table){json_pack("[sss]", "file", "made_at", "bytes"), json_array()};
    db_list_backups(db_path(call->db), call->argument, call->table.rows);
    return true;
}
