#include "games/adventure/modules/shops/shops.h"

#include <inttypes.h>
#include <sys/param.h>

#include "common/text.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/modules/lasting.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/shops/currency.h"
#include "sim/wording.h"

enum { MOST_SECOND_HAND = 20, MOST_PERCENT = 10000, LONGEST_LABEL = 44 };

enum { SELLS, BUYS, MARKUP_PERCENT, OFFER_PERCENT };
static const struct parameter keeper_parameters[] = {
    [SELLS] = {.name = "sells", .type = PARAMETER_TEXT, .filter = &listed_kinds},
    [BUYS] = {.name = "buys", .type = PARAMETER_BOOLEAN},
    [MARKUP_PERCENT] = NUMBER_PARAMETER("markup_percent", 100, 0, MOST_PERCENT),
    [OFFER_PERCENT] = NUMBER_PARAMETER("offer_percent", 50, 0, MOST_PERCENT),
    {0},
};

enum { LISTS, LISTS_WARE, SOLD_OUT, SELLS_TO, BUYS_FROM, OFFERS, DECLINES, TOO_DEAR };
static const struct event_type keeper_events[] = {
    [LISTS] = EVENT("shop_lists", TO_ACTOR, "{target} sells:"),
    [LISTS_WARE] = EVENT("shop_ware", TO_ACTOR, "- {direction}: {text}"),
    [SOLD_OUT] = EVENT("shop_empty", TO_ACTOR, "{target} has nothing to sell just now."),
    [SELLS_TO] = EVENT("shop_sells", TO_ROOM, "{actor} {buy|buys} {a thing} for {text}.",
                       .tone = TONE_GOOD, .sound = "collect", .routine = true),
    [BUYS_FROM] = EVENT("shop_buys", TO_ROOM, "{actor} {sell|sells} {thing} for {text}.",
                        .tone = TONE_GOOD, .routine = true),
    [OFFERS] = EVENT("shop_offers", TO_ACTOR, "{target} would pay {text} for {thing}."),
    [DECLINES] = EVENT("shop_declines", TO_ACTOR, "{target} will not buy {thing}."),
    [TOO_DEAR] = EVENT("shop_too_dear", TO_ACTOR,
                       "{thing} costs {text}, which is more than you have.", .tone = TONE_WARNING),
    {0},
};

static const struct extension keeper_extension = {.categories = 1 << CATEGORY_CHARACTER,
                                                  .parameters = keeper_parameters,
                                                  .events = keeper_events};

enum { PRICE };
static const struct extension priced = {
    .categories = 1 << CATEGORY_THING,
    .parameters =
        (const struct parameter[]){[PRICE] = NUMBER_PARAMETER("price", 0, 0, MOST_COINS), {0}}};

enum { BROWSING };
enum { NO_SHOP, IN_USE, NOT_EMPTY, PURSE };
static const struct extension customer = {
    .categories = 1 << CATEGORY_PLAYER,
    .attributes =
        (const struct attribute[]){[BROWSING] = {.name = "browsing", .type = ATTRIBUTE_ENTITY},
                                   {0}},
    .events =
        (const struct event_type[]){
            [NO_SHOP] = EVENT("no_shop", TO_ACTOR, "There is no shop here."),
            [IN_USE] = EVENT("sale_in_use", TO_ACTOR, "You are using {thing}: 'remove' it first."),
            [NOT_EMPTY] = EVENT("sale_not_empty", TO_ACTOR, "Empty {thing} first."),
            [PURSE] = EVENT("purse", TO_ACTOR, "You have {text}.", .tone = TONE_FAINT),
            {0},
        },
};

static union parameter_value keeper_value(const struct kind *kind, int index)
{
    const struct extension_place *place = kind_extension(kind, &keeper_extension);
    return place ? kind->values[place->parameter + index] : (union parameter_value){0};
}

static bool keeps_shop(const struct kind *kind)
{
    return keeper_value(kind, SELLS).text || keeper_value(kind, BUYS).number;
}

