/* Mutes, bans and the pause. They are only written here: a server acts on what it finds in the
 * database. */
#include <stdio.h>
#include <time.h>

#include "common/duration.h"
#include "operations/functions.h"

enum { USUAL_MUTE_SECONDS = 3600 };

/* Setting it again would be a way to shorten it, so that is refused too. */
static bool may_change_mute(struct operation_call *call)
{
    if (call->subject.muted_until <= time(NULL) ||
        db_mute_author_role(call->db, call->subject.id) <= actor_role(&call->actor))
        return true;
    return db_refuse(call->db, "you can't: an admin muted %s", call->subject.name);
}

bool operate_mute(struct operation_call *call)
{
    if (!may_change_mute(call))
        return false;
    int64_t seconds = call->seconds ? call->seconds : USUAL_MUTE_SECONDS;
    struct duration_text span = duration_describe(seconds);
    call->subject.muted_until = time(NULL) + seconds;
    buffer_format(&call->detail, "%s for %s", call->subject.name, span.text);
    buffer_format(&call->reply, "%s is muted for %s.", call->subject.name, span.text);
    return db_account_update(call->db, &call->subject) &&
           db_mute_note_author(call->db, call->subject.id, call->actor.name,
                               actor_role(&call->actor));
}

bool operate_unmute(struct operation_call *call)
{
    if (!may_change_mute(call))
        return false;
    call->subject.muted_until = 0;
    buffer_add_text(&call->detail, call->subject.name);
    buffer_format(&call->reply, "%s is no longer muted.", call->subject.name);
    return db_account_update(call->db, &call->subject) &&
           db_mute_forget_author(call->db, call->subject.id);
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

static bool may_change_ban(struct operation_call *call)
{
    struct ban ban;
    if (!db_ban_get(call->db, ban_target(call), &ban) || ban.role <= actor_role(&call->actor))
        return true;
    return db_refuse(call->db, "you can't: an admin banned %s", ban.target);
}

bool operate_ban(struct operation_call *call)
{
    if (!*call->address && !call->subject.id)
        return db_refuse(call->db,
                         "there is no account named %s, and it is not an address, or a range such "
                         "as 192.0.2.0/24",
                         call->argument);
    if (!may_change_ban(call))
        return false;
    struct ban ban = {.role = actor_role(&call->actor)};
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
    const char *target = ban_target(call);
    if (!may_change_ban(call))
        return false;
    bool lifted = db_ban_remove(call->db, call->argument);
    struct ban wider;
    bool is_covered = db_ban_find(call->db, NULL, call->address, &wider);
    if (!lifted && is_covered)
        return db_refuse(call->db, "%s is banned as part of %s", target, wider.target);
    buffer_add_text(&call->detail, target);
    if (is_covered)
        buffer_format(&call->reply, "That ban is lifted, but %s is still banned as part of %s.",
                      target, wider.target);
    else
        buffer_format(&call->reply, "%s is no longer banned.", target);
    return lifted;
}

bool operate_pause(struct operation_call *call)
{
    if (db_is_paused(call->db))
        return db_refuse(call->db, "the game is paused already");
    if (call->actor.is_local)
        buffer_add_text(&call->reply, "The game is paused, until it is resumed.");
    return db_set_paused(call->db, call->actor.name);
}

bool operate_resume(struct operation_call *call)
{
    if (!db_is_paused(call->db))
        return db_refuse(call->db, "the game is not paused");
    if (call->actor.is_local)
        buffer_add_text(&call->reply, "The game is resumed.");
    return db_set_paused(call->db, NULL);
}
