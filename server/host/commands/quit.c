#include "games/players.h"
#include "host/commands/commands.h"

/* Declared as only reading, so that nobody is kept in a paused game. */
static void quit(struct call *call)
{
    struct session *session = call->session;
    struct host *host = session->host;
    bool guest = session->role == ROLE_GUEST;
    session_end(session, guest ? "Goodbye." : "Goodbye. You will be where you left off.");
    if (!host->turn.locked)
        return;
    struct entity *player = sim_player(host->sim, session->name);
    struct account account;
    if (guest && player) {
        player_remove(player);
    } else if (db_account_find(host->db, session->name, &account)) {
        account.token_hash[0] = '\0';
        db_account_update(host->db, &account);
    }
}

const struct command quit_command = {
    .name = "quit",
    .aliases = "logout",
    .syntax = "quit",
    .help = "Leave for now. Players with an account come back to where they were; guests vanish.",
    .group = "Other",
    .reads_only = true,
    .in_full = true,
    .run = quit,
};
