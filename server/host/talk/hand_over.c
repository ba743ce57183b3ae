/* Recent chat passes to the new program in a restart, so that an upgrade costs no report its
 * evidence. It is never on the disk. */
#include <stdio.h>

#include "common/memory.h"
#include "host/talk/talk.h"

/* Account, name, listener, their name, channel, words, role, two times, in a mailbox, on a channel,
 * days for the transcript, and the index of its hearers or -1. */
#define LINE_FORMAT "[Is Is ss s II bb i i]"

/* Each list is written once, however many lines share it. */
static int index_of_hearers(const struct hearers *hearers, json_t *lists, json_t *indexes)
{
    if (!hearers)
        return -1;
    char key[32];
    snprintf(key, sizeof key, "%p", (const void *)hearers);
    if (!json_object_get(indexes, key)) {
        json_t *accounts = json_array();
        for (size_t i = 0; i < hearers->count; i++)
            json_array_append_new(accounts, json_integer(hearers->accounts[i]));
        json_object_set_new(indexes, key, json_integer((json_int_t)json_array_size(lists)));
        json_array_append_new(lists, accounts);
    }
    return (int)json_integer_value(json_object_get(indexes, key));
}

json_t *talk_hand_over(const struct host *host)
{
    const struct talk *talk = host->talk;
    json_t *lines = json_array();
    json_t *lists = json_array();
    json_t *indexes = json_object();
    for (const struct recent_line *line = talk->recent.lines; line; line = line->next) {
        bool is_unstored = talk->has_unstored && line->turn >= talk->unstored_from;
        json_array_append_new(
            lines, json_pack(LINE_FORMAT, (json_int_t)line->speaker.account, line->speaker.name,
                             (json_int_t)line->listener.account, line->listener.name, line->channel,
                             line->words, role_name(line->role), (json_int_t)line->kept_at,
                             (json_int_t)line->said_at, line->is_in_mailbox, line->is_on_channel,
                             is_unstored ? line->transcript_days : 0,
                             index_of_hearers(line->hearers, lists, indexes)));
    }
    json_decref(indexes);
    return json_pack("{so so}", "lines", lines, "hearers", lists);
}

static struct hearers *take_hearers(struct talk *talk, const json_t *list)
{
    buffer_clear(&talk->accounts);
    for (size_t i = 0; i < json_array_size(list); i++) {
        int64_t account = json_integer_value(json_array_get(list, i));
        buffer_add(&talk->accounts, &account, sizeof account);
    }
    return hearers_new(&talk->recent, (const void *)talk->accounts.data, json_array_size(list));
}

static void take_line(struct talk *talk, json_t *packed, struct hearers **lists, size_t list_count)
{
    json_int_t speaker, listener, kept_at, said_at;
    const char *speaker_name, *listener_name, *channel, *words, *role;
    int is_in_mailbox, is_on_channel, days, list;
    if (json_unpack(packed, LINE_FORMAT, &speaker, &speaker_name, &listener, &listener_name,
                    &channel, &words, &role, &kept_at, &said_at, &is_in_mailbox, &is_on_channel,
                    &days, &list))
        return;
    struct recent_line line = {.kept_at = kept_at,
                               .said_at = said_at,
                               .speaker.account = speaker,
                               .listener.account = listener,
                               .is_in_mailbox = is_in_mailbox,
                               .is_on_channel = is_on_channel,
                               .transcript_days = days};
    if (list >= 0 && (size_t)list < list_count)
        line.hearers = lists[list];
    role_from_name(role, &line.role);
    snprintf(line.speaker.name, sizeof line.speaker.name, "%s", speaker_name);
    snprintf(line.listener.name, sizeof line.listener.name, "%s", listener_name);
    snprintf(line.channel, sizeof line.channel, "%s", channel);
    if (days)
        talk->has_unstored = true;
    recent_add(&talk->recent, &line, words);
}

void talk_take_over(struct host *host, const json_t *state)
{
    const json_t *lines = json_object_get(state, "lines");
    const json_t *packed_lists = json_object_get(state, "hearers");
    size_t count = json_array_size(packed_lists);
    struct hearers **lists = memory_new(count + 1, sizeof(struct hearers *));
    for (size_t i = 0; i < count; i++)
        lists[i] = take_hearers(host->talk, json_array_get(packed_lists, i));
    for (size_t i = 0; i < json_array_size(lines); i++)
        take_line(host->talk, json_array_get(lines, i), lists, count);
    for (size_t i = 0; i < count; i++)
        hearers_release(&host->talk->recent, lists[i]);
    free(lists);
}
