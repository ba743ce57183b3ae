#include "db/admin/operate.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/monotonic.h"
#include "db/admin/print.h"
#include "db/log.h"
#include "db/requests.h"
#include "db/status.h"

enum { POLL_MICROSECONDS = 2000, PATIENCE_SECONDS = 30, PROOF_PATIENCE_SECONDS = 600 };
enum { NOTICE_MICROSECONDS = 3000000 };

static volatile sig_atomic_t interruption; /* a signal's number */

static bool add_request(struct operation_call *call, struct request *request)
{
    if (call->argument && strlen(call->argument) >= sizeof request->argument)
        return db_refuse(call->db, "an argument is at most %d bytes", REQUEST_ARGUMENT_SIZE - 1);
    snprintf(request->action, sizeof request->action, "%s", operations[call->id].name);
    snprintf(request->asked_by, sizeof request->asked_by, "%s", call->actor.name);
    if (call->argument)
        snprintf(request->argument, sizeof request->argument, "%s", call->argument);
    if (call->value)
        snprintf(request->value, sizeof request->value, "%s", call->value);
    if (call->reason)
        snprintf(request->reason, sizeof request->reason, "%s", call->reason);
    if (call->options)
        snprintf(request->options, sizeof request->options, "%s", call->options);
    return db_request_add(call->db, request);
}

static bool refuse_as_still_waiting(struct db *db, int64_t id)
{
    char *cause = memory_copy_text(db_fault(db));
    db_rollback(db); /* or that failure would stand as the fault */
    db_refuse(db,
              "the request could not be withdrawn, since %s. The server will still carry it out, "
              "unless row %" PRId64 " is deleted from the table \"requests\"",
              cause, id);
    free(cause);
    return false;
}

static bool await_answer(struct operation_call *call, int64_t id, enum request_state *state)
{
    struct db *db = call->db;
    /* The server proves a changed world at a low priority, which is slow on a busy machine. */
    bool needs_proof = call->id == OPERATION_RELOAD || operations[call->id].builds;
    int64_t patience = needs_proof ? PROOF_PATIENCE_SECONDS : PATIENCE_SECONDS;
    int64_t start = monotonic_microseconds();
    bool owes_notice = isatty(STDERR_FILENO);
    while (db_request_poll(db, id, state, &call->reply)) {
        if (*state != REQUEST_WAITING)
            return db_sync(db) || db_refuse(db, "it was done, but could not be synced to disk");
        int64_t waited = monotonic_microseconds() - start;
        bool served = db_is_served(db);
        if ((interruption || !served || waited > patience * 1000000) &&
            db_request_withdraw(db, id)) {
            if (interruption)
                return db_refuse(db, "it was interrupted, so nothing was done");
            return !served || db_refuse(db, "the server did not answer, so nothing was done");
        }
        if (db_failed(db))
            return refuse_as_still_waiting(db, id);
        if (owes_notice && waited > NOTICE_MICROSECONDS) {
            fputs("Waiting for the server. Ctrl-C gives up.\n", stderr);
            owes_notice = false;
        }
        usleep(POLL_MICROSECONDS);
    }
    return false;
}

static void note_interruption(int number)
{
    interruption = number;
}

void admin_end_if_interrupted(void)
{
    if (interruption)
        raise(interruption);
}

/* Leaves a request for the server, and waits for its answer. If the server stops first, the request
 * is withdrawn and `state` stays REQUEST_WAITING, so that the caller can do the work itself. False
 * if the database fails, a running server does not answer in time, or the user gives up: a request
 * that was left behind would be carried out later, with nobody to see the answer. */
static bool ask_server(struct operation_call *call, enum request_state *state)
{
    /* While the lock is awaited there is nothing to withdraw, so a signal may simply end us. */
    if (!db_begin(call->db))
        return false;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction before[COUNT_OF(signals)];
    struct sigaction noting = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(signals[i], &noting, NULL);
    }
    struct request request = {0};
    bool answered = add_request(call, &request) && db_commit(call->db);
    if (answered) {
        db_wake_server(call->db);
        answered = await_answer(call, request.id, state);
    } else {
        db_rollback(call->db);
    }
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &before[i], NULL);
    return answered;
}

