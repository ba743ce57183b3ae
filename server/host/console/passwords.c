/* The operations that need passwords hashed first. A request hashes only a few, and the page asks
 * again until all are done. So it can show progress, no proxy tires of waiting, and nothing is
 * changed for a page that has been closed and would never show the passwords. */
#include <stdio.h>

#include "common/memory.h"
#include "host/console/internal.h"
#include "operations/names.h"

enum { HASHES_PER_REQUEST = 16 };

static void keep_draft(struct console_request *request)
{
    struct draft *kept = &request->session->draft;
    roster_free(&kept->roster);
    *kept = request->draft;
    request->draft = (struct draft){0};
}

/* If it is not there, the request has been refused. */
static bool take_draft(struct console_request *request)
{
    struct draft *kept = &request->session->draft;
    json_int_t number = json_integer_value(json_object_get(request->fields, "draft"));
    if (!number || kept->number != number || kept->operation != request->call.id) {
        console_refuse(request, WEB_REFUSED, "that list is no longer at hand: start again");
        return false;
    }
    request->draft = *kept;
    *kept = (struct draft){0};
    return true;
}

static void begin_draft(struct console_request *request)
{
    request->draft.number = ++request->host->console->drafts_made;
    request->draft.operation = request->call.id;
}

static void hash_some(struct console_request *request)
{
    struct draft *draft = &request->draft;
    request->succeeded = true;
    for (int count = 0; count < HASHES_PER_REQUEST && draft->hashed < draft->roster.count;) {
        struct pupil *pupil = &draft->roster.pupils[draft->hashed++];
        if (draft->operation == OPERATION_IMPORT_ACCOUNTS && pupil->account.id)
            continue;
        request->succeeded &= pupil_hash_password(pupil);
        count++;
    }
}

static void finish_batch(struct console_request *request)
{
    struct draft *draft = &request->draft;
    if (!request->succeeded) {
        console_refuse(request, WEB_UNAVAILABLE, NO_MEMORY_TO_HASH);
    } else if (draft->hashed < draft->roster.count) {
        json_t *progress =
            json_pack("{sI sI sI}", "draft", (json_int_t)draft->number, "done",
                      (json_int_t)draft->hashed, "total", (json_int_t)draft->roster.count);
        keep_draft(request);
        console_answer(request, progress);
    } else {
        request->call.roster = &draft->roster;
        console_run(request);
    }
}

static void add_preview_row(json_t *rows, const struct pupil *pupil)
{
    json_array_append_new(
        rows, json_pack("{so so so ss sb}", "real_name", table_text(pupil->real_name), "name",
                        table_text(pupil->account.name), "group", table_text(pupil->group), "role",
                        role_name(pupil->account.role), "is_new", !pupil->account.id));
}

static void read_roster(struct console_request *request)
{
    struct roster *roster = &request->draft.roster;
    struct operation_call *call = &request->call;
    const char *encoding = console_field(request, "encoding");
    const char *group = console_field(request, "group");
    if (!roster_read(buffer_text(&request->bytes), request->bytes.length,
                     *encoding ? encoding : NULL, roster, &call->reply))
        return;
    struct db *db = db_open(request->database, DB_READ, &call->reply);
    request->succeeded = db && roster_place(db, roster, *group ? group : NULL);
    if (db && !request->succeeded)
        buffer_add_text(&call->reply, db_fault(db));
    db_close(db);
    call->table.rows = json_array();
    for (size_t i = 0; i < roster->count; i++)
        add_preview_row(call->table.rows, &roster->pupils[i]);
}

static void show_preview(struct console_request *request)
{
    if (request->succeeded) {
        begin_draft(request);
        request->extra = json_pack("{sI}", "draft", (json_int_t)request->draft.number);
        keep_draft(request);
    }
    console_report(request);
}

void console_preview_roster(struct console_request *request)
{
    if (!console_begin_call(request, OPERATION_IMPORT_ACCOUNTS) || !console_take_upload(request))
        return;
    request->database = memory_copy_text(db_path(request->host->db));
    console_work(request, WORKER_LISTS, read_roster, show_preview);
}

void console_import_roster(struct console_request *request)
{
    if (!console_begin_call(request, OPERATION_IMPORT_ACCOUNTS) || !take_draft(request))
        return;
    request->call.argument = "a roster in the console";
    console_hash(request, hash_some, finish_batch);
}

void console_reset_group(struct console_request *request)
{
    struct db *db = request->host->db;
    if (json_object_get(request->fields, "draft")) {
        if (!take_draft(request))
            return;
    } else if (roster_of_group(db, request->call.argument, &request->draft.roster)) {
        begin_draft(request);
    } else {
        console_refuse(request, WEB_REFUSED, "%s", db_fault(db));
        return;
    }
    console_hash(request, hash_some, finish_batch);
}

static void use_password(struct console_request *request)
{
    struct pupil *pupil = request->draft.roster.pupils;
    if (!request->succeeded) {
        console_refuse(request, WEB_UNAVAILABLE, NO_MEMORY_TO_HASH);
        return;
    }
    request->call.account = &pupil->account;
    request->call.value = pupil->account.password_hash;
    if (pupil->password_made)
        request->extra = json_pack("{ss}", "password", pupil->password);
    console_run(request);
}

/* For one account, new or old. With no password given, one is made up. */
void console_set_password(struct console_request *request)
{
    const struct operation_call *call = &request->call;
    struct pupil *pupil = roster_add(&request->draft.roster);
    const char *password = console_field(request, "password");
    bool is_new = call->id == OPERATION_ADD_ACCOUNT;
    if (*password && password_fault(password)) {
        console_refuse(request, WEB_REFUSED, "%s", password_fault(password));
    } else if (is_new && account_name_fault(call->argument)) {
        console_refuse(request, WEB_REFUSED, "\"%s\" %s", call->argument,
                       account_name_fault(call->argument));
    } else if (is_new && *call->value && !role_for_account(call->value, &pupil->account.role)) {
        console_refuse(request, WEB_REFUSED, ROLE_RULE);
    } else {
        snprintf(pupil->account.name, sizeof pupil->account.name, "%s", call->argument);
        snprintf(pupil->password, sizeof pupil->password, "%s", password);
        console_hash(request, hash_some, use_password);
    }
}
