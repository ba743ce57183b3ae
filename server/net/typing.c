#include "net/typing.h"

#include <utf8proc.h>

#include "common/terminal.h"
#include "common/text.h"
#include "net/bounds.h"

enum stage { BETWEEN, IN_CHARACTER, AFTER_ESCAPE, IN_CSI, IN_SS3, IN_SHORT_ESCAPE, IN_STRING };

enum {
    NO_KEY = 0,
    CONTROL_C = 0x03,
    BELL = 0x07,
    CONTROL_U = 0x15,
    ESCAPE = 0x1b,
    DELETE = 0x7f,
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT = 0xfffd,
};

/* What one byte amounts to. If it is not `used`, it only ended what came before it. */
struct stroke {
    int32_t key;
    bool used;
};

static struct stroke replace_bad_bytes(struct typing *typing, bool used)
{
    typing->met_bad_bytes = true;
    return (struct stroke){REPLACEMENT, used};
}

static struct stroke begin_key(struct typing *typing, uint8_t byte)
{
    bool after_return = typing->after_return;
    typing->after_return = byte == '\r';
    switch (byte) {
    case '\n':
        return (struct stroke){after_return ? NO_KEY : KEY_ENTER, true};
    case '\r':
        return (struct stroke){KEY_ENTER, true};
    case '\b':
    case DELETE:
        return (struct stroke){KEY_BACKSPACE, true};
    case CONTROL_C:
        return (struct stroke){KEY_INTERRUPT, true};
    case ESCAPE:
        typing->stage = AFTER_ESCAPE;
        return (struct stroke){NO_KEY, true};
    default:
        if (byte < 0x80)
            return (struct stroke){byte, true};
        if (utf8proc_utf8class[byte] < 2)
            return replace_bad_bytes(typing, true);
        typing->stage = IN_CHARACTER;
        typing->character[0] = byte;
        typing->character_length = 1;
        return (struct stroke){NO_KEY, true};
    }
}

static struct stroke continue_character(struct typing *typing, uint8_t byte)
{
    typing->stage = BETWEEN;
    if (!text_is_continuation((char)byte))
        return replace_bad_bytes(typing, false);
    typing->character[typing->character_length++] = byte;
    if (typing->character_length < utf8proc_utf8class[typing->character[0]]) {
        typing->stage = IN_CHARACTER;
        return (struct stroke){NO_KEY, true};
    }
    int32_t character;
    if (utf8proc_iterate(typing->character, typing->character_length, &character) <= 0)
        return replace_bad_bytes(typing, true);
    return (struct stroke){character, true};
}

static struct stroke follow_escape(struct typing *typing, uint8_t byte)
{
    if (byte == '[' || byte == 'O') {
        typing->stage = byte == '[' ? IN_CSI : IN_SS3;
        return (struct stroke){NO_KEY, true};
    }
    if (typing->keys) {
        typing->stage = BETWEEN;
        return (struct stroke){KEY_ESCAPE, false};
    }
    typing->stage = byte && strchr("]PX^_", byte) ? IN_STRING : IN_SHORT_ESCAPE;
    return (struct stroke){NO_KEY, typing->stage == IN_STRING};
}

static int32_t key_for_sequence(enum stage stage, uint8_t final)
{
    static const int32_t arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    if (final >= 'A' && final <= 'D')
        return arrows[final - 'A'];
    /* The keypad, in its application mode. */
    if (stage == IN_SS3 && final >= 'p' && final <= 'y')
        return '0' + final - 'p';
    return stage == IN_SS3 && final == 'M' ? KEY_ENTER : NO_KEY;
}

static struct stroke continue_sequence(struct typing *typing, uint8_t byte)
{
    enum stage stage = typing->stage;
    if (byte >= ' ' && byte < (stage == IN_SHORT_ESCAPE ? '0' : '@'))
        return (struct stroke){NO_KEY, true};
    typing->stage = BETWEEN;
    return (struct stroke){typing->keys ? key_for_sequence(stage, byte) : NO_KEY,
                           byte >= ' ' && byte < DELETE};
}

static struct stroke read_byte(struct typing *typing, uint8_t byte)
{
    switch (typing->stage) {
    case BETWEEN:
        return begin_key(typing, byte);
    case IN_CHARACTER:
        return continue_character(typing, byte);
    case AFTER_ESCAPE:
        return follow_escape(typing, byte);
    case IN_STRING:
        if (byte == BELL || byte == ESCAPE || byte == '\r' || byte == '\n')
            typing->stage = BETWEEN;
        return (struct stroke){NO_KEY, typing->stage == IN_STRING};
    default:
        return continue_sequence(typing, byte);
    }
}

/* Accents take no column, and go with their letter. */
static void erase_character(struct typing *typing, struct buffer *echo)
{
    struct buffer *line = &typing->line;
    size_t width = 0;
    while (line->length && !width) {
        size_t end = line->length;
        do
            line->length--;
        while (line->length && text_is_continuation(line->data[line->length]));
        width = text_width(line->data + line->length, end - line->length);
    }
    while (typing->echo && width--)
        buffer_add_text(echo, "\b \b");
}

