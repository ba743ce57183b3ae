#include "client/window/board.h"

#include <stdlib.h>

#include "client/window/fields.h"
#include "common/memory.h"
#include "common/text.h"

/* Two quick steps may come in one frame. Anything longer is a tunnel or a fresh start. */
enum { LONGEST_GLIDE_TILES = 2, LONGEST_GLIDE_MS = 1000 };

static int side(size_t length)
{
    return length < BOARD_MOST_SIDE ? (int)length : BOARD_MOST_SIDE;
}

static void free_sprites(struct board *board)
{
    for (size_t i = 0; i < board->sprite_count; i++)
        json_decref(board->sprites[i].data);
    free(board->sprites);
}

void board_close(struct board *board)
{
    free_sprites(board);
    free(board->tiles);
    json_decref(board->data);
    *board = (struct board){0};
}

/* The sprites stay, so that they glide on when a large board sends its next part. */
void board_open(struct board *board, json_t *data)
{
    if (!json_is_object(data))
        return;
    json_t *rows = json_object_get(data, "tiles");
    if (!board->data)
        board->data = json_object();
    json_object_update(board->data, data);
    board->top = field_number(data, "top");
    board->left = field_number(data, "left");
    board->height = side(json_array_size(rows));
    board->width = side(json_string_length(json_array_get(rows, 0)));
    free(board->tiles);
    board->tiles = memory_new((size_t)board->height * board->width + 1, sizeof *board->tiles);
    for (int row = 0; row < board->height; row++) {
        const char *looks = as_text(json_array_get(rows, row));
        for (int column = 0; column < board->width && looks[column]; column++)
            board->tiles[row * board->width + column].look = looks[column];
    }
}

struct tile *board_tile(const struct board *board, int row, int column)
{
    row -= board->top;
    column -= board->left;
    if (row < 0 || row >= board->height || column < 0 || column >= board->width)
        return NULL;
    return &board->tiles[row * board->width + column];
}

unsigned board_wall_mask(const struct board *board, int row, int column)
{
    static const int around[8][2] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                     {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
    unsigned mask = 0;
    for (size_t bit = 0; bit < COUNT_OF(around); bit++) {
        const struct tile *tile = board_tile(board, row + around[bit][0], column + around[bit][1]);
        if (tile && tile->look == '#')
            mask |= 1U << bit;
    }
    return mask;
}

struct point sprite_position(const struct sprite *sprite, uint64_t now)
{
    if (now >= sprite->arrives_at)
        return sprite->to;
    double done = (double)(now - sprite->left_at) / (double)(sprite->arrives_at - sprite->left_at);
    return (struct point){sprite->from.x + (sprite->to.x - sprite->from.x) * done,
                          sprite->from.y + (sprite->to.y - sprite->from.y) * done};
}

static const struct sprite *find_sprite(const struct board *board, int id)
{
    for (size_t i = 0; i < board->sprite_count; i++)
        if (board->sprites[i].id == id)
            return &board->sprites[i];
    return NULL;
}

static struct sprite next_sprite(const struct board *board, json_t *data, uint64_t now)
{
    struct sprite sprite = {
        .data = json_incref(data),
        .id = field_number(data, "id"),
        .to = {field_number(data, "column"), field_number(data, "row")},
        .state_since = now,
    };
    const struct sprite *old = find_sprite(board, sprite.id);
    if (!old)
        return sprite;
    if (field_is(old->data, "state", field_text(data, "state")))
        sprite.state_since = old->state_since;
    double distance = fabs(sprite.to.x - old->to.x) + fabs(sprite.to.y - old->to.y);
    if (distance == 0) {
        sprite.from = old->from;
        sprite.left_at = old->left_at;
        sprite.arrives_at = old->arrives_at;
    } else if (distance <= LONGEST_GLIDE_TILES) {
        sprite.from = sprite_position(old, now);
        sprite.left_at = now;
        sprite.arrives_at = now + (int)fmax(0, fmin(field_number(data, "ms"), LONGEST_GLIDE_MS));
    }
    return sprite;
}

static void update_sprites(struct board *board, json_t *list, uint64_t now)
{
    size_t count = json_array_size(list);
    if (count > BOARD_MOST_SPRITES)
        count = BOARD_MOST_SPRITES;
    struct sprite *sprites = memory_new(count + 1, sizeof *sprites);
    for (size_t i = 0; i < count; i++) {
        sprites[i] = next_sprite(board, json_array_get(list, i), now);
        if (sprites[i].arrives_at > board->last_arrival)
            board->last_arrival = sprites[i].arrives_at;
    }
    free_sprites(board);
    board->sprites = sprites;
    board->sprite_count = count;
}

void board_update(struct board *board, json_t *frame, uint64_t now)
{
    if (!board->data)
        return;
    json_object_update(board->data, frame);
    json_t *changes = json_object_get(frame, "tiles");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        json_t *change = json_array_get(changes, i);
        struct tile *tile = board_tile(board, as_number(json_array_get(change, 0)),
                                       as_number(json_array_get(change, 1)));
        if (tile)
            *tile = (struct tile){as_text(json_array_get(change, 2))[0], now};
    }
    json_t *sprites = json_object_get(frame, "sprites");
    if (sprites)
        update_sprites(board, sprites, now);
}

const struct sprite *board_followed(const struct board *board)
{
    for (size_t i = 0; i < board->sprite_count; i++)
        if (json_is_true(json_object_get(board->sprites[i].data, "you")))
            return &board->sprites[i];
    return NULL;
}

int64_t board_moves(const struct board *board)
{
    json_t *hud = json_object_get(board->data, "hud");
    for (size_t i = 0; i < json_array_size(hud); i++) {
        json_t *pair = json_array_get(hud, i);
        int64_t moves;
        if (strcmp(as_text(json_array_get(pair, 0)), "Moves") == 0 &&
            text_to_number(as_text(json_array_get(pair, 1)), 0, INT32_MAX, &moves))
            return moves;
    }
    return -1;
}
