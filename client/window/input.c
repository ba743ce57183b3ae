#include "client/exits.h"
#include "client/window/fields.h"
#include "client/window/window.h"
#include "common/memory.h"

/* A held key repeats more slowly than the server takes commands, so no steps queue up. */
enum { REPEAT_MS = 90, PAGE_ROWS = 10, WHEEL_ROWS = 3, LEAST_TEXT = 10, MOST_TEXT = 40 };

static const struct direction {
    SDL_Keycode arrow, letter;
    SDL_Scancode digit, keypad;
    const char *key;
} directions[] = {
    {SDLK_UP, SDLK_w, SDL_SCANCODE_8, SDL_SCANCODE_KP_8, "key up"},
    {SDLK_LEFT, SDLK_a, SDL_SCANCODE_4, SDL_SCANCODE_KP_4, "key left"},
    {SDLK_DOWN, SDLK_s, SDL_SCANCODE_2, SDL_SCANCODE_KP_2, "key down"},
    {SDLK_RIGHT, SDLK_d, SDL_SCANCODE_6, SDL_SCANCODE_KP_6, "key right"},
};

static bool on_board(const struct window *window)
{
    return window->board.data && !window->typing;
}

static bool too_soon(struct window *window, const SDL_KeyboardEvent *key)
{
    if (key->repeat && window->now - window->last_step_at < REPEAT_MS)
        return true;
    window->last_step_at = window->now;
    return false;
}

static void notice(struct window *window, const char *text)
{
    transcript_add(&window->transcript, text, window->now);
}

static void echo(struct window *window, const char *line)
{
    struct buffer shown = {0};
    buffer_format(&shown, "\033[2m%s%s\033[0m", *window->prompt ? window->prompt : "> ", line);
    if (!*window->prompt)
        notice(window, "");
    notice(window, buffer_text(&shown));
    buffer_free(&shown);
}

static bool is_secret(const struct window *window, const char *line)
{
    return window->hidden || link_line_secret(line);
}

static void dismiss_warning(struct window *window)
{
    json_decref(window->to_confirm);
    window->to_confirm = NULL;
}

void input_close_reply(struct window *window)
{
    window->reply = (struct reply){0};
    window->transcript.scroll = 0;
}

static bool send_shown_as(struct window *window, const char *line, const char *shown)
{
    input_close_reply(window);
    if (!link_send_line(window->link, line)) {
        notice(window, "Not sent: there is no connection just now.");
        return false;
    }
    if (window->board.data)
        window->reply = (struct reply){.state = REPLY_AWAITED, .asked_at = window->now};
    else
        echo(window, is_secret(window, line) ? "(hidden)" : shown);
    window->prompt[0] = '\0';
    window->chosen = 0;
    dismiss_warning(window);
    return true;
}

static bool send_command(struct window *window, const char *line)
{
    return send_shown_as(window, line, line);
}

static void stop_typing(struct window *window)
{
    entry_clear(&window->entry);
    window->typing = window->hidden && window->board.data;
    window->transcript.scroll = 0;
}

static void submit(struct window *window)
{
    const char *line = window->entry.line;
    if (!send_command(window, line))
        return;
    if (!is_secret(window, line) && facts_get(&window->facts, "Rookery.Session"))
        entry_remember(&window->entry);
    stop_typing(window);
}

static void insert(struct window *window, const char *text)
{
    if (!entry_insert(&window->entry, text))
        notice(window, "That does not fit: a line holds 1,000 bytes.");
}

static void paste(struct window *window)
{
    char *text = SDL_GetClipboardText();
    insert(window, text);
    SDL_free(text);
}

static void scroll(struct window *window, int rows)
{
    size_t *hidden = &window->transcript.scroll;
    *hidden = rows < 0 && (size_t)-rows > *hidden ? 0 : *hidden + rows;
    window->reply.scrolled = true;
}

/* Any key but those that scroll closes the reply. True if the key does nothing else. */
static bool reply_key(struct window *window, const SDL_KeyboardEvent *key)
{
    SDL_Keycode code = key->keysym.sym;
    bool is_open = window->reply.state == REPLY_OPEN;
    bool turns = code == SDLK_SPACE || code == SDLK_RETURN || code == SDLK_KP_ENTER;
    if (turns && key->repeat)
        return true;
    if (is_open && code == SDLK_PAGEUP)
        scroll(window, window->reply.rows);
    else if (is_open && (code == SDLK_PAGEDOWN || (turns && window->transcript.scroll)))
        scroll(window, -window->reply.rows);
    else
        input_close_reply(window);
    return is_open && (turns || code == SDLK_ESCAPE);
}

/* The action that a board's key stands for, or NULL. */
static json_t *action_for_key(const struct window *window, const char *name)
{
    const json_t *actions = facts_get(&window->facts, "Rookery.Actions");
    for (size_t i = 0; i < json_array_size(actions); i++)
        if (field_is(json_array_get(actions, i), "key", name))
            return json_array_get(actions, i);
    return NULL;
}

