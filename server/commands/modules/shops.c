#include "commands/modules/shops.h"

#include <stdlib.h>
#include <strings.h>

#include "commands/adventure/commands.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/modules/shops/shops.h"
#include "sim/wording.h"

bool has_shops(const struct entity *player)
{
    return in_adventure(player) && module_is_on(player->sim, &shops_module);
}

static bool is_keeper(const struct entity *player, const struct entity *object)
{
    (void)player;
    return shop_is_keeper(object);
}

/* The one named, or else the first that passes the test, or else any; or NULL. */
static struct entity *find_keeper(struct call *call, const char *words, object_test *test)
{
    struct named named = {0};
    if (*words) {
        noun_find(call, words, &(struct wanted){.likely = is_keeper}, &named);
        return named.thing;
    }
    if (!scope_is_lit(call->player))
        return NULL;
    struct entity *keeper = object_first(objects_beside(call->player), test);
    return keeper ? keeper : object_first(objects_beside(call->player), shop_is_keeper);
}

static void list(struct call *call)
{
    if (!strcasecmp(call->arguments, "done")) {
        perform(call, (struct action){.verb = &verb_stop_browsing});
        return;
    }
    struct entity *keeper = find_keeper(call, call->arguments, shop_is_keeper);
    if (!call->failed)
        perform(call, (struct action){.verb = &verb_browse, .target = keeper});
}

struct shopper {
    const char *words, *typed;
    struct ware best;
    enum fit fit;
    const struct kind *rival;
};

static void weigh_ware(void *context, struct ware ware)
{
    struct shopper *shopper = context;
    enum fit fit = names_fit_kind(shopper->typed, ware.kind, NULL);
    if (!strcasecmp(shopper->words, ware.kind->name))
        fit = FIT_WHOLE;
    if (fit > shopper->fit) {
        shopper->best = ware;
        shopper->fit = fit;
        shopper->rival = NULL;
    } else if (fit && fit == shopper->fit &&
               strcmp(ware.kind->appearance.noun, shopper->best.kind->appearance.noun) != 0) {
        shopper->rival = ware.kind;
    }
}

/* `keeper` is NULL for any in the room. */
static struct shopper find_ware(const struct entity *player, const char *words,
                                const struct entity *keeper)
{
    struct buffer typed = {0};
    names_normalise(&typed, words);
    struct shopper shopper = {.words = words, .typed = buffer_text(&typed)};
    EACH_ENTITY (other, typed.length && scope_is_lit(player) ? objects_beside(player) : NULL)
        if (shop_is_keeper(other) && (!keeper || keeper == other))
            shop_each_ware(other, weigh_ware, &shopper);
    buffer_free(&typed);
    shopper.typed = NULL;
    return shopper;
}

static void ask_which_ware(struct call *call, const struct shopper *shopper)
{
    struct buffer names = {0};
    wording_kind(&names, shopper->best.kind, DEFINITE);
    buffer_add_text(&names, " or ");
    wording_kind(&names, shopper->rival, DEFINITE);
    context_ask(call->context, call->line, shopper->words);
    context_offer(call->context, shopper->best.kind->appearance.noun, shopper->best.kind->name);
    context_offer(call->context, shopper->rival->appearance.noun, shopper->rival->name);
    call_fail(call, "Which do you mean, %s?", buffer_text(&names));
    buffer_free(&names);
}

bool buy_from_shop(struct call *call, const char *words, const char *seller)
{
    struct entity *player = call->player;
    const struct entity *keeper = find_keeper(call, seller, shop_is_keeper);
    if (!keeper)
        return call->failed;
    if (!*words) {
        perform(call, (struct action){.verb = &verb_browse, .target = (struct entity *)keeper});
        return true;
    }
    long count = 1;
    if (words[strspn(words, "0123456789")] == ' ') {
        count = strtol(words, NULL, 10);
        words = word_after(words);
    }
    if (count < 1 || count > MOST_CARRIED) {
        call_fail(call, "You can buy from 1 to %d at a time.", MOST_CARRIED);
        return true;
    }
    /* A rule may change anything after each purchase, so the ware is looked for each time. */
    for (long bought = 0; bought < count; bought++) {
        struct shopper shopper = find_ware(player, words, *seller ? keeper : NULL);
        if (!shopper.fit)
            return bought > 0;
        if (shopper.rival)
            ask_which_ware(call, &shopper);
        if (shopper.rival || !shop_buy(player, shopper.best, &call->failed))
            break;
    }
    return true;
}

static bool is_for_sale(const struct entity *player, const struct entity *object)
{
    return object->holder == player && !object_is_worn(object) && !object->contents &&
           !kind_is_essential(player->sim, object->kind) &&
           !kind_thing_value(object->kind, THING_LIGHT).number;
}

/* Unlike a gift of several things, a sale goes on past one that is refused. */
static void trade(struct call *call, const struct verb *verb)
{
    static const struct wanted to_sell = {
        .likely = is_kept_by, .refusal = "You aren't carrying", .in_all = is_for_sale};
    struct entity *keeper = find_keeper(call, call_cut_arguments(call, " to "), shop_buys);
    struct selection selection = {0};
    if (!call->failed && nouns_select(call, call->arguments, &to_sell, &selection) &&
        !selection.count)
        call_fail(call, "You have nothing to sell.");
    bool any = false;
    for (size_t i = 0; i < selection.count; i++) {
        struct action action = {.verb = verb, .thing = selection.all[i].thing, .target = keeper};
        action.scenery = selection.all[i].scenery;
        if (action.thing && !is_kept_by(call->player, action.thing))
            continue;
        any |= perform(call, action);
        if (!keeper || !in_same_room(call->player, keeper))
            break;
    }
    call->failed &= !any;
    free(selection.all);
}

/* To someone who keeps no shop, it is a gift that they may pay for, as in any world. */
static void sell(struct call *call)
{
    const char *to = strcasestr(call->arguments, " to ");
    if (to && !noun_fit(call->player, to + strlen(" to "), is_keeper, NULL))
        run_sentence(call);
    else
        trade(call, &verb_sell);
}

static void value(struct call *call)
{
    trade(call, &verb_value);
}

const struct command list_command = {
    .name = "list",
    .aliases = "shop wares",
    .syntax = "list [SHOPKEEPER]",
    .help = "See what a shop sells. Then 'buy sword', or 'buy 3 buns'.",
    .group = "Things",
    .applies = has_shops,
    .yields = true,
    .run = list,
};

const struct command sell_command = {
    .name = "sell",
    .syntax = "sell THINGS [to SOMEONE]",
    .help = "Sell something to a shop. 'sell all' keeps your keys, your lights and whatever you "
            "are using.",
    .group = "Things",
    .applies = has_shops,
    .needs_arguments = true,
    .overrides = true,
    .run = sell,
};

const struct command value_command = {
    .name = "value",
    .syntax = "value THINGS",
    .help = "Ask what a shop would pay for something.",
    .group = "Things",
    .applies = has_shops,
    .needs_arguments = true,
    .yields = true,
    .run = value,
};
