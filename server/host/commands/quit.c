#include "host/commands/commands.h"
#include "host/login.h"
#include "host/presence.h"

/* Declared as only reading, so that nobody is kept in a paused game. */
static void quit(struct call *call)
{
    struct session *session = call->session;
    if (session_awaits_checkpoint(session))
        return;
    bool guest = session->role == ROLE_GUEST;
    login_report_logout(session);
    session_end(session, guest ? "Goodbye." : "Goodbye. You will be where you left off.");
    presence_quit(session->host, session->name);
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
