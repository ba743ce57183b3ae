#include "client/terminal/footer.h"

#include "common/memory.h"
#include "common/text.h"

enum { GAUGE_CELLS = 10, COLUMNS_FOR_A_BAR = 24 };
enum { RED = 31, GREEN = 32, YELLOW = 33 };

static void add_bar(struct footer *footer, double share)
{
    int colour = share > 0.5 ? GREEN : YELLOW;
    if (footer->colour)
        buffer_format(&footer->status, "\033[%dm", share > 0.2 ? colour : RED);
    for (int cell = 0; cell < GAUGE_CELLS; cell++) {
        if (cell < share * GAUGE_CELLS)
            buffer_add_text(&footer->status, footer->ascii ? "#" : "█");
        else
            buffer_add_text(&footer->status, footer->ascii ? "-" : "░");
    }
    buffer_add_text(&footer->status, footer->colour ? "\033[m " : " ");
}

static void add_text(struct buffer *row, const json_t *text)
{
    text_clean(row, json_string_value(text), json_string_length(text));
}

static const json_t *vital(const json_t *vitals, const json_t *gauge, const char *key)
{
    return json_object_get(vitals, json_string_value(json_object_get(gauge, key)));
}

static void add_gauge(struct footer *footer, const json_t *gauge, const json_t *vitals, bool as_bar)
{
    const json_t *now = vital(vitals, gauge, "key");
    double most = json_number_value(vital(vitals, gauge, "max"));
    if (!json_is_number(now))
        return;
    add_text(&footer->status, json_object_get(gauge, "label"));
    buffer_add_char(&footer->status, ' ');
    if (most > 0 && as_bar)
        add_bar(footer, json_number_value(now) / most);
    add_text(&footer->status, json_object_get(gauge, "prefix"));
    buffer_format(&footer->status, "%.0f   ", json_number_value(now));
}

void footer_set_vitals(struct footer *footer, const json_t *gauges, const json_t *vitals)
{
    size_t count = json_array_size(gauges);
    buffer_clear(&footer->status);
    for (size_t i = 0; i < count; i++)
        add_gauge(footer, json_array_get(gauges, i), vitals,
                  footer->columns >= count * COLUMNS_FOR_A_BAR);
}

void footer_set_task(struct footer *footer, const json_t *questions, const json_t *quests)
{
    struct buffer *task = &footer->task;
    buffer_clear(task);
    const json_t *question = json_array_get(questions, json_array_size(questions) - 1);
    if (question) {
        buffer_add_text(task, "? ");
        add_text(task, json_object_get(question, "text"));
    }
    for (size_t i = json_array_size(quests); i-- && !task->length;) {
        const json_t *quest = json_array_get(quests, i);
        if (!json_object_get(quest, "next"))
            continue;
        add_text(task, json_object_get(quest, "title"));
        buffer_format(task, " %.0f/%.0f: ", json_number_value(json_object_get(quest, "done")),
                      json_number_value(json_object_get(quest, "total")));
        add_text(task, json_object_get(quest, "next"));
    }
}

const char *footer_prompt(struct footer *footer)
{
    return footer->prompt.length ? buffer_text(&footer->prompt) : "> ";
}

/* Returns the columns used. */
static size_t add_fitted(struct footer *footer, struct buffer *out, const char *text, size_t room)
{
    size_t length = text_fit(text, strlen(text), room);
    buffer_add(out, text, length);
    if (footer->colour)
        buffer_add_text(out, "\033[m");
    return text_width(text, length);
}

/* A long line slides sideways, half a row at a time, to keep the cursor in view. */
static void scroll(struct footer *footer, const char *line, size_t cursor, size_t room)
{
    size_t before = text_width(line, cursor);
    size_t start = footer->scrolled;
    if (before < room)
        footer->scrolled = 0;
    else if (start >= cursor || text_is_continuation(line[start]) ||
             text_width(line + start, cursor - start) >= room)
        footer->scrolled = text_fit(line, cursor, before - room / 2);
}

void footer_draw(struct footer *footer, struct buffer *out, const char *line, size_t cursor)
{
    /* The last column stays empty, so that no terminal wraps the row. */
    size_t room = footer->columns - 1;
    footer_erase(footer, out);
    if (footer->colour)
        buffer_add_text(out, "\033[m");
    struct buffer *const rows[] = {&footer->status, &footer->task};
    int below = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!rows[i]->length)
            continue;
        buffer_add_char(out, '\n');
        add_fitted(footer, out, buffer_text(rows[i]), room);
        below++;
    }
    if (below)
        buffer_format(out, "\r\033[%dA", below);
    size_t used = add_fitted(footer, out, footer_prompt(footer), room - room / 4);
    scroll(footer, line, cursor, room - used);
    add_fitted(footer, out, line + footer->scrolled, room - used);
    size_t column = used + text_width(line + footer->scrolled, cursor - footer->scrolled);
    buffer_format(out, "\033[%zuG", column + 1);
    footer->drawn = true;
}

void footer_erase(struct footer *footer, struct buffer *out)
{
    /* Not ESC [ J from the first column: on the top row some terminals would keep a copy. */
    if (footer->drawn)
        buffer_add_text(out, "\r\033[K \033[J\r");
    footer->drawn = false;
}

void footer_free(struct footer *footer)
{
    buffer_free(&footer->prompt);
    buffer_free(&footer->status);
    buffer_free(&footer->task);
}
