/* The full-screen board, as seen on a model of a terminal. */
#include "common/memory.h"
#include "games/arcade/buttons.h"
#include "games/arcade/maze/maze.h"
#include "tests/unit/arcade/bench.h"
#include "view/board/board.h"
#include "view/view.h"

enum { MOST_ROWS = 40, MOST_COLUMNS = 100 };

struct spot {
    char text[4];
    char style[16];
};

struct seat {
    struct sim *sim;
    struct view *view;
    struct viewer viewer;
    struct outbox outbox, *queue;
    struct spot screen[MOST_ROWS][MOST_COLUMNS], pen;
    long row, column;
};

static void erase(struct seat *seat, long row, long from)
{
    for (long column = from; column < MOST_COLUMNS; column++)
        seat->screen[row][column] = (struct spot){" ", "0"};
}

/* Returns what follows the escape sequence whose parameters start at `text`. */
static const char *obey(struct seat *seat, const char *text)
{
    size_t length = strspn(text, "0123456789;?");
    char *end;
    if (text[length] == 'H') {
        seat->row = length ? strtol(text, &end, 10) - 1 : 0;
        seat->column = length ? strtol(end + 1, NULL, 10) - 1 : 0;
    } else if (text[length] == 'm') {
        seat->pen = (struct spot){0};
        memcpy(seat->pen.style, text, length);
    } else if (text[length] == 'K') {
        erase(seat, seat->row, seat->column);
    }
    for (long row = 0; text[length] == 'J' && row < MOST_ROWS; row++)
        erase(seat, row, 0);
    return text + length + 1;
}

/* Ends the turn, and returns how many bytes it sent. Nothing may be drawn off the screen. */
static size_t show(struct seat *seat)
{
    view_finish_turn(seat->view, NULL);
    sim_forget_changes(seat->sim);
    size_t sent = seat->outbox.bytes.length;
    for (const char *text = buffer_text(&seat->outbox.bytes); *text && seat->viewer.board;) {
        if (*text == '\x1b') {
            text = obey(seat, text + 2);
            continue;
        }
        assert_in_range(seat->row, 0, seat->viewer.terminal.height - 1);
        assert_in_range(seat->column, 0, seat->viewer.terminal.width - 1);
        assert_true(seat->viewer.terminal.utf8 || !(*text & 0x80));
        struct spot *spot = &seat->screen[seat->row][seat->column++];
        *spot = seat->pen;
        for (int i = 0; !i || (*text & 0xc0) == 0x80; i++)
            spot->text[i] = *text++;
    }
    buffer_clear(&seat->outbox.bytes);
    return sent;
}

static struct seat *sit_down(struct sim *sim, struct terminal terminal)
{
    struct seat *seat = memory_new(1, sizeof *seat);
    seat->sim = sim;
    seat->view = view_new();
    seat->outbox.queue = &seat->queue;
    view_watch(seat->view, sim);
    viewer_open(&seat->viewer, seat->view, &seat->outbox);
    seat->viewer.terminal = terminal;
    seat->viewer.terminal.full_screen = true;
    viewer_attach(&seat->viewer, bench_ann(sim));
    viewer_touch(&seat->viewer);
    show(seat);
    return seat;
}

static void get_up(struct seat *seat)
{
    viewer_close(&seat->viewer);
    view_free(seat->view);
    sim_free(seat->sim);
    buffer_free(&seat->outbox.bytes);
    free(seat);
}

static bool screen_has(const struct seat *seat, const char *wanted)
{
    struct buffer text = {0};
    for (int row = 0; row < MOST_ROWS; row++)
        for (int column = 0; column < MOST_COLUMNS; column++)
            buffer_add(&text, seat->screen[row][column].text,
                       strnlen(seat->screen[row][column].text, 4));
    bool found = strstr(buffer_text(&text), wanted);
    buffer_free(&text);
    return found;
}

static void differences_add_up_to_a_full_redraw_at_any_size(void **state)
{
    (void)state;
    struct random random = {1};
    struct buffer text = {0};
    for (int round = 0; round < 100; round++) {
        struct cave cave = {
            random_between(&random, 6, 30), random_between(&random, 7, 40), 70, '#', '.', "P%%BIK"};
        bench_dig(&text, &random, &cave);
        struct terminal terminal = {.width = (uint16_t)random_between(&random, 4, MOST_COLUMNS),
                                    .height = (uint16_t)random_between(&random, 4, MOST_ROWS),
                                    .colour = round % 3,
                                    .utf8 = round % 2};
        struct seat *seat = sit_down(
            bench_play("a.maze", buffer_text(&text), round % 4 - 1, (uint64_t)round), terminal);
        for (int turn = 0; turn < 200 && seat->viewer.board; turn++) {
            cabinet_press(bench_ann(seat->sim), (int)random_below(&random, turn % 9 ? 4 : 7));
            sim_advance(seat->sim, seat->sim->tick + 3, SIZE_MAX);
            show(seat);
        }
        struct seat *before = memcpy(memory_new(1, sizeof *seat), seat, sizeof *seat);
        viewer_forget(&seat->viewer);
        show(seat);
        assert_memory_equal(before->screen, seat->screen, sizeof seat->screen);
        free(before);
        get_up(seat);
    }
    buffer_free(&text);
}