const char *shop_stock(const struct kind *kind)
{
    return keeper_value(kind, SELLS).text;
}

bool shop_is_keeper(const struct entity *character)
{
    return keeps_shop(character->kind);
}

bool shop_buys(const struct entity *character)
{
    return keeper_value(character->kind, BUYS).number;
}

static int64_t usual_price(const struct kind *kind)
{
    const struct extension_place *place = kind_extension(kind, &priced);
    return place ? kind->values[place->parameter + PRICE].number : 0;
}

static int64_t asking_price(const struct entity *keeper, const struct kind *kind)
{
    return (usual_price(kind) * keeper_value(keeper->kind, MARKUP_PERCENT).number + 99) / 100;
}

/* 0 if it will not buy it. What has a copy for everyone could be taken and sold without end. */
static int64_t offer_for(const struct entity *keeper, const struct entity *thing)
{
    int64_t percent = keeper_value(keeper->kind, OFFER_PERCENT).number;
    if (!shop_buys(keeper) || thing->kind == adventure_plan(thing->sim)->goal || !percent ||
        lasting_kind_has_own_copies(thing->kind))
        return 0;
    int64_t offer = MAX(1, usual_price(thing->kind) * percent / 100);
    return MIN(offer, asking_price(keeper, thing->kind));
}

static bool is_in_stock(const struct entity *keeper, const struct kind *wanted)
{
    const char *list = keeper_value(keeper->kind, SELLS).text;
    int32_t count = 0;
    for (const struct kind *kind; (kind = kind_list_next(keeper->sim->world, &list, &count));)
        if (kind == wanted)
            return true;
    return false;
}

static bool is_second_hand(const struct entity *held)
{
    return usual_price(held->kind) && !object_is_worn(held) && !held->kind->retired;
}

static bool is_first_on_sale(const struct entity *held)
{
    const struct entity *first = object_first(held->holder->contents, is_second_hand);
    while (first->kind != held->kind)
        first = object_first(first->next, is_second_hand);
    return first == held;
}

void shop_each_ware(const struct entity *keeper, void (*visit)(void *context, struct ware ware),
                    void *context)
{
    const char *list = keeper_value(keeper->kind, SELLS).text;
    struct ware ware = {.keeper = (struct entity *)keeper};
    int32_t count = 0;
    while ((ware.kind = kind_list_next(keeper->sim->world, &list, &count)))
        if (!kind_is_fixed(ware.kind))
            visit(context, ware);
    EACH_ENTITY (held, shop_buys(keeper) ? keeper->contents : NULL)
        if (is_second_hand(held) && is_first_on_sale(held) && !is_in_stock(keeper, held->kind))
            visit(context, (struct ware){ware.keeper, held->kind, held});
}

static void keeper_says(int index, const struct action *action, int64_t amount)
{
    struct event event = {
        .actor = action->actor, .target = action->target, .thing = action->thing, .amount = amount};
    currency_emit(action->actor->sim,
                  extension_event(action->target, &keeper_extension, index, event));
}

static bool refuse(int index, const struct action *action)
{
    extension_voice(action->actor, &customer, index,
                    (struct event){.actor = action->actor, .thing = action->thing});
    return false;
}

static bool check_keeper(const struct action *action)
{
    if (!action->target || !shop_is_keeper(action->target))
        return refuse(NO_SHOP, action);
    return true;
}

static void show_purse(struct entity *player)
{
    struct event event = {.actor = player, .amount = money_of(player)};
    currency_emit(player->sim, extension_event(player, &customer, PURSE, event));
}

struct listing {
    const struct action *action;
    size_t count;
};

