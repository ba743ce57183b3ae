#include "games/adventure/core/looking.h"

#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/scope.h"
#include "sim/wording.h"

static bool is_loose(const struct entity *held)
{
    return entity_category(held) == CATEGORY_THING && !object_is_worn(held);
}

/* Says the line with "a key and 2 apples" as its text. Returns false if none passes the test. */
static bool list_things(struct entity *reader, enum narration line, struct entity *holder,
                        object_test *test)
{
    struct entity **things = objects_select(holder->contents, test);
    if (!things)
        return false;
    size_t total = 0;
    while (things[total])
        total++;
    size_t *counts = memory_new(total, sizeof *counts);
    size_t kinds = 0;
    for (size_t i = 0; i < total; i++) {
        size_t group = 0;
        while (group < kinds && things[group]->kind != things[i]->kind)
            group++;
        if (group == kinds)
            things[kinds++] = things[i];
        counts[group]++;
    }
    struct buffer list = {0};
    for (size_t i = 0; i < kinds; i++) {
        buffer_add_text(&list, text_list_separator(i, kinds));
        wording_count(&list, things[i]->kind, counts[i]);
    }
    narrate(reader->sim, line,
            (struct event){.actor = reader, .target = holder, .text = buffer_text(&list)});
    buffer_free(&list);
    free(counts);
    free(things);
    return true;
}

void looking_list_contents(struct entity *reader, struct entity *holder)
{
    bool on_top = kind_has(holder->kind, TRAIT_SURFACE);
    if (scope_shows_contents(holder))
        list_things(reader, on_top ? SAY_HOLDS_ON_TOP : SAY_HOLDS_INSIDE, holder, is_loose);
}

void looking_list_worn(struct entity *reader, struct entity *wearer)
{
    list_things(reader, SAY_WEARING, wearer, object_is_worn);
}

void looking_show_inventory(struct entity *player)
{
    if (!list_things(player, SAY_CARRYING, player, is_loose))
        narrate_deed(player, SAY_CARRYING_NOTHING, NULL);
    list_things(player, SAY_WEARING, player, object_is_worn);
    EACH_ENTITY (held, player->contents)
        looking_list_contents(player, held);
    EACH_ENTITY (object, objects_beside(player))
        if (holding_keeper(object) == player)
            narrate_deed(player, SAY_LEADING, object);
}

const char *looking_describe_room(const struct entity *player)
{
    const struct room_details *details = room_details(sim_rooms(player->sim), player->cell);
    if (!scope_is_lit(player))
        return player->sim->home->kind->wordings[SAY_NOTE_DARK];
    return variants_choose(&details->variants, details->description, player);
}

static void examine_exit(struct entity *player, const struct exit *exit)
{
    struct sim *sim = player->sim;
    const struct rooms *rooms = sim_rooms(sim);
    bool known = marks_have(&player->marks, exit->to);
    enum narration line = known ? SAY_WAY_KNOWN_BY : SAY_WAY_UNKNOWN_BY;
    if (exit->name < COMPASS_EXITS)
        line = known ? SAY_WAY_KNOWN : SAY_WAY_UNKNOWN;
    narrate(sim, line,
            (struct event){.actor = player,
                           .direction = exit_name(rooms, exit),
                           .text = room_name(rooms, exit->to)});
    const struct door *door = exit_door(rooms, exit);
    enum door_state state = door_state(sim, exit);
    if (door && door->noun)
        narrate(sim, SAY_DOOR_IS,
                (struct event){
                    .actor = player, .text = door->noun, .direction = door_state_name(state)});
    if (door && door->key && state == DOOR_LOCKED)
        narrate_naming(player, SAY_NEEDS_KEY, door->key);
}

static void examine_player(struct entity *player, struct entity *seen)
{
    bool carries = list_things(player, SAY_SOMEONE_CARRYING, seen, is_loose);
    if (!list_things(player, SAY_WEARING, seen, object_is_worn) && !carries)
        narrate(player->sim, SAY_SOMEONE, (struct event){.actor = player, .target = seen});
}

static void specify(struct entity *player, const struct kind *kind)
{
    struct buffer text = {0};
    kind_hooks(kind)->specify(kind, &text);
    if (text.length) {
        text_capitalise(&text, 0);
        event_tell(player, "%s.", buffer_text(&text));
    }
    buffer_free(&text);
}

static void examine_object(struct entity *player, struct entity *seen)
{
    const struct habits *habits =
        rulebook_habits(adventure_plan(player->sim)->rulebook, seen->kind);
    const char *description = seen->kind->appearance.description;
    if (habits)
        description = variants_choose(&habits->descriptions, description, player);
    /* A note with nothing to it but its words is read by looking at it. */
    if (!description && scope_is_lit(player))
        description = kind_thing_value(seen->kind, THING_TEXT).text;
    if (description)
        event_tell(player, "%s", description);
    bool is_open = scope_shows_contents(seen);
    if (is_open && !seen->contents && !kind_has(seen->kind, TRAIT_SURFACE))
        narrate_deed(player, SAY_HOLDS_NOTHING, seen);
    else if (!description && !(is_open && seen->contents))
        narrate_deed(player, SAY_PLAIN, seen);
    if (object_hooks(seen)->specify)
        specify(player, seen->kind);
    if (object_hooks(seen)->examine)
        object_hooks(seen)->examine(seen, player);
    looking_list_contents(player, seen);
}

static void examine_scenery(struct entity *player, const struct scenery *scenery)
{
    const char *text = variants_choose(&scenery->variants, scenery->text, player);
    if (text)
        event_tell(player, "%s", text);
    else
        narrate_deed(player, SAY_PLAIN_SCENERY, NULL);
}

/* Scenery that has no word but a direction is what is seen that way. */
static const struct scenery *view_towards(const struct entity *player, const char *direction)
{
    size_t count = 0;
    const struct scenery *all = direction ? scope_scenery(player, &count) : NULL;
    for (size_t i = 0; i < count; i++)
        if (!strcasecmp(all[i].words, direction))
            return &all[i];
    return NULL;
}

static void examine(struct action *action)
{
    const struct scenery *view =
        action->scenery || action->thing ? NULL : view_towards(action->actor, action->text);
    if (view)
        examine_scenery(action->actor, view);
    if (action->scenery)
        examine_scenery(action->actor, action->scenery);
    else if (action->thing && action->thing->name)
        examine_player(action->actor, action->thing);
    else if (action->thing)
        examine_object(action->actor, action->thing);
    else if (action->exit)
        examine_exit(action->actor, action->exit);
    else if (!view)
        narrate_deed(action->actor, SAY_NO_EXIT, NULL);
}

static bool check_read(const struct action *action)
{
    if (!scope_is_lit(action->actor))
        narrate_deed(action->actor, SAY_TOO_DARK, NULL);
    else if (action->thing && !kind_thing_value(action->thing->kind, THING_TEXT).text)
        narrate_deed(action->actor, SAY_UNREADABLE, action->thing);
    else
        return true;
    return false;
}

static void read_text(struct action *action)
{
    if (action->scenery)
        examine_scenery(action->actor, action->scenery);
    else
        event_tell(action->actor, "%s", kind_thing_value(action->thing->kind, THING_TEXT).text);
}

const struct verb verb_examine = {.name = "look", .carry_out = examine, .takes_scenery = true};
const struct verb verb_read = {
    .name = "read", .check = check_read, .carry_out = read_text, .takes_scenery = true};