/* R is near the steering keys, so it takes a second press to end a game. */
static void restart(struct window *window, bool was_warned)
{
    json_t *action = action_for_key(window, "restart");
    if (*field_text(action, "warning") && !was_warned) {
        window->to_confirm = json_incref(action);
        link_send_line(window->link, "key hidden");
    } else {
        link_send_line(window->link, "key restart");
    }
}

static void board_key(struct window *window, const SDL_KeyboardEvent *key)
{
    static const struct {
        SDL_Keycode code;
        const char *line;
    } commands[] = {
        {SDLK_RETURN, "key enter"}, {SDLK_KP_ENTER, "key enter"}, {SDLK_p, "key pause"},
        {SDLK_SPACE, "key pause"},  {SDLK_ESCAPE, "key escape"},  {SDLK_y, "accept"},
        {SDLK_n, "refuse"},         {SDLK_g, "key next"},
    };
    SDL_Keycode code = key->keysym.sym;
    SDL_Scancode place = key->keysym.scancode;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const struct direction *way = &directions[i];
        bool meant = code == way->arrow || code == way->letter || place == way->digit ||
                     place == way->keypad;
        if (meant && !too_soon(window, key))
            link_send_line(window->link, way->key);
    }
    if (key->repeat)
        return;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (code == commands[i].code)
            link_send_line(window->link, commands[i].line);
    bool was_warned = field_is(window->to_confirm, "key", "restart");
    dismiss_warning(window);
    if (code == SDLK_r)
        restart(window, was_warned);
    if (code == SDLK_m)
        sound_toggle_mute(&window->sound);
}

static bool edit(struct entry *entry, SDL_Keycode code, bool control)
{
    static const struct {
        SDL_Keycode code;
        bool control, deletes;
        enum entry_motion motion;
    } edits[] = {
        {SDLK_LEFT, false, false, TO_PREVIOUS},
        {SDLK_RIGHT, false, false, TO_NEXT},
        {SDLK_HOME, false, false, TO_START},
        {SDLK_END, false, false, TO_END},
        {SDLK_a, true, false, TO_START},
        {SDLK_e, true, false, TO_END},
        {SDLK_BACKSPACE, false, true, TO_PREVIOUS},
        {SDLK_DELETE, false, true, TO_NEXT},
        {SDLK_BACKSPACE, true, true, TO_WORD_BEFORE},
        {SDLK_w, true, true, TO_WORD_BEFORE},
        {SDLK_u, true, true, TO_START},
        {SDLK_k, true, true, TO_END},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        if (code == edits[i].code && control == edits[i].control) {
            (edits[i].deletes ? entry_delete : entry_move)(entry, edits[i].motion);
            return true;
        }
    }
    return false;
}

