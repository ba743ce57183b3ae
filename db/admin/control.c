/* restore, reload and announce: a running server does these itself, since its players must be told.
 */
#include <stdlib.h>

#include "common/file.h"
#include "db/admin/operate.h"

static enum exit_status restore(struct admin *admin)
{
    return admin_operate(
        admin, (struct operation_call){.id = OPERATION_RESTORE, .argument = admin->arguments[0]});
}

static enum exit_status reload(struct admin *admin)
{
    /* The server has a working directory of its own. */
    char *path = admin->arguments[0] ? file_absolute_path(admin->arguments[0]) : NULL;
    enum exit_status status =
        admin_operate(admin, (struct operation_call){.id = OPERATION_RELOAD, .argument = path});
    free(path);
    return status;
}

static enum exit_status announce(struct admin *admin)
{
    char words[DB_TEXT_SIZE];
    if (!admin_join_words(admin, 0, words) || !*words)
        return admin_misused(admin, "an announcement is 1 to 1000 bytes");
    if (!db_is_served(admin->db))
        return admin_say("No server is running, so there is nobody to tell.");
    return admin_operate(admin,
                         (struct operation_call){.id = OPERATION_ANNOUNCE, .argument = words});
}

const struct admin_command admin_restore = {
    .name = "restore",
    .usage = "SAVE [--with-world]",
    .summary = "go back to a save, keeping the present game",
    .least = 1,
    .most = 1,
    .options = TAKES(WITH_WORLD),
    .run = restore,
};

const struct admin_command admin_reload = {
    .name = "reload",
    .usage = "[WORLD] [--dry-run]",
    .summary = "carry the game over to its edited files",
    .most = 1,
    .options = TAKES(DRY_RUN) | TAKES(FORCE) | TAKES(PREFER_FILES) | TAKES(ONLY_FILES),
    .run = reload,
};

const struct admin_command admin_announce = {
    .name = "announce",
    .usage = "WORDS...",
    .summary = "tell everyone who is playing",
    .least = 1,
    .most = ANY_NUMBER,
    .run = announce,
};
