/* mail and mailbox. */
#include "db/mail.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "commands/common.h"
#include "common/text.h"
#include "games/names.h"
#include "host/commands/commands.h"
#include "host/talk/talk.h"

enum { MOST_READ_AT_ONCE = 20, LONGEST_PREVIEW = 40 };

static bool is_ignored_by(struct db *db, int64_t account, const char *name)
{
    size_t count = 0;
    struct ignored *ignored = db_ignore_list(db, account, &count);
    bool found = false;
    for (size_t i = 0; i < count; i++)
        found |= !strcmp(ignored[i].name, name);
    free(ignored);
    return found;
}

/* To somebody who ignores the sender it seems to be sent, as a tell does. */
static void post(struct call *call, const struct account *recipient)
{
    struct session *session = call->session;
    struct db *db = session->host->db;
    struct recent_line line = {.listener.account = recipient->id,
                               .is_in_mailbox = !is_ignored_by(db, recipient->id, session->name)};
    if (line.is_in_mailbox && !db_mail_send(db, session->account, recipient->id, call->arguments,
                                            role_is_staff(session->role))) {
        call_fail(call, "That was not sent to %s: %s.", recipient->name, db_fault(db));
        return;
    }
    memcpy(line.listener.name, recipient->name, sizeof line.listener.name);
    talk_remember(session, &line, "mail", call->arguments);
    struct buffer text = {0};
    buffer_format(&text, "You mail %s, \"%s\"", recipient->name, call->arguments);
    viewer_show_speech(&session->viewer, "mail", session->name, buffer_text(&text));
    buffer_free(&text);
    struct session *reader = session_of(sim_player(call->sim, recipient->name));
    if (reader && line.is_in_mailbox)
        viewer_print(&reader->viewer, TONE_GOOD, "You have mail from %s. Type \"mail\" to read it.",
                     session->name);
}

static void write_mail(struct call *call)
{
    char *name = text_take_word(&call->arguments);
    name[strcspn(name, ",:")] = '\0';
    struct account recipient;
    if (!*call->arguments)
        call_fail(
            call,
            "Like this: mail PLAYER WORDS. To read mail again or delete it, use \"mailbox\".");
    else if (!db_account_find(call->session->host->db, name, &recipient))
        call_fail(call,
                  "Nobody is called \"%s\". To read mail again or delete it, use \"mailbox\".",
                  name);
    else if (recipient.role == ROLE_GUEST)
        call_fail(call, "%s is a guest, and so has no mailbox.", recipient.name);
    else if (strlen(call->arguments) > LONGEST_MAIL)
        call_fail(call, "That was not sent: mail is at most %d bytes.", LONGEST_MAIL);
    else if (talk_allows_private(call->session, recipient.role) &&
             command_admit_as(call, &tell_command))
        post(call, &recipient);
}

static void read_one(struct call *call, const struct mail *mail)
{
    char heading[48];
    snprintf(heading, sizeof heading, "Mail %" PRId64 " from ", mail->number);
    command_show_old_line(call, mail->sender_name, mail->sender_role, mail->sent_at, mail->words,
                          heading);
    if (!mail->is_read)
        db_mail_mark_read(call->session->host->db, call->session->account, mail->number);
}

static void read_unread(struct call *call)
{
    size_t count = 0;
    size_t unread = 0;
    struct mail *box = db_mail_list(call->session->host->db, call->session->account, &count);
    for (size_t i = 0; i < count; i++)
        if (!box[i].is_read && ++unread <= MOST_READ_AT_ONCE)
            read_one(call, &box[i]);
    if (!unread)
        event_tell(call->player, "You have no unread mail.%s",
                   count ? " \"mailbox\" lists what you have read." : "");
    else if (unread > MOST_READ_AT_ONCE)
        event_tell(call->player, "Type \"mail\" again for %zu more.", unread - MOST_READ_AT_ONCE);
    free(box);
}

static void mail(struct call *call)
{
    if (*call->arguments)
        write_mail(call);
    else
        read_unread(call);
}

static void list_mail(struct call *call, const struct mail *box, size_t count)
{
    struct buffer text = {0};
    buffer_format(&text, "Your mailbox holds %zu of at most %d messages.", count, MOST_MAIL);
    for (size_t i = 0; i < count; i++) {
        const struct mail *mail = &box[i];
        size_t shown = text_cut(mail->words, LONGEST_PREVIEW);
        buffer_format(&text, "\n  %" PRId64 ". %s%s: ", mail->number, mail->sender_name,
                      mail->is_read ? "" : " (unread)");
        text_clean(&text, mail->words, shown);
        if (mail->words[shown])
            buffer_add_text(&text, "...");
    }
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
}

/* Somebody may delete a cruel message first, and think of reporting it afterwards. */
static void delete_one(struct session *session, const struct mail *mail)
{
    struct recent_line line = {.turn = session->host->turn.number,
                               .kept_at = time(NULL),
                               .said_at = mail->sent_at,
                               .speaker.account = mail->sender,
                               .listener = session_party(session),
                               .channel = "mail"};
    recent_add(&session->host->talk->recent, &line, mail->words);
    db_mail_delete(session->host->db, session->account, mail->number);
}

static void delete_read(struct call *call, const struct mail *box, size_t count)
{
    size_t deleted = 0;
    for (size_t i = 0; i < count; i++) {
        if (box[i].is_read) {
            delete_one(call->session, &box[i]);
            deleted++;
        }
    }
    event_tell(call->player, "Deleted %zu message%s.%s", deleted, deleted == 1 ? "" : "s",
               deleted < count ? " What you have not read is kept." : "");
}

static void use_mailbox(struct call *call, const struct mail *box, size_t count)
{
    bool deletes = word_is_among(call->arguments, "delete");
    if (deletes || word_is_among(call->arguments, "read"))
        text_take_word(&call->arguments);
    if (deletes && word_is_among(call->arguments, "all")) {
        delete_read(call, box, count);
        return;
    }
    int64_t number;
    if (!text_to_number(call->arguments, 1, INT64_MAX, &number)) {
        call_refuse_syntax(call);
        return;
    }
    size_t at = 0;
    while (at < count && box[at].number != number)
        at++;
    if (at == count) {
        call_fail(call, "You have no message %" PRId64 ".", number);
    } else if (deletes) {
        delete_one(call->session, &box[at]);
        event_tell(call->player, "Deleted message %" PRId64 ".", number);
    } else {
        read_one(call, &box[at]);
    }
}

static void mailbox(struct call *call)
{
    size_t count = 0;
    struct mail *box = db_mail_list(call->session->host->db, call->session->account, &count);
    if (*call->arguments)
        use_mailbox(call, box, count);
    else
        list_mail(call, box, count);
    free(box);
}

#define MAILING                                                                                    \
    .group = "Together", .role = ROLE_PLAYER, .applies = command_has_company,                      \
    .outside_game = true, .in_full = true

const struct command mail_command = {
    .name = "mail",
    .syntax = "mail [PLAYER WORDS]",
    .help =
        "Write to somebody, whether or not they are playing now. Alone, it shows your unread mail.",
    MAILING,
    .free_text = true,
    .run = mail,
};

const struct command mailbox_command = {
    .name = "mailbox",
    .syntax = "mailbox [NUMBER], mailbox delete NUMBER, mailbox delete all",
    .help =
        "List your mail, read a message again, or delete it. \"all\" keeps what you have not read.",
    MAILING,
    .run = mailbox,
};
