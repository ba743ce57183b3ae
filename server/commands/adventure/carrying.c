#include "games/adventure/carrying.h"

#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/text.h"
#include "games/adventure/player.h"

enum { SCOPE_ANYONE = SCOPE_ROOM_CHARACTERS | SCOPE_ROOM_PLAYERS };

static bool names_all(const char *words)
{
    return !strcasecmp(words, "all") || !strcasecmp(words, "everything");
}

/* Leaves whatever is plainly dangerous. */
static void take_all(struct entity *player)
{
    bool tried = false;
    EACH_ENTITY (piece, pieces_beside(player)) {
        if (entity_category(piece) != CATEGORY_THING || hooks_of(piece)->fixed ||
            hooks_of(piece)->harm)
            continue;
        bool last = !carrying_has_room(player);
        carrying_take(player, piece);
        tried = true;
        if (last)
            return;
    }
    if (!tried)
        narrate_deed(player, SAY_NOTHING_TO_TAKE, NULL);
}

/* Reaching for the goal while a character has it is as good as confronting them. */
static void confront_keeper(struct entity *player, const char *words)
{
    const struct kind *goal = adventure_plan(player->sim)->goal;
    if (!goal || (!strcasestr(words, goal->name) && !strcasestr(goal->appearance.noun, words)))
        return;
    EACH_ENTITY (piece, pieces_beside(player)) {
        if (piece->contents && hooks_of(piece)->talk && piece_find(piece->contents, goal)) {
            hooks_of(piece)->talk(piece, player);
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
    struct entity *piece = match_quietly(player, words, SCOPE_ROOM_THINGS);
    if (!piece)
        piece = match_entity(player, words, SCOPE_AT_HAND);
    if (piece && piece->holder)
        narrate_deed(player, SAY_TO_YOURSELF, piece);
    else if (piece)
        carrying_take(player, piece);
}

/* Something that the player holds, or someone whom they lead. */
static struct entity *match_kept(struct entity *player, const char *words)
{
    if (names_phone(words)) {
        narrate_deed(player, SAY_KEEP_PHONE, NULL);
        return NULL;
    }
    struct entity *follower = match_quietly(player, words, SCOPE_HELD | SCOPE_ROOM_CHARACTERS);
    if (follower && carrying_keeper(follower) == player)
        return follower;
    return match_entity(player, words, SCOPE_HELD);
}

static void drop_all(struct entity *player)
{
    bool tried = false;
    EACH_ENTITY (held, player->contents) {
        if (entity_category(held) == CATEGORY_THING) {
            carrying_drop(player, held);
            tried = true;
        }
    }
    if (!tried)
        narrate_deed(player, SAY_ONLY_PHONE, NULL);
}

static void drop(struct call *call)
{
    if (names_all(call->arguments)) {
        drop_all(call->player);
        return;
    }
    struct entity *piece = match_kept(call->player, call->arguments);
    if (piece)
        carrying_drop(call->player, piece);
}

/* Cuts up "food to Ann", "Ann food" or "food Ann". Returns false if there is only one word. */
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
        needs_give_up(player);
        return;
    }
    if (!split_gift(player, call->arguments, &thing_words, &receiver_words)) {
        event_tell(player, "To whom? Try: %s", call->command->syntax);
        return;
    }
    struct entity *piece = match_kept(player, thing_words);
    struct entity *receiver = piece ? match_entity(player, receiver_words, SCOPE_ANYONE) : NULL;
    if (receiver)
        carrying_give(player, piece, receiver);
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