static bool run_here(struct operation_call *call)
{
    if (operations[call->id].reads)
        return operation_run(call);
    if (!operations[call->id].uses_files && !db_begin(call->db))
        return false;
    if (!operation_run(call)) {
        db_rollback(call->db);
        return false;
    }
    if (!db_in_transaction(call->db))
        return true;
    if (!db_commit(call->db))
        return false;
    db_wake_server(call->db);
    return true;
}

static bool carry_out(struct operation_call *call)
{
    const struct operation *operation = &operations[call->id];
    enum request_state state = REQUEST_WAITING;
    bool needs_server = operation->by_server || !operation->run;
    if (needs_server && call->is_served && !ask_server(call, &state))
        return false;
    if (state == REQUEST_REFUSED)
        return db_refuse(call->db, "%s", buffer_text(&call->reply));
    return state == REQUEST_SUCCEEDED || run_here(call);
}

/* The options that operations take by name, with spaces between. */
static void add_operation_options(const struct admin *admin, struct buffer *words)
{
    static const char *const names[OPTION_COUNT] = {
        [OPTION_ALL] = "all",
        [OPTION_FORCE] = "force",
        [OPTION_DRY_RUN] = "dry-run",
        [OPTION_WITH_WORLD] = "with-world",
        [OPTION_PREFER_FILES] = "prefer-files",
        [OPTION_ONLY_FILES] = "only-files",
    };
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (names[i] && admin->options[i])
            buffer_format(words, "%s%s", words->length ? " " : "", names[i]);
}

enum exit_status admin_run(struct admin *admin, struct operation_call *call)
{
    struct buffer options = {0};
    add_operation_options(admin, &options);
    call->options = buffer_text(&options);
    call->actor = (struct actor){.name = admin->actor, .is_local = true};
    call->db = admin->db;
    call->worlds = &admin->worlds;
    call->is_served = db_is_served(admin->db);
    bool done = carry_out(call);
    if (!done) {
        buffer_clear(&call->reply);
        buffer_add_text(&call->reply, db_fault(admin->db));
    } else if (call->table.rows && (admin->options[OPTION_JSON] || admin->options[OPTION_CSV])) {
        buffer_clear(&call->reply);
    }
    char *rest = buffer_text(&call->reply);
    while (rest && *rest) {
        const char *line = strsep(&rest, "\n");
        if (done)
            admin_say("%s", line);
        else
            admin_fail("%s", line);
    }
    call->options = NULL;
    buffer_free(&options);
    return done ? EXIT_DONE : EXIT_FAILED;
}

enum exit_status admin_operate(struct admin *admin, struct operation_call call)
{
    enum exit_status status = admin_run(admin, &call);
    /* A reply is the same table in words. */
    if (status == EXIT_DONE && call.table.rows && !call.reply.length)
        print_table(admin, &call.table);
    operation_call_free(&call);
    return status;
}

enum exit_status admin_operate_plainly(struct admin *admin)
{
    char **arguments = admin->arguments;
    return admin_operate(admin,
                         (struct operation_call){.id = admin->command->operation,
                                                 .argument = arguments[0],
                                                 .value = arguments[0] ? arguments[1] : NULL});
}

enum exit_status admin_list_table(struct admin *admin)
{
    const char *group = admin->options[OPTION_GROUP];
    return admin_operate(admin,
                         (struct operation_call){.id = admin->command->operation,
                                                 .argument = group ? group : admin->arguments[0]});
}

enum exit_status admin_list_record(struct admin *admin)
{
    return admin_print_record(admin, admin->command->operation);
}

enum exit_status admin_print_record(struct admin *admin, enum operation_id id)
{
    struct operation_call call = {.id = id};
    enum exit_status status = admin_run(admin, &call);
    if (status == EXIT_DONE)
        print_fields(admin, &call.table);
    operation_call_free(&call);
    return status;
}
