/* reports, reports show, reports close, channels, motd, private-messages, transcript */
#include "db/talk.h"

#include "db/admin/operate.h"

static enum exit_status close_report(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 1, words))
        return admin_misused(admin, "an outcome is at most 1000 bytes");
    return admin_operate(admin, (struct operation_call){.id = OPERATION_CLOSE_REPORT,
                                                        .argument = admin->arguments[0],
                                                        .reason = words});
}

static enum exit_status motd(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    struct talk_settings settings;
    if (!admin_join_words(admin, 0, words))
        return admin_misused(admin, "a message of the day is at most %d bytes", LONGEST_MOTD);
    if (*words)
        return admin_operate(admin,
                             (struct operation_call){.id = OPERATION_MOTD, .argument = words});
    if (!db_talk_settings_read(admin->db, &settings))
        return admin_refused(admin);
    return admin_say("%s", *settings.motd ? settings.motd : "There is no message of the day.");
}

static enum exit_status show_transcript(struct admin *admin)
{
    return admin_operate(admin, (struct operation_call){.id = OPERATION_READ_TRANSCRIPT,
                                                        .argument = admin->arguments[0],
                                                        .value = admin->options[OPTION_LAST]});
}

const struct admin_command admin_reports = {
    .name = "reports",
    .usage = "[--all]",
    .summary = "players' reports that are open",
    .options = TAKES_FORMATS | TAKES(ALL),
    .operation = OPERATION_REPORTS,
    .run = admin_operate_plainly,
};

const struct admin_command admin_report_show = {
    .name = "reports show",
    .usage = "NUMBER",
    .summary = "one report, and what was said",
    .least = 1,
    .most = 1,
    .options = TAKES(JSON),
    .operation = OPERATION_READ_REPORT,
    .run = admin_operate_plainly,
};

const struct admin_command admin_report_close = {
    .name = "reports close",
    .usage = "NUMBER [OUTCOME]",
    .summary = "mark a report as dealt with",
    .least = 1,
    .most = ANY_NUMBER,
    .run = close_report,
};

const struct admin_command admin_channel_close = {
    .name = "channel close",
    .usage = "NAME",
    .summary = "take everyone off a channel",
    .least = 1,
    .most = 1,
    .operation = OPERATION_CLOSE_CHANNEL,
    .run = admin_operate_plainly,
};

const struct admin_command admin_channels = {
    .name = "channels",
    .usage = "",
    .summary = "the channels that players have started",
    .options = TAKES_FORMATS,
    .operation = OPERATION_LIST_CHANNELS,
    .run = admin_list_table,
};

const struct admin_command admin_motd = {
    .name = "motd",
    .usage = "[WORDS | off]",
    .summary = "the message that is shown at login",
    .most = ANY_NUMBER,
    .run = motd,
};

const struct admin_command admin_private_messages = {
    .name = "private-messages",
    .usage = "on | off",
    .summary = "allow tell, reply and mail, or not",
    .least = 1,
    .most = 1,
    .operation = OPERATION_PRIVATE_MESSAGES,
    .run = admin_operate_plainly,
};

const struct admin_command admin_transcript = {
    .name = "transcript",
    .usage = "on [DAYS] | off",
    .summary = "keep all chat for a time, or not",
    .least = 1,
    .most = 2,
    .operation = OPERATION_TRANSCRIPT,
    .run = admin_operate_plainly,
};

const struct admin_command admin_transcript_show = {
    .name = "transcript show",
    .usage = "[NAME] [--last N]",
    .summary = "read the transcript",
    .most = 1,
    .options = TAKES_FORMATS | TAKES(LAST),
    .run = show_transcript,
};
