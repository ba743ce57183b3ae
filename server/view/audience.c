/* Who hears an event. It is worded once for each party to it, and once for everyone else. */
#include "sim/wording.h"
#include "view/internal.h"

enum { NOWHERE = WHOLE_AREA - 1 };

/* One event on its way to those who did not cause it. */
struct delivery {
    struct view *view;
    const struct event *event; /* NULL for a summary */
    const struct entity *actor, *target;
    const struct entity *doer; /* those who ignore this player are left out */
    struct telling *telling;
};

/* Anyone can choose an important name, but no name can hold a bracket. */
static void mark_staff(struct buffer *out, const struct view *view, const struct entity *speaker)
{
    if (!speaker || !speaker->name || !view->host.role_of)
        return;
    enum role role = view->host.role_of(speaker);
    if (role_is_staff(role))
        buffer_format(out, "[%s] ", role_name(role));
}

static struct telling *word(struct view *view, const struct event *event,
                            const struct entity *reader)
{
    struct telling *telling = telling_begin(view, event->type->tone);
    telling->wrapped = event->type != &event_drawing;
    telling->channel = event->type->channel;
    if (event->type->channel && reader != event->actor)
        mark_staff(&telling->prose, view, event->actor);
    wording_render(&telling->prose, event, reader);
    return telling;
}

static inline void send(struct telling *telling, const struct event *event, struct viewer *viewer)
{
    telling_send(telling, viewer);
    if (viewer->packages && event)
        gmcp_show_event(viewer, event, telling);
}

static inline void deliver(const struct delivery *delivery, struct viewer *viewer)
{
    if (viewer->ignored_count && delivery->doer && viewer_ignores(viewer, delivery->doer->name))
        return;
    if (!viewer_must_skip(viewer, delivery->telling))
        send(delivery->telling, delivery->event, viewer);
}

static inline bool is_bystander(const struct delivery *delivery, const struct entity *player)
{
    return player != delivery->actor && player != delivery->target && player->viewer;
}

/* Walks those in a place, from NULL to NULL. Players who are logged out are in none of the lists.
 */
static inline const struct entity *next_in_place(const struct view *view, struct place place,
                                                 const struct entity *player)
{
    if (!place.area)
        return sim_next_present(view->sim, player);
    if (place.cell == WHOLE_AREA)
        return player ? player->next_spectator : place.area->ground->spectators;
    player = player ? player->next : area_cell(place.area, place.cell)->players;
    while (player && player->focus != place.area)
        player = player->next;
    return player;
}

static inline const struct entity *next_bystander(const struct delivery *delivery,
                                                  struct place place, const struct entity *player)
{
    do
        player = next_in_place(delivery->view, place, player);
    while (player && !is_bystander(delivery, player));
    return player;
}

__attribute__((flatten)) static void tell_place(const struct delivery *delivery, struct place place)
{
    for (const struct entity *player = NULL; (player = next_bystander(delivery, place, player));)
        deliver(delivery, player->viewer);
}

/* False if the audience is just the parties, or the subject is nowhere. */
static inline bool find_place(const struct entity *subject, enum audience audience,
                              struct place *place)
{
    *place = (struct place){NULL, WHOLE_AREA};
    if (audience == TO_EVERYONE)
        return true;
    if (!subject || audience == TO_ACTOR || audience == TO_PARTIES)
        return false;
    const struct entity *placed = entity_outermost(subject);
    place->area = placed->area;
    if (audience != TO_AREA) {
        place->cell = placed->cell;
        return place->area && place->area->ground->cells;
    }
    if (subject->ground)
        place->area = subject;
    else if (subject->focus)
        place->area = subject->focus;
    return place->area;
}

static inline size_t count_in_place(const struct view *view, struct place place)
{
    if (!place.area)
        return view->sim->present_count;
    if (place.cell == WHOLE_AREA)
        return place.area->ground->focused;
    return (size_t)area_cell(place.area, place.cell)->player_count;
}

size_t view_count_audience(const struct view *view, const struct entity *player,
                           enum audience audience)
{
    struct place place;
    return find_place(player, audience, &place) ? count_in_place(view, place) : 1;
}

