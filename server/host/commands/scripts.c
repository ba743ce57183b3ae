#include "games/adventure/modules/scripts/scripts.h"

#include <strings.h>

#include "db/moderation.h"
#include "host/commands/commands.h"

static bool may_have_scripts(const struct entity *player)
{
    return player->sim->home;
}

static void scripts(struct call *call)
{
    struct buffer text = {0};
    if (!adventure_plan(call->sim)->scripts) {
        buffer_add_text(&text,
                        "No script is running. \"review\" lists any that wait for approval.");
    } else if (!strcasecmp(call->arguments, "on")) {
        db_audit(call->session->host->db, call->player->name, "scripts", "on");
        buffer_format(&text, "Handlers switched on again: %zu. Each fault will be reported afresh.",
                      scripts_switch_on(call->sim));
    } else if (*call->arguments) {
        buffer_format(&text, "Like this: %s", call->command->syntax);
    } else {
        scripts_list(call->sim, &text);
    }
    event_tell(call->player, "%s", buffer_text(&text));
    buffer_free(&text);
}

const struct command scripts_command = {
    .name = "scripts",
    .syntax = "scripts [on]",
    .help = "List the world's scripts, and any handler that kept failing and was switched off. "
            "\"scripts on\" gives those another chance.",
    .group = "Admin",
    .applies = may_have_scripts,
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = scripts,
};
