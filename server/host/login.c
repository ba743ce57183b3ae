#include "host/login.h"

#include <ctype.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "common/log.h"
#include "db/moderation.h"
#include "db/personal_data.h"
#include "games/players.h"
#include "host/gate.h"
#include "host/presence.h"
#include "host/task.h"
#include "operations/names.h"

enum { MOST_FAILURES = 10 };
#define TOO_MANY_FAILURES "That is too many wrong tries. Goodbye."

enum result { ADMITTED, REFUSED, REFUSED_FOR_NOW };

/* The fields of a client's form, by their names in GMCP. */
static const char name_field[] = "account", password_field[] = "password", code_field[] = "code";

/* A message's second line is a hint for those who type, which a client with a form does without.
 * `field` is the one at fault, or NULL. */
static void send_result(struct session *session, enum result result, const char *field,
                        const char *message)
{
    if (!(session->viewer.packages & PACKAGE_LOGIN))
        return;
    /* Mudlet stops reconnecting after any failure, so a typed slip must not count as one. */
    if (!session->uses_form && !(session->viewer.packages & PACKAGE_ROOKERY))
        return;
    viewer_send_json(
        &session->viewer, session->logged_in ? "Rookery.SignUp.Result" : "Char.Login.Result",
        json_pack("{sb ss% sb ss*}", "success", result == ADMITTED, "message", message,
                  strcspn(message, "\n"), "retry", result == REFUSED_FOR_NOW, "field", field));
}

/* These return whether there was a reason. */
static bool refused_as(struct session *session, enum result result, const char *field,
                       const char *reason)
{
    if (!reason)
        return false;
    session_ask(session, ASKED_NOTHING);
    viewer_print(&session->viewer, TONE_WARNING, "%s", reason);
    send_result(session, result, field, reason);
    return true;
}

static bool refuse_field(struct session *session, const char *field, const char *reason)
{
    return refused_as(session, REFUSED, field, reason);
}

bool login_refuse(struct session *session, const char *reason)
{
    return refuse_field(session, NULL, reason);
}

static bool put_off(struct session *session, const char *reason)
{
    return refused_as(session, REFUSED_FOR_NOW, NULL, reason);
}

/* Never logs the name that was typed unless it is an account's: it may be a stray password. */
static void refuse_guess(struct session *session, const char *account, const char *field,
                         const char *reason)
{
    log_line("failed login as %s from %s", account, connection_address(session->connection));
    refuse_field(session, field, reason);
    if (++session->failed_logins == MOST_FAILURES)
        session_end(session, TOO_MANY_FAILURES);
}

static bool banned(struct session *session, const char *name)
{
    const char *notice = gate_ban(session, name);
    if (notice) {
        send_result(session, REFUSED, NULL, notice);
        session_end(session, "%s", notice);
    }
    return notice;
}

void login_put_off(struct session *session)
{
    session_ask(session, ASKED_NOTHING);
    send_result(session, REFUSED_FOR_NOW, NULL, "The game is paused. Try again in a moment.");
}

static bool lock(struct session *session)
{
    if (session_lock(session))
        return true;
    if (!session->line_must_wait)
        login_put_off(session);
    return false;
}

/* Under the lock. `token` is the one that the session may resume with. */
static void admit(struct session *session, struct account *account, const char *token)
{
    snprintf(session->token, sizeof session->token, "%s", token);
    token_hash(token, account->token_hash);
    account->token_expires = 0;
    account->last_seen = time(NULL);
    if (session->screen_reader)
        account->screen_reader = session->screen_reader == CHOSE_ON;
    log_line("%s logged in from %s", account->name, connection_address(session->connection));
    session_ask(session, ASKED_NOTHING);
    send_result(session, ADMITTED, NULL, "");
    presence_admit(session, account);
    /* Last, since seeing off an older session starts the token running out. */
    if (!session->solo)
        db_account_update(session->host->db, account);
}

static void admit_afresh(struct session *session, struct account *account)
{
    char token[TOKEN_SIZE];
    token_make(token);
    admit(session, account, token);
}

