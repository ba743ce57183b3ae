/* The rooms that the player has explored. A click on the next room walks there. */
#include "client/window/fields.h"
#include "client/window/window.h"
#include "common/text.h"

enum { CELL = 56, ROOM = 40, DOOR_WIDTH = 10, HERO = 32 };
enum { COLOUR_ROOM = 0x3a3b6e, COLOUR_HERE = 0x4f9a52, COLOUR_PASSAGE = 0x8486cf };

static const struct way {
    const char *letter, *command;
    int right, down;
} ways[] = {{"n", "north", 0, -1}, {"e", "east", 1, 0}, {"s", "south", 0, 1}, {"w", "west", -1, 0}};

static bool is_locked(const json_t *room, const struct way *way)
{
    json_t *locked = json_object_get(room, "locked");
    for (size_t i = 0; i < json_array_size(locked); i++)
        if (strcmp(as_text(json_array_get(locked, i)), way->letter) == 0)
            return true;
    return false;
}

static SDL_Rect moved(SDL_Rect area, const struct way *way, int distance)
{
    return (SDL_Rect){area.x + way->right * distance, area.y + way->down * distance, area.w,
                      area.h};
}

/* Each room draws its own half of a passage, so a one-way door shows as half of one. */
static void draw_exit(struct window *window, const json_t *room, SDL_Rect cell,
                      const struct way *way)
{
    struct painter *painter = &window->painter;
    int length = (CELL - ROOM) / 2;
    if (!facts_room_at(&window->facts, field_number(room, "row") + way->down,
                       field_number(room, "column") + way->right)) {
        SDL_Rect unseen = rect_centred(moved(cell, way, CELL), ROOM, ROOM);
        paint_box(painter, unseen, COLOUR_NIGHT, COLOUR_RAISED);
        paint_centred(painter, unseen, FACE_BOLD, COLOUR_EDGE, "?");
        length *= 2;
    }
    SDL_Rect passage =
        rect_centred(cell, way->right ? length : DOOR_WIDTH, way->right ? DOOR_WIDTH : length);
    paint_fill(painter, moved(passage, way, (ROOM + length) / 2),
               is_locked(room, way) ? COLOUR_RED : COLOUR_PASSAGE);
}

static void draw_room(struct window *window, const json_t *room, SDL_Rect cell, SDL_Rect area)
{
    struct painter *painter = &window->painter;
    bool here =
        field_number(room, "num") == field_number(facts_get(&window->facts, "Room.Info"), "num");
    SDL_Rect box = rect_centred(cell, ROOM, ROOM);
    paint_box(painter, box, here ? COLOUR_HERE : COLOUR_ROOM, here ? COLOUR_GOLD : COLOUR_PASSAGE);
    if (here) {
        sheet_draw(&painter->sheet, "hero/s/", 0, rect_centred(cell, HERO, HERO));
    } else {
        char start[16];
        const char *name = field_text(room, "name");
        name += SDL_strncasecmp(name, "the ", 4) == 0 ? 4 : 0;
        size_t fit = text_fit(name, strlen(name), paint_columns(painter, FACE_SMALL, ROOM - 6));
        SDL_utf8strlcpy(start, name, SDL_min(fit + 1, sizeof start));
        paint_centred(painter, box, FACE_SMALL, COLOUR_TEXT, start);
    }
    for (size_t i = 0; i < SDL_arraysize(ways); i++) {
        if (!json_object_get(json_object_get(room, "exits"), ways[i].letter))
            continue;
        draw_exit(window, room, cell, &ways[i]);
        SDL_Rect next = moved(cell, &ways[i], CELL), visible;
        if (here && SDL_IntersectRect(&next, &area, &visible))
            window_add_button(window, visible, ways[i].command);
    }
}

void draw_map(struct window *window, SDL_Rect area)
{
    const struct facts *facts = &window->facts;
    json_t *here = facts_get(facts, "Room.Info");
    paint_box(&window->painter, area, COLOUR_NIGHT, COLOUR_EDGE);
    area = rect_inset(area, 2);
    struct point cells = {(double)area.w / CELL, (double)area.h / CELL};
    /* One more each way, for the rooms beyond the doors. */
    double left = camera_start(cells.x, facts->left - 1, facts->right - facts->left + 3,
                               field_number(here, "column"));
    double top = camera_start(cells.y, facts->top - 1, facts->bottom - facts->top + 3,
                              field_number(here, "row"));
    paint_within(&window->painter, &area);
    for (int row = (int)floor(top) - 1; row <= top + cells.y + 1; row++) {
        for (int column = (int)floor(left) - 1; column <= left + cells.x + 1; column++) {
            json_t *room = facts_room_at(facts, row, column);
            SDL_Rect cell = {area.x + (int)floor((column - left) * CELL + 0.25),
                             area.y + (int)floor((row - top) * CELL + 0.25), CELL, CELL};
            if (room)
                draw_room(window, room, cell, area);
        }
    }
    paint_within(&window->painter, NULL);
}
