#include "client/window/transcript.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "common/wrap.h"

/* The line `age` before the newest, if it is still kept and no older than `since`. */
static const struct transcript_line *line_back(const struct transcript *transcript, size_t age,
                                               uint64_t since)
{
    if (age >= transcript->added || age >= TRANSCRIPT_LINES)
        return NULL;
    const struct transcript_line *line =
        &transcript->lines[(transcript->added - 1 - age) % TRANSCRIPT_LINES];
    return line->arrived_at >= since ? line : NULL;
}

static void add_rows(struct buffer *out, const struct transcript_line *line, size_t columns)
{
    size_t length = strlen(line->text);
    if (length && !line->unwrapped) {
        wrap_lines(out, line->text, length, columns);
        return;
    }
    size_t shown = text_fit(line->text, length, columns);
    buffer_add(out, line->text, shown);
    buffer_add_text(out, shown < length ? "\033[0m\r\n" : "\r\n");
}

static size_t count_rows(const struct transcript_line *line, size_t columns)
{
    struct buffer wrapped = {0};
    add_rows(&wrapped, line, columns);
    size_t rows = 0;
    for (size_t i = 0; i < wrapped.length; i++)
        rows += wrapped.data[i] == '\n';
    buffer_free(&wrapped);
    return rows;
}

struct transcript_line *transcript_add(struct transcript *transcript, const char *text,
                                       uint64_t now)
{
    struct transcript_line *line = &transcript->lines[transcript->added++ % TRANSCRIPT_LINES];
    size_t length = text_cut(text, TRANSCRIPT_LINE_BYTES);
    free(line->text);
    line->text = memcpy(memory_new(length + 1, 1), text, length);
    line->arrived_at = now;
    line->unwrapped = false;
    if (transcript->scroll)
        transcript->scroll += count_rows(line, transcript->columns);
    return line;
}

/* Copies `count` rows after the first `skipped`, and only the colour sequences of those. */
static void copy_rows(struct buffer *out, const char *text, size_t skipped, size_t count)
{
    bool in_sequence = false;
    for (size_t row = 0; *text && row < skipped + count; text++) {
        in_sequence = in_sequence || *text == '\033';
        if (in_sequence || row >= skipped)
            buffer_add_char(out, *text);
        in_sequence = in_sequence && *text != 'm' && *text != '\n';
        row += *text == '\n';
    }
}

size_t transcript_lay_out(struct transcript *transcript, struct buffer *out, size_t columns,
                          size_t rows, uint64_t since)
{
    transcript->columns = columns;
    size_t total = 0, lines = 0;
    for (; total < transcript->scroll + rows && line_back(transcript, lines, since); lines++)
        total += count_rows(line_back(transcript, lines, since), columns);
    if (rows > total)
        rows = total;
    if (transcript->scroll > total - rows)
        transcript->scroll = total - rows;

    struct buffer wrapped = {0};
    while (lines--)
        add_rows(&wrapped, line_back(transcript, lines, since), columns);
    buffer_clear(out);
    copy_rows(out, buffer_text(&wrapped), total - rows - transcript->scroll, rows);
    buffer_free(&wrapped);
    return rows;
}

uint64_t transcript_first_arrival(const struct transcript *transcript, uint64_t since)
{
    uint64_t first = 0;
    for (size_t age = 0; line_back(transcript, age, since); age++)
        first = line_back(transcript, age, since)->arrived_at;
    return first;
}

void transcript_free(struct transcript *transcript)
{
    for (size_t i = 0; i < TRANSCRIPT_LINES; i++)
        free(transcript->lines[i].text);
}
