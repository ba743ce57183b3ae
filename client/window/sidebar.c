/* Beside the text: the map, the gauges, what is here, and quests. Before a game, the rook. */
#include "client/window/fields.h"
#include "client/window/window.h"

enum { ICON = 32, EMBLEM = 192, BAR_HEIGHT = 20, COLOUR_BAR = 0x3a64b8 };
enum { SCROLL_BAR = 4, COLOUR_QUEST = 0xc9b6ff };

/* Pictures for the keys of Char.Vitals that MUDs have in common. Other gauges do without. */
static const struct look {
    const char *key, *icon;
    uint32_t colour;
} looks[] = {
    {"hp", "heart", 0xb8304a}, {"energy", "battery", 0x2f8f4e}, {"money", "coin", COLOUR_BAR}};

static void draw_emblem(struct painter *painter, SDL_Rect area)
{
    int height = painter->fonts[FACE_LARGE].height + MARGIN;
    SDL_Rect column = rect_centred(area, EMBLEM, EMBLEM + height);
    sheet_draw(&painter->sheet, "hero/w/", 0, rect_cut_top(&column, EMBLEM));
    paint_centred(painter, column, FACE_LARGE, COLOUR_GOLD, "Rookery");
}

static void draw_bar(struct painter *painter, SDL_Rect bar, int value, int most, uint32_t colour)
{
    paint_box(painter, bar, COLOUR_NIGHT, COLOUR_EDGE);
    SDL_Rect level = rect_inset(bar, 2);
    level.w = (int)((int64_t)level.w * SDL_clamp(value, 0, most) / most);
    paint_fill(painter, level, colour);
}

static void draw_gauge(struct painter *painter, SDL_Rect row, const json_t *gauge,
                       const json_t *vitals)
{
    uint32_t colour = COLOUR_BAR;
    for (size_t i = 0; i < SDL_arraysize(looks); i++) {
        if (field_is(gauge, "key", looks[i].key)) {
            sheet_draw(&painter->sheet, looks[i].icon, 0, (SDL_Rect){row.x, row.y, ICON, ICON});
            colour = looks[i].colour;
        }
    }
    row = rect_cut_right(&row, row.w - ICON - MARGIN / 2);
    row = rect_centred(row, row.w, SDL_max(BAR_HEIGHT, painter->fonts[FACE_SMALL].height));
    int value = field_number(vitals, field_text(gauge, "key"));
    int most = field_number(vitals, field_text(gauge, "max"));
    struct buffer words = {0};
    buffer_format(&words, "%s %s%d", field_text(gauge, "label"), field_text(gauge, "prefix"),
                  value);
    if (most > 0) {
        buffer_format(&words, " / %d", most);
        draw_bar(painter, row, value, most, colour);
        paint_centred(painter, row, FACE_SMALL, COLOUR_WHITE, buffer_text(&words));
    } else {
        paint_text(painter, &(struct pen){row.x, row.y, FACE_BOLD, COLOUR_GOLD},
                   buffer_text(&words));
    }
    buffer_free(&words);
}

/* Lines under a heading, which shows only once there is a line. */
struct list {
    struct window *window;
    SDL_Rect area;
    const char *heading;
};

/* Returns the part of it that is in view. */
static SDL_Rect draw_line(struct list *list, const char *text, uint32_t colour)
{
    struct painter *painter = &list->window->painter;
    SDL_Rect *area = &list->area;
    if (list->heading) {
        struct pen pen = {area->x, area->y + MARGIN, FACE_SMALL, COLOUR_FAINT};
        paint_paragraph(painter, &pen, list->heading, area->w);
        rect_cut_top(area, pen.y - area->y);
        list->heading = NULL;
    }
    struct pen pen = {area->x, area->y, FACE_PLAIN, colour};
    paint_paragraph(painter, &pen, text, area->w);
    SDL_Rect line = rect_cut_top(area, pen.y - area->y), visible = {0};
    SDL_IntersectRect(&line, &list->window->lists, &visible);
    return visible;
}