void login_connect(struct session *session, const char *name, const char *password)
{
    struct db *db = session->host->db;
    const struct task *checked = session->task;
    struct account account;
    if (checked && checked->succeeded && !lock(session))
        return;
    if (!db_account_find(db, name, &account) || account.role == ROLE_GUEST) {
        refuse_field(session, name_field,
                     "No account has that name.\nTo make one: create NAME PASSWORD");
    } else if (!checked) {
        if (!refuse_field(session, password_field, password_encoding_fault(password)) &&
            !login_refuse(session, gate_guess(session, &account, password)))
            task_begin_passwords(session, password, &account, NULL);
    } else if (!checked->succeeded || strcmp(checked->old_hash, account.password_hash) != 0) {
        refuse_guess(session, account.name, password_field, "That password is wrong.");
    } else {
        gate_pardon(session, &account, password);
        if (!banned(session, account.name) && !put_off(session, gate_login(session, account.name)))
            admit_afresh(session, &account);
    }
}

/* By a guest of an imported save or of an older database, say. */
static bool is_name_in_use(const struct host *host, const char *name)
{
    return sim_player(host->sim, name) || db_account_find(host->db, name, &(struct account){0}) ||
           db_ban_find(host->db, name, NULL, &(struct ban){0});
}

const char *login_sign_up_fault(struct session *session, const char *name)
{
    struct settings settings;
    struct account account;
    db_settings_read(session->host->db, &settings);
    if (settings.sign_up == SIGN_UP_CLOSED)
        return "Sign-up is closed here. Ask the host for an account.";
    if (!sim_is_player_name(name))
        return "A name is 2 to 20 letters (A to Z) or digits, starting with a letter.";
    /* A guest cannot also take over a character that waits for its account. */
    if (session->logged_in && is_name_in_use(session->host, name))
        return "That name is taken.";
    if (db_account_find(session->host->db, name, &account))
        return "That name is taken.\nIf it is yours: connect NAME PASSWORD";
    if (account_name_fault(name) || account_name_impersonates(name, session->host->sim->world))
        return "That name is reserved.\nChoose another.";
    return NULL;
}

static bool has_join_code(struct session *session, const char *code)
{
    struct settings settings;
    db_settings_read(session->host->db, &settings);
    if (settings.sign_up != SIGN_UP_CODE)
        return true;
    if (put_off(session, gate_guess_join_code(session)))
        return false;
    if (code && !strcasecmp(code, settings.join_code)) {
        gate_pardon_join_code(session);
        return true;
    }
    refuse_guess(session, "a newcomer", code_field,
                 "Signing up needs the host's join code.\nLike this: create NAME PASSWORD CODE");
    return false;
}

/* Under the lock. The account keeps its id, and so its scores, its ignores and any mute. */
static bool convert_guest(struct session *session, const char *name, const char *password_hash)
{
    struct db *db = session->host->db;
    struct account account;
    if (!db_account_get(db, session->account, &account) || !db_account_rename(db, &account, name))
        return false;
    log_line("%s signed up as %s", account.name, name);
    db_audit(db, account.name, "register", "%s", name);
    snprintf(account.name, sizeof account.name, "%s", name);
    memcpy(account.password_hash, password_hash, sizeof account.password_hash);
    account.role = ROLE_PLAYER;
    session_renew_token(session, &account);
    db_account_update(db, &account);
    session_ask(session, ASKED_NOTHING);
    send_result(session, ADMITTED, NULL, "");
    presence_convert_guest(session, &account);
    return true;
}

static bool add_account(struct session *session, const char *name, const char *password_hash)
{
    struct account account = {.role = ROLE_PLAYER, .created = time(NULL)};
    snprintf(account.name, sizeof account.name, "%s", name);
    memcpy(account.password_hash, password_hash, sizeof account.password_hash);
    if (!db_account_add(session->host->db, &account))
        return false;
    admit_afresh(session, &account);
    return true;
}

