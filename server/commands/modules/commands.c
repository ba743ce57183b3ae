/* The commands and help of the adventure's modules, each open only where its module is on. */
#include "commands/adventure/commands.h"
#include "commands/modules/company.h"
#include "commands/modules/fights.h"
#include "commands/modules/shops.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/using.h"
#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/chase/chase.h"
#include "games/adventure/modules/chase/tricks.h"
#include "games/adventure/modules/food/meals.h"
#include "games/adventure/modules/goal.h"
#include "games/adventure/modules/hunger.h"
#include "games/adventure/modules/money.h"
#include "games/adventure/modules/rounds/rounds.h"
#include "games/adventure/modules/spinner.h"
#include "games/adventure/modules/students/students.h"

#define APPLIES_WITH(function, module)                                                             \
    static bool function(const struct entity *player)                                              \
    {                                                                                              \
        return in_adventure(player) && module_is_on(player->sim, &(module));                       \
    }

APPLIES_WITH(has_battery, battery_module)
APPLIES_WITH(has_chase, chase_module)
APPLIES_WITH(has_goal, goal_module)
APPLIES_WITH(has_hunger, hunger_module)
APPLIES_WITH(has_money, money_module)
APPLIES_WITH(has_rounds, rounds_module)
APPLIES_WITH(has_spinner, spinner_module)
APPLIES_WITH(has_students, students_module)

static bool is_food(const struct entity *player, const struct entity *object)
{
    (void)player;
    return object_hooks(object)->eat;
}

static bool is_carried_food(const struct entity *player, const struct entity *object)
{
    return is_food(player, object) && is_kept_by(player, object);
}

static void eat(struct call *call)
{
    static const struct wanted to_eat = {.likely = is_food, .in_all = is_carried_food};
    const char *words = noun_without_fillers(call->player, call->arguments);
    if (*words) {
        if (!offer_words(&verb_eat, call->player, words) &&
            !perform_on_each(call, (struct action){.verb = &verb_eat}, words, &to_eat))
            call_fail(call, "You are carrying nothing to eat.");
        return;
    }
    struct entity *food = meals_find(call->player);
    call->failed = !food;
    if (food)
        perform(call, (struct action){.verb = &verb_eat, .thing = food});
}

static bool sells(const struct entity *seller, const char *typed)
{
    const struct object_behaviour *hooks = object_hooks(seller);
    if (hooks->ware)
        return !*typed || names_fit_kind(typed, hooks->ware(seller), NULL) ||
               (kind_hooks(hooks->ware(seller))->eat &&
                names_fit(typed, "food snack") >= FIT_START);
    return hooks->service && (!*typed || names_fit(typed, hooks->service) >= FIT_START);
}

static bool is_seller(const struct entity *player, const struct entity *object)
{
    (void)player;
    return object_hooks(object)->buy;
}

/* The words may name the seller or what it sells. With none, a ware comes before a service. */
static struct entity *find_seller(struct entity *player, const char *words)
{
    struct entity *found = NULL;
    EACH_ENTITY (object, objects_beside(player))
        if (sells(object, words) &&
            (!found || (object_hooks(object)->ware && !object_hooks(found)->ware)))
            found = object;
    if (found || !*words)
        return found;
    struct reference named = reference_find(player, words, is_seller, player, false);
    if (named.count && !reference_is_unclear(&named, words))
        found = named.things[0];
    reference_free(&named);
    return found;
}

static void buy(struct call *call)
{
    const char *from = call_cut_arguments(call, " from ");
    if (has_shops(call->player) && buy_from_shop(call, call->arguments, from))
        return;
    struct buffer typed = {0};
    names_normalise(&typed, call->arguments);
    struct entity *seller = NULL;
    if (scope_is_lit(call->player))
        seller = find_seller(call->player, buffer_text(&typed));
    buffer_free(&typed);
    perform(call, (struct action){.verb = &verb_buy, .thing = seller});
}

static void charge(struct call *call)
{
    perform(call, (struct action){.verb = &verb_charge});
}

static void snap(struct call *call)
{
    call_cut_arguments(call, " out of it");
    struct entity *target = match_player(call->player, call->arguments, false);
    call->failed = !target;
    if (target)
        perform(call, (struct action){.verb = &verb_snap, .target = target});
}

static void leave(struct call *call)
{
    perform(call, (struct action){.verb = &verb_leave});
}

static void flash(struct call *call)
{
    perform(call, (struct action){.verb = &verb_flash});
}

static bool has_camera(const struct entity *player)
{
    return has_chase(player) && has_battery(player);
}

static bool has_money_but_no_shops(const struct entity *player)
{
    return has_money(player) && !has_shops(player);
}

static const struct command flash_command = {
    .name = "flash",
    .syntax = "flash",
    .help = "Dazzle whoever is chasing you, with your phone's camera. It takes a lot of charge.",
    .group = "Things",
    .applies = has_camera,
    .yields = true,
    .run = flash,
};

static const struct command eat_command = {
    .name = "eat",
    .syntax = "eat [FOOD]",
    .help = "Eat something, to get back your health. Not all food is good for you.",
    .group = "Things",
    .applies = in_adventure,
    .run = eat,
};

static const struct command buy_command = {
    .name = "buy",
    .syntax = "buy [THING | hint]",
    .help = "Buy from a shop, a stall or a machine, or a hint from someone who sells them.",
    .group = "Things",
    .applies = has_money,
    .run = buy,
};

