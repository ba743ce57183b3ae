/* The light index of rooms, kinds and flags that an editor keeps, and the news that keeps it true.
 */
#include "building/internal.h"
#include "games/adventure/core/plan.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/core/traits.h"
#include "sim/layout.h"

enum { MOST_ROOMS_IN_NEWS = 500 };

static const char *barrier_of(const struct door *door)
{
    if (!door)
        return NULL;
    if (door->key)
        return "lock";
    return door->conditions ? "condition" : "door";
}

static json_t *room_entry(const struct rooms *rooms, int32_t room)
{
    json_t *exits = json_object();
    EACH_EXIT (exit, rooms, room)
        json_object_set_new(exits, exit_name(rooms, exit),
                            json_pack("{ss ss*}", "to", ROOM_KEY(rooms, exit->to), "barrier",
                                      barrier_of(exit_door(rooms, exit))));
    struct position at = room_position(rooms, room);
    return json_pack("{ss si ss ss s[iii] so}", "key", ROOM_KEY(rooms, room), "num", room + 1,
                     "name", room_name(rooms, room), "zone",
                     rooms->zones[room_zone(rooms, room)].name, "at", at.column, at.row, at.floor,
                     "exits", exits);
}

static bool is_same_room(const struct rooms *old, const struct rooms *new, int32_t room)
{
    struct position before = room_position(old, room);
    struct position after = room_position(new, room);
    int32_t count = old->all[room + 1].first_exit - old->all[room].first_exit;
    if (memcmp(&before, &after, sizeof before) != 0 ||
        strcmp(room_name(old, room), room_name(new, room)) != 0 ||
        strcmp(old->zones[room_zone(old, room)].name, new->zones[room_zone(new, room)].name) != 0 ||
        count != new->all[room + 1].first_exit - new->all[room].first_exit)
        return false;
    const struct exit *was = &old->exits[old->all[room].first_exit];
    EACH_EXIT (exit, new, room) {
        if (was->to != exit->to || strcmp(exit_name(old, was), exit_name(new, exit)) != 0 ||
            barrier_of(exit_door(old, was)) != barrier_of(exit_door(new, exit)))
            return false;
        was++;
    }
    return true;
}

/* A room keeps its number for as long as it keeps its key. */
json_t *index_changes(const struct build_request *request, const struct world *edited)
{
    const struct rooms *old = world_rooms(request->world);
    const struct rooms *new = world_rooms(edited);
    json_t *changed = json_array();
    json_t *removed = json_array();
    for (int32_t room = 0; room < new->count || room < old->count; room++) {
        if (json_array_size(changed) + json_array_size(removed) > MOST_ROOMS_IN_NEWS)
            break;
        if (!room_exists(new, room) && room_exists(old, room))
            json_array_append_new(removed, room_entry(old, room));
        else if (room_exists(new, room) &&
                 (!room_exists(old, room) || !is_same_room(old, new, room)))
            json_array_append_new(changed, room_entry(new, room));
    }
    return json_pack("{so so}", "rooms", changed, "removed", removed);
}

static json_t *visible_rooms(const struct build_request *request, struct builder to,
                             const char *list, const char *field)
{
    const json_t *entries = json_object_get(request->index_changes, list);
    json_t *visible = json_array();
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *entry = json_array_get(entries, i);
        if (builder_may_see(request, to, zone_named(request->world, text_in(entry, "zone"))))
            json_array_append(visible, field ? json_object_get(entry, field) : entry);
    }
    return visible;
}

json_t *build_request_news(const struct build_request *request, struct builder to)
{
    /* These may change what anyone may see. */
    if (request->op->write == zone_write ||
        json_array_size(json_object_get(request->index_changes, "rooms")) +
                json_array_size(json_object_get(request->index_changes, "removed")) >
            MOST_ROOMS_IN_NEWS)
        return json_pack("{sb}", "reset", true);
    json_t *changes = json_array();
    for (size_t i = 0; i < json_array_size(request->changes); i++) {
        json_t *change = json_array_get(request->changes, i);
        const char *file = path_step(json_object_get(change, "path"), 0);
        int32_t zone = zone_of_file(request, request->edited, file);
        if (zone == NO_ZONE)
            zone = zone_of_file(request, request->tree, file);
        if (builder_may_see(request, to, zone))
            json_array_append(changes, change);
    }
    json_t *news =
        json_pack("{ss ss so so so}", "by", request->builder.name, "text", request->summary.data,
                  "changes", changes, "rooms", visible_rooms(request, to, "rooms", NULL), "removed",
                  visible_rooms(request, to, "removed", "key"));
    int32_t zone = request->zone ? zone_named(request->world, request->zone) : NO_ZONE;
    bool is_wanted = json_array_size(changes) || builder_may_see(request, to, zone);
    if (is_wanted && json_dumpb(news, NULL, 0, JSON_COMPACT) <= LONGEST_PAGE)
        return news;
    json_decref(news);
    return is_wanted ? json_pack("{sb}", "reset", true) : NULL;
}

struct listing_of {
    struct build_request *request;
    struct page page;
    json_t *entries;
    int32_t zone; /* the last that was asked about, with the answer */
    bool is_visible;
};

/* True if the next entry of that zone must be made. One that is off the page is only counted. */
static bool wants_entry(struct listing_of *listing, int32_t zone)
{
    if (zone != listing->zone)
        listing->is_visible = builder_may_see(listing->request, listing->request->builder, zone);
    listing->zone = zone;
    if (!listing->is_visible || listing->page.next)
        return false;
    if (listing->page.passed >= listing->page.from)
        return true;
    listing->page.passed++;
    return false;
}

static void add_entry(struct listing_of *listing, json_t *entry)
{
    if (page_takes(&listing->page, entry))
        json_array_append(listing->entries, entry);
    json_decref(entry);
}

static void list_kinds(struct listing_of *listing)
{
    const struct world *world = listing->request->world;
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (kind->own && !kind->retired && wants_entry(listing, kind->zone))
            add_entry(listing, json_pack("{ss ss* ss ss}", "name", kind->name, "noun",
                                         kind->appearance.noun, "model", kind->behaviour->name,
                                         "zone", zone_at(listing->request, kind->zone)->name));
    }
}

static void list_flags(struct listing_of *listing)
{
    const struct rulebook *rulebook = plan_of(listing->request->world->stages[0])->rulebook;
    for (size_t i = 0; rulebook && i < rulebook->flag_count; i++) {
        const struct flag *flag = &rulebook->flags[i];
        if (wants_entry(listing, flag->zone))
            add_entry(listing,
                      json_pack("{ss sb ss}", "name", flag->name, "counter", flag->is_counter,
                                "zone", zone_at(listing->request, flag->zone)->name));
    }
}

static void list_rooms(struct listing_of *listing)
{
    const struct rooms *rooms = world_rooms(listing->request->world);
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room) && wants_entry(listing, room_zone(rooms, room)))
            add_entry(listing, room_entry(rooms, room));
}

bool show_index(struct build_request *request)
{
    struct listing_of listing = {request, page_asked(request), json_array(), NO_ZONE, false};
    const char *of = asked_text(request, "of");
    json_object_set_new(request->reply, "entries", listing.entries);
    if (!strcmp(of, "kinds"))
        list_kinds(&listing);
    else if (!strcmp(of, "flags"))
        list_flags(&listing);
    else if (!*of || !strcmp(of, "rooms"))
        list_rooms(&listing);
    else
        return build_refuse(request, "There is an index of rooms, of kinds and of flags.");
    return page_finish(request, &listing.page);
}
