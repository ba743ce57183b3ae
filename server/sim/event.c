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

static void release_held(struct event_tally *tally)
{
    if (tally->held.type && tally->observe)
        tally->observe(tally->observer, &tally->held);
    tally->held.type = NULL;
}

static void count_event(void *observer, const struct event *event)
{
    struct event_tally *tally = observer;
    struct event *held = &tally->held;
    if (event->type == held->type && event->actor == held->actor && event->target == held->target &&
        event->thing->kind == held->thing->kind) {
        held->count++;
        return;
    }
    release_held(tally);
    if (event->type->countable) {
        assert(event->thing && !event->text);
        *held = *event;
        held->count = 1;
    } else if (tally->observe) {
        tally->observe(tally->observer, event);
    }
}

void event_tally_begin(struct sim *sim, struct event_tally *tally)
{
    *tally = (struct event_tally){.observe = sim->observe, .observer = sim->observer};
    sim->observe = count_event;
    sim->observer = tally;
}

void event_tally_end(struct sim *sim, struct event_tally *tally)
{
    sim->observe = tally->observe;
    sim->observer = tally->observer;
    release_held(tally);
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
