#include "common/log.h"

#include <stdio.h>
#include <time.h>

#include "common/text.h"

void log_line(const char *format, ...)
{
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&message, format, arguments);
    va_end(arguments);

    char stamp[32];
    time_t now = time(NULL);
    struct tm utc;
    strftime(stamp, sizeof stamp, "%FT%TZ ", gmtime_r(&now, &utc));
    struct buffer line = {0};
    buffer_add_text(&line, stamp);
    text_clean(&line, message.data, message.length);
    buffer_add_char(&line, '\n');
    fputs(buffer_text(&line), stderr);
    buffer_free(&line);
    buffer_free(&message);
}
