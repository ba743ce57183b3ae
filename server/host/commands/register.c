#include "host/commands/commands.h"
#include "host/login.h"

static void register_guest(struct call *call)
{
    struct session *session = call->session;
    if (session->role != ROLE_GUEST)
        event_tell(call->player, "You have an account already.");
    else if (session->in_key_mode && !strchr(call->arguments, ' '))
        event_tell(call->player, "Leave the board first.");
    else
        login_take_sign_up(session, call->arguments);
}

const struct command register_command = {
    .name = "register",
    .synonyms = "create",
    .syntax = "register NAME [PASSWORD] [CODE]",
    .help = "As a guest, make an account and keep everything that you have. With just a name, it "
            "asks for the rest with your typing hidden. CODE is the host's join code, if there is "
            "one.",
    .group = "Other",
    .free_text = true,
    .needs_arguments = true,
    .reads_only = true,
    .in_full = true,
    .yields = true,
    .run = register_guest,
};
