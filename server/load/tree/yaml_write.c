#include "load/tree/yaml_write.h"

#include <assert.h>
#include <stdbool.h>
#include <strings.h>
#include <yaml.h>

#include "common/memory.h"

/* libyaml breaks a line at the first space past WIDTH. */
enum { WIDTH = 90, INDENT = 2, TOO_WIDE = WIDTH + 1, NUMBER_SIZE = 32 };

/* Where a value starts. */
struct spot {
    size_t depth, column;
    bool in_flow;
};

static int add_bytes(void *out, unsigned char *bytes, size_t size)
{
    buffer_add(out, bytes, size);
    return 1;
}

static void emit(yaml_emitter_t *emitter, yaml_event_t *event)
{
    if (!yaml_emitter_emit(emitter, event))
        abort();
}

/* Would some reader of YAML take it for a null, a boolean, or a number that is spelt otherwise? */
static bool looks_like_other_type(const char *text)
{
    static const char *const words[] = {"",   "~",   "null", "true", "false", "yes", "no",
                                        "on", "off", ".inf", ".nan", "<<",    "="};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (!strcasecmp(text, words[i]))
            return true;
    bool is_plain_number = !text[strspn(text, "0123456789")] && (*text != '0' || !text[1]);
    return !is_plain_number && strchr("0123456789+-.", *text) &&
           !text[strspn(text, "0123456789abcdefABCDEFxo_+-.:")];
}

/* YAML has line breaks besides "\n", which only an escape preserves. */
static bool has_unusual_break(const char *text)
{
    return strstr(text, "\xc2\x85") || strstr(text, "\xe2\x80\xa8") || strstr(text, "\xe2\x80\xa9");
}

static size_t longest_line(const char *text)
{
    size_t longest = 0;
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (length > longest)
            longest = length;
        text += length + (text[length] == '\n');
    }
    return longest;
}

/* libyaml falls back on quotes wherever the style asked for cannot hold the text. */
static yaml_scalar_style_t style_of(const char *text, struct spot spot)
{
    if (looks_like_other_type(text) || has_unusual_break(text))
        return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    bool has_breaks = strchr(text, '\n');
    size_t start = has_breaks ? spot.depth * INDENT : spot.column;
    bool is_long = start + longest_line(text) > WIDTH && strchr(text, ' ');
    /* libyaml would fold an indented line too, but a reader does not unfold one. */
    bool has_indented_line = *text == ' ' || strstr(text, "\n ");
    if (is_long && !has_indented_line)
        return YAML_FOLDED_SCALAR_STYLE;
    if (has_breaks)
        return YAML_LITERAL_SCALAR_STYLE;
    bool needs_quotes = strchr("{[*&!%@`'", *text) || strstr(text, ": ") || strstr(text, " #");
    if (needs_quotes && !strchr(text, '"'))
        return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    return YAML_PLAIN_SCALAR_STYLE;
}

static void write_scalar(yaml_emitter_t *emitter, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    if (!yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text,
                                      (int)strlen(text), true, true, style))
        abort();
    emit(emitter, &event);
}

static const char *spell_scalar(const json_t *value, char space[NUMBER_SIZE])
{
    if (json_is_string(value))
        return json_string_value(value);
    space[json_dumpb(value, space, NUMBER_SIZE - 1, JSON_ENCODE_ANY)] = '\0';
    return space;
}

/* The columns that the value takes on one line; at least TOO_WIDE if it would read badly so. */
// NOLINTNEXTLINE(misc-no-recursion)
static size_t flow_width(json_t *value, int levels)
{
    if (!json_is_array(value) && !json_is_object(value)) {
        char space[NUMBER_SIZE];
        const char *text = spell_scalar(value, space);
        return strpbrk(text, "\n,:?{}[]") ? TOO_WIDE : strlen(text);
    }
    if (!levels)
        return TOO_WIDE;
    size_t width = 0;
    for (size_t i = 0; i < json_array_size(value) && width < TOO_WIDE; i++)
        width += flow_width(json_array_get(value, i), levels - 1) + strlen(", ");
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        if (width >= TOO_WIDE)
            break;
        width += strlen(key) + strlen(": , ") + flow_width(member, levels - 1);
    }
    return width;
}

/* A file and its sections have a line for each entry, so that a change to one is one line's. */
static bool goes_on_one_line(json_t *value, struct spot spot)
{
    enum { MOST_LEVELS = 2 };
    if (spot.in_flow)
        return true;
    if (spot.depth < 2 && (json_is_object(value) || json_is_object(json_array_get(value, 0))))
        return false;
    return spot.column + flow_width(value, MOST_LEVELS) <= WIDTH;
}

static void write_value(yaml_emitter_t *emitter, json_t *value, struct spot spot);

// NOLINTNEXTLINE(misc-no-recursion)
static void write_list(yaml_emitter_t *emitter, json_t *list, struct spot spot)
{
    struct spot inner = {spot.depth + 1, (spot.depth + 1) * INDENT, goes_on_one_line(list, spot)};
    yaml_event_t event;
    yaml_sequence_start_event_initialize(&event, NULL, NULL, true,
                                         inner.in_flow ? YAML_FLOW_SEQUENCE_STYLE
                                                       : YAML_BLOCK_SEQUENCE_STYLE);
    emit(emitter, &event);
    for (size_t i = 0; i < json_array_size(list); i++)
        write_value(emitter, json_array_get(list, i), inner);
    yaml_sequence_end_event_initialize(&event);
    emit(emitter, &event);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void write_mapping(yaml_emitter_t *emitter, json_t *object, struct spot spot)
{
    struct spot inner = {.depth = spot.depth + 1, .in_flow = goes_on_one_line(object, spot)};
    yaml_event_t event;
    yaml_mapping_start_event_initialize(&event, NULL, NULL, true,
                                        inner.in_flow ? YAML_FLOW_MAPPING_STYLE
                                                      : YAML_BLOCK_MAPPING_STYLE);
    emit(emitter, &event);
    const char *key;
    json_t *member;
    json_object_foreach (object, key, member) {
        write_scalar(emitter, key, style_of(key, (struct spot){0}));
        inner.column = spot.depth * INDENT + strlen(key) + strlen(": ");
        write_value(emitter, member, inner);
    }
    yaml_mapping_end_event_initialize(&event);
    emit(emitter, &event);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void write_value(yaml_emitter_t *emitter, json_t *value, struct spot spot)
{
    char space[NUMBER_SIZE];
    if (json_is_array(value))
        write_list(emitter, value, spot);
    else if (json_is_object(value))
        write_mapping(emitter, value, spot);
    else if (json_is_string(value))
        write_scalar(emitter, json_string_value(value), style_of(json_string_value(value), spot));
    else
        write_scalar(emitter, spell_scalar(value, space), YAML_PLAIN_SCALAR_STYLE);
}

void yaml_write(json_t *value, struct buffer *out)
{
    assert(value);
    yaml_emitter_t emitter;
    yaml_event_t event;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, add_bytes, out);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_indent(&emitter, INDENT);
    yaml_emitter_set_width(&emitter, WIDTH);
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true);
    emit(&emitter, &event);
    write_value(&emitter, value, (struct spot){0});
    yaml_document_end_event_initialize(&event, true);
    emit(&emitter, &event);
    yaml_stream_end_event_initialize(&event);
    emit(&emitter, &event);
    yaml_emitter_delete(&emitter);
}
