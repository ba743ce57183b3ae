/* export, export-world, import, backup, backups */
#include <stdlib.h>

#include "common/text.h"
#include "db/admin/operate.h"
#include "db/rotation.h"

static enum exit_status import_save(struct admin *admin)
{
    return admin_operate(admin, (struct operation_call){.id = OPERATION_IMPORT,
                                                        .argument = admin->arguments[1],
                                                        .value = admin->arguments[0]});
}

static enum exit_status backup(struct admin *admin)
{
    const char *keep = admin->options[OPTION_KEEP];
    if (keep && !text_to_number(keep, 1, INT32_MAX, &(int64_t){0}))
        return admin_misused(admin, "--keep takes a number from 1");
    return admin_operate(admin, (struct operation_call){.id = OPERATION_BACKUP,
                                                        .argument = admin->arguments[0],
                                                        .value = keep});
}

static enum exit_status list_backups(struct admin *admin)
{
    char *usual = db_usual_backup_directory(admin->db);
    const char *directory = admin->arguments[0] ? admin->arguments[0] : usual;
    enum exit_status status = admin_operate(
        admin, (struct operation_call){.id = OPERATION_LIST_BACKUPS, .argument = directory});
    free(usual);
    return status;
}

const struct admin_command admin_export = {
    .name = "export",
    .usage = "SAVE FILE",
    .summary = "write a save and its world, with no accounts",
    .least = 2,
    .most = 2,
    .options = TAKES(FORCE),
    .operation = OPERATION_EXPORT,
    .run = admin_operate_plainly,
};

const struct admin_command admin_export_world = {
    .name = "export-world",
    .usage = "FOLDER",
    .summary = "write the live world as files, with all that was built",
    .least = 1,
    .most = 1,
    .options = TAKES(FORCE),
    .operation = OPERATION_EXPORT_WORLD,
    .run = admin_operate_plainly,
};

const struct admin_command admin_import = {
    .name = "import",
    .usage = "FILE NAME",
    .summary = "check an export, and add it as a save",
    .least = 2,
    .most = 2,
    .options = TAKES(FORCE),
    .run = import_save,
};

const struct admin_command admin_backup = {
    .name = "backup",
    .usage = "FILE | DIRECTORY --keep N",
    .summary = "copy the whole database",
    .least = 1,
    .most = 1,
    .options = TAKES(FORCE) | TAKES(KEEP),
    .run = backup,
};

const struct admin_command admin_backups = {
    .name = "backups",
    .usage = "[DIRECTORY]",
    .summary = "this database's dated copies",
    .most = 1,
    .options = TAKES_FORMATS,
    .run = list_backups,
};
