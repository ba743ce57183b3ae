/* The ways in: a password, or the banner's link for the first admin; and changing one's own
 * password. */
#include <stdio.h>
#include <time.h>

#include "common/log.h"
#include "db/talk.h"
#include "host/console/internal.h"
#include "host/gate.h"
#include "host/operations.h"
#include "operations/names.h"

static void admit(struct console_request *request, const struct account *account)
{
    char token[TOKEN_SIZE];
    console_review(request->host);
    console_session_begin(&request->host->console->sessions, account, time(NULL), token);
    log_line("%s logged in to the console from %s", account->name, request->web->address);
    console_answer(request, json_pack("{ss}", "token", token));
}

/* Under the lock. The request's call leaves `account` as it is to be from now on. */
static void operate_and_admit(struct console_request *request, const struct account *account)
{
    struct host *host = request->host;
    bool done = host_operate(host, &request->call);
    if (!host_conclude(host, &request->call))
        console_refuse(request, WEB_UNAVAILABLE, "%s", host->turn.cause);
    else if (!done)
        console_refuse(request, WEB_REFUSED, "%s", buffer_text(&request->call.reply));
    else
        admit(request, account);
}

static struct origin origin_of(const struct console_request *request)
{
    return (struct origin){request->host, request->web->address, request->web->network};
}

static void check_password(struct console_request *request)
{
    request->succeeded =
        password_matches(console_field(request, "password"), request->account.password_hash);
}

static void finish_login(struct console_request *request)
{
    struct db *db = request->host->db;
    struct account account;
    if (!request->succeeded || !db_account_get(db, request->account.id, &account) ||
        strcmp(account.password_hash, request->account.password_hash) != 0) {
        log_line("failed login as %s from %s", request->account.name, request->web->address);
        console_refuse(request, WEB_NOT_LOGGED_IN, "that password is wrong");
        return;
    }
    gate_pardon_from(origin_of(request), &account, console_field(request, "password"));
    if (!role_is_staff(account.role))
        console_refuse(request, WEB_FORBIDDEN, "the console is only for moderators and admins");
    else if (db_ban_find(db, account.name, request->web->address, &(struct ban){0}))
        console_refuse(request, WEB_FORBIDDEN, "you are banned from this server");
    else
        admit(request, &account);
}

/* Counts a guess at the password of the request's account, and has `work` check it. */
static void guess_password(struct console_request *request, console_step *work, console_step *step)
{
    const struct account *account = &request->account;
    const char *refusal =
        gate_guess_from(origin_of(request), account, console_field(request, "password"));
    if (refusal) {
        console_refuse(request, WEB_TOO_MANY, "%s", refusal);
        return;
    }
    request->hashing.checks_password = true;
    request->hashing.account = account->id;
    console_hash(request, work, step);
}

void console_log_in(struct console_request *request)
{
    struct account *account = &request->account;
    if (!db_account_find(request->host->db, console_field(request, "name"), account) ||
        account->role == ROLE_GUEST) {
        console_refuse(request, WEB_NOT_LOGGED_IN, "no account has that name");
        return;
    }
    guess_password(request, check_password, finish_login);
}

static void hash_new_password(struct console_request *request)
{
    check_password(request);
    if (request->succeeded &&
        !password_hash(console_field(request, "new"), request->hashing.new_hash))
        buffer_add_text(&request->call.reply, NO_MEMORY_TO_HASH);
}

/* All the account's sessions end with the old password, so this one is given a new token. */
static void store_new_password(struct console_request *request)
{
    struct operation_call *call = &request->call;
    call->argument = request->account.name;
    call->value = request->hashing.new_hash;
    call->actor.is_local = true; /* knowing the old password takes the place of outranking */
    operate_and_admit(request, &call->subject);
}

