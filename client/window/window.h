/* The window's state, and the parts that share it. It draws what it is sent and holds no rules. */
#pragma once

#include "client/link.h"
#include "client/window/board.h"
#include "client/window/entry.h"
#include "client/window/facts.h"
#include "client/window/painter.h"
#include "client/window/sound.h"
#include "client/window/transcript.h"
#include "client/window/waiter.h"

#define NEVER UINT64_MAX

enum { MOST_BUTTONS = 1024, PROMPT_BYTES = 128, COMMAND_BYTES = 128, DEFAULT_TEXT_SIZE = 16 };

/* A part of the last frame that sends a command when it is clicked, or chooses something. */
struct button {
    SDL_Rect area;
    char command[COMMAND_BYTES];
    json_t *action; /* the ACTION that it stands for, or NULL; kept until the next frame */
    json_int_t entity;
    size_t floor; /* 1 + the index of one for the map to show */
};

/* On a board, the reply to a command stays open if it is longer than the news can show. */
struct reply {
    enum { REPLY_NONE, REPLY_AWAITED, REPLY_OPEN } state;
    uint64_t asked_at;
    int rows;      /* that were last drawn */
    bool scrolled; /* until then, it shows its start */
};

struct window {
    SDL_Window *handle;
    struct painter painter;
    struct sound sound;
    struct waiter waiter;
    struct link *link;

    struct board board;
    struct facts facts;
    struct transcript transcript;
    struct reply reply;
    struct entry entry;
    char prompt[PROMPT_BYTES];
    bool hidden; /* a password is being typed */
    bool typing; /* on a board, keys go to the entry */
    bool quitting;
    SDL_Keycode last_key;
    int text_size;
    int told_columns; /* the width of the text, as the server has it */

    struct button buttons[MOST_BUTTONS];
    size_t button_count;
    json_int_t chosen;  /* the thing or character whose actions show, or 0 */
    json_t *to_confirm; /* an ACTION whose warning awaits an answer, or NULL */
    SDL_Rect lists;     /* where the sidebar's lists were last drawn */
    int lists_scroll;   /* how many pixels of them are above that */
    bool is_drawing;    /* the text that is coming is a map or a board */
    bool is_speech;     /* or is what someone says */

    uint64_t now;
    uint64_t redraw_at; /* NEVER while the picture stands */
    uint64_t drawn_at;
    uint64_t board_opened_at;
    uint64_t last_step_at; /* when a direction key was last sent */
};

/* Asks for another frame, at `when` or as soon after as the frame rate allows. */
void window_redraw_at(struct window *window, uint64_t when);
/* Returns it, or NULL if there is no room. */
struct button *window_add_button(struct window *window, SDL_Rect area, const char *command);
void window_add_entity_button(struct window *window, SDL_Rect area, json_int_t entity);
void window_add_floor_button(struct window *window, SDL_Rect area, size_t floor);

/* messages.c: what the server sends. */
struct link_front messages_front(struct window *window);
/* input.c: keys and the mouse. */
void input_handle(struct window *window, const SDL_Event *event);
void input_close_reply(struct window *window);

/* map_scene.c: the colour of an exit's door, and a small triangle that points up (1) or down (-1).
 */
uint32_t exit_colour(const json_t *room, const char *key, uint32_t if_open);
void draw_arrow(struct painter *painter, SDL_Rect area, int up, uint32_t colour);

/* The scenes, each of which fills `area`. */
void draw_board(struct window *window, SDL_Rect area);
void draw_board_screen(struct window *window, SDL_Rect area);
void draw_text_screen(struct window *window, SDL_Rect area);
void draw_sidebar(struct window *window, SDL_Rect area);
void draw_map(struct window *window, SDL_Rect area);
/* Marks the foot of `area`, if the text is scrolled back. */
void draw_more_below(struct window *window, SDL_Rect area);
/* Each takes the room that it needs off the top of `*area`. */
void draw_floor_chooser(struct window *window, SDL_Rect *area);
void draw_exits(struct window *window, SDL_Rect *area);
/* Each takes the room that it needs off the bottom of `*area`. */
void draw_input_line(struct window *window, SDL_Rect *area);
void draw_questions(struct window *window, SDL_Rect *area);
void draw_actions(struct window *window, SDL_Rect *area);
void draw_key_hints(struct window *window, SDL_Rect *area, const char *hints);
