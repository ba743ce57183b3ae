/* Parses YAML, having first measured it so that no file can take long or fill the memory. */
#include "common/memory.h"
#include "load/manifest/document.h"
#include "load/syntax_fault.h"

static void add_syntax_fault(struct document *document, const yaml_parser_t *parser)
{
    struct buffer cause = {0};
    size_t line = syntax_fault_explain(parser, &document->source, &cause);
    fault_add(&document->reading->faults, &document->source, line, "%s", buffer_text(&cause));
    buffer_free(&cause);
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
