/* The settings, and what players are told of them. */
#include <inttypes.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/mail.h"
#include "host/talk/talk.h"

void talk_open(struct host *host)
{
    host->talk = memory_new(1, sizeof *host->talk);
    host->talk->settings.private_messages = true;
    db_talk_settings_read(host->db, &host->talk->settings);
}

void talk_close(struct host *host)
{
    struct talk *talk = host->talk;
    if (!talk)
        return;
    recent_forget_before(&talk->recent, INT64_MAX);
    for (size_t i = 0; i < EARSHOTS; i++)
        hearers_release(&talk->recent, talk->earshots[i].hearers);
    assert(!talk->recent.bytes);
    buffer_free(&talk->accounts);
    free(talk);
}

void talk_tell_motd(struct session *session)
{
    const char *motd = session->host->talk->settings.motd;
    if (!*motd)
        return;
    struct buffer clean = {0};
    text_clean(&clean, motd, strlen(motd));
    viewer_print(&session->viewer, TONE_WARNING, "Message of the day: %s", buffer_text(&clean));
    buffer_free(&clean);
}

static void tell_of_transcript(struct session *session)
{
    int days = session->host->talk->settings.transcript_days;
    if (days)
        viewer_print(&session->viewer, TONE_WARNING,
                     "This server keeps a transcript of all chat, including tells and mail, for %d "
                     "day%s. Staff can read it.",
                     days, days == 1 ? "" : "s");
    else
        viewer_print(&session->viewer, TONE_WARNING, "Chat is no longer added to the transcript.");
}

void talk_review(struct host *host)
{
    struct talk_settings *now = &host->talk->settings;
    struct talk_settings before = *now;
    db_talk_settings_read(host->db, now);
    if (now->private_messages != before.private_messages)
        host_announce(host, TONE_WARNING, "Private messages have been turned %s.",
                      now->private_messages ? "on" : "off, except to and from staff");
    bool has_new_motd = strcmp(now->motd, before.motd) != 0;
    for (struct session *session = host->playing; session; session = session->next) {
        if (has_new_motd)
            talk_tell_motd(session);
        if (now->transcript_days != before.transcript_days)
            tell_of_transcript(session);
    }
}

static void tell_of_reports(struct session *session)
{
    struct table open;
    db_report_list(session->host->db, (struct staff_reader){session->name, session->role}, 0,
                   &open);
    size_t count = json_array_size(open.rows);
    if (count)
        viewer_print(&session->viewer, TONE_WARNING, "%zu report%s open. Type \"reports\".", count,
                     count == 1 ? " is" : "s are");
    table_free(&open);
}

void talk_greet(struct session *session)
{
    if (session->solo)
        return;
    talk_tell_motd(session);
    if (session->host->talk->settings.transcript_days)
        tell_of_transcript(session);
    if (session->role == ROLE_GUEST)
        return;
    int64_t unread = db_mail_count_unread(session->host->db, session->account);
    if (unread)
        viewer_print(&session->viewer, TONE_GOOD,
                     "You have %" PRId64 " unread message%s. Type \"mail\" to read %s.", unread,
                     unread == 1 ? "" : "s", unread == 1 ? "it" : "them");
    if (role_is_staff(session->role))
        tell_of_reports(session);
}