static const struct command charge_command = {
    .name = "charge",
    .aliases = "recharge",
    .syntax = "charge",
    .help = "Charge your phone, at an outlet or from a power bank.",
    .group = "Things",
    .applies = has_battery,
    .run = charge,
};

static const struct command snap_command = {
    .name = "snap",
    .aliases = "shake wake",
    .syntax = "snap PLAYER",
    .help = "Snap a friend out of a spinner's spell.",
    .group = "Together",
    .applies = has_spinner,
    .needs_arguments = true,
    .run = snap,
};

static const struct command leave_command = {
    .name = "leave",
    .aliases = "call",
    .syntax = "leave",
    .help = "Win. You must be where you came in, with what you came for. If you have a phone, it "
            "needs some charge.",
    .group = "Mission",
    .applies = has_goal,
    .run = leave,
};

/* A world may rename every character and thing, so these speak of what they do. */
static const struct topic topics[] = {
    {"adventure",
     "Someone is missing. Explore until you find them, bring them back to where you came in, and "
     "'leave'. Everyone plays in the same world, and whoever helps shares the win. Then a new "
     "round begins, with everything moved.\nOn the way, 'eat' to stay awake, 'charge' your phone, "
     "and 'talk' to whoever you meet. 'mission' repeats the story.",
     has_rounds},
    {"fighting",
     "'consider' a foe, and then 'attack'. Blows are traded every few seconds, with no more "
     "typing. If it goes badly, 'drink' a potion or 'flee', and then 'rest'. Friends can "
     "'assist'.\n"
     "Winning brings experience, coins and sometimes things to 'take'. Spend the coins where "
     "'list' shows a shop, and 'wield' or 'wear' what you buy. 'status' shows how strong you "
     "are.\n"
     "If you are beaten, you wake where you first came in, with all but a few coins. If you log "
     "out in a fight, it waits for you.",
     has_fights},
    {"hunger",
     "Your health falls as time passes, and food restores it. At zero you fall asleep, drop what "
     "you carry and wake where you came in. Food lies about, is sold by machines and is offered by "
     "characters. Some is bad, and some is radioactive and keeps hurting for minutes. Hunger waits "
     "while you are logged out or at a tile game.",
     has_hunger},
    {"battery",
     "Your phone slowly runs down, and without enough charge you cannot 'leave'. 'charge' it at "
     "any outlet. Characters may ask to borrow it in return for food: the honest ones pay up, and "
     "the others drain it. Each stays the same all round, so warn your friends.",
     has_battery},
    {"money",
     "Money buys food and hints. Earn it by answering questions, or 'give' valuables to a "
     "character who wants them. You keep it from round to round. Not every free meal is free.",
     has_money_but_no_shops},
    {"shops",
     "'list' shows what a shopkeeper sells, and 'buy' gets you one, or several: 'buy 3 buns'. Many "
     "also buy things: 'value' asks what they would pay, and 'sell' takes it. What you sell stays "
     "on sale for a while, in case you change your mind.",
     has_shops},
    {"characters",
     "'talk' to each, and 'look' at them. Some give you food, some sell hints, and "
     "some pay for help. Others are behind the kidnapping: when they see you they "
     "hurry off to move their captive or to empty a machine. Follow them, and if you "
     "catch them in the act, 'talk' makes them let go.\nIn some worlds they remember a favour, "
     "such as a loan of your phone, and repay it.",
     has_students},
    {"chase",
     "Pick up what you came for, and the villains come after you. Some chase you, and others lie "
     "in wait and bar the way home. Stand still beside one and it snatches your prize.\nKeep "
     "moving and go round them, or get past: 'talk' is a bluff that will not keep working, 'flash' "
     "costs charge, and a decoy or a spinner on the floor gets rid of one. Nobody can rob you with "
     "a friend at your side. If you are robbed, catch the thief and 'talk'.",
     has_chase},
    {"spinners",
     "Pick up a spinner and you can neither put it down nor eat, and your health "
     "drains fast. Only another player can 'snap' you out of it.",
     has_spinner},
    {"teamwork",
     "You share a win if, during the round, you kept searching for a minute and a half, carried "
     "the goal or a key, opened a box, gave a player something or snapped them out of a "
     "spinner.\nThe goal and the keys go back into play if their holder falls asleep, is away or "
     "at a tile game for a minute, or keeps them for many minutes while others are playing.\nYou "
     "can also 'follow' a friend, and 'share' your map.",
     has_rounds},
    {"scoring",
     "A win is worth a fixed prize, plus your health, plus five times the worth of the "
     "valuables that you carry, plus up to 300 for speed. Helpers are scored the same "
     "way. A world may add points for what each of you did, and says so at the win. 'scores' shows "
     "the best.",
     has_rounds},
    {0},
};

const struct command_set module_commands = {
    (const struct command *const[]){&eat_command,
                                    &buy_command,
                                    &charge_command,
                                    &snap_command,
                                    &leave_command,
                                    &flash_command,
                                    &follow_command,
                                    &share_command,
                                    &hold_command,
                                    &badges_command,
                                    &attack_command,
                                    &flee_command,
                                    &assist_command,
                                    &consider_command,
                                    &wield_command,
                                    &rest_command,
                                    &stand_command,
                                    &drink_command,
                                    &list_command,
                                    &sell_command,
                                    &value_command,
                                    &equipment_command,
                                    &hold_thing_command,
                                    &recall_command,
                                    NULL},
    topics,
};
