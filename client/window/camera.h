/* Fitting a grid into a part of the window. */
#pragma once

struct point {
    double x, y;
};

/* Pixels to a tile: as many as show the whole board, unless that would be too few to read. */
int camera_tile_size(int width, int height, int columns, int rows);
/* Along one axis, the cell at the near edge of a view that is `view` cells long. A grid that fits
 * is centred; a longer one keeps the cell `focus` in the middle, but never scrolls past its ends.
 */
double camera_start(double view, double first, double length, double focus);
