/* Running the game as a whole. A server that is running does most of these itself. */
#include <stdlib.h>

#include "common/file.h"
#include "db/admin/operate.h"
#include "db/restart_outcome.h"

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

static enum exit_status restart(struct admin *admin)
{
    const char *path = admin->options[OPTION_DB];
    struct buffer fault = {0};
    enum exit_status status = EXIT_FAILED;
    int outcome = restart_outcome_open(path, &fault);
    if (outcome >= 0) {
        status = admin_operate_plainly(admin);
        if (status == EXIT_DONE && restart_outcome_wait(outcome, &fault))
            admin_say("Restarted.");
        restart_outcome_close(outcome, path);
    }
    if (fault.length)
        status = admin_fail("%s", buffer_text(&fault));
    buffer_free(&fault);
    return status;
}

const struct admin_command admin_restore = {
    .name = "restore",
    .usage = "SAVE [--with-world]",
    .summary = "go back to a save, keeping the present game",
    .least = 1,
    .most = 1,
    .options = TAKES(WITH_WORLD),
    .operation = OPERATION_RESTORE,
    .run = admin_operate_plainly,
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

const struct admin_command admin_pause = {
    .name = "pause",
    .usage = "",
    .summary = "stop play, across restarts too",
    .operation = OPERATION_PAUSE,
    .run = admin_operate_plainly,
};

const struct admin_command admin_resume = {
    .name = "resume",
    .usage = "",
    .summary = "end the pause",
    .operation = OPERATION_RESUME,
    .run = admin_operate_plainly,
};

const struct admin_command admin_speed = {
    .name = "speed",
    .usage = "NUMBER",
    .summary = "set how fast game time runs",
    .least = 1,
    .most = 1,
    .operation = OPERATION_SPEED,
    .run = admin_operate_plainly,
};

const struct admin_command admin_new_round = {
    .name = "newround",
    .usage = "",
    .summary = "start a new round, keeping the old one",
    .operation = OPERATION_NEW_ROUND,
    .run = admin_operate_plainly,
};

const struct admin_command admin_restart = {
    .name = "restart",
    .usage = "",
    .summary = "restart the server into the program on disk",
    .operation = OPERATION_RESTART,
    .run = restart,
};
