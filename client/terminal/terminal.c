/* The interactive front end. libedit runs the outer loop; while it waits for a character, this
 * file serves the link, the signals and key mode. */
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <utf8proc.h>

#include "client/filter.h"
#include "client/link.h"
#include "client/terminal/editor.h"
#include "client/terminal/footer.h"
#include "client/terminal/tty.h"
#include "common/text.h"
#include "common/wrap.h"

enum { READ_SIZE = 4096, REPLACEMENT = 0xfffd };

struct console {
    struct link *link;
    struct editor *editor;
    struct completion completion;
    struct footer footer;
    struct buffer output, typed, line;
    json_t *gauges, *vitals, *questions, *quests;
    int signals, ending_signal;
    bool hidden, key_mode, hung_up;
};

static void show_line(void *context, const char *line)
{
    struct console *console = context;
    footer_erase(&console->footer, &console->output);
    size_t length = strlen(line);
    if (length)
        wrap_lines(&console->output, line, length, console->footer.columns);
    else
        buffer_add_char(&console->output, '\n');
}

static void set_prompt(void *context, const char *prompt)
{
    struct console *console = context;
    buffer_clear(&console->footer.prompt);
    buffer_add_text(&console->footer.prompt, prompt);
}

static void set_hidden(void *context, bool hidden)
{
    struct console *console = context;
    if (console->hidden && !hidden) /* half a password must not come into view */
        editor_discard(console->editor);
    console->hidden = hidden;
}

static void set_key_mode(void *context, bool on)
{
    struct console *console = context;
    footer_erase(&console->footer, &console->output);
    tty_write(&console->output);
    tty_set_full_screen(on);
    console->key_mode = on;
}

static void show_screen(void *context, const char *bytes, size_t length)
{
    struct console *console = context;
    buffer_add(&console->output, bytes, length);
}

static void keep(json_t **place, json_t *data)
{
    json_decref(*place);
    *place = json_incref(data);
}

static void take_gmcp(void *context, const char *package, json_t *data)
{
    struct console *console = context;
    if (!strcasecmp(package, "Char.Vitals"))
        keep(&console->vitals, data);
    if (!strcasecmp(package, "Rookery.Gauges"))
        keep(&console->gauges, data);
    if (!strcasecmp(package, "Rookery.Questions"))
        keep(&console->questions, data);
    if (!strcasecmp(package, "Rookery.Quests"))
        keep(&console->quests, data);
    completion_learn(&console->completion, package, data);
}

static void show_state(void *context, enum link_state state, const char *reason)
{
    struct console *console = context;
    if (state == LINK_RETRYING) {
        buffer_clear(&console->typed); /* it may be a password that was waiting its turn */
        set_prompt(console, "");
        keep(&console->vitals, NULL);
        keep(&console->questions, NULL);
        keep(&console->quests, NULL);
        completion_free(&console->completion);
    }
    if ((state == LINK_UP || state == LINK_RETRYING) && *reason)
        show_line(console, reason);
}

static void clear_screen(void *context)
{
    struct console *console = context;
    buffer_add_text(&console->output, "\033[H\033[2J");
}

/* Stars out the secret in `line`, and returns where `cursor` then is. */
static size_t mask(const struct console *console, struct buffer *line, size_t cursor)
{
    const char *text = buffer_text(line);
    const char *secret = console->hidden ? text : link_line_secret(text);
    if (!secret)
        return cursor;
    size_t start = (size_t)(secret - text);
    size_t stars = text_width(secret, line->length - start);
    if (cursor > start)
        cursor = start + text_width(secret, cursor - start);
    line->length = start;
    while (stars--)
        buffer_add_char(line, '*');
    return cursor;
}

static void draw(struct console *console)
{
    if (!console->key_mode) {
        size_t cursor = mask(console, &console->line, editor_peek(console->editor, &console->line));
        footer_set_vitals(&console->footer, console->gauges, console->vitals);
        footer_set_task(&console->footer, console->questions, console->quests);
        if (link_state(console->link) == LINK_RETRYING)
            buffer_add_text(&console->footer.status, "Reconnecting... Ctrl-C gives up.");
        footer_draw(&console->footer, &console->output, buffer_text(&console->line), cursor);
    }
    console->hung_up |= !tty_write(&console->output);
}

static void measure(struct console *console, bool redraw)
{
    int columns, rows;
    tty_size(&columns, &rows);
    console->footer.columns = (size_t)columns;
    if (redraw) /* only a change of size makes a server draw the whole board again */
        link_resize(console->link, columns, rows + 1);
    link_resize(console->link, columns, rows);
}

static void take_signal(struct console *console)
{
    int number = tty_take_signal(console->signals);
    if (number == SIGTSTP) {
        footer_erase(&console->footer, &console->output);
        tty_write(&console->output);
        tty_suspend();
    }
    if (number == SIGTSTP || number == SIGWINCH)
        measure(console, number == SIGTSTP && console->key_mode);
    else
        console->ending_signal = number;
}

