/* Who hears an event. It is worded once for each party to it, and once for everyone else. */
#include "sim/wording.h"
#include "view/internal.h"

static struct telling *word(struct view *view, const struct event *event,
                            const struct entity *reader)
{
    struct telling *telling = telling_begin(view, event->type->tone);
    telling->wrapped = event->type != &event_drawing;
    telling->channel = event->type->channel;
    wording_render(&telling->prose, event, reader);
    return telling;
}

static void deliver(struct telling *telling, const struct event *event, struct viewer *viewer)
{
    if (viewer->ignored_count && event->type->channel && event->actor && event->actor->name &&
        viewer_ignores(viewer, event->actor->name))
        return;
    telling_send(telling, viewer);
    if (viewer->packages)
        gmcp_show_event(viewer, event, telling);
}

static void tell_party(struct view *view, const struct event *event, const struct entity *party)
{
    if (party && party->viewer)
        deliver(word(view, event, party), event, party->viewer);
}

/* `*telling` is worded when the first bystander is found. */
static inline void tell_bystander(struct view *view, const struct event *event,
                                  const struct entity *player, struct telling **telling)
{
    if (player == event->actor || player == event->target || !player->viewer)
        return;
    if (!*telling)
        *telling = word(view, event, NULL);
    deliver(*telling, event, player->viewer);
}

static const struct entity *subject_of(const struct event *event)
{
    return event->actor ? event->actor : event->thing;
}

static void tell_room(struct view *view, const struct event *event)
{
    const struct entity *subject = subject_of(event);
    const struct entity *placed = subject ? entity_outermost(subject) : NULL;
    if (!placed || !placed->area || !placed->area->ground->cells)
        return;
    const struct cell *cell = area_cell(placed->area, placed->cell);
    if (event->type->routine && cell->player_count > CROWD_SIZE)
        return;
    struct telling *telling = NULL;
    for (const struct entity *player = cell->players; player; player = player->next)
        if (player->focus == placed->area)
            tell_bystander(view, event, player, &telling);
}

static void tell_area(struct view *view, const struct event *event)
{
    const struct entity *subject = subject_of(event);
    if (!subject)
        return;
    const struct entity *area = subject->ground  ? subject
                                : subject->focus ? subject->focus
                                                 : entity_outermost(subject)->area;
    struct telling *telling = NULL;
    if (area)
        EACH_SPECTATOR (player, area)
            tell_bystander(view, event, player, &telling);
}

static void tell_everyone(struct view *view, const struct event *event)
{
    if (event->type->routine && view->sim->present_count > CROWD_SIZE)
        return;
    struct telling *telling = NULL;
    for (struct entity *player = NULL; (player = sim_next_player(view->sim, player));)
        tell_bystander(view, event, player, &telling);
}

void audience_observe(void *view, const struct event *event)
{
    if (event->type == &event_room) {
        if (event->actor->viewer)
            room_show(event->actor->viewer);
        return;
    }
    enum audience audience = event->type->audience;
    if (audience != TO_ONLOOKERS)
        tell_party(view, event, event->actor);
    if (audience != TO_ACTOR && event->target != event->actor)
        tell_party(view, event, event->target);
    if (audience == TO_ROOM || audience == TO_ONLOOKERS)
        tell_room(view, event);
    else if (audience == TO_AREA)
        tell_area(view, event);
    else if (audience == TO_EVERYONE)
        tell_everyone(view, event);
}
