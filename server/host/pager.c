#include "host/pager.h"

#include <strings.h>

#include "common/memory.h"
#include "common/text.h"

static const char plain[] = "\x1b[0m";

/* A client that speaks GMCP or EOR, or that gives a name which is no terminal's, is a program or
 * has a scrollback of its own. */
static bool wants_paging(const struct session *session)
{
    const struct terminal *terminal = &session->viewer.terminal;
    return terminal->height && !terminal->gmcp && !terminal->end_of_record &&
           !terminal->screen_reader && (terminal->full_screen || !terminal->named) &&
           !session->choices.paging_off && !session->viewer.board && !session->in_key_mode &&
           !session->question && !session->closing;
}

/* The length of the lines that fit in so many rows. The first always does. */
static size_t fit_rows(const char *text, size_t length, size_t width, size_t rows)
{
    size_t at = 0;
    for (size_t used = 0; at < length;) {
        const char *end = memmem(text + at, length - at, "\r\n", 2);
        size_t line = end ? (size_t)(end - text) - at : length - at;
        size_t columns = text_width(text + at, line);
        used += width && columns ? (columns + width - 1) / width : 1;
        if (at && used > rows)
            break;
        at += end ? line + 2 : line;
    }
    return at;
}

void pager_hold(struct session *session, size_t start)
{
    const struct terminal *terminal = &session->viewer.terminal;
    struct buffer *out = &session->viewer.outbox->bytes;
    if (!wants_paging(session) || out->length <= start)
        return;
    assert(!session->held_text);
    const char *reply = buffer_text(out) + start;
    size_t length = out->length - start;
    size_t shown = fit_rows(reply, length, terminal->width, terminal->height - 1U);
    /* Telnet's own commands cannot wait. */
    if (shown == length || memchr(reply, '\xff', length))
        return;

    /* A colour that spans the break is ended before the prompt, and begun again after it. */
    struct buffer rest = {0};
    const char *colour = memrchr(reply, '\x1b', shown);
    if (colour && strncmp(colour, plain, strlen(plain)) != 0)
        buffer_add(&rest, colour, strcspn(colour, "m") + 1);
    bool is_coloured = rest.length;
    buffer_add(&rest, reply + shown, length - shown);
    session->held_text = buffer_text(&rest);
    out->length = start + shown;
    if (is_coloured)
        buffer_add_text(out, plain);
}

bool pager_take_line(struct session *session, const char *line)
{
    bool stops = !strcasecmp(line, "q");
    struct buffer *out = outbox_open(session->viewer.outbox);
    size_t start = out->length;
    if (!stops)
        buffer_add_text(out, session->held_text);
    pager_drop(session);
    if (line[strspn(line, " ")])
        return stops;
    pager_hold(session, start);
    return true;
}

void pager_drop(struct session *session)
{
    free(session->held_text);
    session->held_text = NULL;
}
