#include <strings.h>

#include "commands/adventure/commands.h"
#include "games/adventure/walking.h"

enum { MOST_ROOMS_IN_WORDS = 60 };

static void describe_exit(struct buffer *out, const struct entity *player, int32_t cell,
                          enum direction direction)
{
    const struct grid *grid = area_grid(player->area);
    int32_t next = grid_beside(grid, cell, direction);
    bool known = marks_have(&player->marks, next);
    buffer_add_text(out, direction_name(direction));
    if (known)
        buffer_format(out, " to %s", room_name(player->sim, next));
    else
        buffer_add_text(out, " unexplored");
    if (door_key(player->sim, cell, direction))
        buffer_add_text(out, " (locked)");
    if (known && !grid_has_exit(grid, next, direction_opposite(direction)))
        buffer_add_text(out, " (one way)");
}

static void describe_room(struct buffer *out, const struct entity *player, int32_t cell)
{
    const char *separator = ": ";
    buffer_add_text(out, room_name(player->sim, cell));
    if (cell == player->cell)
        buffer_add_text(out, ", where you are");
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        if (!grid_has_exit(area_grid(player->area), cell, direction))
            continue;
        buffer_add_text(out, separator);
        describe_exit(out, player, cell, direction);
        separator = "; ";
    }
    buffer_add_char(out, '.');
}

static bool leads_somewhere_known(void *player, int32_t cell, enum direction direction)
{
    const struct entity *walker = player;
    return marks_have(&walker->marks, grid_beside(area_grid(walker->area), cell, direction));
}

static void describe_map(struct buffer *out, struct entity *player)
{
    struct search *search = &player->sim->search;
    struct search_terms terms = {
        .passable = leads_somewhere_known, .context = player, .most_cells = MOST_ROOMS_IN_WORDS};
    search_run(search, area_grid(player->area), player->cell, &terms);
    buffer_format(out, "You have explored %u room%s. Nearest first:", player->marks.count,
                  player->marks.count == 1 ? "" : "s");
    for (int32_t i = 0; i < search->reached_count; i++) {
        buffer_add_char(out, '\n');
        describe_room(out, player, search->reached[i]);
    }
    if ((uint32_t)search->reached_count < player->marks.count)
        buffer_add_text(out, "\nThe rest are further off, or cannot be reached from here.");
}

static void map(struct call *call)
{
    struct buffer text = {0};
    if (call->terminal->screen_reader || !strcasecmp(call->arguments, "words")) {
        describe_map(&text, call->player);
        event_tell(call->player, "%s", buffer_text(&text));
    } else {
        map_draw(&text, call->player, call->terminal);
        event_draw(call->player, buffer_text(&text));
        event_tell(
            call->player,
            "@ you, ? unexplored, # locked, < > ^ v one way. 'map words' gives whole names.");
    }
    buffer_free(&text);
}

const struct command map_command = {
    .name = "map",
    .syntax = "map [words]",
    .help = "Show the rooms that you have explored. 'map words' describes them instead of drawing "
            "them.",
    .group = "Moving",
    .applies = in_adventure,
    .reads_only = true,
    .run = map,
};
