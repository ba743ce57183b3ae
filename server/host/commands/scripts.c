#include "games/adventure/modules/scripts/scripts.h"

#include <strings.h>

#include "db/moderation.h"
#include "host/commands/commands.h"

static bool has_scripts(const struct entity *player)
{
    return player->sim->home && adventure_plan(player->sim)->scripts;
}

static void scripts(struct call *call)
{
    struct buffer text = {0};
    if (!strcasecmp(call->arguments, "on")) {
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
    .applies = has_scripts,
    .role = ROLE_ADMIN,
    .in_full = true,
    .run = scripts,
};