static void add_character(struct typing *typing, int32_t character, struct typed *typed)
{
    uint8_t bytes[4];
    size_t before = typing->line.length;
    text_clean(&typing->line, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
    if (typing->line.length == before && (before || character != BYTE_ORDER_MARK))
        typing->dropping = true;
    if (typing->line.length > LONGEST_LINE) {
        buffer_free(&typing->line);
        typing->skipping = true;
        typing->dropping = false;
        typed->kind = TYPED_TOO_MUCH;
    } else if (typing->echo && typing->line.length > before) {
        buffer_add(typed->echo, typing->line.data + before, typing->line.length - before);
    }
}

static void give_line(struct typing *typing, struct typed *typed, const char *text, size_t length)
{
    typing->dropped = typing->dropping;
    typing->dropping = false;
    buffer_clear(typed->line);
    buffer_add(typed->line, text, length);
    typed->kind = TYPED_LINE;
}

void typing_press(struct typing *typing, int32_t key, struct typed *typed)
{
    typed->kind = TYPED_NOTHING;
    if (typing->keys) {
        typed->kind = TYPED_KEY;
        typed->key = key;
    } else if (typing->skipping) {
        typing->skipping = key != KEY_ENTER;
    } else if (key == KEY_ENTER) {
        if (typing->echo)
            buffer_add_text(typed->echo, "\r\n");
        give_line(typing, typed, typing->line.data, typing->line.length);
        buffer_free(&typing->line);
    } else if (key == KEY_BACKSPACE) {
        erase_character(typing, typed->echo);
    } else if (key == KEY_INTERRUPT || key == CONTROL_U) {
        typing->dropping = false;
        while (typing->line.length)
            erase_character(typing, typed->echo);
    } else if (key < KEY_ENTER) {
        add_character(typing, key, typed);
    }
}

/* How much of the start of `bytes` is plain ASCII that can go into the line with no decoding. */
static size_t plain_length(const struct typing *typing, const char *bytes, size_t length)
{
    if (typing->keys || typing->echo || typing->stage)
        return 0;
    size_t end = 0;
    while (end < length && bytes[end] >= ' ' && bytes[end] <= '~')
        end++;
    return end;
}

/* A paste comes in pieces, which end anywhere. What would pass the limit is left to be refused. */
static size_t read_plain_piece(struct typing *typing, const char *bytes, size_t length)
{
    size_t room = LONGEST_LINE - typing->line.length;
    size_t plain = plain_length(typing, bytes, length < room ? length : room);
    if (!plain)
        return 0;
    if (!typing->skipping)
        buffer_add(&typing->line, bytes, plain);
    typing->after_return = false;
    return plain;
}

/* Nearly all input is whole lines of plain ASCII. 0 for anything else. */
static size_t read_plain_line(struct typing *typing, const char *bytes, size_t length,
                              struct typed *typed)
{
    if (typing->skipping || typing->line.length)
        return 0;
    size_t end = plain_length(typing, bytes, length);
    if (!end || end == length || end > LONGEST_LINE || (bytes[end] != '\r' && bytes[end] != '\n'))
        return 0;
    give_line(typing, typed, bytes, end);
    bool pair = bytes[end] == '\r' && end + 1 < length && bytes[end + 1] == '\n';
    typing->after_return = bytes[end] == '\r' && !pair;
    return end + 1 + pair;
}

size_t typing_read(struct typing *typing, const char *bytes, size_t length, struct typed *typed)
{
    typed->kind = TYPED_NOTHING;
    size_t used = read_plain_line(typing, bytes, length, typed);
    while (used < length && typed->kind == TYPED_NOTHING) {
        size_t plain = read_plain_piece(typing, bytes + used, length - used);
        used += plain;
        if (plain)
            continue;
        struct stroke stroke = read_byte(typing, (uint8_t)bytes[used]);
        used += stroke.used;
        if (stroke.key != NO_KEY)
            typing_press(typing, stroke.key, typed);
    }
    return used;
}

bool typing_is_after_escape(const struct typing *typing)
{
    return typing->stage == AFTER_ESCAPE && (typing->keys || typing->echo);
}

void typing_flush(struct typing *typing, struct typed *typed)
{
    bool escape = typing_is_after_escape(typing);
    typed->kind = TYPED_NOTHING;
    typing->stage = BETWEEN;
    if (escape)
        typing_press(typing, KEY_ESCAPE, typed);
    else if (typing->line.length && !typing->echo)
        typing_press(typing, KEY_ENTER, typed);
}

void typing_set_keys(struct typing *typing, bool keys)
{
    if (typing->keys == keys)
        return;
    typing->keys = keys;
    typing->skipping = typing->dropping = false;
    buffer_free(&typing->line);
}

void typing_free(struct typing *typing)
{
    buffer_free(&typing->line);
}