static void draw_entities(struct list *list, const json_t *entities)
{
    struct buffer text = {0};
    for (size_t i = 0; i < json_array_size(entities); i++) {
        json_t *entity = json_array_get(entities, i);
        json_int_t id = json_integer_value(json_object_get(entity, "id"));
        buffer_clear(&text);
        buffer_add_text(&text, field_text(entity, "name"));
        if (field_number(entity, "count") > 1)
            buffer_format(&text, " ×%d", field_number(entity, "count"));
        if (*field_text(entity, "note"))
            buffer_format(&text, " (%s)", field_text(entity, "note"));
        if (*field_text(entity, "where"))
            buffer_format(&text, ", %s", field_text(entity, "where"));
        uint32_t colour = id == list->window->chosen ? COLOUR_GOLD : COLOUR_TEXT;
        window_add_entity_button(list->window, draw_line(list, buffer_text(&text), colour), id);
    }
    buffer_free(&text);
}

static void draw_players(struct list *list, const json_t *here)
{
    const json_t *players = json_object_get(here, "players");
    const json_t *people = json_object_get(here, "people");
    draw_entities(list, people);
    /* Both lists are in the same order. */
    for (size_t i = 0, drawn = 0; i < json_array_size(players); i++) {
        const char *name = as_text(json_array_get(players, i));
        if (field_is(json_array_get(people, drawn), "name", name))
            drawn++;
        else
            draw_line(list, name, COLOUR_TEXT);
    }
}

static void draw_scenery(struct list *list, const json_t *words)
{
    struct buffer command = {0};
    for (size_t i = 0; i < json_array_size(words); i++) {
        const char *word = as_text(json_array_get(words, i));
        buffer_clear(&command);
        buffer_format(&command, "look %s", word);
        window_add_button(list->window, draw_line(list, word, COLOUR_FAINT), buffer_text(&command));
    }
    buffer_free(&command);
}

static void draw_quests(struct list *list, const json_t *quests)
{
    struct buffer title = {0};
    for (size_t i = 0; i < json_array_size(quests); i++) {
        const json_t *quest = json_array_get(quests, i);
        const char *next = field_text(quest, "next");
        buffer_clear(&title);
        buffer_format(&title, "%s %d/%d", field_text(quest, "title"), field_number(quest, "done"),
                      field_number(quest, "total"));
        draw_line(list, buffer_text(&title), *next ? COLOUR_QUEST : COLOUR_GREEN);
        if (*next)
            draw_line(list, next, COLOUR_FAINT);
    }
    buffer_free(&title);
}

/* Keeps the scrolling within lists of this height, and draws its bar if they do not all show. */
static void settle_scrolling(struct window *window, int height)
{
    SDL_Rect view = window->lists;
    int scroll = SDL_clamp(window->lists_scroll, 0, SDL_max(0, height - view.h));
    if (scroll != window->lists_scroll)
        window_redraw_at(window, window->now);
    window->lists_scroll = scroll;
    if (view.h > 0 && height > view.h)
        paint_fill(&window->painter,
                   (SDL_Rect){view.x + view.w - SCROLL_BAR, view.y + scroll * view.h / height,
                              SCROLL_BAR, view.h * view.h / height},
                   COLOUR_EDGE);
}

static void draw_lists(struct window *window, SDL_Rect area)
{
    json_t *here = facts_get(&window->facts, "Rookery.Here");
    window->lists = area;
    paint_within(&window->painter, &area);
    int top = area.y - window->lists_scroll;
    struct list list = {window, {area.x, top, area.w - SCROLL_BAR, area.h}, "HERE"};
    draw_players(&list, here);
    char more[32];
    snprintf(more, sizeof more, "and %d more", field_number(here, "more"));
    if (field_number(here, "more") > 0)
        draw_line(&list, more, COLOUR_TEXT);
    draw_entities(&list, json_object_get(here, "characters"));
    draw_entities(&list, facts_get(&window->facts, "room"));
    draw_scenery(&list, json_object_get(here, "scenery"));
    list.heading = "CARRYING";
    draw_entities(&list, facts_get(&window->facts, "inv"));
    list.heading = "QUESTS";
    draw_quests(&list, facts_get(&window->facts, "Rookery.Quests"));
    settle_scrolling(window, list.area.y - top);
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
    draw_map(window, rect_cut_top(&area, SDL_min(area.w, area.h * 2 / 5)));
    rect_cut_top(&area, MARGIN / 2);
    paint_within(painter, &area);
    draw_exits(window, &area);
    json_t *gauges = facts_get(&window->facts, "Rookery.Gauges");
    for (size_t i = 0; i < json_array_size(gauges); i++)
        draw_gauge(painter, rect_cut_top(&area, ICON), json_array_get(gauges, i),
                   facts_get(&window->facts, "Char.Vitals"));
    draw_lists(window, area);
    paint_within(painter, NULL);
}
