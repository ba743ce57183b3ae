/* account list, add, reset, promote, remove. Hashing is slow, so it comes before the write lock. */
#include "db/accounts.h"

#include <stdio.h>
#include <unistd.h>

#include "db/admin/print.h"
#include "db/admin/roster.h"
#include "games/players.h"
#include "store/saved_game.h"

/* With room to see that it is too long. */
enum { TYPED_SIZE = LONGEST_PASSWORD + 3 };

struct new_password {
    char made[MADE_PASSWORD_SIZE]; /* "" if the admin chose it */
    char hash[PASSWORD_HASH_SIZE];
};

static bool ask_password(struct db *db, char typed[TYPED_SIZE])
{
    if (!isatty(STDIN_FILENO)) {
        if (fgets(typed, TYPED_SIZE, stdin))
            typed[strcspn(typed, "\r\n")] = '\0';
        return true;
    }
    const char *answer = getpass("Password (Enter to have one made up): ");
    snprintf(typed, TYPED_SIZE, "%s", answer ? answer : "");
    if (!*typed || password_fault(typed))
        return true;
    answer = getpass("Again: ");
    return (answer && !strcmp(answer, typed)) || db_refuse(db, "the two passwords differ");
}

static bool choose_password(struct admin *admin, struct new_password *password)
{
    char typed[TYPED_SIZE] = "";
    *password = (struct new_password){0};
    if (!admin->options[OPTION_GENERATE] && !ask_password(admin->db, typed))
        return false;
    if (!*typed)
        password_make(password->made);
    else if (password_fault(typed))
        return db_refuse(admin->db, "%s", password_fault(typed));
    return password_hash(*typed ? typed : password->made, password->hash) ||
           db_refuse(admin->db, "there is not enough memory to hash the password");
}

static enum exit_status tell_made(const struct new_password *password)
{
    return *password->made ? admin_say("Password: %s", password->made) : EXIT_DONE;
}

static enum exit_status list(struct admin *admin)
{
    return print_report(admin, REPORT_ACCOUNTS, NULL);
}

static enum exit_status add(struct admin *admin)
{
    const char *name = admin->arguments[0];
    const char *role = admin->options[OPTION_ROLE];
    struct account account = {.role = ROLE_PLAYER};
    if (role && !role_for_account(role, &account.role))
        return admin_misused(admin, ROLE_RULE);
    if (account_name_fault(name))
        return admin_fail("\"%s\" %s", name, account_name_fault(name));
    struct new_password password;
    if (!choose_password(admin, &password))
        return admin_refused(admin);
    snprintf(account.name, sizeof account.name, "%s", name);
    memcpy(account.password_hash, password.hash, sizeof password.hash);
    if (!db_begin(admin->db) || !db_account_add(admin->db, &account) ||
        !admin_commit(admin, "%s as %s", name, role_name(account.role)))
        return admin_refused(admin);
    admin_say("Added %s as %s.", name, role_name(account.role));
    return tell_made(&password);
}

static bool find_member(struct admin *admin, struct account *account)
{
    return db_account_find(admin->db, admin->arguments[0], account) &&
           (account->role != ROLE_GUEST || db_refuse(admin->db, "%s is a guest", account->name));
}

static enum exit_status reset(struct admin *admin)
{
    struct account account;
    struct new_password password;
    if (!find_member(admin, &account) || !choose_password(admin, &password) ||
        !db_begin(admin->db) || !find_member(admin, &account))
        return admin_refused(admin);
    memcpy(account.password_hash, password.hash, sizeof password.hash);
    *account.token_hash = '\0';
    account.token_expires = 0;
    if (!db_account_update(admin->db, &account) || !admin_commit(admin, "%s", account.name))
        return admin_refused(admin);
    admin_say("%s has a new password.", account.name);
    return tell_made(&password);
}

static enum exit_status promote(struct admin *admin)
{
    enum role role;
    struct account account;
    if (!role_for_account(admin->arguments[1], &role))
        return admin_misused(admin, ROLE_RULE);
    if (!db_begin(admin->db) || !find_member(admin, &account))
        return admin_refused(admin);
    account.role = role;
    if (!db_account_update(admin->db, &account) ||
        !admin_commit(admin, "%s to %s", account.name, role_name(role)))
        return admin_refused(admin);
    return admin_say("%s now has the role %s.", account.name, role_name(role));
}

/* So that what they carry is dropped, and whoever next takes the name starts afresh. */
static bool remove_from_game(struct admin *admin, const char *name)
{
    struct db *db = admin->db;
    struct save live;
    if (!db_save_find(db, LIVE_SAVE, &live))
        return true;
    struct sim *sim = saved_game_read(db, &admin->worlds, &live);
    struct entity *player = sim ? sim_player(sim, name) : NULL;
    bool done = sim;
    if (player) {
        player_remove(player);
        struct save_clock clock = saved_game_clock(sim);
        done = saved_game_write_changes(db, live.id, sim) &&
               db_save_set_clock(db, live.id, &clock) && db_save_note_edit(db, live.id);
    }
    sim_free(sim);
    return done;
}

static enum exit_status remove_account(struct admin *admin)
{
    const char *name = admin->arguments[0];
    struct account account;
    if (!db_begin(admin->db) || !db_account_find(admin->db, name, &account) ||
        !db_account_remove(admin->db, account.id) || !remove_from_game(admin, name) ||
        !admin_commit(admin, "%s", name))
        return admin_refused(admin);
    return admin_say("Removed %s. Their scores and saves remain.", name);
}

const struct admin_command admin_account_list = {
    .name = "account list",
    .usage = "",
    .summary = "the accounts",
    .options = TAKES_FORMATS,
    .run = list,
};

const struct admin_command admin_account_add = {
    .name = "account add",
    .usage = "NAME [--role ROLE]",
    .summary = "make an account",
    .least = 1,
    .most = 1,
    .options = TAKES(ROLE) | TAKES(GENERATE),
    .run = add,
};

const struct admin_command admin_account_reset = {
    .name = "account reset",
    .usage = "NAME",
    .summary = "set a new password",
    .least = 1,
    .most = 1,
    .options = TAKES(GENERATE),
    .run = reset,
};

const struct admin_command admin_account_promote = {
    .name = "account promote",
    .usage = "NAME ROLE",
    .summary = "raise or lower a role",
    .least = 2,
    .most = 2,
    .run = promote,
};

const struct admin_command admin_account_remove = {
    .name = "account remove",
    .usage = "NAME",
    .summary = "remove an account and its character",
    .least = 1,
    .most = 1,
    .run = remove_account,
};