static void list_ware(void *context, struct ware ware)
{
    struct listing *listing = context;
    if (!listing->count++)
        keeper_says(LISTS, listing->action, 0);
    struct buffer name = {0}, details = {0};
    wording_kind(&name, ware.kind, INDEFINITE);
    if (kind_hooks(ware.kind)->specify)
        kind_hooks(ware.kind)->specify(ware.kind, &details);
    if (details.length)
        buffer_format(&name, " (%s)", buffer_text(&details));
    struct event event = {.actor = listing->action->actor,
                          .target = ware.keeper,
                          .amount = asking_price(ware.keeper, ware.kind),
                          .direction = buffer_text(&name)};
    currency_emit(ware.keeper->sim,
                  extension_event(ware.keeper, &keeper_extension, LISTS_WARE, event));
    buffer_free(&name);
    buffer_free(&details);
}

static void browse(struct action *action)
{
    struct listing listing = {.action = action};
    shop_each_ware(action->target, list_ware, &listing);
    if (listing.count)
        show_purse(action->actor);
    else
        keeper_says(SOLD_OUT, action, 0);
    extension_set(action->actor, &customer, BROWSING, action->target->id);
}

static void look_away(struct entity *player)
{
    extension_set(player, &customer, BROWSING, 0);
}

static void stop_browsing(struct action *action)
{
    look_away(action->actor);
    show_purse(action->actor);
}

static bool check_buy(const struct action *action)
{
    struct entity *player = action->actor;
    int64_t price = asking_price(action->target, action->thing->kind);
    if (money_of(player) < price)
        keeper_says(TOO_DEAR, action, price);
    else if (!holding_has_room(player))
        narrate(player->sim, SAY_HANDS_FULL, (struct event){.actor = player, .target = player});
    else
        return true;
    return false;
}

static void buy(struct action *action)
{
    int64_t price = asking_price(action->target, action->thing->kind);
    money_add(action->actor, -price);
    holding_claim(action->actor, action->thing);
    keeper_says(SELLS_TO, action, price);
    if (object_hooks(action->thing)->taken)
        object_hooks(action->thing)->taken(action->thing, action->actor);
}

bool shop_buy(struct entity *player, struct ware ware, bool *refused)
{
    static const struct verb verb = {.name = "buy", .check = check_buy, .carry_out = buy};
    struct entity *thing = ware.second_hand;
    if (!thing)
        thing = entity_spawn_held(ware.kind, ware.keeper);
    struct action action = {.verb = &verb, .actor = player, .thing = thing, .target = ware.keeper};
    action.refused = refused;
    bool is_bought = action_perform(action);
    if (!ware.second_hand && thing->holder == ware.keeper)
        entity_destroy(thing);
    return is_bought;
}

static bool check_value(const struct action *action)
{
    if (!check_keeper(action))
        return false;
    if (offer_for(action->target, action->thing))
        return true;
    keeper_says(DECLINES, action, 0);
    return false;
}

static void value(struct action *action)
{
    keeper_says(OFFERS, action, offer_for(action->target, action->thing));
}

static bool check_sell(const struct action *action)
{
    if (!check_value(action))
        return false;
    if (object_is_worn(action->thing))
        return refuse(IN_USE, action);
    if (action->thing->contents)
        return refuse(NOT_EMPTY, action);
    return true;
}

static void sell(struct action *action)
{
    struct entity *keeper = action->target;
    int64_t offer = offer_for(keeper, action->thing);
    keeper_says(BUYS_FROM, action, offer);
    money_add(action->actor, offer);
    if (is_in_stock(keeper, action->thing->kind))
        entity_destroy(action->thing);
    else
        holding_claim(keeper, action->thing);
    int count = 0;
    EACH_ENTITY (held, keeper->contents)
        count += is_second_hand(held);
    /* The oldest goes to make room. */
    if (count > MOST_SECOND_HAND)
        entity_destroy(object_first(keeper->contents, is_second_hand));
}

