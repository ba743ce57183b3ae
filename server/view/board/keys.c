/* In key mode each key stands for a command, but for those that edit the chat line. */
#include <ctype.h>
#include <utf8proc.h>

#include "common/memory.h"
#include "common/text.h"
#include "view/board/internal.h"

enum { LONGEST_CHAT = 480 };

/* The first four are in the order of the directions. */
static const struct {
    int32_t key;
    const char *letters;
    const char *command;
} bindings[] = {
    {KEY_UP, "w8", "key up"},          {KEY_RIGHT, "d6", "key right"},
    {KEY_DOWN, "s2", "key down"},      {KEY_LEFT, "a4", "key left"},
    {KEY_ENTER, "", "key enter"},      {KEY_ESCAPE, "", "key escape"},
    {KEY_INTERRUPT, "", "key escape"}, {' ', "p", "key pause"},
    {'r', "r", "key restart"},         {'g', "g", "key next"},
};

/* A key held down repeats faster than commands are allowed, and the excess would delay the next
 * turn. So one that would change nothing is dropped, until a command outdates the scene. */
static const char *press(struct board_view *view, size_t binding)
{
    if (view->scene.idle_ways >> binding & 1)
        return NULL;
    view->scene.idle_ways = 0;
    return bindings[binding].command;
}

static void type_character(struct buffer *chat, int32_t key)
{
    uint8_t bytes[4];
    if (chat->length < LONGEST_CHAT && utf8proc_codepoint_valid(key))
        text_clean(chat, (const char *)bytes, (size_t)utf8proc_encode_char(key, bytes));
}

static void erase_character(struct buffer *chat)
{
    while (chat->length && text_is_continuation(chat->data[--chat->length]))
        continue;
}

static const char *edit_chat(struct board_view *view, int32_t key)
{
    view->chat_changed = true;
    view->chatting = key != KEY_ENTER && key != KEY_ESCAPE && key != KEY_INTERRUPT;
    if (key == KEY_BACKSPACE)
        erase_character(&view->chat);
    else
        type_character(&view->chat, key);
    if (key != KEY_ENTER)
        return NULL;
    const char *typed = text_trim(buffer_text(&view->chat));
    buffer_clear(&view->command);
    buffer_format(&view->command, *typed == '/' ? "%s" : "say %s", typed + (*typed == '/'));
    if (*typed == '/') {
        buffer_clear(&view->reply.text);
        view->reply = (struct reply){.state = REPLY_AWAITED, .text = view->reply.text};
    }
    return *typed ? buffer_text(&view->command) : NULL;
}

/* Any key but those that turn a page closes the reply. True if the key does nothing else. */
static bool page_reply(struct board_view *view, int32_t key)
{
    struct reply *reply = &view->reply;
    bool is_paged = reply->state == REPLY_PAGED;
    bool turns = key == ' ' || key == KEY_ENTER;
    if (is_paged && turns && reply->next_row)
        reply->first_row = reply->next_row;
    else
        reply->state = REPLY_NONE;
    if (is_paged)
        view->drawn = false;
    return is_paged && (turns || key == KEY_ESCAPE);
}

const char *board_view_key(struct viewer *viewer, int32_t key)
{
    struct board_view *view = viewer->board;
    if (!view)
        return NULL;
    if (view->chatting)
        return edit_chat(view, key);
    if (page_reply(view, key))
        return NULL;
    int letter = key > 0 && key < 0x80 ? tolower(key) : '\n';
    if (letter == 't' || letter == '\'' || letter == '/') {
        view->chatting = view->chat_changed = true;
        buffer_clear(&view->chat);
        buffer_add_text(&view->chat, letter == '/' ? "/" : "");
    }
    if (view->scene.asks && (letter == 'y' || letter == 'n'))
        return letter == 'y' ? "accept" : "refuse";
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (key == bindings[i].key || strchr(bindings[i].letters, letter))
            return press(view, i);
    return NULL;
}