static void read_keys(struct console *console)
{
    char bytes[READ_SIZE];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length > 0)
        buffer_add(&console->typed, bytes, (size_t)length);
    else if (length == 0 || (errno != EINTR && errno != EAGAIN))
        console->hung_up = true;
}

static void wait_for_news(struct console *console)
{
    struct pollfd waits[] = {
        {0}, {.fd = STDIN_FILENO, .events = POLLIN}, {.fd = console->signals, .events = POLLIN}};
    poll(waits, 3, link_wait(console->link, &waits[0]));
    if (waits[2].revents)
        take_signal(console);
    else if (waits[1].revents)
        read_keys(console);
    link_service(console->link);
}

static bool is_over(const struct console *console)
{
    enum link_state state = link_state(console->link);
    return console->ending_signal || console->hung_up || state == LINK_ENDED ||
           state == LINK_FAILED;
}

static bool take_character(struct buffer *typed, int32_t *character)
{
    if (typed->length <= filter_unfinished_length(typed->data, typed->length))
        return false;
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)typed->data, (utf8proc_ssize_t)typed->length, character);
    /* Dropped instead, a byte that is not UTF-8 would go missing from a password unnoticed. */
    if (length <= 0) {
        *character = REPLACEMENT;
        length = 1;
    }
    buffer_drop_front(typed, (size_t)length);
    return true;
}

static bool next_character(void *context, int32_t *character)
{
    struct console *console = context;
    while (!is_over(console)) {
        if (console->key_mode) {
            link_send_keys(console->link, console->typed.data, console->typed.length);
            buffer_clear(&console->typed);
        } else if (link_caught_up(console->link) && take_character(&console->typed, character)) {
            return true;
        }
        draw(console);
        wait_for_news(console);
    }
    return false;
}

static void submit(struct console *console, struct buffer *line)
{
    const char *text = buffer_text(line);
    /* Before a login, any line may be a password in the wrong place. */
    bool private = console->hidden || link_line_secret(text) || !link_logged_in(console->link);
    if (!private && text[strspn(text, " ")])
        editor_remember(console->editor, text);
    bool sent = link_send_line(console->link, text);
    /* What is typed ahead waits for the reply, which may say that it is a password. */
    if (private)
        link_mark(console->link);

    mask(console, line, 0);
    footer_erase(&console->footer, &console->output);
    buffer_format(&console->output, "%s%s%s\n", footer_prompt(&console->footer),
                  console->footer.colour ? "\033[m" : "", buffer_text(line));
    buffer_clear(&console->footer.prompt);
    if (!sent)
        show_line(console, "[Not connected: that line was not sent.]");
}

static void play(struct console *console)
{
    const struct editor_host host = {.context = console,
                                     .completion = &console->completion,
                                     .next_character = next_character,
                                     .show_choices = show_line,
                                     .clear_screen = clear_screen};
    struct buffer line = {0};
    console->editor = editor_open(&host);
    measure(console, false);
    while (editor_read(console->editor, &line))
        submit(console, &line);
    /* After Ctrl-D, lines that were typed ahead still get their replies. */
    if (!is_over(console) && link_state(console->link) == LINK_UP)
        link_finish(console->link);
    while (!is_over(console) && link_state(console->link) == LINK_UP)
        wait_for_news(console);

    footer_erase(&console->footer, &console->output);
    if (console->footer.colour)
        buffer_add_text(&console->output, "\033[m");
    tty_write(&console->output);
    editor_close(console->editor);
    buffer_free(&line);
}

static int finish(struct console *console)
{
    /* The terminal is restored first, but a signal ends the program only once the game is saved. */
    tty_close(0);
    bool failed = link_state(console->link) == LINK_FAILED;
    if (failed)
        fprintf(stderr, "%s\n", link_reason(console->link));
    bool closed = link_close(console->link);
    json_decref(console->gauges);
    json_decref(console->vitals);
    json_decref(console->questions);
    json_decref(console->quests);
    completion_free(&console->completion);
    footer_free(&console->footer);
    buffer_free(&console->output);
    buffer_free(&console->typed);
    buffer_free(&console->line);
    tty_close(console->ending_signal);
    return failed || !closed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int terminal_run(const struct link_target *target)
{
    static const char *const packages[] = {"Char.Vitals 1", "Char.Items 1", "Room 1", "Rookery 1",
                                           NULL};
    const char *no_colour = getenv("NO_COLOR");
    setlocale(LC_CTYPE, "");
    struct console console = {.footer = {.colour = !no_colour || !*no_colour,
                                         .ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0}};
    const struct link_front front = {.context = &console,
                                     .packages = packages,
                                     .terminal_type = getenv("TERM"),
                                     .colour = console.footer.colour,
                                     .ascii = console.footer.ascii,
                                     .text = show_line,
                                     .prompt = set_prompt,
                                     .hidden = set_hidden,
                                     .key_mode = set_key_mode,
                                     .screen = show_screen,
                                     .gmcp = take_gmcp,
                                     .state = show_state};
    console.link = link_open(target, &front);
    if (!console.link)
        return EXIT_FAILURE;
    console.signals = tty_open();
    play(&console);
    return finish(&console);
}
