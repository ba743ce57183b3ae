/* From a command's words to actions on what they name. */
#include <stdlib.h>

#include "commands/adventure/commands.h"
#include "games/adventure/core/carrying.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/scope.h"

bool offer_words(const struct verb *verb, struct entity *player, const char *words)
{
    return action_offer_words((struct action){.verb = verb, .actor = player, .text = words});
}

bool perform(struct call *call, struct action action)
{
    action.actor = call->player;
    action.refused = &call->failed;
    return action_perform(action);
}

void perform_on(struct call *call, const struct verb *verb, const char *words,
                const struct wanted *wanted)
{
    struct named named;
    if (!offer_words(verb, call->player, words) && noun_find(call, words, wanted, &named))
        perform(call,
                (struct action){.verb = verb, .thing = named.thing, .scenery = named.scenery});
}

/* Each action may move or destroy anything, so the next is done only if it still can be. */
static bool is_still_possible(const struct entity *player, const struct action *action,
                              const struct wanted *wanted)
{
    const struct entity *thing = action->thing;
    const struct entity *target = action->target;
    if (target && (entity_is_gone(target) ||
                   !(target->name ? in_same_room(player, target) : scope_reaches(player, target))))
        return false;
    if (!thing)
        return true;
    if (entity_is_gone(thing))
        return false;
    /* What a player parts with must still be theirs. */
    if (wanted->likely == is_kept_by)
        return is_kept_by(player, thing);
    return scope_reaches(player, thing);
}

bool perform_on_each(struct call *call, struct action action, const char *words,
                     const struct wanted *wanted)
{
    struct entity *player = call->player;
    struct selection selection;
    bool has_any = !nouns_select(call, words, wanted, &selection) || selection.count;
    int32_t room = player->cell;
    struct event_tally tally;
    if (selection.count > 1)
        event_tally_begin(call->sim, &tally);
    for (size_t i = 0; i < selection.count && player->cell == room; i++) {
        action.thing = selection.all[i].thing;
        action.scenery = selection.all[i].scenery;
        bool is_its_own_bag = selection.count > 1 && action.thing && action.thing == action.target;
        if (is_its_own_bag || !is_still_possible(player, &action, wanted))
            continue;
        const struct entity *filled = action.verb == &verb_take ? player : action.target;
        bool was_full = filled && !holding_has_room(filled);
        if (!perform(call, action) && (was_full || (action.target && call->failed)))
            break;
    }
    if (selection.count > 1)
        event_tally_end(call->sim, &tally);
    free(selection.all);
    if (!has_any)
        call->failed = true;
    return has_any;
}
