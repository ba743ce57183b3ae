/* Channels, the message of the day, private messages and the transcript. They are only written
 * here: a server acts on what it finds in the database. */
#include "db/talk.h"

#include <stdio.h>
#include <strings.h>

#include "common/text.h"
#include "operations/functions.h"

enum { USUAL_TRANSCRIPT_DAYS = 30, USUAL_LINES_READ = 50, MOST_LINES_READ_IN_GAME = 200 };

bool operate_close_channel(struct operation_call *call)
{
    if (!db_channel_close(call->db, call->argument))
        return false;
    call->concerns_many = true;
    buffer_add_text(&call->detail, call->argument);
    buffer_format(&call->reply, "The channel %s is closed.", call->argument);
    return true;
}

bool operate_motd(struct operation_call *call)
{
    struct talk_settings settings;
    if (!db_talk_settings_read(call->db, &settings))
        return false;
    bool is_off = !strcasecmp(call->argument, "off");
    if (!is_off)
        text_clean(&call->detail, call->argument, strlen(call->argument));
    if (call->detail.length > LONGEST_MOTD)
        return db_refuse(call->db, "a message of the day is at most %d bytes", LONGEST_MOTD);
    snprintf(settings.motd, sizeof settings.motd, "%s", buffer_text(&call->detail));
    if (*settings.motd)
        buffer_add_text(&call->reply, "Everyone will see that when they log in.");
    else
        buffer_add_text(&call->reply, "There is no message of the day now.");
    return db_talk_settings_write(call->db, &settings);
}

static bool read_switch(struct operation_call *call, bool *on)
{
    *on = !strcasecmp(call->argument, "on");
    if (!*on && strcasecmp(call->argument, "off") != 0)
        return db_refuse(call->db, "%s is on or off", operations[call->id].name);
    buffer_add_text(&call->detail, *on ? "on" : "off");
    return true;
}

bool operate_private_messages(struct operation_call *call)
{
    struct talk_settings settings;
    if (!db_talk_settings_read(call->db, &settings) ||
        !read_switch(call, &settings.private_messages))
        return false;
    buffer_format(&call->reply, "Private messages are %s.", buffer_text(&call->detail));
    return db_talk_settings_write(call->db, &settings);
}

bool operate_transcript(struct operation_call *call)
{
    struct talk_settings settings;
    bool on;
    int64_t days = USUAL_TRANSCRIPT_DAYS;
    if (!db_talk_settings_read(call->db, &settings) || !read_switch(call, &on))
        return false;
    if (!on) {
        settings.transcript_days = 0;
        buffer_add_text(&call->reply, "The transcript is off. What it holds will expire as usual.");
        return db_talk_settings_write(call->db, &settings);
    }
    if (*call->value && !text_to_number(call->value, 1, MOST_TRANSCRIPT_DAYS, &days))
        return db_refuse(call->db, "a transcript is kept for 1 to %d days", MOST_TRANSCRIPT_DAYS);
    settings.transcript_days = (int)days;
    buffer_format(&call->detail, ", for %d day%s", (int)days, days == 1 ? "" : "s");
    buffer_format(&call->reply, "The transcript is %s. Players are told so.",
                  buffer_text(&call->detail));
    return db_talk_settings_write(call->db, &settings) &&
           db_transcript_shorten(call->db, (int)days);
}

bool operate_read_transcript(struct operation_call *call)
{
    int64_t most = USUAL_LINES_READ;
    int64_t limit = call->actor.is_local ? INT32_MAX : MOST_LINES_READ_IN_GAME;
    if (*call->value && !text_to_number(call->value, 1, limit, &most))
        return db_refuse(call->db, "the number of lines is from 1 to %d", (int)limit);
    if (strlen(call->argument) >= DB_NAME_SIZE)
        return db_refuse(call->db, "nobody has so long a name");
    if (!db_transcript_read(call->db, actor_as_reader(&call->actor), call->argument, most,
                            &call->table))
        return false;
    size_t index;
    const json_t *line;
    json_array_foreach (call->table.rows, index, line) {
        const char *listener = row_text(line, "listener");
        buffer_format(&call->reply, "%s%s (%s) %s%s%s: %s", index ? "\n" : "",
                      row_text(line, "said_at"), row_text(line, "channel"),
                      row_text(line, "speaker"), *listener ? " to " : "", listener,
                      row_text(line, "words"));
    }
    if (!call->reply.length)
        buffer_add_text(&call->reply, "The transcript holds no such lines.");
    buffer_format(&call->detail, "%zu lines of %s", json_array_size(call->table.rows),
                  *call->argument ? call->argument : "everyone");
    return true;
}
