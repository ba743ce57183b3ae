/* What players do for each other, and the badges that they have to show. */
#include "games/adventure/modules/company.h"

#include "commands/adventure/commands.h"
#include "commands/modules/company.h"
#include "games/adventure/modules/battery.h"
#include "games/adventure/modules/record/badges.h"

static const char *without(const char *words, const char *leading)
{
    while (word_is_among(words, leading))
        words = word_after(words);
    return words;
}

/* With no name, the action has no target. */
static void perform_for(struct call *call, const struct verb *verb, const char *name, bool anywhere)
{
    struct entity *target = *name ? match_player(call->player, name, anywhere) : NULL;
    call->failed = *name && !target;
    if (!call->failed)
        perform(call, (struct action){.verb = verb, .target = target});
}

static void follow(struct call *call)
{
    const char *name = call->arguments;
    if (!strcmp(call->word, "unfollow") || word_is_among(name, "me nobody off stop"))
        name = "";
    if (*name && !match_player_quietly(call->player, name, false, NULL) &&
        names_something(call->player, name)) {
        call_fail(call, "You can 'follow' only a player. Watch which way others go.");
        return;
    }
    perform_for(call, &verb_follow, name, false);
}

/* Those who have phones need not be in the same room. */
static void share(struct call *call)
{
    const char *name = without(call->arguments, "my the map with to");
    bool by_phone = module_is_on(call->sim, &battery_module);
    bool is_alone = area_cell(call->player->area, call->player->cell)->player_count < 2;
    if (word_is_among(name, "all everyone everybody") || (!*name && is_alone))
        perform_for(call, by_phone ? &verb_share_map_widely : &verb_share_map, "", false);
    else
        perform_for(call, &verb_share_map, name, by_phone);
}

static void hold(struct call *call)
{
    const char *way = without(call->arguments, "the door way open to");
    perform(call, (struct action){.verb = &verb_hold_door, .exit = exit_called(call->player, way)});
}

static void badges(struct call *call)
{
    struct entity *player = call->player;
    if (*call->arguments)
        player = sim_player(call->sim, call->arguments);
    if (!player)
        player = match_player(call->player, call->arguments, true);
    if (player)
        badges_show(call->player, player);
}

static bool has_company(const struct entity *player)
{
    return in_adventure(player) && module_is_on(player->sim, &company_module);
}

static bool holds_doors(const struct entity *player)
{
    return has_company(player) && company_holds_doors(player->sim);
}

static bool has_badges(const struct entity *player)
{
    return in_adventure(player) && badges_exist(player->sim);
}

const struct command follow_command = {
    .name = "follow",
    .aliases = "unfollow",
    .syntax = "follow [PLAYER]",
    .help = "Go wherever a friend goes. To stop, walk off by yourself or name nobody.",
    .group = "Together",
    .applies = has_company,
    .yields = true,
    .run = follow,
};

const struct command share_command = {
    .name = "share",
    .syntax = "share map [with PLAYER | all]",
    .help = "Add the rooms that you know to the map of a friend, or of everyone here. If you have "
            "phones, friends can be anywhere, and if you are alone it goes to them all.",
    .group = "Together",
    .applies = has_company,
    .yields = true,
    .run = share,
};

const struct command hold_command = {
    .name = "hold",
    .syntax = "hold [door | EXIT]",
    .help = "Hold a locked door open for friends who have no key, until you walk on. Those who "
            "'follow' you get through anyway.",
    .group = "Together",
    .applies = holds_doors,
    .yields = true,
    .run = hold,
};

const struct command badges_command = {
    .name = "badges",
    .aliases = "titles",
    .syntax = "badges [PLAYER]",
    .help = "See the badges that you or a friend have earned, and those still to earn. They last "
            "from round to round, and the best is your title in 'who' and 'scores'.",
    .group = "Mission",
    .applies = has_badges,
    .reads_only = true,
    .yields = true,
    .run = badges,
};
