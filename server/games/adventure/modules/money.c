#include "games/adventure/modules/money.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/twists.h"

enum { MONEY, CABINETS_WON };
static const struct attribute attributes[] = {
    [MONEY] = {.name = "money",
               .most = INT64_C(1000000000000),
               .gauge =
                   &(const struct gauge_names){.key = "money", .label = "Money", .prefix = "$"}},
    [CABINETS_WON] = {.name = "cabinets_won", .type = ATTRIBUTE_TEXT}, /* in this round */
    {0},
};

enum { POCKET_MONEY, ARCADE_PRIZE };
static const struct parameter parameters[] = {
    [POCKET_MONEY] = NUMBER_PARAMETER("pocket_money", 20, 0, MOST_PRICE),
    [ARCADE_PRIZE] = NUMBER_PARAMETER("arcade_prize", 0, 0, MOST_PRICE),
    {0},
};

enum { STATUS_MONEY, PAYS_OUT };
static const struct event_type spender_events[] = {
    [STATUS_MONEY] = EVENT("status_money", TO_ACTOR, "Money: ${amount}"),
    [PAYS_OUT] = EVENT("pays_out", TO_ACTOR, "The cabinet rattles, and pays out ${amount}.",
                       .tone = TONE_GOOD),
    {0},
};

static const struct extension spender = {.categories = 1 << CATEGORY_PLAYER,
                                         .attributes = attributes,
                                         .parameters = parameters,
                                         .events = spender_events};

enum { SELLS, NOTHING_FOR_SALE, TOO_POOR, TOO_PRECIOUS };
static const struct event_type area_events[] = {
    [SELLS] = EVENT("sells", TO_ROOM, "{actor} {sell|sells} {thing} to {target} for ${amount}.",
                    .tone = TONE_GOOD),
    [NOTHING_FOR_SALE] = EVENT("nothing_for_sale", TO_ACTOR, "Nothing like that is for sale here."),
    [TOO_POOR] = EVENT("too_poor", TO_ACTOR, "That costs ${amount}, which is more than you have.",
                       .tone = TONE_WARNING),
    [TOO_PRECIOUS] = EVENT("too_precious", TO_ACTOR, "{thing} matters too much for that."),
    {0},
};

static const struct extension narrator = {.categories = 1 << CATEGORY_AREA, .events = area_events};

static void say(int index, struct event event)
{
    extension_voice(event.actor->sim->home, &narrator, index, event);
}

int64_t money_of(const struct entity *player)
{
    return extension_get(player, &spender, MONEY);
}

void money_add(struct entity *player, int64_t amount)
{
    extension_add(player, &spender, MONEY, amount);
}

int64_t money_price(const struct sim *sim, int64_t usual)
{
    return (usual * twist_percent(sim, RATE_PRICE) + 99) / 100;
}

bool money_pay(struct entity *player, int64_t price)
{
    if (money_of(player) < price) {
        say(TOO_POOR, (struct event){.actor = player, .amount = price});
        return false;
    }
    money_add(player, -price);
    return true;
}

static bool check_buy(const struct action *action)
{
    bool sells = action->thing && object_hooks(action->thing)->buy;
    if (!sells)
        say(NOTHING_FOR_SALE, (struct event){.actor = action->actor});
    return sells;
}

static void buy(struct action *action)
{
    object_hooks(action->thing)->buy(action->thing, action->actor);
}

const struct verb verb_buy = {.name = "buy", .check = check_buy, .carry_out = buy};

static int64_t bid_for(const struct entity *buyer, const struct entity *thing)
{
    return object_hooks(buyer)->bid ? object_hooks(buyer)->bid(buyer, thing) : 0;
}

/* A gift to a character who bids for it is a sale. */
static bool instead(const struct action *action)
{
    if (action->verb != &verb_give || action->target->name)
        return false;
    struct event event = {.actor = action->actor,
                          .target = action->target,
                          .thing = action->thing,
                          .amount = bid_for(action->target, action->thing)};
    if (kind_is_essential(action->actor->sim, action->thing->kind)) {
        say(TOO_PRECIOUS, event);
        return true;
    }
    if (!event.amount)
        return false;
    say(SELLS, event);
    money_add(action->actor, event.amount);
    entity_destroy(action->thing);
    if (object_hooks(action->target)->bought)
        object_hooks(action->target)->bought(action->target, action->actor);
    return true;
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    (void)player;
    if (subject && object_hooks(subject)->buy)
        choices_add_verb(actions, "Buy", "buy", subject);
}

/* Each cabinet pays a player once in a round. */
static void cabinet_won(struct entity *player, const struct stage *stage)
{
    int64_t prize = extension_parameter(player, &spender, ARCADE_PRIZE);
    int attribute = extension_attribute(player, &spender, CABINETS_WON);
    const char *won = entity_text(player, attribute);
    struct buffer list = {0};
    buffer_format(&list, "[%s]", stage->name);
    if (prize && !strstr(won, buffer_text(&list)) &&
        list.length + strlen(won) < LONGEST_ATTRIBUTE_TEXT) {
        buffer_add_text(&list, won);
        entity_set_text(player, attribute, buffer_text(&list));
        money_add(player, prize);
        extension_voice(player, &spender, PAYS_OUT,
                        (struct event){.actor = player, .amount = prize});
        record_add(player, FEAT_ARCADE);
    }
    buffer_free(&list);
}

static void join(struct entity *player)
{
    entity_set_text(player, extension_attribute(player, &spender, CABINETS_WON), "");
    int64_t pocket_money = extension_parameter(player, &spender, POCKET_MONEY);
    if (money_of(player) < pocket_money)
        extension_set(player, &spender, MONEY, pocket_money);
}

static void status(struct entity *player)
{
    extension_voice(player, &spender, STATUS_MONEY,
                    (struct event){.actor = player, .amount = money_of(player)});
}

const struct module money_module = {
    .name = "money",
    .behaviours =
        BEHAVIOURS(&treasure_behaviour.base, &radioactive_behaviour.base, &stall_behaviour.base),
    .extensions = EXTENSIONS(&spender, &narrator),
    .instead = instead,
    .offer_actions = offer_actions,
    .join = join,
    .status = status,
    .cabinet_won = cabinet_won,
};
