/* Exits between rooms. One between two zones joins the world only once the builders of both have
 * agreed and both are open, so that no way ever leads into a private zone. Until then it waits, as
 * {"from": KEY, "to": KEY, "agreed": [BOOL, BOOL], "sides": [[KEY, EXIT, VALUE], ...]}. */
#include <inttypes.h>
#include <strings.h>

#include "building/internal.h"

enum { MOST_WAITING_EACH = 20 };

#define DAMAGED_ROW                                                                                \
    "Row %" PRId64                                                                                 \
    " of the table waiting_links is damaged. \"link decline\" with that number removes it."

static const char *const ends[] = {"from", "to"};

static bool find_ends(const struct build_request *request, const json_t *link, struct place at[2])
{
    for (int end = 0; end < 2; end++) {
        int32_t room = rooms_find(world_rooms(request->world), text_in(link, ends[end]));
        if (room == NO_ROOM)
            return false;
        at[end] = place_of(request, room);
    }
    return true;
}

static bool has_agreed(const json_t *link, int end)
{
    return json_is_true(json_array_get(json_object_get(link, "agreed"), (size_t)end));
}

static json_t *side_path(const json_t *side, const struct place at[2])
{
    const struct place *place = &at[strcasecmp(path_step(side, 0), at[0].key) != 0];
    return PATH(place->file, "rooms", place->key, "exits", path_step(side, 1));
}

/* The first side whose name its room has given to an exit that leads elsewhere; or NULL. */
static const json_t *taken_side(struct build_request *request, const json_t *link,
                                const struct place at[2])
{
    const json_t *sides = json_object_get(link, "sides");
    for (size_t i = 0; i < json_array_size(sides); i++) {
        const json_t *side = json_array_get(sides, i);
        json_t *path = side_path(side, at);
        const json_t *there = value_at(request->edited, path);
        json_decref(path);
        if (there && strcasecmp(text_in(there, "to"), text_in(json_array_get(side, 2), "to")) != 0)
            return side;
    }
    return NULL;
}

/* A side that is there already keeps its door and its conditions. */
static void put_sides(struct build_request *request, const json_t *link, const struct place at[2])
{
    const json_t *sides = json_object_get(link, "sides");
    for (size_t i = 0; i < json_array_size(sides); i++) {
        json_t *path = side_path(json_array_get(sides, i), at);
        json_t *exit = json_object();
        json_object_update(exit, value_at(request->edited, path));
        json_object_del(exit, "one_way");
        json_object_update(exit, json_array_get(json_array_get(sides, i), 2));
        put_value(request, path, exit);
    }
}

/* With no `link` it is ended. */
static void note_link(struct build_request *request, int64_t number, json_t *link)
{
    json_array_append_new(request->links,
                          json_pack("{sI sO*}", "number", (json_int_t)number, "link", link));
}

static void describe_link(const json_t *link, struct buffer *out)
{
    const json_t *sides = json_object_get(link, "sides");
    buffer_format(out, "%s %s to %s", text_in(link, "from"), path_step(json_array_get(sides, 0), 1),
                  text_in(link, "to"));
}

/* Adds what it waits for; false if that is nothing. `opening` counts as open. */
static bool describe_wait(const struct build_request *request, const json_t *link,
                          const struct place at[2], int32_t opening, struct buffer *out)
{
    size_t start = out->length;
    for (int end = 0; end < 2 && at[0].zone != at[1].zone; end++) {
        const struct zone *zone = zone_at(request, at[end].zone);
        if (!has_agreed(link, end))
            buffer_format(out, "%sa builder of %s to accept it", out->length > start ? " and " : "",
                          zone->name);
        if (zone->is_private && at[end].zone != opening)
            buffer_format(out, "%s%s to be opened", out->length > start ? " and " : "", zone->name);
    }
    return out->length > start;
}

/* Adds the builder's consent, and makes the link if nothing else is lacking. */
static bool advance(struct build_request *request, int64_t number, json_t *link,
                    const struct place at[2])
{
    const json_t *taken = taken_side(request, link, at);
    if (taken)
        return build_refuse(request,
                            "The room %s has an exit %s already. Unlink that, or give this one "
                            "another name.",
                            path_step(taken, 0), path_step(taken, 1));
    json_object_set_new(link, "agreed",
                        json_pack("[bb]", has_agreed(link, 0) || may_edit(request, at[0].zone),
                                  has_agreed(link, 1) || may_edit(request, at[1].zone)));
    struct buffer name = {0};
    struct buffer wait = {0};
    describe_link(link, &name);
    if (describe_wait(request, link, at, NO_ZONE, &wait)) {
        note_link(request, number, link);
        buffer_format(&request->text, "It waits for %s.\n", buffer_text(&wait));
        build_did(request, "agreed to a link from %s", buffer_text(&name));
    } else {
        if (number)
            note_link(request, number, NULL);
        put_sides(request, link, at);
        build_did(request, "linked %s", buffer_text(&name));
    }
    buffer_free(&name);
    buffer_free(&wait);
    return true;
}

