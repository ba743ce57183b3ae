#include "client/terminal/editor.h"

#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/data_directory.h"
#include "client/link.h"
#include "common/memory.h"
#include "common/text.h"

enum { HISTORY_LINES = 1000, LAST_FUNCTION_KEY = 24, LAST_MODIFIERS = 8 };
/* More than a server takes, so that a line cut short here is still refused aloud there. */
enum { MOST_CHARACTERS = 5000 };

struct editor {
    const struct editor_host *host;
    EditLine *line;
    FILE *nowhere;
    History *history;
    struct buffer history_path; /* empty if there is no place for it */
};

static struct editor *editor_of(EditLine *line)
{
    void *editor;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static int read_character(EditLine *line, wchar_t *wide)
{
    const struct editor_host *host = editor_of(line)->host;
    int32_t character = 0;
    bool read;
    const LineInfoW *typed = el_wline(line);
    do
        read = host->next_character(host->context, &character);
    while (read && typed->lastchar - typed->buffer >= MOST_CHARACTERS && !iswcntrl(character));
    *wide = character;
    return read;
}

static void add_wide(struct buffer *out, const wchar_t *from, const wchar_t *to)
{
    for (; from < to; from++) {
        char bytes[8];
        int length = wctomb(bytes, *from);
        if (length > 0)
            text_clean(out, bytes, (size_t)length);
    }
}

static void replace_last_word(EditLine *line, const char *word)
{
    const LineInfoW *typed = el_wline(line);
    const wchar_t *start = typed->cursor;
    while (start > typed->buffer && start[-1] != ' ')
        start--;
    el_deletestr(line, (int)(typed->cursor - start));
    el_insertstr(line, word);
}

static unsigned char complete(EditLine *line, int key)
{
    (void)key;
    const struct editor_host *host = editor_of(line)->host;
    const LineInfoW *typed = el_wline(line);
    struct buffer before = {0};
    struct buffer word = {0};
    struct buffer choices = {0};
    add_wide(&before, typed->buffer, typed->cursor);
    size_t matches = completion_find(host->completion, buffer_text(&before), &word, &choices);
    if (word.length)
        replace_last_word(line, buffer_text(&word));
    if (matches > 1)
        host->show_choices(host->context, buffer_text(&choices));
    buffer_free(&before);
    buffer_free(&word);
    buffer_free(&choices);
    return CC_REFRESH;
}

static unsigned char clear_screen(EditLine *line, int key)
{
    (void)key;
    const struct editor_host *host = editor_of(line)->host;
    host->clear_screen(host->context);
    return CC_REFRESH;
}

/* libedit would insert the tail of a key's sequence that it does not know. */
static void ignore_function_keys(EditLine *line)
{
    char sequence[24];
    for (int number = 1; number <= LAST_FUNCTION_KEY; number++) {
        snprintf(sequence, sizeof sequence, "\033[%d~", number);
        el_set(line, EL_BIND, sequence, "ed-ignore", NULL);
    }
    for (int modifiers = 2; modifiers <= LAST_MODIFIERS; modifiers++) {
        for (const char *key = "ABCDFH"; *key; key++) {
            snprintf(sequence, sizeof sequence, "\033[1;%d%c", modifiers, *key);
            el_set(line, EL_BIND, sequence, "ed-ignore", NULL);
        }
    }
}

static void bind_keys(EditLine *line)
{
    static const char *const bindings[][2] = {
        {"^I", "rookery-complete"},         {"^L", "rookery-clear"},
        {"^R", "em-inc-search-prev"},       {"^W", "ed-delete-prev-word"},
        {"\033[3~", "ed-delete-next-char"}, {"\033[1~", "ed-move-to-beg"},
        {"\033[4~", "ed-move-to-end"},      {"\033[7~", "ed-move-to-beg"},
        {"\033[8~", "ed-move-to-end"},      {"\033[1;5C", "em-next-word"},
        {"\033[1;5D", "ed-prev-word"},
    };
    ignore_function_keys(line);
    for (size_t index = 0; index < COUNT_OF(bindings); index++)
        el_set(line, EL_BIND, bindings[index][0], bindings[index][1], NULL);
}

static void configure(EditLine *line)
{
    el_set(line, EL_EDITOR, "emacs");
    /* The wide call keeps these names; the narrow one would copy them and never free the copies. */
    el_wset(line, EL_ADDFN, L"rookery-complete", L"Complete a word", complete);
    el_wset(line, EL_ADDFN, L"rookery-clear", L"Clear the screen", clear_screen);
    bind_keys(line);
    el_source(line, NULL);
    const wchar_t *style;
    if (!el_wget(line, EL_EDITOR, &style) && !wcscmp(style, L"vi"))
        bind_keys(line); /* choosing vi has reset them */
    el_set(line, EL_EDITMODE, 1);
    /* Between lines too the terminal must not echo: a password may have been typed ahead. */
    el_set(line, EL_SETTY, "-x", "-echo", "-icanon", NULL);
}

/* Version 0.1.0 stored some lines that hold passwords, so those are wiped from the file at once. */
static void load_without_secrets(struct editor *editor)
{
    const char *path = buffer_text(&editor->history_path);
    HistEvent stored;
    HistEvent event;
    History *file = history_init();
    history(file, &stored, H_SETSIZE, HISTORY_LINES);
    history(file, &stored, H_LOAD, path);
    bool found = false;
    for (int way = H_LAST; history(file, &stored, way) == 0; way = H_PREV) {
        if (link_line_secret(stored.str))
            found = true;
        else
            history(editor->history, &event, H_ENTER, stored.str);
    }
    history_end(file);
    if (found)
        history(editor->history, &event, H_SAVE, path);
}

static void load_history(struct editor *editor)
{
    HistEvent event;
    editor->history = history_init();
    history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &event, H_SETUNIQUE, 1);
    el_set(editor->line, EL_HIST, history, editor->history);
    if (!data_directory(&editor->history_path)) {
        buffer_clear(&editor->history_path);
        return;
    }
    buffer_add_text(&editor->history_path, "history");
    load_without_secrets(editor);
}

