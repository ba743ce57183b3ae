/* restore and reload: the commands that replace the live game. */
#include "host/commands/commands.h"
#include "host/errand.h"
#include "host/game.h"

static void conclude(struct errand *errand, const char *action, const char *announcement)
{
    if (errand->succeeded)
        audit(errand->session, action, buffer_text(&errand->argument));
    if (errand->succeeded ? !game_take_replacement(errand->host, announcement)
                          : !errand->report.length)
        errand_fail(errand);
    /* The new game is committed by now, whatever becomes of this turn. */
    turn_finish(errand->host);
}

static void restore_game(struct errand *errand)
{
    errand->succeeded = game_lock_for_copy(errand->host) &&
                        game_restore(errand->host, buffer_text(&errand->argument), &errand->report);
    conclude(errand, "restore", GAME_RESTORED);
}

static void reload_text(struct errand *errand)
{
    errand->succeeded =
        game_lock_for_copy(errand->host) && game_reread_text(errand->host, &errand->report);
    conclude(errand, "reload", "An admin has reloaded the world's text.");
}

static void replace_game(struct call *call)
{
    struct errand *errand = call->session->errand;
    if (errand) {
        event_tell(call->player, "%s%s",
                   errand->succeeded ? "" : "Nothing has changed: ", buffer_text(&errand->report));
        return;
    }
    errand = errand_begin(call->session);
    errand->prepare = call->command == &restore_command ? restore_game : reload_text;
    buffer_add_text(&errand->argument, call->arguments);
}

const struct command restore_command = {
    .name = "restore",
    .syntax = "restore SAVE",
    .help = "Take everyone back to a save. The game that it replaces is kept as a save first.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .needs_arguments = true,
    .in_full = true,
    .run = replace_game,
};

const struct command reload_command = {
    .name = "reload",
    .syntax = "reload",
    .help = "Read the world's files again, for new words and numbers. The layout must be the same.",
    .group = "Admin",
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = replace_game,
};
