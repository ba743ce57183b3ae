/* account import */
#include <stdio.h>
#include <stdlib.h>

#include "common/file.h"
#include "common/memory.h"
#include "db/admin/operate.h"
#include "db/admin/print.h"
#include "db/admin/roster.h"

enum { LARGEST_ROSTER_MEGABYTES = 8 };

static bool read_file(struct db *db, const char *path, struct buffer *content)
{
    const size_t most = (size_t)LARGEST_ROSTER_MEGABYTES << 20;
    int error = file_read(path, most, content);
    if (error)
        return db_refuse(db, "%s: %s", path, strerror(error));
    return content->length <= most ||
           db_refuse(db, "%s is larger than %d MiB", path, LARGEST_ROSTER_MEGABYTES);
}

/* Before the write lock is taken, because it is slow. */
static bool hash_passwords(struct db *db, struct roster *roster)
{
    for (struct pupil *pupil = roster->pupils; pupil < roster->pupils + roster->count; pupil++) {
        pupil->password_made = !*pupil->password;
        if (pupil->password_made)
            password_make(pupil->password);
        if (!db_account_find(db, pupil->account.name, &(struct account){0}) &&
            !password_hash(pupil->password, pupil->account.password_hash))
            return db_refuse(db, "there is not enough memory to hash the passwords");
    }
    return true;
}

/* `accounts` are the roster's, and those that were added have an id. */
static void print_results(struct admin *admin, const struct roster *roster,
                          struct account *accounts)
{
    struct table table = {json_pack("[ssss]", "name", "role", "password", "result"), json_array()};
    for (size_t i = 0; i < roster->count; i++) {
        const struct pupil *pupil = &roster->pupils[i];
        struct account *account = &accounts[i];
        bool added = account->id;
        if (!added)
            db_account_find(admin->db, pupil->account.name, account);
        json_array_append_new(table.rows,
                              json_pack("{ss ss ss? ss}", "name", account->name, "role",
                                        role_name(account->role), "password",
                                        added && pupil->password_made ? pupil->password : NULL,
                                        "result", added ? "added" : "already there"));
    }
    print_table(admin, &table);
    table_free(&table);
}

static enum exit_status import_roster(struct admin *admin, struct roster *roster)
{
    if (!hash_passwords(admin->db, roster))
        return admin_refused(admin);
    struct account *accounts = memory_new(roster->count, sizeof *accounts);
    for (size_t i = 0; i < roster->count; i++)
        accounts[i] = roster->pupils[i].account;
    enum exit_status status =
        admin_operate(admin, (struct operation_call){.id = OPERATION_IMPORT_ACCOUNTS,
                                                     .argument = admin->arguments[0],
                                                     .accounts = accounts,
                                                     .account_count = roster->count});
    if (status == EXIT_DONE)
        print_results(admin, roster, accounts);
    free(accounts);
    return status;
}

static enum exit_status print_faults(const char *path, char *faults)
{
    for (char *fault; (fault = strsep(&faults, "\n")) && *fault;)
        admin_fail("%s:%s", path, fault);
    return admin_fail("no account was added");
}

static enum exit_status import_accounts(struct admin *admin)
{
    const char *path = admin->arguments[0];
    struct buffer content = {0};
    struct buffer faults = {0};
    struct roster roster = {0};
    enum exit_status status;
    if (!read_file(admin->db, path, &content))
        status = admin_refused(admin);
    else if (!roster_read(buffer_text(&content), content.length, &roster, &faults))
        status = print_faults(path, buffer_text(&faults));
    else
        status = import_roster(admin, &roster);
    free(roster.pupils);
    buffer_free(&faults);
    buffer_free(&content);
    return status;
}

const struct admin_command admin_account_import = {
    .name = "account import",
    .usage = "ROSTER.csv",
    .summary = "make a class's accounts",
    .least = 1,
    .most = 1,
    .options = TAKES_FORMATS,
    .run = import_accounts,
};
