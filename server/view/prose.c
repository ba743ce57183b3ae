/* Text on its way to a screen: colour, word wrap and prompts. */
#include "common/wrap.h"
#include "view/internal.h"

static const char *const tone_colours[] = {
    [TONE_SPEECH] = "\x1b[36m",
    [TONE_GOOD] = "\x1b[1;32m",
    [TONE_WARNING] = "\x1b[1;33m",
    [TONE_FAINT] = "\x1b[2m",
};

static const char *const tone_kinds[] = {
    [TONE_PLAIN] = "notice",    [TONE_SPEECH] = "speech", [TONE_GOOD] = "success",
    [TONE_WARNING] = "warning", [TONE_FAINT] = "aside",
};

struct buffer *prose_output_as(struct viewer *viewer, struct text_kind kind)
{
    keep_order(viewer);
    struct buffer *out = prose_output(viewer);
    if (viewer->packages & PACKAGE_TEXT)
        gmcp_write_text_kind(out, viewer->view, kind);
    return out;
}

struct telling *telling_begin(struct view *view, enum tone tone)
{
    struct telling *telling = &view->telling;
    buffer_clear(&telling->prose);
    buffer_clear(&telling->gmcp_channel);
    buffer_clear(&telling->gmcp_kind);
    telling->tone = tone;
    telling->wrapped = true;
    telling->channel = NULL;
    telling->dressing_count = 0;
    return telling;
}

void telling_free(struct telling *telling)
{
    buffer_free(&telling->prose);
    buffer_free(&telling->gmcp_channel);
    buffer_free(&telling->gmcp_kind);
    for (size_t i = 0; i < DRESSINGS; i++)
        buffer_free(&telling->dressings[i].bytes);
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

struct text_kind telling_kind(const struct telling *telling)
{
    if (telling->channel)
        return (struct text_kind){.name = "speech", .channel = telling->channel};
    return (struct text_kind){.name = telling->wrapped ? tone_kinds[telling->tone] : "drawing"};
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

void viewer_prompt(struct viewer *viewer, const char *prompt, bool secret)
{
    struct text_kind kind = {.name = "prompt", .secret = secret};
    buffer_add_text(prose_output_as(viewer, kind), prompt);
    viewer->at_prompt = true;
    viewer->left_prompt = false;
}
