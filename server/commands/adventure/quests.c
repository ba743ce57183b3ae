/* Quests, hints and letting time pass. */
#include "games/adventure/modules/rules/quests.h"

#include "commands/adventure/commands.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/modules/rules/rules.h"
#include "sim/wording.h"

static void quests(struct call *call)
{
    quests_show(call->player);
}

static bool sells_hints(const struct kind *kind)
{
    const char *service = kind_hooks(kind)->service;
    return service && word_is_among("hint", service);
}

/* One who is here, or failing that one who is somewhere; or NULL. */
static const struct kind *find_hint_seller(const struct entity *player, bool *is_here)
{
    const struct world *world = player->sim->world;
    *is_here = true;
    EACH_ENTITY (object, objects_beside(player))
        if (sells_hints(object->kind))
            return object->kind;
    *is_here = false;
    for (size_t i = 0; i < world->kind_count; i++)
        if (sells_hints(world->kinds[i]) && plan_count(world->stages[0], world->kinds[i]))
            return world->kinds[i];
    return NULL;
}

static void hint(struct call *call)
{
    EACH_MODULE (module, call->sim, hint)
        if (!*call->arguments && module->hint(call->player))
            return;
    const struct rulebook *rulebook = adventure_plan(call->sim)->rulebook;
    bool has_quests = rulebook && rulebook->quest_count;
    bool is_here = false;
    const struct kind *seller = find_hint_seller(call->player, &is_here);
    if (has_quests || !seller)
        quests_hint(call->player, call->arguments, &call->context->hints_seen);
    if (!seller || (has_quests && !is_here))
        return;
    struct buffer name = {0};
    wording_kind(&name, seller, is_here ? DEFINITE : INDEFINITE);
    if (is_here)
        event_tell(call->player, "You could get one from %s: 'buy hint'.", buffer_text(&name));
    else
        event_tell(call->player,
                   "Hint: try the exits that your 'map' shows you have not, and 'talk' to whoever "
                   "you meet. If you find %s, you can 'buy hint'.",
                   buffer_text(&name));
    buffer_free(&name);
}

static void pass_time(struct call *call)
{
    perform(call, (struct action){.verb = &verb_wait});
}

const struct command quests_command = {
    .name = "quests",
    .synonyms = "quest journal",
    .syntax = "quests",
    .help = "List your quests: what you have done, and what comes next.",
    .group = "Mission",
    .applies = in_adventure,
    .reads_only = true,
    .yields = true,
    .run = quests,
};

const struct command hint_command = {
    .name = "hint",
    .synonyms = "hints",
    .syntax = "hint [QUEST]",
    .help = "Get a nudge towards the next step of your first quest, or of the one that you name. "
            "Ask again, and it may be plainer.",
    .group = "Mission",
    .applies = in_adventure,
    .reads_only = true,
    .yields = true,
    .run = hint,
};

const struct command wait_command = {
    .name = "wait",
    .synonyms = "z",
    .syntax = "wait",
    .help = "Let time pass. A scene that you are watching goes on at once.",
    .group = "Moving",
    .applies = in_adventure,
    .yields = true,
    .run = pass_time,
};