const char *full_exit_name(const struct build_request *request, const char *name)
{
    int32_t direction = standard_exit_from_word(name);
    return direction == NO_DIRECTION ? name : world_rooms(request->world)->exit_names[direction];
}

static json_t *link_as_asked(const struct build_request *request, const struct place at[2])
{
    const char *name = full_exit_name(request, asked_text(request, "exit"));
    const char *back = full_exit_name(request, asked_text(request, "back"));
    int32_t direction = standard_exit_from_word(name);
    if (!*back && direction != NO_DIRECTION)
        back = world_rooms(request->world)->exit_names[standard_exit_opposite(direction)];
    else if (!*back)
        back = name;
    json_t *sides = json_pack("[[ss{ss}]]", at[0].key, name, "to", at[1].key);
    if (asked_flag(request, "one_way"))
        json_object_set_new(json_array_get(json_array_get(sides, 0), 2), "one_way", json_true());
    else
        json_array_append_new(sides, json_pack("[ss{ss}]", at[1].key, back, "to", at[0].key));
    return json_pack("{ss ss so}", "from", at[0].key, "to", at[1].key, "sides", sides);
}

static bool has_same_sides(const json_t *link, const json_t *other)
{
    const json_t *ours = json_object_get(link, "sides");
    const json_t *theirs = json_object_get(other, "sides");
    return json_equal(ours, theirs) ||
           (json_equal(json_array_get(ours, 0), json_array_get(theirs, 1)) &&
            json_equal(json_array_get(ours, 1), json_array_get(theirs, 0)));
}

/* One of the waiting links whose rooms exist. */
struct waiting {
    size_t next;
    int64_t number;
    json_t *link;
    struct place at[2];
};

static bool next_waiting(const struct build_request *request, struct waiting *waiting)
{
    const json_t *rows = json_object_get(request->records, "links");
    for (const json_t *row; (row = json_array_get(rows, waiting->next++));) {
        waiting->number = number_in(row, "number");
        waiting->link = json_object_get(row, "link");
        if (!json_is_null(waiting->link) && find_ends(request, waiting->link, waiting->at))
            return true;
    }
    return false;
}

/* The number of the next row that SQL has spoilt, or 0. Nobody can tell whose it was, so only an
 * admin hears of one. */
static int64_t next_damaged(const struct build_request *request, size_t *next)
{
    const json_t *rows = json_object_get(request->records, "links");
    for (const json_t *row; request->builder.is_admin && (row = json_array_get(rows, (*next)++));)
        if (json_is_null(json_object_get(row, "link")))
            return number_in(row, "number");
    return 0;
}

static bool is_damaged(const struct build_request *request, int64_t number)
{
    size_t next = 0;
    for (int64_t each; (each = next_damaged(request, &next));)
        if (each == number)
            return true;
    return false;
}

static bool concerns_builder(const struct build_request *request, const struct place at[2])
{
    return may_edit(request, at[0].zone) || may_edit(request, at[1].zone);
}

static bool advance_waiting(struct build_request *request, const struct waiting *waiting)
{
    json_t *copy = json_copy(waiting->link);
    bool is_done = advance(request, waiting->number, copy, waiting->at);
    json_decref(copy);
    return is_done;
}

static bool propose(struct build_request *request, json_t *link, const struct place at[2])
{
    size_t own = 0;
    for (struct waiting each = {0}; at[0].zone != at[1].zone && next_waiting(request, &each);) {
        if (has_same_sides(link, each.link))
            return advance_waiting(request, &each);
        for (int end = 0; end < 2; end++)
            own += has_agreed(each.link, end) && may_edit(request, each.at[end].zone);
    }
    if (own >= MOST_WAITING_EACH && !request->builder.is_admin)
        return build_refuse(request, "You have %d links waiting, which is the limit.",
                            MOST_WAITING_EACH);
    return advance(request, 0, link, at);
}

bool join_rooms(struct build_request *request, const struct place *from, const struct place *to)
{
    enum { LONGEST_NAME = 160 };
    const struct place at[2] = {*from, *to};
    size_t length = strlen(asked_text(request, "exit"));
    if (!length || length > LONGEST_NAME || strlen(asked_text(request, "back")) > LONGEST_NAME)
        return build_refuse(request, "An exit needs a short name, such as north or ladder.");
    json_t *link = link_as_asked(request, at);
    bool is_joined = propose(request, link, at);
    json_decref(link);
    return is_joined;
}

bool edit_link(struct build_request *request)
{
    struct place at[2];
    if (!find_room(request, "room", &at[0]) || !find_room(request, "to", &at[1]))
        return false;
    if (!concerns_builder(request, at))
        return refuse_zone(request, at[0].zone);
    return join_rooms(request, &at[0], &at[1]);
}

