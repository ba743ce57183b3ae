#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/text.h"
#include "games/adventure/core/carrying.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/talking.h"

enum { SCOPE_ANYONE = SCOPE_ROOM_CHARACTERS | SCOPE_ROOM_PLAYERS };

static bool names_all(const char *words)
{
    return !strcasecmp(words, "all") || !strcasecmp(words, "everything");
}

/* "All" leaves whatever is plainly dangerous. */
static bool is_worth_taking(const struct entity *object)
{
    return entity_category(object) == CATEGORY_THING && carrying_is_portable(object) &&
           !object_hooks(object)->harm;
}

static void take_all(struct entity *player)
{
    struct entity **things = objects_select(objects_beside(player), is_worth_taking);
    if (!things)
        narrate_deed(player, SAY_NOTHING_TO_TAKE, NULL);
    for (size_t i = 0; things && things[i]; i++) {
        bool is_last = !holding_has_room(player);
        if (in_same_room(player, things[i]))
            action_do(&verb_take, player, things[i]);
        if (is_last)
            break;
    }
    free(things);
}

/* Reaching for the goal while a character has it is as good as confronting them. */
static void confront_keeper(struct entity *player, const char *words)
{
    const struct kind *goal = adventure_plan(player->sim)->goal;
    if (!goal || (!strcasestr(words, goal->name) && !strcasestr(goal->appearance.noun, words)))
        return;
    EACH_ENTITY (object, objects_beside(player)) {
        if (object_hooks(object)->talk && object_find(object->contents, goal)) {
            action_do(&verb_talk, player, object);
            return;
        }
    }
}

static void take(struct call *call)
{
    struct entity *player = call->player;
    char *words = call->arguments;
    if (!strncasecmp(words, "up ", strlen("up ")))
        words += strlen("up ");
    if (names_all(words)) {
        take_all(player);
        return;
    }
    confront_keeper(player, words);
    struct entity *object = match_quietly(player, words, SCOPE_ROOM_THINGS);
    if (!object)
        object = match_entity(player, words, SCOPE_AT_HAND);
    if (object)
        action_do(&verb_take, player, object);
}

/* Something that the player holds, or someone whom they lead. */
static struct entity *match_kept(struct entity *player, const char *words)
{
    struct entity *follower = match_quietly(player, words, SCOPE_HELD | SCOPE_ROOM_CHARACTERS);
    if (follower && holding_keeper(follower) == player)
        return follower;
    return match_entity(player, words, SCOPE_HELD);
}

static bool is_thing(const struct entity *entity)
{
    return entity_category(entity) == CATEGORY_THING;
}

static void drop_all(struct entity *player)
{
    struct entity **things = objects_select(player->contents, is_thing);
    if (!things)
        narrate_deed(player, SAY_NOTHING_TO_DROP, NULL);
    for (size_t i = 0; things && things[i]; i++)
        if (things[i]->holder == player)
            action_do(&verb_drop, player, things[i]);
    free(things);
}

static void drop(struct call *call)
{
    if (offer_words(&verb_drop, call->player, call->arguments))
        return;
    if (names_all(call->arguments)) {
        drop_all(call->player);
        return;
    }
    struct entity *object = match_kept(call->player, call->arguments);
    if (object)
        action_do(&verb_drop, call->player, object);
}

/* Cuts up "key to Ann", "Ann key" or "key Ann". Returns false if there is only one word. */
static bool split_gift(struct entity *player, char *words, char **thing, char **receiver)
{
    char *to = strcasestr(words, " to ");
    char *last = strrchr(words, ' ');
    if (!last)
        return false;
    char *first = strchr(words, ' ');
    *first = '\0';
    bool receiver_first = !to && match_quietly(player, words, SCOPE_ROOM_PLAYERS);
    *first = ' ';
    char *cut = to ? to : last;
    if (receiver_first)
        cut = first;
    *cut = '\0';
    char *rest = text_trim(cut + (to ? strlen(" to ") : 1));
    *thing = receiver_first ? rest : text_trim(words);
    *receiver = receiver_first ? words : rest;
    return true;
}

static void give(struct call *call)
{
    struct entity *player = call->player;
    char *thing_words, *receiver_words;
    if (!strcasecmp(call->arguments, "up")) {
        action_do(&verb_give_up, player, NULL);
        return;
    }
    if (!split_gift(player, call->arguments, &thing_words, &receiver_words)) {
        event_tell(player, "To whom? Try: %s", call->command->syntax);
        return;
    }
    if (offer_words(&verb_give, player, thing_words))
        return;
    struct entity *object = match_kept(player, thing_words);
    struct entity *receiver = object ? match_entity(player, receiver_words, SCOPE_ANYONE) : NULL;
    if (receiver)
        action_perform((struct action){
            .verb = &verb_give, .actor = player, .thing = object, .target = receiver});
}

const struct command take_command = {
    .name = "take",
    .aliases = "get pick grab",
    .syntax = "take THING",
    .help = "Pick something up. 'take all' takes everything that is not plainly dangerous.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = take,
};

const struct command drop_command = {
    .name = "drop",
    .syntax = "drop THING",
    .help = "Put something down. 'drop all' empties your hands, and dropping a follower asks them "
            "to wait.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = drop,
};

const struct command give_command = {
    .name = "give",
    .aliases = "sell",
    .syntax = "give THING to SOMEONE",
    .help = "Hand something to a player, or sell it to a character who wants it. Anything harmful "
            "has to be accepted. For 'give up', see 'help surrender'.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = give,
};
