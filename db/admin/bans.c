/* bans, ban, unban */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "db/accounts.h"
#include "db/admin/print.h"
#include "db/moderation.h"

static enum exit_status list(struct admin *admin)
{
    return print_report(admin, REPORT_BANS, NULL);
}

/* From "30m", "12h" or "7d"; else 0. */
static int64_t seconds_in(const char *span)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, LARGEST_COUNT = 1000000 };
    char *unit;
    int64_t count = strtoll(span, &unit, 10);
    if (count < 1 || count > LARGEST_COUNT || strlen(unit) != 1)
        return 0;
    return count * (*unit == 'm' ? MINUTE : *unit == 'h' ? HOUR : *unit == 'd' ? DAY : 0);
}

static enum exit_status add_ban(struct admin *admin)
{
    struct ban ban = {0};
    const char *span = admin->options[OPTION_FOR];
    if (!ban_set_target(&ban, admin->arguments[0]))
        return admin_misused(admin, "%s is neither a name nor an address", admin->arguments[0]);
    if (span && !seconds_in(span))
        return admin_misused(admin, "--for takes minutes, hours or days: 30m, 12h, 7d");
    if (!admin_join_words(admin, 1, ban.reason))
        return admin_misused(admin, "a reason is at most 1000 bytes");
    ban.expires = span ? time(NULL) + seconds_in(span) : 0;
    span = span ? span : "good";
    snprintf(ban.banned_by, sizeof ban.banned_by, "%s", admin->actor);
    struct db *db = admin->db;
    if (!db_begin(db) ||
        (ban.kind == BAN_ACCOUNT && !db_account_find(db, ban.target, &(struct account){0})) ||
        !db_ban_add(db, &ban) ||
        !admin_commit(admin, "%s for %s%s%s", ban.target, span, *ban.reason ? ": " : "",
                      ban.reason))
        return admin_refused(admin);
    return admin_say("Banned %s for %s.", ban.target, span);
}

static enum exit_status unban(struct admin *admin)
{
    const char *target = admin->arguments[0];
    if (!db_begin(admin->db) || !db_ban_remove(admin->db, target) ||
        !admin_commit(admin, "%s", target))
        return admin_refused(admin);
    return admin_say("%s is no longer banned.", target);
}

const struct admin_command admin_bans = {
    .name = "bans",
    .usage = "",
    .summary = "the bans in force",
    .options = TAKES_FORMATS,
    .run = list,
};

const struct admin_command admin_ban = {
    .name = "ban",
    .usage = "NAME|ADDRESS [--for 7d] [REASON]",
    .summary = "keep someone out",
    .least = 1,
    .most = ANY_NUMBER,
    .options = TAKES(FOR),
    .run = add_ban,
};

const struct admin_command admin_unban = {
    .name = "unban",
    .usage = "NAME|ADDRESS",
    .summary = "let them in again",
    .least = 1,
    .most = 1,
    .run = unban,
};
