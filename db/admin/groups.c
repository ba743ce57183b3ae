/* group list, add, remove, rename, delete */
#include "db/admin/operate.h"

static enum exit_status operate_on_each(struct admin *admin)
{
    enum exit_status status = EXIT_DONE;
    for (char **name = admin->arguments + 1; *name; name++) {
        struct operation_call call = {
            .id = admin->command->operation, .argument = *name, .value = admin->arguments[0]};
        if (admin_operate(admin, call) != EXIT_DONE)
            status = EXIT_FAILED;
    }
    return status;
}

const struct admin_command admin_group_list = {
    .name = "group list",
    .usage = "",
    .summary = "the groups",
    .options = TAKES_FORMATS,
    .operation = OPERATION_LIST_GROUPS,
    .run = admin_list_table,
};

const struct admin_command admin_group_add = {
    .name = "group add",
    .usage = "GROUP NAME...",
    .summary = "put accounts in a group",
    .least = 2,
    .most = ANY_NUMBER,
    .operation = OPERATION_ADD_TO_GROUP,
    .run = operate_on_each,
};

const struct admin_command admin_group_remove = {
    .name = "group remove",
    .usage = "GROUP NAME...",
    .summary = "take them out of it",
    .least = 2,
    .most = ANY_NUMBER,
    .operation = OPERATION_REMOVE_FROM_GROUP,
    .run = operate_on_each,
};

const struct admin_command admin_group_rename = {
    .name = "group rename",
    .usage = "OLD NEW",
    .summary = "rename a group",
    .least = 2,
    .most = 2,
    .operation = OPERATION_RENAME_GROUP,
    .run = admin_operate_plainly,
};

const struct admin_command admin_group_delete = {
    .name = "group delete",
    .usage = "GROUP",
    .summary = "delete a group, keeping its accounts",
    .least = 1,
    .most = 1,
    .operation = OPERATION_DELETE_GROUP,
    .run = admin_operate_plainly,
};
