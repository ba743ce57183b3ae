/* What the files of view/board/ share with each other alone. */
#pragma once

#include "view/board/board.h"
#include "view/board/glyphs.h"
#include "view/board/window.h"

enum medium {
    MEDIUM_LINES,  /* it is shown the board only when it looks, and needs no `struct board_view` */
    MEDIUM_SCREEN, /* ANSI, in key mode */
    MEDIUM_FRAMES, /* GMCP */
};

/* In a terminal's rows and columns, from 0. */
struct region {
    int32_t top, left, height, width;
};

/* A region with no height is not shown. */
struct layout {
    struct region heading, board, menu, gauges, prompt, messages;
};

/* The reply to a typed command is shown a page at a time, if it is too long for the messages. */
struct reply {
    enum { REPLY_NONE, REPLY_AWAITED, REPLY_PAGED } state;
    struct buffer text; /* the prose since the command */
    int32_t first_row;  /* of the page that is shown */
    int32_t next_row;   /* of the page after it, or 0 if it is the last */
};

struct board_view {
    enum medium medium;
    bool drawn; /* the client shows `window` and `scene` */
    struct window window;
    struct scene scene; /* its sprites' pointers are stale: never follow them */

    /* Frames only. */
    struct buffer sprites_sent, sprites, message;

    /* Screen only. */
    struct layout layout;
    struct glyph *ground, *wanted, *shown; /* per tile of the window */
    struct buffer messages;                /* recent prose, each line ended by "\n" */
    struct buffer chat;                    /* the line being typed */
    struct buffer command;                 /* what the last key stood for */
    struct reply reply;
    bool chatting, chat_changed, messages_changed;
};

/* Each brings the client from `viewer->board->scene` to `scene`. */
void frames_send(struct viewer *viewer, const struct scene *scene);
void screen_draw(struct viewer *viewer, const struct scene *scene);

/* Draws for screen_draw(), remembering what the terminal need not be told again. */
struct pen {
    struct viewer *viewer;
    int32_t row, column; /* -1 when not known */
    unsigned style;
};

/* Returns where to write, having moved there and set the style. */
struct buffer *pen_move(struct pen *pen, int32_t row, int32_t column, unsigned style);
/* All but the board itself. */
void panels_draw(struct pen *pen, const struct scene *scene);
/* The rows that prose takes at that width. */
int32_t panels_text_height(const struct buffer *text, int32_t width);
/* The rows that the heading takes beside the board. */
int32_t panels_heading_height(const struct entity *board);

/* For clients that are sent lines. Each adds lines that end with "\n". */
void picture_add(struct buffer *out, const struct viewer *viewer, const struct scene *scene);
void words_add(struct buffer *out, const struct entity *board, const struct scene *scene);
