/* The config file: one YAML mapping from the options' names to their values. */
#include <yaml.h>

#include "common/file.h"
#include "common/memory.h"
#include "common/text.h"
#include "host/options.h"
#include "load/syntax_fault.h"

enum { MOST_SETTINGS = 64, LARGEST_CONFIG_KILOBYTES = 256 };

struct reader {
    struct options *options;
    const struct option_row *row; /* whose value comes next; NULL when a name does */
    const struct option_row *seen[MOST_SETTINGS];
    size_t seen_count;
    bool in_mapping;
    struct buffer cause;
};

/* The value lasts as long as the options. A path is taken from the config file's folder. */
static const char *keep_value(struct options *options, const struct option_row *row,
                              const char *value)
{
    struct buffer kept = {0};
    const char *slash = strrchr(options->config, '/');
    if (slash && options_is_path(row) && *value && *value != '/')
        buffer_add(&kept, options->config, (size_t)(slash + 1 - options->config));
    buffer_add_text(&kept, value);
    options->owned = memory_grow(options->owned, options->owned_count, &options->owned_capacity,
                                 sizeof *options->owned);
    return options->owned[options->owned_count++] = buffer_text(&kept);
}

static void take_name(struct reader *reader, char *name)
{
    for (char *underscore; (underscore = strchr(name, '_'));)
        *underscore = '-';
    reader->row = options_find_setting(name, &reader->cause);
    for (size_t i = 0; i < reader->seen_count; i++)
        if (reader->seen[i] == reader->row)
            buffer_format(&reader->cause, "\"%s\" is set twice", name);
    reader->seen[reader->seen_count++] = reader->row;
}

/* Taken as they stand, these would name a file or a folder "null" or "~". */
static void take_value(struct reader *reader, const char *value, bool quoted)
{
    const struct option_row *row = reader->row;
    bool is_null = !quoted && (!strcmp(value, "~") || !strcasecmp(value, "null"));
    reader->row = NULL;
    if (!is_null && options_is_path(row) && *value == '~')
        buffer_format(&reader->cause, "only a shell knows what ~ means: write \"%s\" in full",
                      value);
    else
        options_set(reader->options, row, keep_value(reader->options, row, is_null ? "" : value),
                    &reader->cause);
}

static void take_event(struct reader *reader, const yaml_event_t *event)
{
    bool scalar = event->type == YAML_SCALAR_EVENT;
    char *text = scalar ? (char *)event->data.scalar.value : NULL;
    if (scalar && reader->row) {
        take_value(reader, text, event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE);
    } else if (scalar && reader->in_mapping) {
        take_name(reader, text);
    } else if (scalar && strstr(text, ":\xc2\xa0")) {
        buffer_add_text(&reader->cause, "a colon has a no-break space after it: type a plain one");
    } else if (event->type == YAML_MAPPING_START_EVENT && !reader->in_mapping) {
        reader->in_mapping = true;
    } else if ((scalar && *text) || event->type == YAML_MAPPING_START_EVENT ||
               event->type == YAML_SEQUENCE_START_EVENT || event->type == YAML_ALIAS_EVENT) {
        buffer_add_text(&reader->cause,
                        "each setting is a name and one value, as in \"port: 4000\"");
    }
}

/* Returns the line at which it stopped. */
static size_t parse(struct reader *reader, const struct source *source)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)source->bytes, source->length);
    size_t line = 0;
    for (bool ended = false; !ended && !reader->cause.length;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            line = syntax_fault_explain(&parser, source, &reader->cause);
            break;
        }
        line = event.start_mark.line + 1;
        ended = event.type == YAML_STREAM_END_EVENT;
        take_event(reader, &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return line;
}

static bool read_file(const char *path, struct buffer *text, struct buffer *fault)
{
    enum { MOST_BYTES = LARGEST_CONFIG_KILOBYTES << 10 };
    int error = file_read(path, MOST_BYTES, text);
    if (error)
        buffer_format(fault, "%s: %s", path, strerror(error));
    else if (text->length > MOST_BYTES)
        buffer_format(fault, "%s: it is larger than the limit of %d KiB", path,
                      LARGEST_CONFIG_KILOBYTES);
    return !error && text->length <= MOST_BYTES;
}

bool config_read(struct options *options, struct buffer *fault)
{
    struct reader reader = {.options = options};
    struct buffer text = {0};
    bool read = read_file(options->config, &text, fault);
    size_t line =
        read ? parse(&reader, &(struct source){options->config, buffer_text(&text), text.length})
             : 0;
    bool good = read && !reader.cause.length;
    if (reader.cause.length) {
        buffer_format(fault, "%s:%zu: ", options->config, line);
        text_clean(fault, reader.cause.data, reader.cause.length);
    }
    buffer_free(&reader.cause);
    buffer_free(&text);
    return good;
}
