/* Text on its way to a screen: colour, word wrap and prompts. */
#include "common/wrap.h"
#include "view/internal.h"

static const char *const tone_colours[] = {
    [TONE_SPEECH] = "\x1b[36m",
    [TONE_GOOD] = "\x1b[1;32m",
    [TONE_WARNING] = "\x1b[1;33m",
    [TONE_FAINT] = "\x1b[2m",
};

struct telling *telling_begin(struct view *view, enum tone tone)
{
    struct telling *telling = &view->telling;
    buffer_clear(&telling->prose);
    buffer_clear(&telling->gmcp_channel);
    telling->tone = tone;
    telling->wrapped = true;
    telling->dressing_count = 0;
    return telling;
}

const struct buffer *telling_dress(struct telling *telling, size_t width, bool colour)
{
    for (size_t i = 0; i < telling->dressing_count; i++)
        if (telling->dressings[i].width == width && telling->dressings[i].colour == colour)
            return &telling->dressings[i].bytes;
    if (telling->dressing_count < DRESSINGS)
        telling->dressing_count++;
    struct dressing *dressing = &telling->dressings[telling->dressing_count - 1];
    struct buffer *out = &dressing->bytes;
    dressing->width = width;
    dressing->colour = colour;
    buffer_clear(out);
    if (colour)
        buffer_add_text(out, tone_colours[telling->tone]);
    wrap_lines(out, telling->prose.data, telling->prose.length, width);
    if (colour) {
        out->length -= 2;
        buffer_add_text(out, "\x1b[0m\r\n");
    }
    return out;
}

void viewer_print(struct viewer *viewer, enum tone tone, const char *format, ...)
{
    struct telling *telling = telling_begin(viewer->view, tone);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&telling->prose, format, arguments);
    va_end(arguments);
    telling_send(telling, viewer);
}

void viewer_prompt(struct viewer *viewer, const char *prompt)
{
    buffer_add_text(prose_output(viewer), prompt);
    viewer->at_prompt = true;
}
