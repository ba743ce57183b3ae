/* The buttons above the map, which choose a floor, and below it, one for each exit. */
#include "client/exits.h"
#include "client/window/fields.h"
#include "client/window/window.h"

enum { GAP = 4 };

static int button_height(const struct painter *painter)
{
    return painter->fonts[FACE_SMALL].height + 2 * GAP;
}

/* Returns the colour for what goes on it: a button that would change nothing is dim. */
static uint32_t draw_floor_button(struct window *window, SDL_Rect area, size_t floor)
{
    if (floor == window->facts.atlas.shown)
        return COLOUR_EDGE;
    paint_box(&window->painter, area, COLOUR_RAISED, COLOUR_EDGE);
    window_add_floor_button(window, area, floor);
    return COLOUR_GOLD;
}

static void draw_fitted(struct painter *painter, SDL_Rect area, const char *text)
{
    paint_fitted(painter, area, area.w - 2 * GAP, text);
}

void draw_floor_chooser(struct window *window, SDL_Rect *area)
{
    struct painter *painter = &window->painter;
    const struct atlas *atlas = &window->facts.atlas;
    if (atlas->floor_count < 2)
        return;
    const json_t *shown = atlas->floors[atlas->shown].first;
    SDL_Rect bar = rect_cut_top(area, button_height(painter) + 2 * GAP);
    paint_fill(painter, bar, COLOUR_PANEL);
    bar = rect_inset(bar, GAP);
    for (int way = -1; way <= 1; way += 2) {
        SDL_Rect button = rect_cut_right(&bar, bar.h);
        draw_arrow(painter, button, way,
                   draw_floor_button(window, button, atlas_next_floor(atlas, way)));
        rect_cut_right(&bar, GAP);
    }
    char name[24] = "Ground";
    if (field_number(shown, "floor"))
        snprintf(name, sizeof name, "Floor %d", field_number(shown, "floor"));
    draw_fitted(painter, rect_cut_right(&bar, paint_width(painter, FACE_SMALL, "Floor -10 ")),
                name);
    draw_floor_button(window, bar, atlas_next_zone(atlas));
    draw_fitted(painter, bar, field_text(shown, "area"));
}

void draw_exits(struct window *window, SDL_Rect *area)
{
    struct painter *painter = &window->painter;
    json_t *room = facts_get(&window->facts, "Room.Info");
    json_t *exits = json_object_get(room, "exits");
    SDL_Rect button = {area->x, area->y, 0, button_height(painter)};
    for (void *at = json_object_iter(exits); at; at = json_object_iter_next(exits, at)) {
        const char *key = json_object_iter_key(at);
        const char *word = exit_word(key);
        button.w = SDL_min(paint_width(painter, FACE_SMALL, word) + MARGIN + GAP, area->w);
        if (button.x + button.w > area->x + area->w) {
            button.x = area->x;
            button.y += button.h + GAP;
        }
        paint_box(painter, button, COLOUR_RAISED, exit_colour(room, key, COLOUR_EDGE));
        draw_fitted(painter, button, word);
        window_add_button(window, button, word);
        button.x += button.w + GAP;
    }
    rect_cut_top(area, button.y + button.h + GAP - area->y);
}
