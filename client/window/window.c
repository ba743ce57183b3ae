#include "client/window/window.h"

#include <fontconfig/fontconfig.h>

#include "client/window/fields.h"
#include "common/memory.h"
#include "common/text.h"

enum { WIDTH = 1040, HEIGHT = 800, LEAST_WIDTH = 400, LEAST_HEIGHT = 300, FRAMES_A_SECOND = 60 };

void window_redraw_at(struct window *window, uint64_t when)
{
    /* The next sixtieth of a second, counted from the clock's start so that late frames do not
     * slow the rate. */
    uint64_t frame = window->drawn_at * FRAMES_A_SECOND / 1000 + 1;
    uint64_t soonest = (frame * 1000 + FRAMES_A_SECOND - 1) / FRAMES_A_SECOND;
    window->redraw_at = SDL_min(window->redraw_at, SDL_max(when, soonest));
}

/* Returns NULL if there is no room. */
static struct button *add_button(struct window *window, struct button button)
{
    if (window->button_count == MOST_BUTTONS)
        return NULL;
    window->buttons[window->button_count] = button;
    return &window->buttons[window->button_count++];
}

struct button *window_add_button(struct window *window, SDL_Rect area, const char *command)
{
    struct button button = {.area = area};
    if (SDL_strlcpy(button.command, command, sizeof button.command) >= sizeof button.command)
        return NULL;
    return add_button(window, button);
}

void window_add_entity_button(struct window *window, SDL_Rect area, json_int_t entity)
{
    add_button(window, (struct button){.area = area, .entity = entity});
}

void window_add_floor_button(struct window *window, SDL_Rect area, size_t floor)
{
    add_button(window, (struct button){.area = area, .floor = floor + 1});
}

static void forget_buttons(struct window *window)
{
    while (window->button_count)
        json_decref(window->buttons[--window->button_count].action);
}

static void update_title(struct window *window)
{
    const char *place = window->board.data
                            ? field_text(window->board.data, "title")
                            : field_text(facts_get(&window->facts, "Room.Info"), "name");
    struct buffer title = {0};
    text_clean(&title, place, strlen(place));
    buffer_add_text(&title, *place ? " - Rookery" : "Rookery");
    if (strcmp(buffer_text(&title), SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, buffer_text(&title));
    buffer_free(&title);
}

static void draw(struct window *window)
{
    window->redraw_at = NEVER;
    window->drawn_at = window->now;
    update_title(window);
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN))
        return;
    SDL_Rect area = {0};
    SDL_GetRendererOutputSize(window->painter.renderer, &area.w, &area.h);
    forget_buttons(window);
    if (window->board.data)
        draw_board_screen(window, area);
    else
        draw_text_screen(window, area);
    SDL_RenderPresent(window->painter.renderer);
}

static void wait_for_work(struct window *window)
{
    struct pollfd socket;
    int timeout = link_wait(window->link, &socket);
    if (window->redraw_at != NEVER) {
        uint64_t now = SDL_GetTicks64();
        int frame = window->redraw_at > now ? (int)(window->redraw_at - now) : 0;
        timeout = timeout < 0 ? frame : SDL_min(timeout, frame);
    }
    waiter_wait(&window->waiter, socket, timeout);
}

static bool playing(const struct window *window)
{
    enum link_state state = link_state(window->link);
    return !window->quitting && (state == LINK_UP || state == LINK_RETRYING);
}

static void play(struct window *window)
{
    while (playing(window)) {
        wait_for_work(window);
        window->now = SDL_GetTicks64();
        for (SDL_Event event; SDL_PollEvent(&event);)
            input_handle(window, &event);
        link_service(window->link);
        if (window->now >= window->redraw_at)
            draw(window);
    }
}

static void set_icon(struct window *window)
{
    SDL_Surface *icon = sheet_picture(&window->painter.sheet, "hero/e/", 64);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static bool open_screen(struct window *window)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Rect desk;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0 || SDL_GetDisplayUsableBounds(0, &desk))
        return false;
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display; leave out --window to play in the terminal");
        return false;
    }
    window->handle = SDL_CreateWindow("Rookery", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min(WIDTH, desk.w * 19 / 20),
                                      SDL_min(HEIGHT, desk.h * 9 / 10), SDL_WINDOW_RESIZABLE);
    if (!window->handle || !painter_open(&window->painter, window->handle) ||
        !painter_set_text_size(&window->painter, window->text_size))
        return false;
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    set_icon(window);
    sound_open(&window->sound);
    return waiter_open(&window->waiter);
}

static void close_screen(struct window *window)
{
    waiter_close(&window->waiter);
    sound_close(&window->sound);
    painter_close(&window->painter);
    SDL_DestroyWindow(window->handle);
    TTF_Quit();
    FcFini();
    SDL_Quit();
}

/* Says why the game ended, and returns whether that was on purpose. */
static bool report_ending(const struct window *window)
{
    bool failed = link_state(window->link) == LINK_FAILED;
    const char *reason = link_reason(window->link);
    if (!window->quitting && *reason)
        fprintf(failed ? stderr : stdout, "%s\n", reason);
    return !failed;
}

static bool run(struct window *window)
{
    bool opened = open_screen(window);
    if (opened)
        play(window);
    else
        fprintf(stderr, "Error\nThe window cannot open: %s\n", SDL_GetError());
    close_screen(window);
    bool ended_well = report_ending(window);
    return link_close(window->link) && opened && ended_well;
}

int window_run(const struct link_target *target)
{
    struct window *window = memory_new(1, sizeof *window);
    window->text_size = DEFAULT_TEXT_SIZE;
    struct link_front front = messages_front(window);
    window->link = link_open(target, &front);
    bool done = window->link && run(window);
    forget_buttons(window);
    json_decref(window->to_confirm);
    board_close(&window->board);
    facts_clear(&window->facts);
    transcript_free(&window->transcript);
    entry_free(&window->entry);
    free(window);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
