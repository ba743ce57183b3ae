/* report, and reports, with which staff read and close them. */
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "common/log.h"
#include "common/text.h"
#include "games/names.h"
#include "host/allowance.h"
#include "host/commands/commands.h"
#include "host/talk/talk.h"

enum { MOST_LINES_KEPT = 200, MOST_BYTES_KEPT = 64 * 1024 };

static bool find_recent_guest(const struct recent *recent, const char *name, struct party *guest)
{
    for (const struct recent_line *line = NULL; (line = recent_before(recent, line));) {
        if (line->role == ROLE_GUEST && !strcasecmp(line->speaker.name, name)) {
            *guest = line->speaker;
            return true;
        }
    }
    return false;
}

/* If not, the caller has been told. */
static bool find_accused(struct call *call, const char *name, struct party *accused,
                         enum role *role)
{
    static const struct rate searches = {"searches of recent chat", 30, 60};
    struct host *host = call->session->host;
    struct account account;
    if (db_account_find(host->db, name, &account)) {
        accused->account = account.id;
        memcpy(accused->name, account.name, sizeof accused->name);
        *role = account.role;
        return true;
    }
    /* A guest who has quit has no account, and is known only by what they said. */
    if (!strncasecmp(name, "guest", strlen("guest"))) {
        if (!allowance_spend(&host->allowances, searches, call->session->name)) {
            call_fail(call, "That was not reported: there have been too many searches for a guest "
                            "who has left. Try again in a minute.");
            return false;
        }
        *role = ROLE_GUEST;
        if (find_recent_guest(&host->talk->recent, name, accused))
            return true;
    }
    call_fail(call, "Nobody is called \"%s\". Type their whole name.", name);
    return false;
}

static void keep_lines(struct session *reporter, int64_t report, int64_t accused)
{
    const struct recent *recent = &reporter->host->talk->recent;
    const struct recent_line *lines[MOST_LINES_KEPT];
    size_t count = 0;
    size_t bytes = 0;
    for (const struct recent_line *line = NULL; count < MOST_LINES_KEPT &&
                                                bytes < MOST_BYTES_KEPT &&
                                                (line = recent_before(recent, line));) {
        if (line->speaker.account == accused && !line->is_in_mailbox &&
            recent_line_reached(line, reporter->account)) {
            lines[count++] = line;
            bytes += strlen(line->words);
        }
    }
    while (count) {
        const struct recent_line *line = lines[--count];
        db_report_add_line(reporter->host->db, report,
                           (struct said){line->said_at, line->channel, line->words});
    }
}

static void tell_staff(struct session *reporter, int64_t report, const char *accused)
{
    struct host *host = reporter->host;
    for (struct session *session = host->playing; session; session = session->next) {
        if (!role_is_staff(session->role))
            continue;
        struct table seen;
        db_report_list(host->db, (struct staff_reader){session->name, session->role}, report,
                       &seen);
        if (json_array_size(seen.rows))
            viewer_print(&session->viewer, TONE_WARNING,
                         "%s has reported %s. Type \"reports %" PRId64 "\" to read it.",
                         reporter->name, accused, report);
        table_free(&seen);
    }
}

/* A guest can have a new account for the asking, so guests are also counted by their address, at a
 * rate that leaves room for a class behind one. */
static bool may_report_now(struct session *session)
{
    struct host *host = session->host;
    struct rate each = {"report", host->options->net.rate ? 5 : 0, 600};
    struct rate guests = {"guests' reports", host->options->net.per_address, 3000};
    char key[NETWORK_TEXT_SIZE];
    snprintf(key, sizeof key, "%" PRId64, session->account);
    if (!allowance_spend(&host->allowances, each, key))
        return false;
    connection_network(session->connection, key);
    return session->role != ROLE_GUEST || allowance_spend(&host->allowances, guests, key);
}

static void file_report(struct call *call, const struct party *accused, enum role role)
{
    struct session *session = call->session;
    struct party reporter = session_party(session);
    int64_t id = db_report_open(session->host->db, &reporter, accused, call->arguments);
    if (!id) {
        call_fail(call, "That was not reported: %s.", db_fault(session->host->db));
        return;
    }
    keep_lines(session, id, accused->account);
    log_line("report %" PRId64 " was made", id);
    event_tell(
        call->player,
        "Thank you. Your report has gone to the %s, with what %s lately said to or near you. "
        "%s is not told. To stop hearing them, type \"ignore %s\".",
        role_is_staff(role) ? "admins" : "moderators", accused->name, accused->name, accused->name);
    tell_staff(session, id, accused->name);
}

static void report(struct call *call)
{
    char *name = text_take_word(&call->arguments);
    name[strcspn(name, ",:")] = '\0';
    struct party accused;
    enum role role;
    if (!*call->arguments)
        call_fail(call, "Say what happened too. Like this: %s", call->command->syntax);
    else if (!find_accused(call, name, &accused, &role))
        return;
    else if (accused.account == call->session->account)
        call_fail(call, "You can't report yourself.");
    else if (strlen(call->arguments) > LONGEST_REPORT)
        call_fail(call, "That was not reported: a report is at most %d bytes.", LONGEST_REPORT);
    else if (!may_report_now(call->session))
        call_fail(call,
                  "That was not reported: there have been too many. Try again in two minutes.");
    else
        file_report(call, &accused, role);
}

static void reports(struct call *call)
{
    const char *word = text_take_word(&call->arguments);
    struct operation_call operation = {.id = OPERATION_READ_REPORT, .argument = word};
    if (!*word || !strcasecmp(word, "all")) {
        operation = (struct operation_call){.id = OPERATION_REPORTS, .options = *word ? "all" : ""};
    } else if (!strcasecmp(word, "close")) {
        operation.id = OPERATION_CLOSE_REPORT;
        operation.argument = text_take_word(&call->arguments);
        operation.reason = call->arguments;
    } else if (word_is_among(word, "show read")) {
        operation.argument = call->arguments;
    }
    command_operate(call, operation);
}

const struct command report_command = {
    .name = "report",
    .syntax = "report PLAYER WORDS",
    .help = "Tell the moderators about somebody. They get your words, and what that player lately "
            "said to or near you. The player is not told.",
    .group = "Together",
    .applies = command_has_company,
    .outside_game = true,
    .in_full = true,
    .needs_arguments = true,
    .free_text = true,
    .run = report,
};

const struct command reports_command = {
    .name = "reports",
    .syntax = "reports [all], reports NUMBER, reports close NUMBER [OUTCOME]",
    .help = "List the open reports, read one with what was said, or close it.",
    .group = "Moderating",
    .role = ROLE_MODERATOR,
    .applies = command_has_company,
    .outside_game = true,
    .in_full = true,
    .free_text = true,
    .run = reports,
};
