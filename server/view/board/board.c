#include "view/board/board.h"

#include "common/memory.h"
#include "common/wrap.h"
#include "view/board/internal.h"
#include "view/internal.h"

enum { MESSAGE_BYTES_KEPT = 4096, REPLY_BYTES_KEPT = 32768 };

/* The alternate screen, no cursor and no wrapping; and all that undone. */
static const char take_screen[] = "\x1b[?1049h\x1b[?25l\x1b[?7l";
static const char restore_screen[] = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l";

static enum medium medium_for(const struct viewer *viewer)
{
    const struct entity *board = viewer->player ? viewer->player->focus : NULL;
    if (!board || !board_rules_of(board))
        return MEDIUM_LINES;
    if (viewer->packages & PACKAGE_BOARD)
        return MEDIUM_FRAMES;
    return viewer->terminal.full_screen && !viewer->terminal.screen_reader ? MEDIUM_SCREEN
                                                                           : MEDIUM_LINES;
}

static void want_keys(struct viewer *viewer, bool wanted)
{
    viewer->wants_keys = wanted;
    if (viewer->keys_changed)
        viewer->keys_changed(viewer);
}

static void add_lines(struct buffer *out, const char *text, size_t length)
{
    buffer_add(out, text, length);
    if (text[length - 1] != '\n')
        buffer_add_char(out, '\n');
}

static void keep_message(struct board_view *view, const char *text, size_t length)
{
    struct buffer *messages = &view->messages;
    add_lines(messages, text, length);
    if (view->reply.state != REPLY_NONE && view->reply.text.length < REPLY_BYTES_KEPT)
        add_lines(&view->reply.text, text, length);
    if (messages->length > MESSAGE_BYTES_KEPT) {
        size_t excess = messages->length - MESSAGE_BYTES_KEPT;
        const char *end = memrchr(messages->data, '\n', excess);
        buffer_drop_front(messages, end ? (size_t)(end + 1 - messages->data) : 0);
    }
    view->messages_changed = true;
}

/* Opens or closes the view to suit the player and the client. Returns it, or NULL for none. */
static struct board_view *fit_view(struct viewer *viewer)
{
    enum medium medium = medium_for(viewer);
    if (viewer->board && viewer->board->medium != medium)
        board_view_close(viewer);
    if (viewer->board || medium == MEDIUM_LINES)
        return viewer->board;
    viewer->board = memory_new(1, sizeof *viewer->board);
    viewer->board->medium = medium;
    if (medium == MEDIUM_SCREEN) {
        const char *aim = board_rules_of(viewer->player->focus)->aim;
        keep_message(viewer->board, aim, strlen(aim));
        want_keys(viewer, true);
        buffer_add_text(prose_output(viewer), take_screen);
    }
    return viewer->board;
}

void board_view_refresh(struct viewer *viewer)
{
    struct board_view *view = fit_view(viewer);
    if (!view)
        return;
    struct scene scene;
    board_compose(viewer->player, &scene);
    (view->medium == MEDIUM_FRAMES ? frames_send : screen_draw)(viewer, &scene);
    outbox_hurry(viewer->outbox); /* or the game would jerk */
    view->scene = scene;
    view->drawn = true;
}

static void print(struct viewer *viewer, const char *kind, struct buffer *text, size_t width)
{
    wrap_lines(prose_output_as(viewer, (struct text_kind){.name = kind}), text->data, text->length,
               width);
    buffer_clear(text);
}

void board_view_look(struct viewer *viewer)
{
    enum medium medium = medium_for(viewer);
    fit_view(viewer);
    if (medium == MEDIUM_SCREEN) {
        board_view_forget(viewer);
        touch(viewer);
        return;
    }
    const struct entity *board = viewer->player->focus;
    bool spoken = viewer->terminal.screen_reader;
    struct buffer text = {0};
    struct scene scene;
    board_compose(viewer->player, &scene);
    for (int i = 0; i < scene.menu.line_count; i++)
        buffer_format(&text, "%s%s  %s\n", i ? "" : scene.menu.title, i ? "" : "\n",
                      scene.menu.lines[i]);
    if (!scene.menu.line_count && spoken) {
        words_add(&text, board, &scene);
    } else if (!scene.menu.line_count && medium == MEDIUM_LINES) {
        picture_add(&text, viewer, &scene);
        print(viewer, "drawing", &text, 0);
        buffer_format(&text, "(%s)\n", board_rules_of(board)->legend);
    }
    scene_list_gauges(&scene, &text);
    if (scene.hint && medium == MEDIUM_LINES)
        buffer_format(&text, "\n%s", scene.hint);
    print(viewer, "notice", &text, spoken ? 0 : viewer->terminal.width);
    buffer_free(&text);
}

void board_view_forget(struct viewer *viewer)
{
    if (!viewer->board)
        return;
    viewer->board->drawn = false;
    viewer->board->window.stale = true;
}

/* "Moves: 12" is no news beside a gauge that says so. */
static bool repeats_gauge(const struct scene *scene, const char *text, size_t length)
{
    size_t digits = 0;
    while (digits < length && text[length - 1 - digits] >= '0' && text[length - 1 - digits] <= '9')
        digits++;
    for (size_t i = 0; i < scene->gauge_count; i++) {
        size_t label = strlen(scene->gauges[i].label);
        if (length == label + strlen(": ") + digits && !memcmp(text, scene->gauges[i].label, label))
            return true;
    }
    return false;
}

bool board_view_take_prose(struct viewer *viewer, const char *text, size_t length)
{
    struct board_view *view = fit_view(viewer);
    if (!view || view->medium != MEDIUM_SCREEN)
        return false;
    const char *aim = board_rules_of(viewer->player->focus)->aim;
    bool repeats_aim =
        memmem(text, length, aim, strlen(aim)) && strstr(buffer_text(&view->messages), aim);
    if (length && !repeats_aim && !repeats_gauge(&view->scene, text, length))
        keep_message(view, text, length);
    return true;
}

static void send_close(struct viewer *viewer)
{
    if (viewer->closed_medium == MEDIUM_SCREEN)
        buffer_add_text(outbox_open(viewer->outbox), restore_screen);
    else if (viewer->closed_medium == MEDIUM_FRAMES)
        viewer_send_gmcp(viewer, "Rookery.Board.Close", "{}", 2);
}

void board_view_close_again(struct viewer *viewer)
{
    if (!viewer->board && medium_for(viewer) == MEDIUM_LINES)
        send_close(viewer);
}

void board_view_close(struct viewer *viewer)
{
    struct board_view *view = viewer->board;
    if (!view)
        return;
    viewer->board = NULL;
    viewer->closed_medium = (int)view->medium;
    touch(viewer);
    send_close(viewer);
    if (view->medium == MEDIUM_SCREEN)
        want_keys(viewer, false);
    struct buffer *buffers[] = {&view->sprites_sent, &view->sprites, &view->message,
                                &view->messages,     &view->chat,    &view->command,
                                &view->reply.text};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    window_free(&view->window);
    free(view->ground);
    free(view->wanted);
    free(view->shown);
    free(view);
}
