/* Rookery.Board messages. Tiles and sprites change many times a second and hold nothing that needs
 * escaping, so they are written directly; all other text goes through jansson. */
#include <jansson.h>

#include "view/board/internal.h"

enum { WINDOW_ROWS = 96, WINDOW_COLUMNS = 160, MOST_TILES_CHANGED = 1000 };

static int add_json_text(const char *text, size_t length, void *out)
{
    buffer_add(out, text, length);
    return 0;
}

static void add_json(struct buffer *out, json_t *value)
{
    json_dump_callback(value, add_json_text, out, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
}

static void send_open(struct viewer *viewer)
{
    struct board_view *view = viewer->board;
    const struct stage *stage = viewer->player->focus->ground->stage;
    const struct frame *frame = &view->window.frame;
    json_t *tiles = json_array();
    for (int32_t row = 0; row < frame->rows; row++)
        json_array_append_new(
            tiles, json_stringn(&view->window.tiles[row * frame->columns], (size_t)frame->columns));
    buffer_clear(&view->message);
    add_json(&view->message,
             json_pack("{ss ss si si si si so}", "game", stage->rules->name, "title", stage->title,
                       "rows", stage->grid.rows, "columns", stage->grid.columns, "top", frame->top,
                       "left", frame->left, "tiles", tiles));
    viewer_send_gmcp(viewer, "Rookery.Board.Open", view->message.data, view->message.length);
    view->window.changed_count = 0;
}

static struct buffer *add_key(struct buffer *out, const char *key)
{
    buffer_add_text(out, out->length ? ",\"" : "{\"");
    buffer_add_text(out, key);
    buffer_add_text(out, "\":");
    return out;
}

static void add_number(struct buffer *out, const char *before, int64_t number)
{
    buffer_add_text(out, before);
    buffer_add_number(out, number);
}

static void add_word(struct buffer *out, const char *before, const char *word)
{
    buffer_add_text(out, before);
    buffer_add_char(out, '"');
    buffer_add_text(out, word);
    buffer_add_char(out, '"');
}

static void add_tiles(struct buffer *out, const struct window *window)
{
    const struct frame *frame = &window->frame;
    buffer_add_char(out, '[');
    for (size_t i = 0; i < window->changed_count; i++) {
        int32_t index = window->changed[i];
        add_number(out, i ? ",[" : "[", frame->top + index / frame->columns);
        add_number(out, ",", frame->left + index % frame->columns);
        add_word(out, ",", (char[]){window->tiles[index], 0});
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, ']');
}

static void add_sprites(struct buffer *out, const struct scene *scene, int32_t columns)
{
    static const char *const states[] = {
        [SPRITE_STILL] = "",        [SPRITE_MOVING] = "moving", [SPRITE_FRIGHTENED] = "frightened",
        [SPRITE_FADING] = "fading", [SPRITE_EATEN] = "eaten",   [SPRITE_DEAD] = "dead",
        [SPRITE_AWAY] = "away",
    };
    buffer_add_char(out, '[');
    for (size_t i = 0; i < scene->sprite_count; i++) {
        const struct sprite *sprite = &scene->sprites[i];
        add_number(out, i ? ",{\"id\":" : "{\"id\":", sprite->entity->id);
        add_word(out, ",\"look\":", sprite->look->name);
        add_number(out, ",\"row\":", sprite->entity->cell / columns);
        add_number(out, ",\"column\":", sprite->entity->cell % columns);
        add_word(out, ",\"facing\":", (char[]){direction_name(sprite->facing)[0], 0});
        add_word(out, ",\"state\":", states[sprite->state]);
        add_number(out, ",\"ms\":", sprite->step_ms);
        if (sprite->name) {
            add_word(out, ",\"name\":", sprite->name);
            buffer_add_text(out, sprite->you ? ",\"you\":true" : ",\"you\":false");
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static json_t *hud_json(const struct scene *scene)
{
    json_t *hud = json_array();
    for (size_t i = 0; i < scene->gauge_count; i++)
        json_array_append_new(hud,
                              json_pack("[ss]", scene->gauges[i].label, scene->gauges[i].value));
    return hud;
}

static json_t *menu_json(const struct menu *menu)
{
    if (!*menu->title)
        return json_null();
    json_t *lines = json_array();
    for (int i = 0; i < menu->line_count; i++)
        json_array_append_new(lines, json_string(menu->lines[i]));
    return json_pack("{ss so si sb}", "title", menu->title, "lines", lines, "selected",
                     menu->selected, "scrolls", menu->scrolls);
}

static void add_changed_sprites(struct board_view *view, const struct scene *scene, int32_t columns,
                                bool all)
{
    struct buffer sprites = view->sprites;
    buffer_clear(&sprites);
    add_sprites(&sprites, scene, columns);
    if (all || strcmp(buffer_text(&sprites), buffer_text(&view->sprites_sent)) != 0)
        buffer_add(add_key(&view->message, "sprites"), sprites.data, sprites.length);
    view->sprites = view->sprites_sent;
    view->sprites_sent = sprites;
}

void frames_send(struct viewer *viewer, const struct scene *scene)
{
    struct board_view *view = viewer->board;
    const struct entity *board = viewer->player->focus;
    const struct scene *old = &view->scene;
    struct buffer *out = &view->message;
    bool all = window_update(&view->window, board, scene, WINDOW_ROWS, WINDOW_COLUMNS) ||
               view->window.changed_count > MOST_TILES_CHANGED;
    if (all)
        send_open(viewer);
    buffer_clear(out);
    if (all || view->window.changed_count)
        add_tiles(add_key(out, "tiles"), &view->window);
    add_changed_sprites(view, scene, area_grid(board)->columns, all);
    if (all || memcmp(scene->gauges, old->gauges, sizeof old->gauges) != 0)
        add_json(add_key(out, "hud"), hud_json(scene));
    if (all || strcmp(scene->banner, old->banner) != 0) {
        add_json(add_key(out, "banner"), json_string(scene->banner));
        add_json(add_key(out, "headline"), json_stringn(scene->banner, scene->headline_length));
    }
    if (all || memcmp(&scene->menu, &old->menu, sizeof old->menu) != 0)
        add_json(add_key(out, "menu"), menu_json(&scene->menu));
    if (all || scene->music != old->music)
        add_json(add_key(out, "music"), json_string(scene->music ? scene->music : ""));
    if (!out->length)
        return;
    buffer_add_char(out, '}');
    viewer_send_gmcp(viewer, "Rookery.Board.Frame", out->data, out->length);
}
