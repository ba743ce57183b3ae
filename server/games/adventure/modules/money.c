#include "games/adventure/modules/money.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"

enum { MONEY };
static const struct attribute attributes[] = {
    [MONEY] = {.name = "money",
               .most = INT64_C(1000000000000),
               .gauge =
                   &(const struct gauge_names){.key = "money", .label = "Money", .prefix = "$"}},
    {0},
};

enum { POCKET_MONEY };
static const struct parameter parameters[] = {
    [POCKET_MONEY] = NUMBER_PARAMETER("pocket_money", 20, 0, MOST_PRICE),
    {0},
};

enum { STATUS_MONEY };
static const struct event_type spender_events[] = {
    [STATUS_MONEY] = EVENT("status_money", TO_ACTOR, "Money: ${amount}"),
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
    return true;
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    (void)player;
    if (subject && object_hooks(subject)->buy)
        choices_add_verb(actions, "Buy", "buy", subject);
}

static void join(struct entity *player)
{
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
    .behaviours = BEHAVIOURS(&treasure_behaviour.base, &radioactive_behaviour.base),
    .extensions = EXTENSIONS(&spender, &narrator),
    .instead = instead,
    .offer_actions = offer_actions,
    .join = join,
    .status = status,
};
