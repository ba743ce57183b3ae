/* init: the commands that put a database in place, and so open it themselves. */
#include <sys/stat.h>

#include "db/admin/admin.h"

static enum exit_status init(struct admin *admin)
{
    const char *path = admin->options[OPTION_DB];
    struct stat status;
    bool existed = !stat(path, &status) && status.st_size;
    if (!admin_open(admin, DB_CREATE))
        return EXIT_FAILED;
    if (existed)
        return admin_say("%s is a Rookery database already, and keeps all that it holds.", path);
    return admin_say("Made the empty database %s.", db_path(admin->db));
}

const struct admin_command admin_init = {
    .name = "init",
    .usage = "",
    .summary = "make an empty database",
    .opens_database = true,
    .run = init,
};
