#include "load/faults.h"

#include "common/text.h"

enum { LONGEST_CAUSE = 400 };

static void add_cause(struct buffer *out, const struct buffer *cause)
{
    size_t shown = text_fit(cause->data, cause->length, LONGEST_CAUSE);
    buffer_add(out, cause->data, shown);
    if (shown < cause->length)
        buffer_add_text(out, "...");
}

void fault_add(struct faults *faults, const struct source *source, size_t line, const char *format,
               ...)
{
    if (faults->count++ > MOST_FAULTS_SHOWN)
        return;
    struct buffer raw = {0};
    if (faults->directory && source->name[0] != '/')
        buffer_add_text(&raw, faults->directory);
    buffer_add_text(&raw, source->name);
    if (line)
        buffer_format(&raw, ":%zu", line);
    buffer_add_text(&raw, ": ");

    struct buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    if (faults_are_full(faults))
        buffer_format(&cause, "there is more; only the first %d are shown", MOST_FAULTS_SHOWN);
    else
        buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    add_cause(&raw, &cause);

    text_clean(faults->text, raw.data, raw.length);
    buffer_add_char(faults->text, '\n');
    buffer_free(&cause);
    buffer_free(&raw);
}
