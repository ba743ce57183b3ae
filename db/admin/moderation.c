/* Dealing with one player: kick, mute, ban and teleport. */
#include "common/duration.h"
#include "db/admin/operate.h"

static enum exit_status operate_for_a_time(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 1, words))
        return admin_misused(admin, "a reason is at most 1000 bytes");
    struct operation_call call = {
        .id = admin->command->operation, .argument = admin->arguments[0], .reason = words};
    const char *span = admin->options[OPTION_FOR];
    call.seconds = duration_take(span ? &span : &call.reason);
    if (call.seconds == BAD_DURATION || (span && (*span || call.seconds == NO_DURATION)))
        return admin_misused(admin, DURATION_RULE);
    return admin_operate(admin, call);
}

static enum exit_status kick(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 1, words))
        return admin_misused(admin, "a reason is at most 1000 bytes");
    return admin_operate(admin, (struct operation_call){.id = OPERATION_KICK,
                                                        .argument = admin->arguments[0],
                                                        .reason = words});
}

static enum exit_status teleport(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 1, words))
        return admin_misused(admin, "a room is given in at most 1000 bytes");
    return admin_operate(admin, (struct operation_call){.id = OPERATION_TELEPORT,
                                                        .argument = admin->arguments[0],
                                                        .value = words});
}

const struct admin_command admin_bans = {
    .name = "bans",
    .usage = "",
    .summary = "the bans in force",
    .options = TAKES_FORMATS,
    .operation = OPERATION_LIST_BANS,
    .run = admin_list_table,
};

const struct admin_command admin_ban = {
    .name = "ban",
    .usage = "NAME|ADDRESS[/BITS] [7d] [REASON]",
    .summary = "keep someone out",
    .least = 1,
    .most = ANY_NUMBER,
    .options = TAKES(FOR),
    .operation = OPERATION_BAN,
    .run = operate_for_a_time,
};

const struct admin_command admin_unban = {
    .name = "unban",
    .usage = "NAME|ADDRESS",
    .summary = "let them in again",
    .least = 1,
    .most = 1,
    .operation = OPERATION_UNBAN,
    .run = admin_operate_plainly,
};

const struct admin_command admin_kick = {
    .name = "kick",
    .usage = "NAME [REASON]",
    .summary = "disconnect a player",
    .least = 1,
    .most = ANY_NUMBER,
    .run = kick,
};

const struct admin_command admin_mutes = {
    .name = "mutes",
    .usage = "",
    .summary = "the mutes in force",
    .options = TAKES_FORMATS,
    .operation = OPERATION_LIST_MUTES,
    .run = admin_list_table,
};

const struct admin_command admin_mute = {
    .name = "mute",
    .usage = "NAME [2h] [REASON]",
    .summary = "stop a player from speaking",
    .least = 1,
    .most = ANY_NUMBER,
    .options = TAKES(FOR),
    .operation = OPERATION_MUTE,
    .run = operate_for_a_time,
};

const struct admin_command admin_unmute = {
    .name = "unmute",
    .usage = "NAME",
    .summary = "let them speak again",
    .least = 1,
    .most = 1,
    .operation = OPERATION_UNMUTE,
    .run = admin_operate_plainly,
};

const struct admin_command admin_teleport = {
    .name = "teleport",
    .usage = "NAME ROOM",
    .summary = "move a player",
    .least = 2,
    .most = ANY_NUMBER,
    .run = teleport,
};
