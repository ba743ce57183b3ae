#include "load/faults.h"

#include <stdio.h>

#include "common/name_index.h"
#include "common/text.h"

enum { LONGEST_CAUSE = 1000 };

static void add_cause(struct buffer *out, const struct buffer *cause)
{
    size_t shown = text_fit(cause->data, cause->length, LONGEST_CAUSE);
    buffer_add(out, cause->data, shown);
    if (shown < cause->length)
        buffer_add_text(out, "...");
}

static void write_line(const struct faults *faults, const char *file, size_t line,
                       const char *cause)
{
    struct buffer raw = {0};
    if (faults->directory && file[0] != '/')
        buffer_add_text(&raw, faults->directory);
    buffer_add_text(&raw, file);
    if (line)
        buffer_format(&raw, ":%zu", line);
    buffer_format(&raw, ": %s", cause);
    text_clean(faults->text, raw.data, raw.length);
    buffer_add_char(faults->text, '\n');
    buffer_free(&raw);
}

static void add_fault(struct faults *faults, const struct source *source, size_t line,
                      const char *format, va_list arguments)
{
    if (faults->ignored_files &&
        name_index_find(faults->ignored_files, source->name) != NAME_UNKNOWN)
        return;
    if (faults->count++ > MOST_FAULTS_SHOWN)
        return;
    struct buffer cause = {0};
    struct buffer shown = {0};
    if (faults_are_full(faults))
        buffer_format(&cause, MORE_FAULTS " %d are shown", MOST_FAULTS_SHOWN);
    else
        buffer_format_list(&cause, format, arguments);
    add_cause(&shown, &cause);
    if (faults->hear)
        faults->hear(faults->context, source->name, line, buffer_text(&shown));
    else
        write_line(faults, source->name, line, buffer_text(&shown));
    buffer_free(&cause);
    buffer_free(&shown);
}

void fault_add(struct faults *faults, const struct source *source, size_t line, const char *format,
               ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_fault(faults, source, line, format, arguments);
    va_end(arguments);
}

void fault_at(struct faults *faults, struct origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_fault(faults, origin.source, origin.line, format, arguments);
    va_end(arguments);
}

const char *origin_label(struct origin there, struct origin here, char space[ORIGIN_LABEL_SIZE])
{
    if (there.source == here.source)
        snprintf(space, ORIGIN_LABEL_SIZE, "on line %zu", there.line);
    else
        snprintf(space, ORIGIN_LABEL_SIZE, "on line %zu of %.120s", there.line, there.source->name);
    return space;
}

void faults_ignore_file(struct faults *faults, const char *name)
{
    if (!faults->ignored_files)
        faults->ignored_files = name_index_new();
    name_index_add(faults->ignored_files, name, 0);
}
