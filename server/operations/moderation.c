/* Mutes and bans. They are only written here: a server acts on what it finds in the database. */
#include <stdio.h>
#include <time.h>

#include "common/duration.h"
#include "operations/functions.h"

enum { USUAL_MUTE_SECONDS = 3600 };

bool operate_mute(struct operation_call *call)
{
    int64_t seconds = call->seconds ? call->seconds : USUAL_MUTE_SECONDS;
    struct duration_text span = duration_describe(seconds);
    call->subject.muted_until = time(NULL) + seconds;
    buffer_format(&call->detail, "%s for %s", call->subject.name, span.text);
    buffer_format(&call->reply, "%s is muted for %s.", call->subject.name, span.text);
    return db_account_update(call->db, &call->subject);
}

bool operate_unmute(struct operation_call *call)
{
    call->subject.muted_until = 0;
    buffer_add_text(&call->detail, call->subject.name);
    buffer_format(&call->reply, "%s is no longer muted.", call->subject.name);
    return db_account_update(call->db, &call->subject);
}

/* As the database spells it. A ban outlasts its account, so there may be only what was typed. */
static const char *ban_target(const struct operation_call *call)
{
    if (*call->address)
        return call->address;
    if (call->subject.id)
        return call->subject.name;
    return call->argument;
}

bool operate_ban(struct operation_call *call)
{
    if (!*call->address && !call->subject.id)
        return db_refuse(call->db, "there is no account named %s, and it is not an address",
                         call->argument);
    struct ban ban = {0};
    snprintf(ban.target, sizeof ban.target, "%s", ban_target(call));
    snprintf(ban.reason, sizeof ban.reason, "%s", call->reason);
    snprintf(ban.banned_by, sizeof ban.banned_by, "%s", call->actor.name);
    struct duration_text span = {"good"};
    if (call->seconds) {
        ban.expires = time(NULL) + call->seconds;
        span = duration_describe(call->seconds);
    }
    buffer_format(&call->detail, "%s for %s", ban.target, span.text);
    buffer_format(&call->reply, "%s is banned for %s.", ban.target, span.text);
    if (*ban.reason)
        buffer_format(&call->reply, " The reason given is \"%s\".", ban.reason);
    return db_ban_add(call->db, &ban);
}

bool operate_unban(struct operation_call *call)
{
    buffer_add_text(&call->detail, ban_target(call));
    buffer_format(&call->reply, "%s is no longer banned.", ban_target(call));
    return db_ban_remove(call->db, call->argument);
}
