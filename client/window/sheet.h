/* The sprite sheet and its index, which client/assets/README.md describes. */
#pragma once

#include <SDL.h>
#include <jansson.h>
#include <stdbool.h>

#define CLIP_ENDED UINT32_MAX /* an age by which any clip that ends has ended */

struct sheet {
    SDL_Renderer *renderer;
    SDL_Surface *surface;
    SDL_Texture *texture;
    json_t *index, *clips;
    int size;
};

/* False, with SDL's error set, on failure. */
bool sheet_open(struct sheet *sheet, SDL_Renderer *renderer);
/* Draws the clip `name` as it is `age` ms after its start. True if it has yet to reach its end. */
bool sheet_draw(const struct sheet *sheet, const char *name, uint64_t age, SDL_Rect to);
bool sheet_loops(const struct sheet *sheet, const char *name);
/* The first frame of a clip, `side` pixels square, for the caller to free. */
SDL_Surface *sheet_picture(const struct sheet *sheet, const char *name, int side);
void sheet_close(struct sheet *sheet);
