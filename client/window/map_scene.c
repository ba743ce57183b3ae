/* One floor of the rooms that the player has explored. A click on a room walks there. */
#include "client/exits.h"
#include "client/window/fields.h"
#include "client/window/window.h"

enum { CELL = 56, ROOM = 40, DOOR_WIDTH = 10, HERO = 32, MARK = 5, LONGEST_LINK = 24 };
enum {
    COLOUR_ROOM = 0x3a3b6e,
    COLOUR_HERE = 0x4f9a52,
    COLOUR_PASSAGE = 0x8486cf,
    COLOUR_ELSEWHERE = 0x5fd0d0,
};

struct scene {
    struct window *window;
    const struct atlas *atlas;
    const struct floor *floor;
    SDL_Rect area;
};

uint32_t exit_colour(const json_t *room, const char *key, uint32_t if_open)
{
    json_t *locked = json_object_get(room, "locked");
    for (size_t i = 0; i < json_array_size(locked); i++)
        if (strcmp(as_text(json_array_get(locked, i)), key) == 0)
            return COLOUR_RED;
    json_t *door = json_object_get(json_object_get(room, "doors"), key);
    return field_is(door, "state", "closed") ? COLOUR_CLOSED : if_open;
}

static SDL_Rect moved(SDL_Rect area, const struct direction_name *way, int distance)
{
    return (SDL_Rect){area.x + way->right * distance, area.y + way->down * distance, area.w,
                      area.h};
}

static void add_button(const struct scene *scene, SDL_Rect area, const char *command)
{
    SDL_Rect visible;
    if (SDL_IntersectRect(&area, &scene->area, &visible))
        window_add_button(scene->window, visible, command);
}

static json_t *room_along(const struct scene *scene, const json_t *room,
                          const struct direction_name *way, int steps)
{
    return floor_room_at(scene->floor, field_number(room, "row") + way->down * steps,
                         field_number(room, "column") + way->right * steps);
}

/* How many cells the exit spans, if it runs straight to room `to` with none between; else 0. */
static int span_of(const struct scene *scene, const json_t *room, const struct direction_name *way,
                   int to)
{
    for (int span = 1; span <= LONGEST_LINK; span++) {
        json_t *met = room_along(scene, room, way, span);
        if (met)
            return field_number(met, "num") == to ? span : 0;
    }
    return 0;
}

/* From the edge of the room in `cell` to `end` pixels from its middle. */
static void draw_passage(struct painter *painter, SDL_Rect cell, const struct direction_name *way,
                         int end, uint32_t colour)
{
    if (way->right && way->down) {
        for (int distance = ROOM / 2; distance <= end; distance += 2)
            paint_fill(painter, moved(rect_centred(cell, 4, 4), way, distance), colour);
        return;
    }
    int length = end - ROOM / 2;
    SDL_Rect passage =
        rect_centred(cell, way->right ? length : DOOR_WIDTH, way->right ? DOOR_WIDTH : length);
    paint_fill(painter, moved(passage, way, (ROOM + length) / 2), colour);
}

/* Each room draws its own half of a passage, so a one-way door shows as half of one. */
static void draw_compass_exit(const struct scene *scene, const json_t *room, SDL_Rect cell,
                              const struct direction_name *way, int to)
{
    struct painter *painter = &scene->window->painter;
    int end = CELL / 2;
    uint32_t colour = COLOUR_PASSAGE;
    if (atlas_room(scene->atlas, to)) {
        int span = span_of(scene, room, way, to);
        if (span)
            end *= span;
        else
            colour = COLOUR_ELSEWHERE;
    } else if (!room_along(scene, room, way, 1)) {
        SDL_Rect unseen = rect_centred(moved(cell, way, CELL), ROOM, ROOM);
        paint_box(painter, unseen, COLOUR_NIGHT, COLOUR_RAISED);
        paint_centred(painter, unseen, FACE_BOLD, COLOUR_EDGE, "?");
        if (field_number(room, "num") == scene->atlas->room)
            add_button(scene, moved(cell, way, CELL), way->word);
        end = CELL - ROOM / 2;
    }
    draw_passage(painter, cell, way, end, exit_colour(room, way->key, colour));
}

void draw_arrow(struct painter *painter, SDL_Rect area, int up, uint32_t colour)
{
    for (int row = 0; row < MARK; row++) {
        SDL_Rect strip = rect_centred(area, 2 * (row + 1), 1);
        strip.y += up * (row - MARK / 2);
        paint_fill(painter, strip, colour);
    }
}

