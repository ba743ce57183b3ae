#include "games/adventure/core/looking.h"

#include <strings.h>

#include "commands/adventure/commands.h"
#include "games/adventure/core/player.h"
#include "games/adventure/modules/rules/rules.h"

static const struct wanted to_look_at = {.players = true, .only_looks = true};

static void look(struct call *call)
{
    if (*call->arguments && strcmp(call->word, "exits") != 0)
        run_sentence(call);
    else
        event_show_room(call->player);
}

/* What has an exit's name is looked at itself, unless that name is a direction. */
void obey_look(struct call *call, const struct sentence *sentence)
{
    struct entity *player = call->player;
    const char *words = sentence->thing;
    int32_t standard = standard_exit_from_word(words);
    struct action action = {.verb = &verb_examine, .exit = exit_called(player, words)};
    if (standard != NO_DIRECTION)
        action.text = sim_rooms(call->sim)->exit_names[standard];
    if (!*words || !strcasecmp(words, "room") || !strcasecmp(words, "here"))
        event_show_room(player);
    else if (!*word_after(words) && word_is_among(words, "me myself self"))
        adventurer_show_status(player);
    else if (action.text || ((action.exit || doors_called(player, words, &action.exit) == 1) &&
                             !names_something(player, words)))
        perform(call, action);
    else
        perform_on(call, &verb_examine, words, &to_look_at);
}

static bool has_text(const struct entity *player, const struct entity *object)
{
    (void)player;
    return kind_thing_value(object->kind, THING_TEXT).text;
}

void obey_read(struct call *call, const struct sentence *sentence)
{
    perform_on(call, &verb_read, sentence->thing,
               &(struct wanted){.likely = has_text, .only_looks = true});
}

static bool is_look_watched(const struct call *call)
{
    return *call->arguments && rules_watch_verb(call->player, &verb_examine);
}

static bool is_reading_watched(const struct call *call)
{
    return rules_watch_verb(call->player, &verb_read);
}

static void inventory(struct call *call)
{
    looking_show_inventory(call->player);
}

static void status(struct call *call)
{
    adventurer_show_status(call->player);
}

static void mission(struct call *call)
{
    adventurer_show_mission(call->player);
}

const struct command look_command = {
    .name = "look",
    .aliases = "l examine x exits",
    .synonyms = "inspect",
    .syntax = "look [THING | SOMEONE | DIRECTION]",
    .help = "See the room, or take a closer look at something. It is often wise to look before you "
            "take.",
    .group = "Moving",
    .applies = in_adventure,
    .reads_only = true,
    .is_watched = is_look_watched,
    .run = look,
};

const struct command read_command = {
    .name = "read",
    .syntax = "read THING",
    .help = "Read what is written on something.",
    .group = "Things",
    .applies = in_adventure,
    .reads_only = true,
    .needs_arguments = true,
    .yields = true,
    .is_watched = is_reading_watched,
    .run = run_sentence,
};

const struct command inventory_command = {
    .name = "inventory",
    .aliases = "i",
    .syntax = "inventory",
    .help = "List what you are carrying.",
    .group = "Things",
    .applies = in_adventure,
    .reads_only = true,
    .run = inventory,
};

const struct command status_command = {
    .name = "status",
    .aliases = "score where",
    .syntax = "status",
    .help = "Show how you are, and where.",
    .group = "Mission",
    .applies = in_adventure,
    .reads_only = true,
    .run = status,
};

const struct command mission_command = {
    .name = "mission",
    .aliases = "story",
    .syntax = "mission",
    .help = "Hear again why you are here.",
    .group = "Mission",
    .applies = in_adventure,
    .reads_only = true,
    .run = mission,
};
