/* The commands for one account. Hashing is slow, so it comes before the write lock. */
#include "db/accounts.h"

#include <stdio.h>
#include <unistd.h>

#include "db/admin/operate.h"
#include "operations/names.h"

/* With room to see that it is too long. */
enum { TYPED_SIZE = TYPED_PASSWORD_SIZE + 1 };

struct new_password {
    char made[MADE_PASSWORD_SIZE]; /* "" if the admin chose it */
    char hash[PASSWORD_HASH_SIZE];
};

static bool read_password(struct db *db, char typed[TYPED_SIZE])
{
    size_t length = 0;
    for (int byte; length < TYPED_SIZE - 1 && (byte = getchar()) != EOF && byte != '\n';)
        typed[length++] = (char)byte;
    if (length && typed[length - 1] == '\r')
        length--;
    typed[length] = '\0';
    return strlen(typed) == length || db_refuse(db, "a password cannot hold a NUL byte");
}

static bool ask_password(struct db *db, char typed[TYPED_SIZE])
{
    if (!isatty(STDIN_FILENO))
        return read_password(db, typed);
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

/* A password that was made up is shown only once it is stored. */
static enum exit_status operate_and_tell(struct admin *admin, struct operation_call call,
                                         const struct new_password *password)
{
    enum exit_status status = admin_operate(admin, call);
    if (status == EXIT_DONE && *password->made)
        admin_say("Password: %s", password->made);
    return status;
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
    struct operation_call call = {.id = OPERATION_ADD_ACCOUNT, .account = &account};
    return operate_and_tell(admin, call, &password);
}

static enum exit_status reset(struct admin *admin)
{
    const char *name = admin->arguments[0];
    struct new_password password;
    /* So that nobody types a password twice for a name that was mistyped. */
    if (!db_account_find(admin->db, name, &(struct account){0}) ||
        !choose_password(admin, &password))
        return admin_refused(admin);
    struct operation_call call = {
        .id = OPERATION_RESET_PASSWORD, .argument = name, .value = password.hash};
    return operate_and_tell(admin, call, &password);
}

static enum exit_status promote(struct admin *admin)
{
    if (!role_for_account(admin->arguments[1], &(enum role){0}))
        return admin_misused(admin, ROLE_RULE);
    return admin_operate_plainly(admin);
}

static enum exit_status set_real_name(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    admin_join_words(admin, 1, words); /* if it is cut short, it is still too long a name */
    return admin_operate(admin, (struct operation_call){.id = OPERATION_SET_REAL_NAME,
                                                        .argument = admin->arguments[0],
                                                        .value = words});
}

const struct admin_command admin_account_list = {
    .name = "account list",
    .usage = "[--group GROUP]",
    .summary = "the accounts",
    .options = TAKES_FORMATS | TAKES(GROUP),
    .operation = OPERATION_LIST_ACCOUNTS,
    .run = admin_list_table,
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
    .operation = OPERATION_PROMOTE,
    .run = promote,
};

const struct admin_command admin_account_remove = {
    .name = "account remove",
    .usage = "NAME",
    .summary = "remove an account and its character",
    .least = 1,
    .most = 1,
    .operation = OPERATION_REMOVE_ACCOUNT,
    .run = admin_operate_plainly,
};

const struct admin_command admin_account_rename = {
    .name = "account rename",
    .usage = "OLD NEW",
    .summary = "change a login, keeping all that is theirs",
    .least = 2,
    .most = 2,
    .operation = OPERATION_RENAME_ACCOUNT,
    .run = admin_operate_plainly,
};

const struct admin_command admin_account_real_name = {
    .name = "account real-name",
    .usage = "NAME WORDS...",
    .summary = "say who is behind an account",
    .least = 2,
    .most = ANY_NUMBER,
    .run = set_real_name,
};

const struct admin_command admin_account_erase = {
    .name = "account erase",
    .usage = "NAME",
    .summary = "remove a person with all their data",
    .least = 1,
    .most = 1,
    .operation = OPERATION_ERASE_ACCOUNT,
    .run = admin_operate_plainly,
};