/* Either side may end a link. */
bool edit_unlink(struct build_request *request)
{
    struct place at[2];
    if (!find_room(request, "room", &at[0]))
        return false;
    const struct exit *exit = find_exit(request, &at[0]);
    if (!exit)
        return false;
    const struct rooms *rooms = world_rooms(request->world);
    at[1] = place_of(request, exit->to);
    if (!concerns_builder(request, at))
        return refuse_zone(request, at[0].zone);
    const struct exit *back = exit_back(rooms, exit);
    put_value(request, exit_path(request, exit), NULL);
    if (back && back != exit) {
        json_t *path = exit_path(request, back);
        json_t *kept = NULL;
        if (asked_flag(request, "one_way")) {
            json_array_append_new(path, json_string("one_way"));
            kept = json_true();
        }
        put_value(request, path, kept);
    }
    return build_did(request, "unlinked %s %s from %s", at[0].key, exit_name(rooms, exit),
                     at[1].key);
}

static bool find_waiting(struct build_request *request, struct waiting *waiting)
{
    int64_t number = number_in(request->asked, "number");
    *waiting = (struct waiting){0};
    while (next_waiting(request, waiting)) {
        if (waiting->number == number && concerns_builder(request, waiting->at)) {
            request->zone = zone_at(request, waiting->at[0].zone)->name;
            return true;
        }
    }
    return build_refuse(request, "No link of yours has that number. \"zones\" lists them.");
}

bool edit_accept(struct build_request *request)
{
    int64_t number = number_in(request->asked, "number");
    if (is_damaged(request, number))
        return build_refuse(request, DAMAGED_ROW, number);
    struct waiting waiting;
    if (!find_waiting(request, &waiting))
        return false;
    return advance_waiting(request, &waiting);
}

bool edit_decline(struct build_request *request)
{
    int64_t number = number_in(request->asked, "number");
    if (is_damaged(request, number)) {
        note_link(request, number, NULL);
        return build_did(request, "removed the damaged link %" PRId64, number);
    }
    struct waiting waiting;
    if (!find_waiting(request, &waiting))
        return false;
    note_link(request, waiting.number, NULL);
    return build_did(request, "declined the link from %s to %s", waiting.at[0].key,
                     waiting.at[1].key);
}

void links_make_agreed(struct build_request *request, int32_t zone)
{
    struct buffer wait = {0};
    for (struct waiting each = {0}; next_waiting(request, &each);) {
        if ((each.at[0].zone != zone && each.at[1].zone != zone) ||
            describe_wait(request, each.link, each.at, zone, &wait) ||
            taken_side(request, each.link, each.at))
            continue;
        put_sides(request, each.link, each.at);
        note_link(request, each.number, NULL);
        buffer_add_text(&request->text, "Now linked: ");
        describe_link(each.link, &request->text);
        buffer_add_text(&request->text, ".\n");
    }
    buffer_free(&wait);
}

/* Takes the exit out of `edited`, and adds it to `sides`; unless it has gone already. */
static void move_side(struct build_request *request, const struct exit *exit, json_t *sides)
{
    json_t *path = exit_path(request, exit);
    json_t *value = value_at(request->edited, path);
    if (value)
        json_array_append_new(sides,
                              json_pack("[ssO]", path_step(path, 2), path_step(path, 4), value));
    put_value(request, path, NULL);
}

void links_suspend(struct build_request *request, int32_t zone)
{
    const struct rooms *rooms = world_rooms(request->world);
    for (const struct exit *exit = rooms->exits; exit < rooms->exits + rooms->exit_count; exit++) {
        if ((room_details(rooms, exit->from)->zone == zone) ==
            (room_details(rooms, exit->to)->zone == zone))
            continue;
        json_t *sides = json_array();
        move_side(request, exit, sides);
        if (json_array_size(sides) && exit_back(rooms, exit))
            move_side(request, exit_back(rooms, exit), sides);
        json_t *link = json_pack("{ss ss s[bb] so}", "from", ROOM_KEY(rooms, exit->from), "to",
                                 ROOM_KEY(rooms, exit->to), "agreed", true, true, "sides", sides);
        if (json_array_size(sides))
            note_link(request, 0, link);
        json_decref(link);
    }
}

void links_end_broken(struct build_request *request, const struct world *edited)
{
    const struct rooms *rooms = world_rooms(edited);
    for (struct waiting each = {0}; next_waiting(request, &each);)
        if (!room_exists(rooms, each.at[0].room) || !room_exists(rooms, each.at[1].room))
            note_link(request, each.number, NULL);
}

json_t *links_list(struct build_request *request)
{
    json_t *list = json_array();
    for (struct waiting each = {0}; next_waiting(request, &each);) {
        if (!concerns_builder(request, each.at))
            continue;
        struct buffer line = {0};
        buffer_format(&line, "Link %" PRId64 ", from ", each.number);
        describe_link(each.link, &line);
        buffer_add_text(&line, ", waits for ");
        if (!describe_wait(request, each.link, each.at, NO_ZONE, &line))
            buffer_add_text(&line, "its exits to be free, and to be accepted again");
        buffer_format(&request->text, "%s.\n", buffer_text(&line));
        json_array_append_new(list, json_pack("{sI ss ss ss}", "number", (json_int_t)each.number,
                                              "from", each.at[0].key, "to", each.at[1].key, "text",
                                              buffer_text(&line)));
        buffer_free(&line);
    }
    size_t next = 0;
    for (int64_t number; (number = next_damaged(request, &next));)
        buffer_format(&request->text, DAMAGED_ROW "\n", number);
    return list;
}
