/* Using and opening things, and working doors. */
#include <strings.h>

#include "commands/adventure/commands.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/using.h"

struct entity *match_at_hand(struct entity *player, const char *words)
{
    struct entity *found = match_quietly(player, words, SCOPE_AT_HAND);
    if (!found)
        return match_entity(player, words, SCOPE_AT_HAND);
    struct entity *held = *words == '#' ? NULL : object_find(player->contents, found->kind);
    return held ? held : found;
}

static void use(struct call *call)
{
    if (offer_words(&verb_use, call->player, call->arguments))
        return;
    struct entity *object = match_at_hand(call->player, call->arguments);
    if (object)
        action_do(&verb_use, call->player, object);
}

const struct exit *door_called(const struct entity *player, const char *words, bool *is_unclear)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    const struct exit *found = NULL;
    struct buffer names = {0};
    size_t count = 0;
    EACH_EXIT (exit, rooms, player->cell) {
        const struct door *door = exit_door(rooms, exit);
        if (!door || exit_state(player, exit) == EXIT_HIDDEN)
            continue;
        buffer_clear(&names);
        buffer_format(&names, "door %s %s %s", door->noun ? door->noun : "", exit_name(rooms, exit),
                      exit_short_name(rooms, exit));
        if (!*words || match_names(words, buffer_text(&names))) {
            found = exit;
            count++;
        }
    }
    buffer_free(&names);
    if (is_unclear)
        *is_unclear = count > 1;
    return count == 1 ? found : NULL;
}

/* False if the words could mean no door, so that they may mean a thing. */
static bool work_door(struct entity *player, const struct verb *verb, const char *words)
{
    bool is_unclear = false;
    const struct exit *exit = exit_called(player, words);
    if (!exit)
        exit = door_called(player, words, &is_unclear);
    if (is_unclear)
        event_tell(player, "Which door? Name its exit too, as in \"%s north\".", verb->name);
    else if (exit || strcasestr(words, "door") || standard_exit_from_word(words) != NO_DIRECTION)
        action_perform((struct action){.verb = verb, .actor = player, .exit = exit});
    else
        return false;
    return true;
}

/* Any key that fits is used, so "with the key" can be left unread. */
static char *without_key(char *words)
{
    char *with = strcasestr(words, " with ");
    if (with)
        *with = '\0';
    return words;
}

/* Of several alike, one that is still shut. */
static struct entity *match_shut(struct entity *player, const char *words)
{
    struct entity *found = match_at_hand(player, words);
    for (struct entity *alike = found; alike && *words != '#';
         alike = object_find(alike->next, found->kind))
        if (object_is_shut(alike))
            return alike;
    return found;
}

static void open_something(struct call *call)
{
    struct entity *player = call->player;
    const char *words = without_key(call->arguments);
    const struct verb *verb = strcmp(call->word, "unlock") ? &verb_open_door : &verb_unlock_door;
    struct entity *object = *words ? NULL : object_first(objects_beside(player), object_is_shut);
    bool names_thing =
        *words && !exit_called(player, words) && match_quietly(player, words, SCOPE_AT_HAND);
    if (!object && !names_thing && work_door(player, verb, words))
        return;
    if (*words)
        object = match_shut(player, words);
    if (object)
        action_do(&verb_open, player, object);
    else if (!*words)
        narrate_deed(player, SAY_NOTHING_TO_OPEN, NULL);
}

static void shut_door(struct call *call)
{
    const struct verb *verb = call->command == &lock_command ? &verb_lock_door : &verb_close_door;
    if (!work_door(call->player, verb, without_key(call->arguments)))
        narrate_deed(call->player, SAY_NO_DOOR, NULL);
}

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
    .syntax = "open [BOX | DOOR | EXIT]",
    .help = "Open a box or a door, or only 'unlock' a door. If it is locked, you must be carrying "
            "its key.",
    .group = "Things",
    .applies = in_adventure,
    .run = open_something,
};

const struct command close_command = {
    .name = "close",
    .aliases = "shut",
    .syntax = "close [DOOR | EXIT]",
    .help = "Close a door, which keeps out whoever is only wandering.",
    .group = "Things",
    .applies = in_adventure,
    .in_full = true,
    .run = shut_door,
};

const struct command lock_command = {
    .name = "lock",
    .syntax = "lock [DOOR | EXIT]",
    .help = "Lock a door. You must be carrying its key.",
    .group = "Things",
    .applies = in_adventure,
    .in_full = true,
    .run = shut_door,
};
