/* bans, ban, unban */
#include "common/duration.h"
#include "db/admin/operate.h"
#include "db/admin/print.h"

static enum exit_status list(struct admin *admin)
{
    return print_report(admin, REPORT_BANS, NULL);
}

static enum exit_status add_ban(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 1, words))
        return admin_misused(admin, "a reason is at most 1000 bytes");
    struct operation_call call = {
        .id = OPERATION_BAN, .argument = admin->arguments[0], .reason = words};
    const char *span = admin->options[OPTION_FOR];
    call.seconds = duration_take(span ? &span : &call.reason);
    if (call.seconds == BAD_DURATION || (span && (*span || call.seconds == NO_DURATION)))
        return admin_misused(admin, DURATION_RULE);
    return admin_operate(admin, call);
}

static enum exit_status unban(struct admin *admin)
{
    return admin_operate(
        admin, (struct operation_call){.id = OPERATION_UNBAN, .argument = admin->arguments[0]});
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
    .usage = "NAME|ADDRESS [7d] [REASON]",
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