const struct verb verb_browse = {.name = "list", .check = check_keeper, .carry_out = browse};
const struct verb verb_stop_browsing = {.name = "", .carry_out = stop_browsing};
const struct verb verb_sell = {.name = "sell", .check = check_sell, .carry_out = sell};
const struct verb verb_value = {.name = "value", .check = check_value, .carry_out = value};

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (subject && shop_is_keeper(subject))
        choices_add_first(actions, "Shop", "list", subject);
    if (!subject || subject->holder != player || object_is_worn(subject) || subject->contents)
        return;
    const struct entity *keeper = object_first(objects_beside(player), shop_buys);
    if (!keeper || !offer_for(keeper, subject) || !scope_is_lit(player))
        return;
    struct buffer label = {0};
    buffer_add_text(&label, "Sell for ");
    currency_add_sum(player->sim, offer_for(keeper, subject), &label);
    choices_add_verb(actions, buffer_text(&label), "sell", subject);
    buffer_free(&label);
}

struct catalogue {
    struct questions *questions;
    struct standing_question *page;
};

/* A question has only so many answers, so a long list takes several. Their ids lie above those of
 * offers. */
static void offer_ware(void *context, struct ware ware)
{
    struct catalogue *catalogue = context;
    struct buffer text = {0};
    if (!catalogue->page || catalogue->page->answers.count == MOST_CHOICES - 1) {
        int64_t id = (INT64_C(1) << 48) + ware.keeper->id * MOST_QUESTIONS +
                     (int64_t)catalogue->questions->count;
        int event = entity_extension(ware.keeper, &keeper_extension)->event + LISTS;
        kind_add_wording(ware.keeper->kind, event, (struct event){.target = ware.keeper}, &text);
        struct standing_question *page =
            questions_add(catalogue->questions, id, ware.keeper->id, buffer_text(&text));
        catalogue->page = page ? page : catalogue->page;
    }
    if (catalogue->page && catalogue->page->answers.count < MOST_CHOICES - 1) {
        buffer_clear(&text);
        buffer_format(&text, "%.*s (%" PRId64 ")",
                      (int)text_cut(ware.kind->appearance.noun, LONGEST_LABEL),
                      ware.kind->appearance.noun, asking_price(ware.keeper, ware.kind));
        choices_add(&catalogue->page->answers, buffer_text(&text), "buy %s from #%" PRId64,
                    ware.kind->name, ware.keeper->id);
    }
    buffer_free(&text);
}

static void offer_questions(const struct entity *player, struct questions *questions)
{
    const struct entity *keeper =
        sim_entity(player->sim, extension_get(player, &customer, BROWSING));
    if (!keeper || !shop_is_keeper(keeper) || !scope_reaches(player, keeper))
        return;
    struct catalogue catalogue = {.questions = questions};
    shop_each_ware(keeper, offer_ware, &catalogue);
    if (catalogue.page)
        choices_add(&catalogue.page->answers, "Done", "list done");
}

static void affect(struct entity *player, const struct effect *effect)
{
    money_add(player, effect->number);
    show_purse(player);
}

static void adapt(struct world *world, struct plan *plan)
{
    (void)plan;
    currency_adapt(world);
}

static const struct rewording rewordings[] = {
    {"status_money", "Purse: {amount}", NULL},
    {"too_poor", "That costs {amount}, which is more than you have.", NULL},
    {"pays_player", "{actor} {count|counts} out {amount} for {target}.", NULL},
    {"how_much", "How much? You have {amount}. Try: give 5 coins to {target}", NULL},
    {"too_generous", "You have only {amount}.", NULL},
    {0},
};

const struct module shops_module = {
    .name = "shops",
    .behaviours = BEHAVIOURS(&coins_behaviour.base),
    .extensions = EXTENSIONS(&keeper_extension, &priced, &customer, &currency_extension),
    .requires = MODULES(&money_module),
    .rewordings = rewordings,
    .is_opt_in = true,
    .verbs = "buy sell list",
    .numbers = (const struct player_number[]){{"coins", "money"}, {0}},
    .effects = 1 << EFFECT_COINS,
    .affect = affect,
    .is_used_by = keeps_shop,
    .adapt = adapt,
    .offer_actions = offer_actions,
    .offer_questions = offer_questions,
    .enter = look_away,
};