void login_create(struct session *session, const char *name, const char *password, const char *code)
{
    const struct task *hashed = session->task;
    if (hashed && !lock(session))
        return;
    if (refuse_field(session, name_field, login_sign_up_fault(session, name)) ||
        banned(session, name))
        return;
    if (!hashed) {
        if (!refuse_field(session, password_field, password_fault(password)) &&
            has_join_code(session, code) && !login_refuse(session, gate_sign_up(session)))
            task_begin_passwords(session, NULL, NULL, password);
        return;
    }
    bool made = false;
    if (hashed->succeeded && session->logged_in)
        made = convert_guest(session, name, hashed->new_hash);
    else if (hashed->succeeded)
        made = add_account(session, name, hashed->new_hash);
    if (!made)
        login_refuse(session, "The account could not be made. Try again.");
}

void login_guest(struct session *session)
{
    struct host *host = session->host;
    struct settings settings;
    if (!lock(session) || banned(session, NULL))
        return;
    db_settings_read(host->db, &settings);
    if (login_refuse(session, settings.guests ? NULL : "Guests are not allowed here.") ||
        put_off(session, gate_guest(session)))
        return;
    struct account account = {.role = ROLE_GUEST, .created = time(NULL)};
    do
        snprintf(account.name, sizeof account.name, "Guest%" PRId64,
                 db_guest_next_number(host->db));
    while (!db_failed(host->db) && is_name_in_use(host, account.name));
    db_account_add(host->db, &account);
    char code[MADE_PASSWORD_SIZE];
    password_make(code);
    if (!(session->viewer.packages & PACKAGE_ROOKERY))
        viewer_print(&session->viewer, TONE_FAINT,
                     "If your link drops, come back within five minutes and type:\nresume %s %s",
                     account.name, code);
    admit(session, &account, code);
}

static bool token_is_good(const struct account *account, const char *token)
{
    return token_matches(token, account->token_hash) &&
           (!account->token_expires || account->token_expires >= time(NULL));
}

void login_resume(struct session *session, const char *name, const char *token)
{
    if (!lock(session))
        return;
    struct account account;
    bool known = db_account_find(session->host->db, name, &account);
    if (!known || !token_is_good(&account, token)) {
        if (!put_off(session, gate_wrong_token(session)))
            refuse_guess(session, known ? account.name : "nobody", NULL,
                         "That session has ended, or the code is wrong. Log in again.");
    } else if (!banned(session, account.name) &&
               !put_off(session, gate_login(session, account.name))) {
        admit(session, &account, token);
    }
}

void login_report_logout(struct session *session)
{
    if (session->viewer.packages & PACKAGE_ROOKERY)
        viewer_send_json(&session->viewer, "Rookery.Session.End", NULL);
}

bool login_end_session(struct session *asker, const char *name, const char *token)
{
    struct host *host = asker->host;
    struct account account;
    if (!db_account_find(host->db, name, &account) || !token_is_good(&account, token)) {
        if (++asker->failed_logins == MOST_FAILURES)
            session_end(asker, TOO_MANY_FAILURES);
        return false;
    }
    /* Taking the lock may load another game. Without it, the token ends once play resumes. */
    turn_lock(host);
    struct session *session = session_of(sim_player(host->sim, account.name));
    if (session) {
        login_report_logout(session);
        session_end(session, "You have logged out.");
    }
    presence_quit(host, account.name);
    return true;
}

void login_solo(struct session *session)
{
    if (session->logged_in || session->closing)
        return;
    const struct passwd *user = getpwuid(getuid());
    struct account account = {.name = "Player", .role = ROLE_ADMIN};
    if (user && sim_is_player_name(user->pw_name))
        snprintf(account.name, sizeof account.name, "%s", user->pw_name);
    account.name[0] = (char)toupper((unsigned char)account.name[0]);
    if (turn_lock(session->host))
        admit_afresh(session, &account);
    else
        session_end(session, "The game cannot be saved: %s.", session->host->turn.cause);
}