struct hearing view_hearing(const struct entity *speaker, enum audience audience)
{
    struct place place;
    if (!find_place(speaker, audience, &place))
        return (struct hearing){.cell = NOWHERE};
    return (struct hearing){.area = place.area, .cell = place.cell};
}

static const struct entity *next_hearer(const struct view *view, const struct hearing *hearing,
                                        const struct entity *player)
{
    if (hearing->cell == NOWHERE)
        return NULL;
    while ((player = next_in_place(view, (struct place){hearing->area, hearing->cell}, player)))
        if (player->viewer && (!hearing->includes || hearing->includes(player, hearing->channel)))
            break;
    return player;
}

void view_list_hearers(const struct view *view, const struct hearing *hearing, struct buffer *out)
{
    for (const struct entity *player = NULL; (player = next_hearer(view, hearing, player));)
        buffer_add(out, &player->account, sizeof player->account);
}

__attribute__((flatten)) void view_tell_some(struct view *view, const struct event *event,
                                             const struct hearing *hearing)
{
    send(word(view, event, event->actor), event, event->actor->viewer);
    struct delivery delivery = {
        .view = view, .event = event, .doer = event->actor, .telling = word(view, event, NULL)};
    if (!hearing->area && view_gathers_chat(view)) {
        broadcasts_add(view, event->actor, delivery.telling, hearing);
        return;
    }
    for (const struct entity *player = NULL; (player = next_hearer(view, hearing, player));)
        if (player != event->actor)
            deliver(&delivery, player->viewer);
}

void audience_tell_summary(struct view *view, struct place place, struct telling *telling,
                           const struct entity *doer)
{
    tell_place(&(struct delivery){.view = view, .actor = doer, .doer = doer, .telling = telling},
               place);
}

/* How many are in the place, or 0 if none of them would be told. */
static inline size_t count_listeners(struct view *view, const struct event *event,
                                     struct place *place)
{
    if (!find_place(event->actor ? event->actor : event->thing, event->type->audience, place))
        return 0;
    size_t count = count_in_place(view, *place);
    if (event->type->routine && count > CROWD_SIZE)
        return 0;
    struct delivery parties = {.view = view, .actor = event->actor, .target = event->target};
    return next_bystander(&parties, *place, NULL) ? count : 0;
}

/* Chat was paid for when it was typed, and a sound alone says nothing to mute or to count. */
static void tell_others(struct view *view, const struct event *event, struct place place,
                        size_t listeners)
{
    struct delivery delivery = {
        .view = view, .event = event, .actor = event->actor, .target = event->target};
    struct viewer *target = NULL;
    if (event->target && event->target != event->actor)
        target = event->target->viewer;
    if (target && target == view->cause) {
        send(word(view, event, event->target), event, target);
        target = NULL;
    }
    if (!listeners && !target)
        return;

    bool is_deed = !event->type->channel && event->type->wording;
    if (is_deed) {
        struct doer doer = deed_doer(view, event);
        if (!deed_may_be_told(view, doer, listeners))
            return;
        delivery.doer = doer.player;
    } else if (event->type->channel && event->actor && event->actor->name) {
        delivery.doer = event->actor;
    }
    if (target) {
        delivery.telling = word(view, event, event->target);
        deliver(&delivery, target);
    }
    if (listeners && (!is_deed || summary_admits(view, event, place, listeners, delivery.doer))) {
        delivery.telling = word(view, event, NULL);
        tell_place(&delivery, place);
    }
}

void audience_observe(void *view, const struct event *event)
{
    struct viewer *actor = event->actor ? event->actor->viewer : NULL;
    if (event->type == &event_room) {
        if (actor)
            room_show(actor);
        return;
    }
    if (actor && event->type->audience != TO_ONLOOKERS)
        send(word(view, event, event->actor), event, actor);
    if (event->type->audience == TO_ACTOR)
        return;
    if (actor && event->type->channel && event->type->audience == TO_EVERYONE &&
        view_gathers_chat(view)) {
        broadcasts_add(view, event->actor, word(view, event, NULL), &(struct hearing){0});
        return;
    }
    struct place place;
    size_t listeners = count_listeners(view, event, &place);
    if (listeners || event->target)
        tell_others(view, event, place, listeners);
}
