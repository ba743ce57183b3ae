/* restore and announce: a running server does these itself, since its players must be told. */
#include "db/admin/operate.h"

static enum exit_status restore(struct admin *admin)
{
    return admin_operate(
        admin, (struct operation_call){.id = OPERATION_RESTORE, .argument = admin->arguments[0]});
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
    .usage = "SAVE",
    .summary = "go back to a save, keeping the present game",
    .least = 1,
    .most = 1,
    .run = restore,
};

const struct admin_command admin_announce = {
    .name = "announce",
    .usage = "WORDS...",
    .summary = "tell everyone who is playing",
    .least = 1,
    .most = ANY_NUMBER,
    .run = announce,
};
