/* Parses YAML, having first measured it so that no file can take long or fill the memory. */
#include "common/memory.h"
#include "load/lines.h"
#include "load/manifest/document.h"

static bool line_holds(const struct lines *lines, const char *text)
{
    return memmem(lines->text, lines->length, text, strlen(text));
}

static const char *advice(const struct lines *lines)
{
    if (line_holds(lines, "\t"))
        return "; indent with spaces, not tabs";
    /* One after a key makes a plain word of it, which is found wrong only further on. */
    if (line_holds(lines, "\xc2\xa0") || strstr(lines->source->bytes, ":\xc2\xa0"))
        return "; this line or one above has a no-break space, so type its spaces again";
    if (line_holds(lines, ":"))
        return "; check the indentation, and put quotes around text that holds a colon or starts "
               "with { or a quote";
    return "; check the indentation";
}

static void add_syntax_fault(struct document *document, const yaml_parser_t *parser)
{
    /* The reader, which refuses control characters, knows only the offset. */
    bool by_offset = parser->error == YAML_READER_ERROR;
    struct lines lines = {.source = &document->source, .text = ""};
    while (lines_next(&lines) && (by_offset ? lines.next_offset <= parser->problem_offset
                                            : lines.number <= parser->problem_mark.line))
        continue;
    struct buffer context = {0};
    if (parser->context)
        buffer_format(&context, " %s that starts on line %zu", parser->context,
                      parser->context_mark.line + 1);
    fault_add(&document->reading->faults, &document->source, lines.number,
              "this is not valid YAML: %s%s%s", parser->problem ? parser->problem : "no memory",
              buffer_text(&context), by_offset ? "" : advice(&lines));
    buffer_free(&context);
}

static void start_parser(yaml_parser_t *parser, const struct source *source)
{
    yaml_parser_initialize(parser);
    yaml_parser_set_input_string(parser, (const unsigned char *)source->bytes, source->length);
}

struct measure {
    int depth, references, nodes, documents;
};

static void measure_event(struct measure *measure, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        measure->documents++;
        break;
    case YAML_ALIAS_EVENT:
        measure->references++;
        break;
    case YAML_SCALAR_EVENT:
        measure->references += event->data.scalar.anchor != NULL;
        measure->nodes++;
        break;
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        measure->references +=
            (event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor
                                                     : event->data.sequence_start.anchor) != NULL;
        measure->nodes++;
        measure->depth++;
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        measure->depth--;
        break;
    default:
        break;
    }
}

static bool is_within_limits(struct document *document, const struct measure *measure, size_t line)
{
    const struct {
        int count, most;
        const char *name;
    } limits[] = {
        {measure->depth, DEEPEST_NESTING, "levels of nesting"},
        {measure->references, MOST_ANCHORS_AND_ALIASES, "anchors and aliases"},
        {measure->nodes, MOST_NODES, "keys and values"},
        {measure->documents, 1, "YAML document"},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        if (limits[i].count > limits[i].most) {
            fault_add(&document->reading->faults, &document->source, line,
                      "a manifest may have no more than %d %s", limits[i].most, limits[i].name);
            return false;
        }
    }
    return true;
}

static bool survey(struct document *document)
{
    yaml_parser_t parser;
    start_parser(&parser, &document->source);
    struct measure measure = {0};
    bool good = true;
    for (bool ended = false; good && !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            add_syntax_fault(document, &parser);
            good = false;
            break;
        }
        measure_event(&measure, &event);
        good = is_within_limits(document, &measure, event.start_mark.line + 1);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return good;
}

const yaml_node_t *document_open(struct document *document)
{
    if (!survey(document))
        return NULL;
    yaml_parser_t parser;
    start_parser(&parser, &document->source);
    const yaml_node_t *top = NULL;
    if (!yaml_parser_load(&parser, &document->yaml))
        add_syntax_fault(document, &parser);
    else if (top = yaml_document_get_root_node(&document->yaml), !top)
        fault_add(&document->reading->faults, &document->source, 1,
                  "the manifest is empty; it needs at least a line such as \"rooms: school.txt\"");
    yaml_parser_delete(&parser);
    return top;
}

void document_close(struct document *document)
{
    yaml_document_delete(&document->yaml);
}
