/* screenreader, colour and paging: a player's own word over what their client says. */
#include "host/commands/commands.h"
#include "host/input.h"

static bool choose(struct session *session, enum preference *choice, const char *name,
                   const char *word)
{
    bool on = !*word || !strcasecmp(word, "on");
    if (!on && strcasecmp(word, "off") != 0) {
        viewer_print(&session->viewer, TONE_PLAIN, "Like this: %s on, or %s off", name, name);
        return false;
    }
    *choice = on ? CHOSE_ON : CHOSE_OFF;
    session_apply_terminal(session);
    viewer_print(&session->viewer, TONE_PLAIN, "%s is %s.",
                 choice == &session->colour ? "Colour" : "Screen reader mode", on ? "on" : "off");
    return true;
}

bool display_choose_screen_reader(struct session *session, const char *word)
{
    return choose(session, &session->screen_reader, screen_reader_command.name, word);
}

/* It is declared as only reading, so that it works in a pause, though it may then not be saved. */
static void screen_reader(struct call *call)
{
    struct session *session = call->session;
    struct host *host = session->host;
    struct account account;
    if (session_awaits_checkpoint(session))
        return;
    if (!display_choose_screen_reader(session, call->arguments))
        return;
    input_describe_session(session);
    if (turn_lock(host) && db_account_find(host->db, session->name, &account)) {
        account.screen_reader = session->screen_reader == CHOSE_ON;
        db_account_update(host->db, &account);
    }
}

static void colour(struct call *call)
{
    choose(call->session, &call->session->colour, colour_command.name, call->arguments);
}

static void paging(struct call *call)
{
    struct session *session = call->session;
    bool on = !strcasecmp(call->arguments, "on");
    if (!on && strcasecmp(call->arguments, "off") != 0) {
        call_fail(call, "Like this: paging on, or paging off");
        return;
    }
    session->choices.paging_off = !on;
    db_paging_set(session->host->db, session->account, on);
    event_tell(call->player, "Paging is %s.", on ? "on" : "off");
}

const struct command paging_command = {
    .name = "paging",
    .syntax = "paging on|off",
    .help =
        "Have long replies shown a screen at a time, in plain telnet. Your account remembers it.",
    .group = "Other",
    .applies = command_has_company,
    .outside_game = true,
    .in_full = true,
    .run = paging,
};

const struct command screen_reader_command = {
    .name = "screenreader",
    .syntax = "screenreader on|off",
    .help =
        "Get words instead of drawings and columns. It works before login too, and your account "
        "remembers it.",
    .group = "Other",
    .reads_only = true,
    .run = screen_reader,
};

const struct command colour_command = {
    .name = "colour",
    .aliases = "color",
    .syntax = "colour on|off",
    .help = "Turn colour on or off until you disconnect.",
    .group = "Other",
    .reads_only = true,
    .run = colour,
};
