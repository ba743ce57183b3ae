/* Commands that run one hook of a thing at hand. Most can find the thing by themselves. */
#include "commands/adventure/commands.h"
#include "games/adventure/round.h"
#include "games/adventure/things/box.h"

static struct entity *first_that(struct entity *list, bool (*suits)(const struct entity *))
{
    while (list && !suits(list))
        list = list->next;
    return list;
}

/* Prefers what is in hand to its like on the floor. */
static struct entity *match_at_hand(struct call *call)
{
    struct entity *found = match_quietly(call->player, call->arguments, SCOPE_AT_HAND);
    if (!found)
        return match_entity(call->player, call->arguments, SCOPE_AT_HAND);
    struct entity *held = piece_find(call->player->contents, found->kind);
    return held ? held : found;
}

static void react(struct entity *player, struct entity *piece, reaction *hook,
                  enum narration refusal)
{
    if (hook)
        hook(piece, player);
    else
        narrate_deed(player, refusal, piece);
}

static bool is_edible(const struct entity *thing)
{
    return hooks_of(thing)->eat;
}

static void eat(struct call *call)
{
    struct entity *player = call->player;
    struct entity *food =
        *call->arguments ? match_at_hand(call) : first_that(player->contents, is_edible);
    if (!food && !*call->arguments)
        food = first_that(pieces_beside(player), is_edible);
    if (food)
        react(player, food, hooks_of(food)->eat, SAY_INEDIBLE);
    else if (!*call->arguments)
        narrate_deed(player, SAY_NO_FOOD, NULL);
}

static void use(struct call *call)
{
    if (names_phone(call->arguments)) {
        round_leave(call->player);
        return;
    }
    struct entity *piece = match_at_hand(call);
    if (piece)
        react(call->player, piece, hooks_of(piece)->use, SAY_USELESS);
}

static void open_something(struct call *call)
{
    struct entity *player = call->player;
    const char *words = call->arguments;
    bool is_door = strcasestr(words, "door") || direction_from_word(words) != NO_DIRECTION;
    if (*words && !is_door) {
        struct entity *piece = match_at_hand(call);
        if (piece)
            react(player, piece, hooks_of(piece)->open, SAY_UNOPENABLE);
        return;
    }
    struct entity *box = is_door ? NULL : first_that(pieces_beside(player), box_is_shut);
    react(player, box, box ? hooks_of(box)->open : NULL, SAY_NOTHING_TO_OPEN);
}

static bool sells_hints(const struct entity *piece)
{
    return entity_category(piece) == CATEGORY_CHARACTER && hooks_of(piece)->buy;
}

static bool sells_wares(const struct entity *piece)
{
    return entity_category(piece) == CATEGORY_THING && hooks_of(piece)->buy;
}

/* The words may name the seller, or a hint, or any ware. */
static struct entity *find_seller(struct entity *player, const char *words)
{
    struct entity *named =
        *words ? match_quietly(player, words, SCOPE_ROOM_THINGS | SCOPE_ROOM_CHARACTERS) : NULL;
    if (named && hooks_of(named)->buy)
        return named;
    bool wants_hint = strcasestr(words, "hint");
    struct entity *seller =
        first_that(pieces_beside(player), wants_hint ? sells_hints : sells_wares);
    return seller || *words ? seller : first_that(pieces_beside(player), sells_hints);
}

static void buy(struct call *call)
{
    struct entity *seller = find_seller(call->player, call->arguments);
    react(call->player, seller, seller ? hooks_of(seller)->buy : NULL, SAY_NOTHING_FOR_SALE);
}

static bool is_outlet(const struct entity *thing)
{
    return piece_is(thing, &outlet_behaviour);
}

static void charge(struct call *call)
{
    struct entity *outlet = first_that(pieces_beside(call->player), is_outlet);
    react(call->player, outlet, outlet ? outlet_behaviour.use : NULL, SAY_NOWHERE_TO_CHARGE);
}

const struct command eat_command = {
    .name = "eat",
    .syntax = "eat [FOOD]",
    .help = "Eat something, to get back your health. Not all food is good for you.",
    .group = "Things",
    .applies = in_adventure,
    .run = eat,
};

const struct command use_command = {
    .name = "use",
    .syntax = "use THING",
    .help = "Do the obvious with something.",
    .group = "Things",
    .applies = in_adventure,
    .needs_arguments = true,
    .run = use,
};

const struct command open_command = {
    .name = "open",
    .aliases = "unlock",
    .syntax = "open [BOX]",
    .help = "Open a box. If it is locked, you must be carrying its key.",
    .group = "Things",
    .applies = in_adventure,
    .run = open_something,
};

const struct command buy_command = {
    .name = "buy",
    .syntax = "buy [food | hint]",
    .help = "Buy food from a machine, or a hint from someone who sells them.",
    .group = "Things",
    .applies = in_adventure,
    .run = buy,
};

const struct command charge_command = {
    .name = "charge",
    .aliases = "recharge",
    .syntax = "charge",
    .help = "Charge your phone, where there is an outlet.",
    .group = "Things",
    .applies = in_adventure,
    .run = charge,
};
