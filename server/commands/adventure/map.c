/* The `map` command: which floor to show, and how. */
#include "commands/adventure/map.h"

#include <stdlib.h>
#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/text.h"

enum { USUAL_WIDTH = 80, MOST_ROOMS_IN_WORDS = 60 };

static int32_t floor_of(const struct entity *player, int32_t room)
{
    return room_position(sim_rooms(player->sim), room).floor;
}

/* The explored room of the player's zone that is on a floor from `lowest` to `highest`: on the
 * nearest such floor, and there the most nearly above or below them. NO_ROOM if there is none. */
static int32_t nearest_on_floors(const struct entity *player, int32_t lowest, int32_t highest)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    if (rooms->columns)
        return lowest <= 0 && highest >= 0 ? player->cell : NO_ROOM;
    struct position here = room_position(rooms, player->cell);
    int32_t nearest = NO_ROOM;
    int64_t least = INT64_MAX;
    uint32_t index = 0;
    for (int32_t room; (room = next_explored_in_zone(player, &index)) != NO_ROOM;) {
        struct position at = room_position(rooms, room);
        struct position gap = position_after(at, here, -1);
        int64_t distance = ((int64_t)abs(gap.floor) << 32) + abs(gap.row) + abs(gap.column);
        if (at.floor >= lowest && at.floor <= highest && distance < least) {
            nearest = room;
            least = distance;
        }
    }
    return nearest;
}

static int32_t nearest_above(const struct entity *player, int32_t floor)
{
    return nearest_on_floors(player, floor + 1, INT32_MAX);
}

static int32_t nearest_below(const struct entity *player, int32_t floor)
{
    return nearest_on_floors(player, INT32_MIN, floor - 1);
}

/* The room to put in the middle; or NO_ROOM, after telling the player why. */
static int32_t choose_centre(struct call *call)
{
    struct entity *player = call->player;
    const char *word = text_take_word(&call->arguments);
    int32_t way = standard_exit_from_word(word);
    int64_t floor;
    int32_t centre = NO_ROOM;
    if (!*word) {
        centre = player->cell;
    } else if (way == UP || way == DOWN) {
        int32_t here = floor_of(player, player->cell);
        centre = way == UP ? nearest_above(player, here) : nearest_below(player, here);
        if (centre == NO_ROOM)
            event_tell(player, "You have explored no floor %s this one.",
                       way == UP ? "above" : "below");
    } else if (!strcasecmp(word, "floor") &&
               text_to_number(call->arguments, -MOST_ROOMS, MOST_ROOMS, &floor)) {
        centre = nearest_on_floors(player, (int32_t)floor, (int32_t)floor);
        if (centre == NO_ROOM)
            event_tell(player, "You have explored nothing on floor %d here.", (int)floor);
    } else {
        event_tell(player, "Like this: map, map words, map up, map down or map floor 2.");
    }
    return centre;
}

/* Names the zone and the floor, unless there is only one of each. */
static void tell_heading(struct entity *player, int32_t centre)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    int32_t floor = floor_of(player, centre);
    bool above = nearest_above(player, floor) != NO_ROOM;
    bool below = nearest_below(player, floor) != NO_ROOM;
    if (!above && !below && rooms->mapped_zone_count == 1)
        return;
    struct buffer text = {0};
    buffer_add_text(&text, zone_title(player->sim->world, room_zone(rooms, centre)));
    if (above || below) {
        if (floor)
            buffer_format(&text, ", floor %d", floor);
        else
            buffer_add_text(&text, ", ground floor");
    }
    if (centre != player->cell)
        buffer_format(&text, " (you are on floor %d)", floor_of(player, player->cell));
    else if (above && below)
        buffer_add_text(&text, " ('map up' and 'map down' show others)");
    else if (above || below)
        buffer_format(&text, " ('map %s' shows another)", above ? "up" : "down");
    event_tell(player, "%s:", buffer_text(&text));
    buffer_free(&text);
}

static void describe_rooms(struct buffer *out, const struct entity *player, const int32_t *rooms,
                           size_t count)
{
    struct room_labels names = room_labels_new(player, rooms, count);
    for (size_t i = 0; i < count; i++) {
        if (out->length)
            buffer_add_char(out, '\n');
        describe_room(out, &names, rooms[i], NULL, NULL);
    }
    room_labels_free(&names);
}

static bool can_follow(void *player, const struct exit *exit)
{
    return exit_leads_to_explored(player, exit);
}

static void describe_nearest(struct buffer *out, struct entity *player)
{
    struct search *search = &player->sim->search;
    struct search_terms terms = {
        .passable = can_follow, .context = player, .most_cells = MOST_ROOMS_IN_WORDS};
    search_rooms(search, sim_rooms(player->sim), player->cell, &terms);
    buffer_format(out, "You have explored %u room%s. Nearest first:", player->marks.count,
                  player->marks.count == 1 ? "" : "s");
    describe_rooms(out, player, search->reached, (size_t)search->reached_count);
    if ((uint32_t)search->reached_count < player->marks.count)
        buffer_add_text(out, "\nThe rest are further off, or cannot be reached from here.");
}

static void describe_floor(struct buffer *out, const struct entity *player, int32_t centre)
{
    int32_t rooms[MOST_ROOMS_IN_WORDS] = {centre};
    size_t count = 1;
    size_t left_over = 0;
    uint32_t index = 0;
    for (int32_t room; (room = next_explored_in_zone(player, &index)) != NO_ROOM;) {
        if (room == centre || floor_of(player, room) != floor_of(player, centre))
            continue;
        if (count < MOST_ROOMS_IN_WORDS)
            rooms[count++] = room;
        else
            left_over++;
    }
    describe_rooms(out, player, rooms, count);
    if (left_over)
        buffer_format(out, "\nAnd %zu more.", left_over);
}

/* Takes "words" off the start of the arguments. */
static bool asks_for_words(struct call *call)
{
    if (!word_is_among(call->arguments, "words"))
        return false;
    text_take_word(&call->arguments);
    return true;
}

static void map(struct call *call)
{
    struct entity *player = call->player;
    bool in_words = asks_for_words(call) || call->terminal->screen_reader;
    int32_t centre = choose_centre(call);
    if (centre == NO_ROOM)
        return;
    struct buffer text = {0};
    if (in_words && centre == player->cell) {
        describe_nearest(&text, player);
    } else if (in_words) {
        tell_heading(player, centre);
        describe_floor(&text, player, centre);
    } else {
        struct buffer drawing = {0};
        map_draw(&drawing, &text, player, centre,
                 call->terminal->width ? call->terminal->width : USUAL_WIDTH);
        tell_heading(player, centre);
        event_draw(player, buffer_text(&drawing));
        buffer_free(&drawing);
    }
    event_tell(player, "%s", buffer_text(&text));
    buffer_free(&text);
}

const struct command map_command = {
    .name = "map",
    .syntax = "map [words|up|down|floor N]",
    .help = "Show the rooms that you have explored. 'map words' describes them instead of drawing "
            "them. 'map up', 'map down' and 'map floor 2' show other floors.",
    .group = "Moving",
    .applies = in_adventure,
    .reads_only = true,
    .run = map,
};
