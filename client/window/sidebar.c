/* Beside the text: the map, the gauges, and who and what is here. Before a game, the rook. */
#include "client/window/fields.h"
#include "client/window/window.h"

enum {
    ICON = 32,
    EMBLEM = 192,
    BAR_HEIGHT = 20,
    COLOUR_HEALTH = 0xb8304a,
    COLOUR_CHARGE = 0x2f8f4e
};

static void draw_emblem(struct painter *painter, SDL_Rect area)
{
    int height = painter->fonts[FACE_LARGE].height + MARGIN;
    SDL_Rect column = rect_centred(area, EMBLEM, EMBLEM + height);
    sheet_draw(&painter->sheet, "hero/w/", 0, rect_cut_top(&column, EMBLEM));
    paint_centred(painter, column, FACE_LARGE, COLOUR_GOLD, "Rookery");
}

/* Draws the icon, and returns the room beside it. */
static SDL_Rect gauge_row(struct painter *painter, SDL_Rect *area, const char *icon)
{
    SDL_Rect row = rect_cut_top(area, ICON);
    sheet_draw(&painter->sheet, icon, 0, (SDL_Rect){row.x, row.y, ICON, ICON});
    row = rect_cut_right(&row, row.w - ICON - MARGIN / 2);
    return rect_centred(row, row.w, SDL_max(BAR_HEIGHT, painter->fonts[FACE_SMALL].height));
}

static void draw_gauge(struct painter *painter, SDL_Rect bar, int value, int most, uint32_t colour)
{
    paint_box(painter, bar, COLOUR_NIGHT, COLOUR_EDGE);
    SDL_Rect level = rect_inset(bar, 2);
    level.w = most > 0 ? (int)((int64_t)level.w * SDL_clamp(value, 0, most) / most) : 0;
    paint_fill(painter, level, colour);
    char figures[32];
    snprintf(figures, sizeof figures, "%d / %d", value, most);
    paint_centred(painter, bar, FACE_SMALL, COLOUR_WHITE, figures);
}

static void draw_vitals(struct painter *painter, SDL_Rect *area, const json_t *vitals)
{
    draw_gauge(painter, gauge_row(painter, area, "heart"), field_number(vitals, "hp"),
               field_number(vitals, "maxhp"), COLOUR_HEALTH);
    draw_gauge(painter, gauge_row(painter, area, "battery"), field_number(vitals, "energy"),
               field_number(vitals, "maxenergy"), COLOUR_CHARGE);
    SDL_Rect purse = gauge_row(painter, area, "coin");
    char money[16];
    snprintf(money, sizeof money, "%d", field_number(vitals, "money"));
    paint_text(painter, &(struct pen){purse.x, purse.y, FACE_BOLD, COLOUR_GOLD}, money);
}

/* Adds a line for each entry: a plain name, or an object with a name and perhaps a count. */
static void add_names(struct buffer *out, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        buffer_add_text(out, json_is_string(entry) ? as_text(entry) : field_text(entry, "name"));
        if (field_number(entry, "count") > 1)
            buffer_format(out, " ×%d", field_number(entry, "count"));
        buffer_add_char(out, '\n');
    }
}

/* Draws and empties `lines`. */
static void draw_list(struct painter *painter, SDL_Rect *area, const char *heading,
                      struct buffer *lines)
{
    if (!lines->length)
        return;
    struct pen pen = {area->x, area->y + MARGIN, FACE_SMALL, COLOUR_FAINT};
    paint_paragraph(painter, &pen, heading, area->w);
    pen = (struct pen){pen.x, pen.y, FACE_PLAIN, COLOUR_TEXT};
    paint_paragraph(painter, &pen, buffer_text(lines), area->w);
    rect_cut_top(area, pen.y - area->y);
    buffer_clear(lines);
}

static void draw_lists(struct window *window, SDL_Rect area)
{
    json_t *here = facts_get(&window->facts, "Rookery.Here");
    struct buffer lines = {0};
    add_names(&lines, facts_get(&window->facts, "inv"));
    draw_list(&window->painter, &area, "CARRYING", &lines);
    add_names(&lines, json_object_get(here, "players"));
    if (field_number(here, "more") > 0)
        buffer_format(&lines, "and %d more\n", field_number(here, "more"));
    add_names(&lines, json_object_get(here, "characters"));
    add_names(&lines, facts_get(&window->facts, "room"));
    draw_list(&window->painter, &area, "HERE", &lines);
    json_t *cabinets = json_object_get(here, "cabinets");
    for (size_t i = 0; i < json_array_size(cabinets); i++)
        buffer_format(&lines, "play %s\n", field_text(json_array_get(cabinets, i), "name"));
    draw_list(&window->painter, &area, "CABINETS", &lines);
    buffer_free(&lines);
}

void draw_sidebar(struct window *window, SDL_Rect area)
{
    struct painter *painter = &window->painter;
    json_t *room = facts_get(&window->facts, "Room.Info");
    paint_fill(painter, area, COLOUR_PANEL);
    area = rect_inset(area, MARGIN);
    if (!room) {
        draw_emblem(painter, area);
        return;
    }
    SDL_Rect name = rect_cut_top(&area, painter->fonts[FACE_BOLD].height + MARGIN / 2);
    paint_centred(painter, name, FACE_BOLD, COLOUR_GOLD, field_text(room, "name"));
    draw_map(window, rect_cut_top(&area, SDL_min(area.w, area.h / 2)));
    rect_cut_top(&area, MARGIN / 2);
    paint_within(painter, &area);
    json_t *vitals = facts_get(&window->facts, "Char.Vitals");
    if (vitals)
        draw_vitals(painter, &area, vitals);
    draw_lists(window, area);
    paint_within(painter, NULL);
}
