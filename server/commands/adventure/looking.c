#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/text.h"
#include "games/adventure/carrying.h"
#include "games/adventure/player.h"
#include "games/adventure/walking.h"
#include "sim/wording.h"

static bool is_first_of_kind(const struct entity *held)
{
    return entity_category(held) == CATEGORY_THING &&
           held == piece_find(held->holder->contents, held->kind);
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
        for (struct entity *alike = held; alike; alike = piece_find(alike->next, held->kind))
            count++;
        buffer_add_text(&list, text_list_separator(listed++, kinds));
        wording_count(&list, held->kind, count);
    }
    narrate(reader->sim, line,
            (struct event){.actor = reader, .target = holder, .text = buffer_text(&list)});
    buffer_free(&list);
    return true;
}

static void inventory(struct call *call)
{
    struct entity *player = call->player;
    if (!list_things(player, SAY_CARRYING, player))
        narrate_deed(player, SAY_CARRYING_NOTHING, NULL);
    EACH_ENTITY (piece, pieces_beside(player))
        if (carrying_keeper(piece) == player)
            narrate_deed(player, SAY_LEADING, piece);
}

static void peer(struct entity *player, enum direction direction)
{
    int32_t next = grid_step(area_grid(player->area), player->cell, direction);
    if (next == NO_CELL) {
        narrate_deed(player, SAY_NO_EXIT, NULL);
        return;
    }
    narrate(player->sim, marks_have(&player->marks, next) ? SAY_WAY_KNOWN : SAY_WAY_UNKNOWN,
            (struct event){
                .actor = player, .direction = direction, .text = room_name(player->sim, next)});
    const struct kind *key = door_key(player->sim, player->cell, direction);
    if (key)
        piece_voice_naming(player->area, SAY_NEEDS_KEY, (struct event){.actor = player}, key);
}

static void examine(struct entity *player, struct entity *seen)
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
    if (hooks_of(seen)->examine)
        hooks_of(seen)->examine(seen, player);
}

static void look(struct call *call)
{
    struct entity *player = call->player;
    const char *words = call->arguments;
    if (!*words || !strcasecmp(words, "around")) {
        event_show_room(player);
        return;
    }
    if (!strncasecmp(words, "at ", strlen("at ")))
        words += strlen("at ");
    if (direction_from_word(words) != NO_DIRECTION) {
        peer(player, direction_from_word(words));
    } else if (names_phone(words)) {
        narrate(call->sim, SAY_PHONE,
                (struct event){.actor = player, .amount = entity_get(player, PLAYER_BATTERY)});
    } else if (!strcasecmp(words, "me")) {
        needs_show(player);
    } else {
        struct entity *seen = match_anything(player, words);
        if (seen)
            examine(player, seen);
    }
}

static void status(struct call *call)
{
    needs_show(call->player);
}

static void mission(struct call *call)
{
    adventurer_show_mission(call->player);
}

const struct command look_command = {
    .name = "look",
    .aliases = "l examine x exits",
    .syntax = "look [THING | SOMEONE | DIRECTION]",
    .help = "See the room, or take a closer look at something. It is often wise to look before you "
            "take.",
    .group = "Moving",
    .applies = in_adventure,
    .reads_only = true,
    .run = look,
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
    .help = "Show your health, battery and money, and where you are.",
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
