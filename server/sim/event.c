#include "sim/event.h"

#include "sim/sim.h"

const struct event_type event_notice = {.name = "notice", .wording = "{text}"};
const struct event_type event_drawing = {.name = "drawing", .wording = "{text}"};
const struct event_type event_room = {.name = "room"};

void event_emit(struct sim *sim, struct event event)
{
    if (sim->observe)
        sim->observe(sim->observer, &event);
}

struct event event_spoken_by(const struct entity *speaker, int index, struct event event)
{
    event.type = speaker->kind->events[index];
    event.wording = speaker->kind->wordings[index];
    return event;
}

void event_voice(const struct entity *speaker, int index, struct event event)
{
    event_emit(speaker->sim, event_spoken_by(speaker, index, event));
}

static void show(struct entity *player, const struct event_type *type, const char *text)
{
    if (player->present)
        event_emit(player->sim, (struct event){.type = type, .actor = player, .text = text});
}

void event_tell(struct entity *player, const char *format, ...)
{
    if (!player->present)
        return;
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    show(player, &event_notice, buffer_text(&text));
    buffer_free(&text);
}

void event_draw(struct entity *player, const char *drawing)
{
    show(player, &event_drawing, drawing);
}

void event_show_room(struct entity *player)
{
    show(player, &event_room, NULL);
}
