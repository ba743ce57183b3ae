/* The config file: one YAML mapping from the options' names to their values. */
#include <errno.h>
#include <stdio.h>
#include <yaml.h>

#include "common/memory.h"
#include "host/options.h"

enum { MOST_SETTINGS = 64 };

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

static void take_event(struct reader *reader, const yaml_event_t *event)
{
    bool scalar = event->type == YAML_SCALAR_EVENT;
    char *text = scalar ? (char *)event->data.scalar.value : NULL;
    if (scalar && reader->row) {
        options_set(reader->options, reader->row, keep_value(reader->options, reader->row, text),
                    &reader->cause);
        reader->row = NULL;
    } else if (scalar && reader->in_mapping) {
        take_name(reader, text);
    } else if (event->type == YAML_MAPPING_START_EVENT && !reader->in_mapping) {
        reader->in_mapping = true;
    } else if ((scalar && *text) || event->type == YAML_MAPPING_START_EVENT ||
               event->type == YAML_SEQUENCE_START_EVENT || event->type == YAML_ALIAS_EVENT) {
        buffer_add_text(&reader->cause,
                        "each setting is a name and one value, as in \"port: 4000\"");
    }
}

bool config_read(struct options *options, struct buffer *fault)
{
    FILE *file = fopen(options->config, "rbe");
    if (!file) {
        buffer_format(fault, "%s: %s", options->config, strerror(errno));
        return false;
    }
    struct reader reader = {.options = options};
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    size_t line = 0;
    for (bool ended = false; !ended && !reader.cause.length;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            line = parser.problem_mark.line;
            buffer_add_text(&reader.cause, parser.problem ? parser.problem : "it cannot be read");
            break;
        }
        line = event.start_mark.line;
        ended = event.type == YAML_STREAM_END_EVENT;
        take_event(&reader, &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    fclose(file);
    bool good = !reader.cause.length;
    if (!good)
        buffer_format(fault, "%s:%zu: %s", options->config, line + 1, buffer_text(&reader.cause));
    buffer_free(&reader.cause);
    return good;
}
