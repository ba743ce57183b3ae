#include "games/adventure/core/looking.h"

#include "common/text.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "sim/wording.h"

static bool is_first_of_kind(const struct entity *held)
{
    return entity_category(held) == CATEGORY_THING &&
           held == object_find(held->holder->contents, held->kind);
}

/* Says the line with "a key and 2 apples" as its text. Returns false if the holder has nothing. */
static bool list_things(struct entity *reader, enum narration line, struct entity *holder)
{
    size_t kinds = 0, listed = 0;
    EACH_ENTITY (held, holder->contents)
        kinds += is_first_of_kind(held);
    if (!kinds)
        return false;
    struct buffer list = {0};
    EACH_ENTITY (held, holder->contents) {
        if (!is_first_of_kind(held))
            continue;
        size_t count = 0;
        for (struct entity *alike = held; alike; alike = object_find(alike->next, held->kind))
            count++;
        buffer_add_text(&list, text_list_separator(listed++, kinds));
        wording_count(&list, held->kind, count);
    }
    narrate(reader->sim, line,
            (struct event){.actor = reader, .target = holder, .text = buffer_text(&list)});
    buffer_free(&list);
    return true;
}

void looking_show_inventory(struct entity *player)
{
    if (!list_things(player, SAY_CARRYING, player))
        narrate_deed(player, SAY_CARRYING_NOTHING, NULL);
    EACH_ENTITY (object, objects_beside(player))
        if (holding_keeper(object) == player)
            narrate_deed(player, SAY_LEADING, object);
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
    if (door && state == DOOR_LOCKED)
        narrate_naming(player, SAY_NEEDS_KEY, door->key);
}

static void examine_entity(struct entity *player, struct entity *seen)
{
    if (seen->name) {
        if (!list_things(player, SAY_SOMEONE_CARRYING, seen))
            narrate(player->sim, SAY_SOMEONE, (struct event){.actor = player, .target = seen});
        return;
    }
    if (seen->kind->appearance.description)
        event_tell(player, "%s", seen->kind->appearance.description);
    else
        narrate_deed(player, SAY_PLAIN, seen);
    if (object_hooks(seen)->examine)
        object_hooks(seen)->examine(seen, player);
}

static void examine(struct action *action)
{
    if (action->thing)
        examine_entity(action->actor, action->thing);
    else if (action->exit)
        examine_exit(action->actor, action->exit);
    else
        narrate_deed(action->actor, SAY_NO_EXIT, NULL);
}

const struct verb verb_examine = {"look", NULL, examine};