struct editor *editor_open(const struct editor_host *host)
{
    setlocale(LC_CTYPE, "C.UTF-8"); /* the protocol's encoding, whatever the player's locale */
    struct editor *editor = memory_new(1, sizeof *editor);
    editor->host = host;
    editor->nowhere = fopencookie(NULL, "w", (cookie_io_functions_t){0});
    editor->line = el_init_fd("rookery", stdin, editor->nowhere, editor->nowhere, STDIN_FILENO,
                              STDOUT_FILENO, STDERR_FILENO);
    if (!editor->line)
        abort(); /* out of memory */
    el_set(editor->line, EL_CLIENTDATA, editor);
    el_wset(editor->line, EL_GETCFN, read_character);
    load_history(editor);
    configure(editor->line);
    return editor;
}

void editor_close(struct editor *editor)
{
    HistEvent event;
    if (editor->history_path.length)
        history(editor->history, &event, H_SAVE, buffer_text(&editor->history_path));
    el_end(editor->line);
    history_end(editor->history);
    fclose(editor->nowhere);
    buffer_free(&editor->history_path);
    free(editor);
}

bool editor_read(struct editor *editor, struct buffer *line)
{
    int count = 0;
    const wchar_t *typed = el_wgets(editor->line, &count);
    buffer_clear(line);
    if (!typed || count <= 0 || typed[count - 1] != '\n')
        return false;
    add_wide(line, typed, typed + count - 1);
    return true;
}

size_t editor_peek(struct editor *editor, struct buffer *line)
{
    const LineInfoW *typed = el_wline(editor->line);
    const wchar_t *cursor = typed->cursor < typed->lastchar ? typed->cursor : typed->lastchar;
    buffer_clear(line);
    add_wide(line, typed->buffer, cursor);
    size_t offset = line->length;
    add_wide(line, cursor, typed->lastchar);
    return offset;
}

void editor_discard(struct editor *editor)
{
    const LineInfoW *typed = el_wline(editor->line);
    int length = (int)(typed->lastchar - typed->buffer);
    el_cursor(editor->line, length);
    el_deletestr(editor->line, length);
}

void editor_remember(struct editor *editor, const char *line)
{
    HistEvent event;
    history(editor->history, &event, H_ENTER, line);
}
