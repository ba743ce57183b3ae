#include "commands/modules/fights.h"

#include "commands/adventure/commands.h"
#include "games/adventure/core/carrying.h"
#include "games/adventure/core/looking.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/modules/company.h"
#include "games/adventure/modules/fights/combat.h"
#include "games/adventure/modules/fights/equipment.h"
#include "games/adventure/modules/fights/fights.h"
#include "games/adventure/modules/fights/recovery.h"
#include "games/adventure/modules/fights/stats.h"

bool has_fights(const struct entity *player)
{
    return in_adventure(player) && module_is_on(player->sim, &fights_module);
}

static bool is_foe(const struct entity *player, const struct entity *object)
{
    return stats_foe(player) == object;
}

static bool is_aggressive(const struct entity *object)
{
    return stats_is_fighter(object) && stats_parameter(object, CHARACTER_AGGRESSIVE);
}

static struct entity *obvious_foe(const struct entity *player)
{
    struct entity *foe = combat_foe(player);
    if (foe || !scope_is_lit(player))
        return foe;
    foe = object_first(objects_beside(player), is_aggressive);
    return foe ? foe : object_first(objects_beside(player), stats_is_fighter);
}

/* Among rats, "rat" is the one that the player is fighting, and "2.rat" may be another. */
static void perform_on_foe(struct call *call, const struct verb *verb)
{
    static const struct wanted anyone = {.likely = combat_may_attack, .players = true};
    call_cut_arguments(call, " with ");
    const char *words = noun_without_fillers(call->player, call->arguments);
    bool is_plain = !strpbrk(words, " .#");
    if (!*words || (is_plain && noun_fit(call->player, words, is_foe, NULL) >= FIT_HEAD))
        perform(call, (struct action){.verb = verb, .thing = obvious_foe(call->player)});
    else
        perform_on(call, verb, words, &anyone);
}

static void attack(struct call *call)
{
    perform_on_foe(call, &verb_attack);
}

static void consider(struct call *call)
{
    perform_on_foe(call, &verb_consider);
}

static void assist(struct call *call)
{
    struct named friend = {0};
    if (*call->arguments &&
        !noun_find(call, call->arguments, &(struct wanted){.players = true}, &friend))
        return;
    if (!*call->arguments)
        EACH_ENTITY (other, area_cell(call->player->area, call->player->cell)->players)
            if (!friend.thing && other != call->player && combat_foe(other))
                friend.thing = other;
    perform(call, (struct action){.verb = &verb_assist, .target = friend.thing});
}

static void flee(struct call *call)
{
    perform(call, (struct action){.verb = &verb_flee});
}

static void rest(struct call *call)
{
    perform(call, (struct action){.verb = &verb_rest});
}

static void stand(struct call *call)
{
    perform(call, (struct action){.verb = &verb_stand});
}

static void recall(struct call *call)
{
    obey_surrender(call, NULL);
}

static void equipment(struct call *call)
{
    if (object_first(call->player->contents, object_is_worn))
        looking_list_worn(call->player, call->player);
    else
        event_tell(call->player, "You are using nothing. Try 'wield' or 'wear'.");
}

/* Signs in converted areas tell players to "hold" a light. */
static void hold(struct call *call)
{
    struct named named;
    if (!noun_find(call, call->arguments, &(struct wanted){.likely = is_kept_by}, &named))
        return;
    const struct verb *verb = &verb_take;
    if (named.thing && kind_thing_value(named.thing->kind, THING_WEARABLE).number) {
        verb = &verb_wear;
    } else if (named.thing && named.thing->holder == call->player) {
        call_reply_idly(call, "It is enough to carry it.");
        return;
    }
    perform(call, (struct action){.verb = verb, .thing = named.thing, .scenery = named.scenery});
}

/* Where doors can be held, that is what the word means. */
static bool holds_things(const struct entity *player)
{
    return has_fights(player) && !company_holds_doors(player->sim);
}

