/* The plain front end: lines in, lines out, and every reply before it exits. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/link.h"
#include "client/terminal/tty.h"

enum { READ_SIZE = 4096, LONGEST_LINE = 65536, MOST_BACKLOG = 65536 };

struct script {
    struct link *link;
    struct buffer line;
    struct buffer output;
    bool typed; /* a person is there, who needs the prompts */
    bool at_prompt, after_return;
    bool input_ended;
    int ending_signal;
    const char *fault;
};

static void show_text(void *context, const char *line)
{
    struct script *script = context;
    buffer_format(&script->output, "%s%s\n", script->at_prompt ? "\n" : "", line);
    script->at_prompt = false;
}

static void show_prompt(void *context, const char *prompt)
{
    struct script *script = context;
    if (script->typed)
        buffer_format(&script->output, "%s%s", script->at_prompt ? "\r" : "", prompt);
    script->at_prompt = script->typed;
}

static void hide_input(void *context, bool hidden)
{
    (void)context;
    tty_set_echo(!hidden);
}

static void send_line(struct script *script)
{
    link_send_line(script->link, buffer_text(&script->line));
    buffer_clear(&script->line);
    script->at_prompt = false;
}

static void take_byte(struct script *script, char byte)
{
    if (byte == '\r' || (byte == '\n' && !script->after_return))
        send_line(script);
    else if (script->line.length == LONGEST_LINE)
        script->fault = "a line of input is longer than 64 KB";
    else if (byte && byte != '\n')
        buffer_add_char(&script->line, byte);
    script->after_return = byte == '\r';
}

static void read_input(struct script *script)
{
    char bytes[READ_SIZE];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t at = 0; at < length && !script->fault; at++)
        take_byte(script, bytes[at]);
    if (length < 0 && errno != EINTR && errno != EAGAIN)
        script->fault = "cannot read the input";
    if (length == 0 && script->line.length)
        send_line(script);
    if (length == 0 || script->fault) {
        script->input_ended = true;
        link_finish(script->link);
    }
}

/* False when it is time to stop. */
static bool take_turn(struct script *script, int signals)
{
    bool reading = !script->input_ended && link_backlog(script->link) < MOST_BACKLOG;
    struct pollfd waits[] = {{0},
                             {.fd = reading ? STDIN_FILENO : -1, .events = POLLIN},
                             {.fd = signals, .events = POLLIN}};
    poll(waits, 3, link_wait(script->link, &waits[0]));
    int arrived = waits[2].revents ? tty_take_signal(signals) : 0;
    if (arrived == SIGTSTP)
        tty_suspend();
    else if (arrived != SIGWINCH)
        script->ending_signal = arrived;
    if (waits[1].revents && !arrived)
        read_input(script);
    link_service(script->link);
    if (!tty_write(&script->output)) {
        if (errno != EPIPE) /* a reader such as `head` has simply had enough */
            script->fault = "cannot write the output";
        return false;
    }
    return link_state(script->link) == LINK_UP && !script->ending_signal;
}

int script_run(const struct link_target *target)
{
    struct script script = {.typed = isatty(STDIN_FILENO)};
    const struct link_front front = {.context = &script,
                                     .once = true,
                                     .text = show_text,
                                     .prompt = show_prompt,
                                     .hidden = hide_input};
    script.link = link_open(target, &front);
    if (!script.link)
        return EXIT_FAILURE;
    int signals = tty_open();
    while (take_turn(&script, signals))
        continue;

    bool failed = link_state(script.link) == LINK_FAILED;
    if (failed)
        fprintf(stderr, "%s\n", link_reason(script.link));
    if (script.fault)
        fprintf(stderr, "rookery: %s\n", script.fault);
    bool closed = link_close(script.link);
    buffer_free(&script.line);
    buffer_free(&script.output);
    tty_close(script.ending_signal);
    return failed || script.fault || !closed ? EXIT_FAILURE : EXIT_SUCCESS;
}
