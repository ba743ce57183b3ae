#include "client/window/fields.h"
#include "client/window/window.h"
#include "common/text.h"

/* Moves sent ahead may come in one frame. A longer jump is another game's count. */
enum { MOST_MOVES_IN_A_FRAME = 1000 };

static void print_moves(int64_t before, int64_t after)
{
    if (before < 0 || after - before > MOST_MOVES_IN_A_FRAME)
        return;
    while (before < after)
        printf("Moves: %lld\n", (long long)++before);
}

static void take_frame(struct window *window, json_t *frame)
{
    struct board *board = &window->board;
    int64_t moves = board_moves(board);
    board_update(board, frame, window->now);
    /* A menu comes with its own lines in words, which must not take its keys. */
    if (json_is_object(json_object_get(frame, "menu")))
        input_close_reply(window);
    print_moves(moves, board_moves(board));
    fflush(stdout);
    sound_loop(&window->sound, field_text(board->data, "music"));
}

static void close_board(struct window *window)
{
    board_close(&window->board);
    sound_loop(&window->sound, "");
    window->typing = false;
    input_close_reply(window);
}

static void take_gmcp(void *context, const char *package, json_t *data)
{
    struct window *window = context;
    if (strcmp(package, "Rookery.Board.Open") == 0) {
        if (!window->board.data)
            window->board_opened_at = window->now;
        board_open(&window->board, data);
    } else if (strcmp(package, "Rookery.Board.Frame") == 0) {
        take_frame(window, data);
    } else if (strcmp(package, "Rookery.Board.Close") == 0) {
        close_board(window);
    } else if (strcmp(package, "Rookery.Text") == 0) {
        window->is_drawing = field_is(data, "kind", "drawing");
        window->is_speech = field_is(data, "kind", "speech");
    } else if (strcmp(package, "Rookery.Sound") == 0) {
        sound_play(&window->sound, field_text(data, "name"));
    } else {
        if (strcmp(package, "Room.Info") == 0)
            window->lists_scroll = 0;
        facts_learn(&window->facts, package, data);
    }
    window_redraw_at(window, window->now);
}

/* The protocol fixes these wordings. A refusal that gives a reason is news. */
static bool board_shows(const char *line)
{
    static const char *const starts[] = {"Moves: ", "Score: "};
    for (size_t i = 0; i < SDL_arraysize(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return strcmp(line, "You can't go that way.") == 0;
}

static void take_text(void *context, const char *line)
{
    struct window *window = context;
    struct buffer plain = {0};
    text_clean(&plain, line, strlen(line));
    if (!window->board.data || window->is_speech || !board_shows(buffer_text(&plain))) {
        transcript_add(&window->transcript, line, window->now)->unwrapped = window->is_drawing;
        if (window->board.data) {
            puts(buffer_text(&plain));
            fflush(stdout);
        }
    }
    buffer_free(&plain);
    window_redraw_at(window, window->now);
}

static void take_prompt(void *context, const char *prompt)
{
    struct window *window = context;
    SDL_utf8strlcpy(window->prompt, prompt, sizeof window->prompt);
    window_redraw_at(window, window->now);
}

static void take_hidden(void *context, bool hidden)
{
    struct window *window = context;
    if (window->hidden && !hidden)
        entry_clear(&window->entry); /* or half a password would show */
    window->hidden = hidden;
    /* On a board, a step would be taken for the password. */
    window->typing = hidden && window->board.data;
    if (window->typing)
        input_close_reply(window);
    window_redraw_at(window, window->now);
}

static void take_state(void *context, enum link_state state, const char *reason)
{
    struct window *window = context;
    if (state == LINK_RETRYING) {
        close_board(window);
        facts_clear(&window->facts);
        take_prompt(window, "");
    }
    window->is_drawing = false;
    if (*reason)
        take_text(window, reason);
}

struct link_front messages_front(struct window *window)
{
    static const char *const packages[] = {"Char 1",          "Room 1",         "Rookery 1",
                                           "Rookery.Board 1", "Rookery.Text 1", NULL};
    return (struct link_front){
        .context = window,
        .packages = packages,
        .colour = true,
        .text = take_text,
        .prompt = take_prompt,
        .hidden = take_hidden,
        .gmcp = take_gmcp,
        .state = take_state,
    };
}
