/* list, show, diff, save, rename, delete */
#include "db/saves.h"

#include <stdio.h>

#include "db/admin/operate.h"
#include "db/admin/print.h"
#include "db/files.h"

/* Prints a part of the save, or adds it to `whole`. */
static bool show_part(struct admin *admin, const char *title, enum report report, json_t *whole)
{
    struct table table;
    bool read = db_report(admin->db, report, admin->arguments[0], &table);
    bool is_of_rules = report == REPORT_FLAGS || report == REPORT_QUESTS;
    if (admin->options[OPTION_JSON]) {
        json_object_set(whole, title, table.rows);
    } else if (read && (json_array_size(table.rows) || !is_of_rules)) {
        printf("\n%s: %zu\n", title, json_array_size(table.rows));
        if (json_array_size(table.rows))
            print_columns(&table);
    }
    table_free(&table);
    return read;
}

static enum exit_status show(struct admin *admin)
{
    struct save save;
    if (!db_begin_reading(admin->db) || !db_save_find(admin->db, admin->arguments[0], &save))
        return admin_refused(admin);
    json_t *whole = json_pack("{so so so so sI}", "name", table_text(save.name), "world",
                              table_text(save.world), "saved_at", table_time(save.saved_at),
                              "owner", *save.owner ? table_text(save.owner) : json_null(), "tick",
                              (json_int_t)save.clock.tick);
    if (!admin->options[OPTION_JSON])
        admin_say("%s: %s, saved %s UTC%s%s", save.name, save.world, row_text(whole, "saved_at"),
                  *save.owner ? " by " : "", save.owner);
    bool read = show_part(admin, "players", REPORT_PLAYERS, whole) &&
                show_part(admin, "characters", REPORT_CHARACTERS, whole) &&
                show_part(admin, "things", REPORT_THINGS, whole) &&
                show_part(admin, "flags", REPORT_FLAGS, whole) &&
                show_part(admin, "quests", REPORT_QUESTS, whole);
    if (read && admin->options[OPTION_JSON])
        print_json(whole);
    json_decref(whole);
    return read ? EXIT_DONE : admin_refused(admin);
}

static enum exit_status diff(struct admin *admin)
{
    struct operation_call call = {
        .id = OPERATION_DIFF, .argument = admin->arguments[0], .value = admin->arguments[1]};
    enum exit_status status = admin_run(admin, &call);
    bool is_for_a_program = admin->options[OPTION_JSON] || admin->options[OPTION_CSV];
    if (status == EXIT_DONE && (json_array_size(call.table.rows) || is_for_a_program))
        print_table(admin, &call.table);
    else if (status == EXIT_DONE)
        admin_say("No differences.");
    operation_call_free(&call);
    return status;
}

static enum exit_status delete_save(struct admin *admin)
{
    file_spend_reserve(db_path(admin->db));
    return admin_operate_plainly(admin);
}

const struct admin_command admin_list = {
    .name = "list",
    .usage = "",
    .summary = "the saves",
    .options = TAKES_FORMATS,
    .operation = OPERATION_LIST_SAVES,
    .run = admin_list_table,
};

const struct admin_command admin_show = {
    .name = "show",
    .usage = "SAVE",
    .summary = "who and what is where",
    .least = 1,
    .most = 1,
    .options = TAKES(JSON),
    .run = show,
};

const struct admin_command admin_save = {
    .name = "save",
    .usage = "NAME",
    .summary = "save the game in progress",
    .least = 1,
    .most = 1,
    .options = TAKES(FORCE),
    .operation = OPERATION_SAVE,
    .run = admin_operate_plainly,
};

const struct admin_command admin_rename = {
    .name = "rename",
    .usage = "OLD NEW",
    .summary = "rename a save",
    .least = 2,
    .most = 2,
    .operation = OPERATION_RENAME_SAVE,
    .run = admin_operate_plainly,
};

const struct admin_command admin_delete = {
    .name = "delete",
    .usage = "SAVE",
    .summary = "delete a save",
    .least = 1,
    .most = 1,
    .operation = OPERATION_DELETE_SAVE,
    .run = delete_save,
};

const struct admin_command admin_diff = {
    .name = "diff",
    .usage = "SAVE SAVE [--all]",
    .summary = "who moved, and what changed hands",
    .least = 2,
    .most = 2,
    .options = TAKES_FORMATS | TAKES(ALL),
    .run = diff,
};
