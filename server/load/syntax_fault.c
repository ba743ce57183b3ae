#include "load/syntax_fault.h"

#include "load/lines.h"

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

size_t syntax_fault_explain(const yaml_parser_t *parser, const struct source *source,
                            struct buffer *cause)
{
    /* The reader, which refuses control characters and bad bytes, knows only the offset. */
    bool by_offset = parser->error == YAML_READER_ERROR;
    struct lines lines = {.source = source, .text = ""};
    while (lines_next(&lines) && (by_offset ? lines.next_offset <= parser->problem_offset
                                            : lines.number <= parser->problem_mark.line))
        continue;
    buffer_format(cause, "this is not valid YAML: %s",
                  parser->problem ? parser->problem : "no memory");
    if (parser->context)
        buffer_format(cause, " %s that starts on line %zu", parser->context,
                      parser->context_mark.line + 1);
    buffer_add_text(cause, by_offset ? "; save the file as plain text, in UTF-8" : advice(&lines));
    return lines.number;
}
