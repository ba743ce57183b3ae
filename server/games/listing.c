#include "games/listing.h"

enum { MOST_NAMED = 6 };

void listing_add(struct listing *listing, const char *format, ...)
{
    if (listing->count++ >= MOST_NAMED)
        return;
    if (listing->names.length)
        buffer_add_text(&listing->names, ", ");
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&listing->names, format, arguments);
    va_end(arguments);
}

void listing_finish(struct listing *listing, const char *heading, struct buffer *out)
{
    if (listing->count > MOST_NAMED)
        buffer_format(&listing->names, " and %zu more", listing->count - MOST_NAMED);
    if (listing->count)
        buffer_format(out, "%s: %s.\n", heading, buffer_text(&listing->names));
    buffer_free(&listing->names);
}
