#include "client/window/camera.h"

#include <math.h>

enum { SMALLEST_TILE = 18, SCROLLING_TILE = 32, LARGEST_TILE = 96, EVEN_STEP = 8 };

int camera_tile_size(int width, int height, int columns, int rows)
{
    int fit = (int)fmin(width / fmax(columns, 1), height / fmax(rows, 1));
    if (fit < SMALLEST_TILE)
        return SCROLLING_TILE;
    if (fit < SCROLLING_TILE)
        return fit;
    /* Where there is room to spare, a size that keeps the art's pixels regular. */
    return fit > LARGEST_TILE ? LARGEST_TILE : fit - fit % EVEN_STEP;
}

double camera_start(double view, double first, double length, double focus)
{
    if (length <= view)
        return first - (view - length) / 2;
    return fmax(first, fmin(focus + 0.5 - view / 2, first + length - view));
}
