#include "games/adventure/modules/money.h"

#include <strings.h>

#include "common/text.h"
#include "games/adventure/core/carrying.h"
#include "games/adventure/core/choices.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/reference.h"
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

enum { POCKET_MONEY, ARCADE_PRIZE, GIVES_MONEY };
static const struct parameter parameters[] = {
    [POCKET_MONEY] = NUMBER_PARAMETER("pocket_money", 20, 0, MOST_PRICE),
    [ARCADE_PRIZE] = NUMBER_PARAMETER("arcade_prize", 0, 0, MOST_PRICE),
    [GIVES_MONEY] = {.name = "gives_money", .type = PARAMETER_BOOLEAN},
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

enum { SELLS, NOTHING_FOR_SALE, TOO_POOR, TOO_PRECIOUS, PAYS, HOW_MUCH, NOT_A_PAYEE, TOO_GENEROUS };
static const struct event_type area_events[] = {
    [SELLS] = EVENT("sells", TO_ROOM, "{actor} {sell|sells} {thing} to {target} for ${amount}.",
                    .tone = TONE_GOOD),
    [NOTHING_FOR_SALE] = EVENT("nothing_for_sale", TO_ACTOR, "Nothing like that is for sale here."),
    [TOO_POOR] = EVENT("too_poor", TO_ACTOR, "That costs ${amount}, which is more than you have.",
                       .tone = TONE_WARNING),
    [TOO_PRECIOUS] = EVENT("too_precious", TO_ACTOR, "{thing} matters too much for that."),
    [PAYS] = EVENT("pays_player", TO_ROOM, "{actor} {give|gives} {target} ${amount}.",
                   .tone = TONE_GOOD),
    [HOW_MUCH] =
        EVENT("how_much", TO_ACTOR, "How much? You have ${amount}. Try: give $5 to {target}"),
    [NOT_A_PAYEE] = EVENT("not_a_payee", TO_ACTOR,
                          "You can give money only to another player. To spend it, 'buy'."),
    [TOO_GENEROUS] = EVENT("too_generous", TO_ACTOR, "You have only ${amount}."),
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

/* True for "$5", "5 dollars" and "5 coins"; and for "money", whose amount is 0. */
static bool read_sum(const char *words, int64_t *amount)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, words + (*words == '$'));
    char *unit = buffer_text(&copy);
    const char *number = text_take_word(&unit);
    bool has_unit = !*word_after(unit) && word_is_among(unit, "dollars dollar coins coin");
    bool is_sum =
        (has_unit || (*words == '$' && !*unit)) && text_to_number(number, 0, INT64_MAX, amount);
    buffer_free(&copy);
    return is_sum || !strcasecmp(words, "money") || !strcasecmp(words, "cash");
}

static bool names_a_thing(const struct entity *player, const char *words)
{
    struct reference named = reference_find(player, words, NULL, NULL, false);
    bool is_found = named.count && named.fit >= FIT_WORDS;
    reference_free(&named);
    return is_found;
}

/* A gift of money earns no credit, since two could pass the same dollar to and fro. */
static bool understands(const struct action *action)
{
    struct entity *player = action->actor, *payee = action->target;
    int64_t amount = 0;
    if (action->verb != &verb_give || !payee ||
        !extension_parameter(player, &spender, GIVES_MONEY) || !read_sum(action->text, &amount) ||
        names_a_thing(player, action->text))
        return false;
    struct event event = {.actor = player, .target = payee, .amount = money_of(player)};
    if (!payee->name || payee == player) {
        say(NOT_A_PAYEE, event);
    } else if (!amount) {
        say(HOW_MUCH, event);
    } else if (amount > money_of(player)) {
        say(TOO_GENEROUS, event);
    } else {
        money_add(player, -amount);
        money_add(payee, amount);
        event.amount = amount;
        say(PAYS, event);
    }
    return true;
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (!subject)
        return;
    if (object_hooks(subject)->buy)
        choices_add_verb(actions, "Buy", "buy", subject);
    if (subject->name && extension_parameter(player, &spender, GIVES_MONEY))
        choices_add(actions, "Give $5", "give $5 to %s", subject->name);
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
    .understands = understands,
    .offer_actions = offer_actions,
    .join = join,
    .status = status,
    .cabinet_won = cabinet_won,
};