/* The exit that a key takes when Ctrl is held, or NULL. */
static const char *exit_for_key(SDL_Keycode code)
{
    static const struct {
        SDL_Keycode code;
        const char *exit;
    } keys[] = {
        {SDLK_UP, "north"},       {SDLK_RIGHT, "east"},     {SDLK_DOWN, "south"},
        {SDLK_LEFT, "west"},      {SDLK_KP_8, "north"},     {SDLK_KP_6, "east"},
        {SDLK_KP_2, "south"},     {SDLK_KP_4, "west"},      {SDLK_KP_9, "northeast"},
        {SDLK_KP_3, "southeast"}, {SDLK_KP_1, "southwest"}, {SDLK_KP_7, "northwest"},
        {SDLK_PAGEUP, "up"},      {SDLK_PAGEDOWN, "down"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (code == keys[i].code)
            return keys[i].exit;
    return NULL;
}

static void control_key(struct window *window, const SDL_KeyboardEvent *key)
{
    if (key->keysym.sym == SDLK_v)
        paste(window);
    const char *exit = exit_for_key(key->keysym.sym);
    if (exit && facts_get(&window->facts, "Room.Info") && !window->hidden && !too_soon(window, key))
        send_command(window, exit);
}

static void complete(struct window *window)
{
    json_t *words = json_array();
    json_array_extend(words, facts_get(&window->facts, "Rookery.Commands"));
    json_t *exits = json_object_get(facts_get(&window->facts, "Room.Info"), "exits");
    /* The directions are commands already. */
    for (void *at = json_object_iter(exits); at; at = json_object_iter_next(exits, at))
        if (!exit_direction(json_object_iter_key(at)))
            json_array_append_new(words, json_string(json_object_iter_key(at)));
    entry_complete(&window->entry, words);
    json_decref(words);
}

static void escape(struct window *window)
{
    if (window->typing && window->hidden)
        send_command(window, ""); /* an empty answer ends the prompt */
    window->quitting = !window->typing && !window->entry.line[0];
    stop_typing(window);
}

static void text_key(struct window *window, const SDL_KeyboardEvent *key)
{
    SDL_Keycode code = key->keysym.sym;
    bool control = key->keysym.mod & KMOD_CTRL;
    if (edit(&window->entry, code, control))
        return;
    if (control) {
        control_key(window, key);
    } else if ((code == SDLK_RETURN || code == SDLK_KP_ENTER) && !key->repeat) {
        submit(window);
    } else if (code == SDLK_ESCAPE && !key->repeat) {
        escape(window);
    } else if ((code == SDLK_PAGEUP || code == SDLK_PAGEDOWN) && key->keysym.mod & KMOD_SHIFT) {
        window->facts.atlas.shown =
            atlas_next_floor(&window->facts.atlas, code == SDLK_PAGEUP ? 1 : -1);
    } else if (code == SDLK_PAGEUP || code == SDLK_PAGEDOWN) {
        scroll(window, code == SDLK_PAGEUP ? PAGE_ROWS : -PAGE_ROWS);
    } else if ((code == SDLK_UP || code == SDLK_DOWN) && !window->hidden) {
        entry_recall(&window->entry, code == SDLK_UP);
    } else if (code == SDLK_TAB && !window->hidden) {
        complete(window);
    }
}

static void zoom(struct window *window, int by)
{
    window->text_size = SDL_clamp(window->text_size + by, LEAST_TEXT, MOST_TEXT);
    painter_set_text_size(&window->painter, window->text_size);
}

static void press(struct window *window, const SDL_KeyboardEvent *key)
{
    SDL_Keycode code = key->keysym.sym;
    bool control = key->keysym.mod & KMOD_CTRL;
    if (code == SDLK_ESCAPE && window->to_confirm)
        dismiss_warning(window);
    else if (control && code == SDLK_m)
        sound_toggle_mute(&window->sound);
    else if (control && (code == SDLK_EQUALS || code == SDLK_PLUS || code == SDLK_MINUS))
        zoom(window, code == SDLK_MINUS ? -2 : 2);
    else if (!on_board(window))
        text_key(window, key);
    else if (!(key->keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) && !reply_key(window, key))
        board_key(window, key);
}

static void begin_line(struct window *window, const char *start)
{
    input_close_reply(window);
    entry_clear(&window->entry);
    entry_insert(&window->entry, start);
    window->typing = window->board.data;
}

/* In another alphabet, a letter's key does the job of the Latin one in its place. */
static SDL_KeyboardEvent as_latin(SDL_KeyboardEvent key)
{
    SDL_Scancode place = key.keysym.scancode;
    if (key.keysym.sym > SDLK_DELETE && !(key.keysym.sym & SDLK_SCANCODE_MASK) &&
        place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        key.keysym.sym = SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    return key;
}

/* On a board the line opens on the text of a key and not its press, so that it is not typed too. */
static void type(struct window *window, const char *text)
{
    if (!on_board(window)) {
        insert(window, text);
    } else if (window->last_key == SDLK_t || strcmp(text, "/") == 0) {
        begin_line(window, *text == '/' ? "" : "say ");
    }
}

/* An action is echoed by its label, since its command may hold ids that tell the player nothing. */
static void press_button(struct window *window, const struct button *button)
{
    if (*field_text(button->action, "warning"))
        window->to_confirm = json_incref(button->action);
    else if (json_is_true(json_object_get(button->action, "unfinished")))
        begin_line(window, button->command);
    else if (*button->command)
        send_shown_as(window, button->command,
                      button->action ? field_text(button->action, "label") : button->command);
}

static void turn_wheel(struct window *window, int notches)
{
    SDL_Point at;
    SDL_GetMouseState(&at.x, &at.y);
    if (!window->board.data && SDL_PointInRect(&at, &window->lists))
        window->lists_scroll -= notches * WHEEL_ROWS * window->painter.fonts[FACE_PLAIN].height;
    else if (!on_board(window) || window->reply.state == REPLY_OPEN)
        scroll(window, notches * WHEEL_ROWS);
}

static void click(struct window *window, SDL_Point at)
{
    for (size_t i = 0; i < window->button_count && !window->hidden; i++) {
        const struct button *button = &window->buttons[i];
        if (!SDL_PointInRect(&at, &button->area))
            continue;
        dismiss_warning(window);
        if (button->entity)
            window->chosen = window->chosen == button->entity ? 0 : button->entity;
        else if (!button->floor)
            press_button(window, button);
        else if (button->floor <= window->facts.atlas.floor_count)
            window->facts.atlas.shown = button->floor - 1;
    }
}

/* At a prompt for a password, the line would be taken for the answer. */
static void report_hidden(struct window *window)
{
    if (window->board.data && !window->hidden)
        link_send_line(window->link, "key hidden");
}

void input_handle(struct window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        window->quitting = true;
        break;
    case SDL_KEYDOWN: {
        SDL_KeyboardEvent key = as_latin(event->key);
        window->last_key = key.keysym.sym;
        press(window, &key);
        break;
    }
    case SDL_TEXTINPUT:
        type(window, event->text.text);
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(window, event->wheel.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT)
            click(window, (SDL_Point){event->button.x, event->button.y});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_HIDDEN ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED)
            report_hidden(window);
        break;
    default:
        return;
    }
    window_redraw_at(window, window->now);
}