static bool is_spare_weapon(const struct entity *player, const struct entity *object)
{
    (void)player;
    return object_is(object, &weapon_behaviour) && !object_is_worn(object);
}

static void wield(struct call *call)
{
    perform_on(call, &verb_wield, call->arguments, &(struct wanted){.likely = is_spare_weapon});
}

static bool is_drink(const struct entity *player, const struct entity *object)
{
    (void)player;
    return recovery_is_drink(object);
}

static void drink(struct call *call)
{
    const char *words = call->arguments;
    if (word_is_among(words, "from") && *word_after(words))
        words = word_after(words);
    perform_on(call, &verb_drink, words, &(struct wanted){.likely = is_drink});
}

const struct command attack_command = {
    .name = "attack",
    .aliases = "kill k hit fight",
    .syntax = "attack [SOMEONE]",
    .help = "Start a fight, or turn on another foe. The blows then go on by themselves, until one "
            "of you is beaten or flees.",
    .group = "Fighting",
    .applies = has_fights,
    .yields = true,
    .overrides = true,
    .run = attack,
};

const struct command flee_command = {
    .name = "flee",
    .syntax = "flee",
    .help = "Try to run from a fight. You can try once a round.",
    .group = "Fighting",
    .applies = has_fights,
    .yields = true,
    .run = flee,
};

const struct command assist_command = {
    .name = "assist",
    .syntax = "assist [PLAYER]",
    .help = "Join a friend's fight. You share the experience and the coins.",
    .group = "Fighting",
    .applies = has_fights,
    .yields = true,
    .run = assist,
};

const struct command consider_command = {
    .name = "consider",
    .syntax = "consider [SOMEONE]",
    .help = "Judge how a fight would go, as you are now.",
    .group = "Fighting",
    .applies = has_fights,
    .yields = true,
    .run = consider,
};

const struct command wield_command = {
    .name = "wield",
    .syntax = "wield WEAPON",
    .help = "Take up a weapon, in place of any other. 'wear' armour, and 'remove' either.",
    .group = "Fighting",
    .applies = has_fights,
    .needs_arguments = true,
    .yields = true,
    .run = wield,
};

const struct command equipment_command = {
    .name = "equipment",
    .aliases = "eq",
    .syntax = "equipment",
    .help = "List what you are wielding and wearing.",
    .group = "Fighting",
    .applies = has_fights,
    .reads_only = true,
    .yields = true,
    .run = equipment,
};

const struct command hold_thing_command = {
    .name = "hold",
    .syntax = "hold THING",
    .help = "Take up something, such as a light or a shield.",
    .group = "Things",
    .applies = holds_things,
    .needs_arguments = true,
    .yields = true,
    .unlisted = true,
    .run = hold,
};

const struct command recall_command = {
    .name = "recall",
    .syntax = "recall",
    .help = "Go back to where you first came in, with your things. It is no way out of a fight.",
    .group = "Moving",
    .applies = has_fights,
    .in_full = true,
    .yields = true,
    .run = recall,
};

const struct command rest_command = {
    .name = "rest",
    .aliases = "sleep sit",
    .syntax = "rest",
    .help = "Sit down, to heal much faster. You get up when you are well, walk or fight.",
    .group = "Fighting",
    .applies = has_fights,
    .yields = true,
    .overrides = true,
    .run = rest,
};

const struct command stand_command = {
    .name = "stand",
    .synonyms = "wake",
    .syntax = "stand",
    .help = "Stop resting.",
    .group = "Fighting",
    .applies = has_fights,
    .yields = true,
    .overrides = true,
    .run = stand,
};

const struct command drink_command = {
    .name = "drink",
    .aliases = "quaff sip",
    .syntax = "drink THING",
    .help = "Drink something, such as a healing potion. In a fight it costs you a blow.",
    .group = "Things",
    .applies = has_fights,
    .needs_arguments = true,
    .yields = true,
    .overrides = true,
    .run = drink,
};