static void finish_checking(struct console_request *request)
{
    if (!request->succeeded) {
        console_refuse(request, WEB_REFUSED, "the old password is wrong, so nothing has changed");
        return;
    }
    gate_pardon_from(origin_of(request), &request->account, console_field(request, "password"));
    request->call.id = OPERATION_RESET_PASSWORD;
    if (request->call.reply.length)
        console_refuse(request, WEB_UNAVAILABLE, "%s", buffer_text(&request->call.reply));
    else
        console_continue_locked(request, store_new_password);
}

void console_change_password(struct console_request *request)
{
    const char *fault = password_fault(console_field(request, "new"));
    if (fault)
        console_refuse(request, WEB_REFUSED, "%s", fault);
    else
        guess_password(request, hash_new_password, finish_checking);
}

void console_log_out(struct console_request *request)
{
    console_session_end(&request->host->console->sessions, request->session);
    console_answer(request, json_object());
}

void console_describe_session(struct console_request *request)
{
    struct host *host = request->host;
    json_t *allowed = json_array();
    for (size_t id = 0; id < OPERATION_COUNT; id++)
        if (request->account.role >= operations[id].role)
            json_array_append_new(allowed, json_string(operations[id].name));
    struct talk_settings talk = {0};
    db_talk_settings_read(host->db, &talk);
    json_t *answer =
        json_pack("{so ss so so sb sb so}", "name", table_text(request->account.name), "role",
                  role_name(request->account.role), "title", table_text(host_title(host)), "motd",
                  table_text(talk.motd), "paused", db_is_paused(host->db), "has_rounds",
                  host_has_rounds(host->sim), "operations", allowed);
    struct buffer url = {0};
    if (host->options->net.public_url && net_web_url(host->net, &url))
        json_object_set_new(answer, "public_url", table_text(buffer_text(&url)));
    buffer_free(&url);
    console_answer(request, answer);
}

/* The code follows a "#", which browsers keep to themselves: no proxy logs it. */
void console_offer_setup(struct host *host, struct buffer *banner)
{
    struct buffer url = {0};
    if (net_web_url(host->net, &url) && !db_has_admin(host->db)) {
        char code[TOKEN_SIZE];
        token_make(code);
        token_hash(code, host->console->setup_hash);
        buffer_format(banner, "There is no admin yet. To become the first, open %sadmin#setup=%s\n",
                      buffer_text(&url), code);
    }
    buffer_free(&url);
}

/* If not, the request has been refused. */
static bool check_link(struct console_request *request)
{
    console_review(request->host);
    const char *hash = request->host->console->setup_hash;
    if (*hash && token_matches(console_field(request, "code"), hash))
        return true;
    console_refuse(request, WEB_FORBIDDEN,
                   "this link no longer works. Until there is an admin, the server prints a new "
                   "one each time it starts");
    return false;
}

static void hash_first_password(struct console_request *request)
{
    request->succeeded =
        password_hash(console_field(request, "password"), request->account.password_hash);
}

static void add_first_admin(struct console_request *request)
{
    struct operation_call *call = &request->call;
    if (!check_link(request))
        return;
    /* Whoever can read the banner is a user of the host machine. */
    call->actor = (struct actor){.name = "(setup link)", .is_local = true};
    call->account = &request->account;
    operate_and_admit(request, &request->account);
}

static void finish_hashing(struct console_request *request)
{
    request->call.id = OPERATION_ADD_ACCOUNT;
    if (request->succeeded)
        console_continue_locked(request, add_first_admin);
    else
        console_refuse(request, WEB_UNAVAILABLE, NO_MEMORY_TO_HASH);
}

void console_set_up(struct console_request *request)
{
    if (!check_link(request))
        return;
    const char *name = console_field(request, "name");
    const char *fault = password_fault(console_field(request, "password"));
    if (account_name_fault(name)) {
        console_refuse(request, WEB_REFUSED, "\"%s\" %s", name, account_name_fault(name));
    } else if (fault) {
        console_refuse(request, WEB_REFUSED, "%s", fault);
    } else {
        request->account.role = ROLE_ADMIN;
        snprintf(request->account.name, sizeof request->account.name, "%s", name);
        console_hash(request, hash_first_password, finish_hashing);
    }
}