static struct seat *sit_at_a_long_map(void)
{
    struct buffer text = {0};
    bench_dig(&text, &(struct random){1}, &(struct cave){3, 200, 0, '1', '1', ""});
    memset(&text.data[202], '0', 198);
    text.data[202] = 'P';
    text.data[398] = 'C';
    text.data[399] = 'E';
    struct sim *sim = bench_play("a.ber", buffer_text(&text), 0, 1);
    buffer_free(&text);
    return sit_down(sim, (struct terminal){.width = 80, .height = 24, .colour = true});
}

static void a_step_sends_little_and_the_view_follows_the_hero(void **state)
{
    (void)state;
    struct seat *seat = sit_at_a_long_map();
    viewer_touch(&seat->viewer);
    assert_int_equal(show(seat), 0);
    assert_false(screen_has(seat, "<>]["));
    for (int step = 0; step < 190; step++) {
        cabinet_press(bench_ann(seat->sim), EAST);
        assert_in_range(show(seat), 1, 200);
        assert_true(screen_has(seat, step % 2 ? "(<" : "(-"));
    }
    assert_true(screen_has(seat, "<>]["));
    assert_true(screen_has(seat, "Moves: 190"));
    assert_false(screen_has(seat, "Moves: 189"));
    get_up(seat);
}

static const char *type(struct seat *seat, const char *keys, int32_t last)
{
    while (*keys)
        assert_null(board_view_key(&seat->viewer, (unsigned char)*keys++));
    return board_view_key(&seat->viewer, last);
}

static void keys_stand_for_commands(void **state)
{
    (void)state;
    struct seat *seat = sit_at_a_long_map();
    assert_string_equal(type(seat, "", 'W'), "key up");
    assert_string_equal(type(seat, "", '4'), "key left");
    assert_string_equal(type(seat, "xyn", KEY_DOWN), "key down");
    assert_string_equal(type(seat, "", KEY_INTERRUPT), "key escape");
    assert_null(type(seat, "twas\x1b\x07", 0x17c));
    assert_null(type(seat, "", KEY_BACKSPACE));
    assert_null(type(seat, "", KEY_LEFT));
    assert_string_equal(type(seat, "p", KEY_ENTER), "say wasp");
    assert_string_equal(type(seat, "/who", KEY_ENTER), "who");
    assert_null(type(seat, "toops", KEY_ESCAPE));
    assert_null(type(seat, "t", KEY_ENTER));
    get_up(seat);
}

static void a_key_held_down_in_a_running_maze_is_sent_once(void **state)
{
    (void)state;
    struct sim *sim = bench_play("a.maze", "######\n#P...#\n######", MAZE_CLASSIC, 1);
    struct seat *seat = sit_down(sim, (struct terminal){.width = 80, .height = 24});
    assert_string_equal(type(seat, "", 'd'), "key right");
    cabinet_press(bench_ann(sim), EAST);
    show(seat);
    assert_string_equal(type(seat, "ddd", 'a'), "key left");
    assert_string_equal(type(seat, "", 'd'), "key right");
    get_up(seat);
}

static void leaving_restores_the_terminal_before_any_text(void **state)
{
    (void)state;
    struct seat *seat = sit_at_a_long_map();
    assert_true(seat->viewer.wants_keys);
    cabinet_back(bench_ann(seat->sim));
    assert_false(seat->viewer.wants_keys);
    assert_contains(buffer_text(&seat->outbox.bytes), "\x1b[?25h\x1b[?1049lYou leave");
    get_up(seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(differences_add_up_to_a_full_redraw_at_any_size),
        cmocka_unit_test(a_step_sends_little_and_the_view_follows_the_hero),
        cmocka_unit_test(keys_stand_for_commands),
        cmocka_unit_test(a_key_held_down_in_a_running_maze_is_sent_once),
        cmocka_unit_test(leaving_restores_the_terminal_before_any_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
