#include "client/window/sheet.h"

#include "client/window/fields.h"
#include "client/window/files.h"

static size_t read_index(void *bytes, size_t length, void *file)
{
    return SDL_RWread(file, bytes, 1, length);
}

bool sheet_open(struct sheet *sheet, SDL_Renderer *renderer)
{
    SDL_RWops *file = files_open("sprites", ".json");
    sheet->index = json_load_callback(read_index, file, 0, NULL);
    SDL_RWclose(file);
    sheet->clips = json_object_get(sheet->index, "clips");
    sheet->size = field_number(sheet->index, "size");

    sheet->surface = SDL_LoadBMP_RW(files_open("sprites", ".bmp"), 1);
    sheet->renderer = renderer;
    sheet->texture = SDL_CreateTextureFromSurface(renderer, sheet->surface);
    return sheet->texture != NULL;
}

bool sheet_loops(const struct sheet *sheet, const char *name)
{
    return json_is_true(json_object_get(json_object_get(sheet->clips, name), "loop"));
}

static SDL_Rect frame_area(const struct sheet *sheet, const json_t *frames, size_t frame)
{
    json_t *corner = json_array_get(frames, frame);
    return (SDL_Rect){as_number(json_array_get(corner, 0)), as_number(json_array_get(corner, 1)),
                      sheet->size, sheet->size};
}

SDL_Surface *sheet_picture(const struct sheet *sheet, const char *name, int side)
{
    json_t *frames = json_object_get(json_object_get(sheet->clips, name), "frames");
    SDL_Rect from = frame_area(sheet, frames, 0);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_BlitScaled(sheet->surface, &from, picture, NULL);
    return picture;
}

bool sheet_draw(const struct sheet *sheet, const char *name, uint64_t age, SDL_Rect to)
{
    json_t *clip = json_object_get(sheet->clips, name);
    json_t *frames = json_object_get(clip, "frames");
    size_t count = json_array_size(frames);
    if (!count)
        return false;
    uint64_t frame = count > 1 ? age / field_number(clip, "ms") : 0;
    if (frame >= count)
        frame = sheet_loops(sheet, name) ? frame % count : count - 1;
    SDL_Rect from = frame_area(sheet, frames, frame);
    SDL_RenderCopy(sheet->renderer, sheet->texture, &from, &to);
    return frame + 1 < count && !sheet_loops(sheet, name);
}

void sheet_close(struct sheet *sheet)
{
    SDL_DestroyTexture(sheet->texture);
    SDL_FreeSurface(sheet->surface);
    json_decref(sheet->index);
}
