/* account import and group reset, which make up passwords for many at once. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/file.h"
#include "db/admin/operate.h"
#include "db/admin/print.h"
#include "operations/csv.h"
#include "operations/roster/roster.h"
#include "operations/table_format.h"

#define SHEET_COLUMNS "real_name group name password made_at"
#define SHEET_HEADINGS "real_name,group,name,password,made_at"

static bool is_sheet_or_empty(int file)
{
    char start[sizeof CSV_BYTE_ORDER_MARK SHEET_HEADINGS] = "";
    return pread(file, start, sizeof start - 1, 0) <= 0 || strstr(start, SHEET_HEADINGS);
}

/* Returns -1, and says why, if the passwords cannot go there. */
static int open_sheet(const char *path)
{
    int sheet = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    struct stat status;
    if (sheet < 0) {
        admin_fail("%s: %s", path, strerror(errno));
    } else if (!is_sheet_or_empty(sheet)) {
        admin_fail("%s does not start with the headings " SHEET_HEADINGS
                   ", so nothing was done. Give --sheet a new file",
                   path);
        close(sheet);
        sheet = -1;
    } else if (!fstat(sheet, &status) && S_ISREG(status.st_mode)) {
        fchmod(sheet, 0600); /* a memory stick has no modes, and is no worse for the failure */
    }
    return sheet;
}

/* A sheet is only ever added to, since its passwords are stored nowhere else. */
static bool add_to_sheet(int sheet, const struct table *results)
{
    int64_t now = time(NULL);
    struct table added = {json_array(), json_array()};
    table_choose_columns(&added, SHEET_COLUMNS);
    for (size_t i = 0; i < json_array_size(results->rows); i++) {
        json_t *row = json_copy(json_array_get(results->rows, i));
        json_object_set_new(row, "made_at", table_time(now));
        if (json_is_string(json_object_get(row, "password")))
            json_array_append(added.rows, row);
        json_decref(row);
    }
    struct buffer text = {0};
    off_t size = lseek(sheet, 0, SEEK_END);
    char last = '\n';
    if (size <= 0)
        buffer_add_text(&text, CSV_BYTE_ORDER_MARK SHEET_HEADINGS "\r\n");
    else if (pread(sheet, &last, 1, size - 1) == 1 && last != '\n')
        buffer_add_text(&text, "\r\n");
    table_add_csv(&text, &added, false);
    bool written = dprintf(sheet, "%s", buffer_text(&text)) >= 0 && !fsync(sheet);
    buffer_free(&text);
    table_free(&added);
    return written;
}

/* The sheet is opened first, so that no password is made that has nowhere to go. */
static enum exit_status make_passwords(struct admin *admin, struct roster *roster)
{
    const char *path = admin->options[OPTION_SHEET];
    int sheet = path ? open_sheet(path) : -1;
    if (path && sheet < 0)
        return EXIT_FAILED;
    struct operation_call call = {
        .id = admin->command->operation, .argument = admin->arguments[0], .roster = roster};
    enum exit_status status = admin_run(admin, &call);
    if (status == EXIT_DONE) {
        if (path && !add_to_sheet(sheet, &call.table))
            status =
                admin_fail("%s: %s. The passwords are only in this output", path, strerror(errno));
        print_table(admin, &call.table);
    }
    operation_call_free(&call);
    if (sheet >= 0)
        close(sheet);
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
    int error = file_read(path, (size_t)LARGEST_ROSTER_MEGABYTES << 20, &content);
    if (error)
        status = admin_fail("%s: %s", path, strerror(error));
    else if (!roster_read(buffer_text(&content), content.length, admin->options[OPTION_ENCODING],
                          &roster, &faults))
        status = print_faults(path, buffer_text(&faults));
    else if (!roster_prepare(admin->db, &roster, admin->options[OPTION_GROUP]))
        status = admin_refused(admin);
    else
        status = make_passwords(admin, &roster);
    roster_free(&roster);
    buffer_free(&faults);
    buffer_free(&content);
    return status;
}

static enum exit_status reset_group(struct admin *admin)
{
    struct roster roster = {0};
    enum exit_status status;
    if (!roster_of_group(admin->db, admin->arguments[0], &roster))
        status = admin_refused(admin);
    else if (!roster_hash_passwords(&roster))
        status = admin_fail(NO_MEMORY_TO_HASH);
    else
        status = make_passwords(admin, &roster);
    roster_free(&roster);
    return status;
}

const struct admin_command admin_account_import = {
    .name = "account import",
    .usage = "ROSTER.csv [--group G]",
    .summary = "make a class's accounts",
    .least = 1,
    .most = 1,
    .options = TAKES_FORMATS | TAKES(GROUP) | TAKES(ENCODING) | TAKES(SHEET),
    .operation = OPERATION_IMPORT_ACCOUNTS,
    .run = import_accounts,
};

const struct admin_command admin_group_reset = {
    .name = "group reset",
    .usage = "GROUP [--sheet FILE]",
    .summary = "make up new passwords for all but staff",
    .least = 1,
    .most = 1,
    .options = TAKES_FORMATS | TAKES(SHEET),
    .operation = OPERATION_RESET_GROUP,
    .run = reset_group,
};