/* Stairs go in the right-hand corners of the room, and any other way out in the bottom left. */
static void draw_mark(struct painter *painter, const json_t *room, SDL_Rect box, const char *key)
{
    const struct direction_name *way = exit_direction(key);
    SDL_Rect inside = rect_inset(box, 3);
    SDL_Rect strip = (way && way->up > 0 ? rect_cut_top : rect_cut_bottom)(&inside, MARK + 2);
    if (way)
        draw_arrow(painter, rect_cut_right(&strip, 2 * MARK + 2), way->up,
                   exit_colour(room, key, COLOUR_WHITE));
    else
        paint_fill(painter, (SDL_Rect){strip.x + 1, strip.y + 1, MARK, MARK},
                   exit_colour(room, key, COLOUR_ELSEWHERE));
}

static void draw_label(struct painter *painter, const json_t *room, SDL_Rect box)
{
    const char *name = field_text(room, "name");
    name += SDL_strncasecmp(name, "the ", 4) == 0 ? 4 : 0;
    paint_fitted(painter, box, ROOM - 6, name);
}

/* By an exit if one leads there, and else by number, since rooms may share a name. */
static void add_room_button(const struct scene *scene, int number, SDL_Rect cell)
{
    json_t *exits = json_object_get(atlas_room(scene->atlas, scene->atlas->room), "exits");
    for (void *at = json_object_iter(exits); at; at = json_object_iter_next(exits, at)) {
        if (as_number(json_object_iter_value(at)) == number) {
            add_button(scene, cell, exit_word(json_object_iter_key(at)));
            return;
        }
    }
    char command[24];
    snprintf(command, sizeof command, "go #%d", number);
    add_button(scene, cell, command);
}

static void draw_room(const struct scene *scene, const json_t *room, SDL_Rect cell)
{
    struct painter *painter = &scene->window->painter;
    SDL_Rect box = rect_centred(cell, ROOM, ROOM);
    if (field_number(room, "num") == scene->atlas->room) {
        paint_box(painter, box, COLOUR_HERE, COLOUR_GOLD);
        sheet_draw(&painter->sheet, "hero/s/", 0, rect_centred(cell, HERO, HERO));
    } else {
        paint_box(painter, box, COLOUR_ROOM, COLOUR_PASSAGE);
        draw_label(painter, room, box);
        add_room_button(scene, field_number(room, "num"), cell);
    }
    json_t *exits = json_object_get(room, "exits");
    for (void *at = json_object_iter(exits); at; at = json_object_iter_next(exits, at)) {
        const struct direction_name *way = exit_direction(json_object_iter_key(at));
        if (way && !way->up)
            draw_compass_exit(scene, room, cell, way, as_number(json_object_iter_value(at)));
        else
            draw_mark(painter, room, box, json_object_iter_key(at));
    }
}

void draw_map(struct window *window, SDL_Rect area)
{
    const struct atlas *atlas = &window->facts.atlas;
    paint_box(&window->painter, area, COLOUR_NIGHT, COLOUR_EDGE);
    if (!atlas->floor_count)
        return;
    area = rect_inset(area, 2);
    draw_floor_chooser(window, &area);
    const struct floor *shown = &atlas->floors[atlas->shown];
    const struct scene scene = {window, atlas, shown, area};
    const json_t *middle = shown->first;
    if (atlas->shown == atlas->here)
        middle = atlas_room(atlas, atlas->room);
    struct point cells = {(double)area.w / CELL, (double)area.h / CELL};
    /* One more each way, for the rooms beyond the doors. */
    double left = camera_start(cells.x, shown->left - 1, shown->right - shown->left + 3,
                               field_number(middle, "column"));
    double top = camera_start(cells.y, shown->top - 1, shown->bottom - shown->top + 3,
                              field_number(middle, "row"));
    paint_within(&window->painter, &area);
    for (int row = (int)floor(top) - 1; row <= top + cells.y + 1; row++) {
        for (int column = (int)floor(left) - 1; column <= left + cells.x + 1; column++) {
            json_t *room = floor_room_at(shown, row, column);
            SDL_Rect cell = {area.x + (int)floor((column - left) * CELL + 0.25),
                             area.y + (int)floor((row - top) * CELL + 0.25), CELL, CELL};
            if (room)
                draw_room(&scene, room, cell);
        }
    }
    paint_within(&window->painter, NULL);
}
