#include "commands/scripted.h"

#include "commands/adventure/commands.h"
#include "games/adventure/modules/scripts/scripts.h"
#include "games/typing.h"

static const struct scriptbook *scripts_around(const struct entity *player)
{
    return in_adventure(player) ? adventure_plan(player->sim)->scripts : NULL;
}

const struct handler *scripted_handler(const struct entity *player, const char *line)
{
    return scripts_around(player) ? scripts_find_command(player, line, strcspn(line, " ")) : NULL;
}

/* A rule that had the line first may have moved the player, so it is looked up afresh. */
static void run(struct call *call)
{
    const struct handler *handler = scripted_handler(call->player, call->arguments);
    if (!handler || !scripts_run_command(handler, call->player, word_after(call->arguments)))
        call->failed = true;
}

const struct command scripted_command = {.name = "", .run = run};

bool scripted_watch(const struct call *call)
{
    /* A bare "look" is no action. */
    return scripts_around(call->player) && (call->command != &look_command || *call->arguments) &&
           scripts_watch_verb(call->player, call->command->name);
}

void scripted_hear(const struct call *call)
{
    if (scripts_around(call->player))
        scripts_hear(call->player, call->arguments);
}

void scripted_list(struct buffer *out, const struct entity *player)
{
    if (!scripts_around(player))
        return;
    const char *last = NULL;
    struct handler_range range = scriptbook_handlers(scripts_around(player), HANDLER_COMMAND, NULL);
    for (; range.first < range.end; range.first++) {
        const struct handler *handler = *range.first;
        if ((last && !strcmp(last, handler->name)) || !scripts_command_applies(handler, player))
            continue;
        buffer_format(out, "%s%s", last ? ", " : "This world: ", handler->name);
        last = handler->name;
    }
    if (last)
        buffer_add_char(out, '\n');
}

bool scripted_help(struct buffer *out, const struct entity *player, const char *name)
{
    const struct handler *handler = line_is_reserved(name) ? NULL : scripted_handler(player, name);
    if (handler)
        buffer_format(out, "%s\n%s\n", handler->syntax ? handler->syntax : handler->name,
                      handler->help ? handler->help : "One of this world's own commands.");
    return handler;
}
