/* Reading the tree: one value, a zone's rules, the list of zones, and a zone a page at a time. */
#include <strings.h>

#include "building/internal.h"
#include "load/tree/yaml_write.h"

static bool check_sight(struct build_request *request, int32_t zone)
{
    return builder_may_see(request, request->builder, zone) || refuse_zone(request, zone);
}

static size_t size_of(const json_t *value)
{
    return json_dumpb(value, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY);
}

/* A whole zone is shown without its entries, which each have a path of their own. */
static json_t *heading_of(json_t *content)
{
    static const char *const sections[] = {"rooms", "kinds", "flags", "rules", "quests", NULL};
    json_t *heading = json_copy(content);
    for (const char *const *section = sections; *section; section++)
        json_object_del(heading, *section);
    return heading;
}

bool show_value(struct build_request *request)
{
    json_t *path = find_path(request);
    if (!path)
        return false;
    json_object_set_new(request->reply, "path", path);
    if (!check_sight(request, zone_of_file(request, request->tree, path_step(path, 0))))
        return false;
    json_t *value = value_at(request->tree, path);
    value = json_array_size(path) == 1 ? heading_of(value) : json_incref(value);
    if (size_of(value) > LONGEST_PAGE / 2) {
        json_decref(value);
        return build_refuse(request, "That is too long to show at once. Ask for a part of it.");
    }
    json_object_set_new(request->reply, "value", value ? value : json_null());
    if (!value)
        buffer_add_text(&request->text, "There is no ");
    describe_path(path, &request->text);
    buffer_add_text(&request->text, value ? ":\n" : " yet.");
    if (value)
        yaml_write(value, &request->text);
    return true;
}

static void add_list(const char *label, const json_t *list, struct buffer *out)
{
    enum { MOST_SHOWN = 4 };
    for (size_t i = 0; i < json_array_size(list) && i < MOST_SHOWN; i++)
        buffer_format(out, "%s%s", i ? ", " : label, path_step(list, i));
    if (json_array_size(list) > MOST_SHOWN)
        buffer_add_text(out, "...");
}

static bool applies_in(const json_t *rule, const char *room)
{
    const json_t *rooms = json_object_get(rule, "in");
    for (size_t i = 0; i < json_array_size(rooms); i++)
        if (!strcasecmp(path_step(rooms, i), room))
            return true;
    return !json_array_size(rooms) || !*room;
}

bool show_rules(struct build_request *request)
{
    int32_t zone;
    if (!find_zone(request, &zone) || !check_sight(request, zone))
        return false;
    const json_t *content = json_object_get(request->tree, zone_file(request, zone));
    const json_t *rules = json_object_get(content, "rules");
    struct buffer *out = &request->text;
    size_t elsewhere = 0;
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        if (!applies_in(rule, asked_text(request, "in")) || out->length > LONGEST_PAGE) {
            elsewhere++;
            continue;
        }
        buffer_format(out, "%zu.", i + 1);
        add_list(" when ", json_object_get(rule, "when"), out);
        add_list(" after ", json_object_get(rule, "after"), out);
        if (json_object_get(rule, "every"))
            buffer_format(out, " every %d seconds", (int)number_in(rule, "every"));
        add_list("; in ", json_object_get(rule, "in"), out);
        add_list("; if ", json_object_get(rule, "if"), out);
        buffer_add_char(out, '\n');
    }
    if (elsewhere)
        buffer_format(out, "The zone %s has %zu other rule%s.", request->zone, elsewhere,
                      elsewhere == 1 ? "" : "s");
    else if (!out->length)
        buffer_format(out, "The zone %s has no rules.", request->zone);
    return true;
}

static json_t *builders_of(const struct build_request *request, const char *zone)
{
    json_t *names = json_array();
    const json_t *rows = json_object_get(request->records, "builders");
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!strcasecmp(text_in(json_array_get(rows, i), "zone"), zone))
            json_array_append(names, json_object_get(json_array_get(rows, i), "name"));
    return names;
}

static json_t *list_zone(struct build_request *request, int32_t index)
{
    const struct zone *zone = zone_at(request, index);
    const char *file = zone_file(request, index);
    int count =
        (int)json_object_size(json_object_get(json_object_get(request->tree, file), "rooms"));
    json_t *builders = builders_of(request, zone->name);
    struct buffer *out = &request->text;
    buffer_format(out, "%s: %d room%s", zone->name, count, count == 1 ? "" : "s");
    if (json_array_size(builders))
        buffer_format(out, " of %d", (int)quota_of(request, index));
    buffer_format(out, ", %s%s", zone->is_private ? "private" : "open",
                  zone->is_confined ? ", confined" : "");
    add_list("; built by ", builders, out);
    buffer_add_char(out, '\n');
    return json_pack("{ss ss ss* si si sb sb sb so}", "name", zone->name, "file", file, "title",
                     zone->title, "rooms", count, "quota", (int)quota_of(request, index), "private",
                     zone->is_private, "confined", zone->is_confined, "editable",
                     may_edit(request, index), "builders", builders);
}

bool show_zones(struct build_request *request)
{
    json_t *zones = json_array();
    for (int32_t zone = 0; zone < (int32_t)world_rooms(request->world)->zone_count; zone++)
        if (builder_may_see(request, request->builder, zone))
            json_array_append_new(zones, list_zone(request, zone));
    if (!json_array_size(zones))
        buffer_add_text(&request->text, "You have no zone yet. An admin can give you one.");
    json_object_set_new(request->reply, "zones", zones);
    json_object_set_new(request->reply, "links", links_list(request));
    json_object_set_new(request->reply, "admin", json_boolean(request->builder.is_admin));
    return true;
}

bool page_takes(struct page *page, const json_t *value)
{
    if (page->passed++ < page->from || page->next)
        return false;
    if (page->size > LONGEST_PAGE) {
        page->next = page->passed - 1;
        return false;
    }
    page->size += size_of(value) + LONGEST_KEY / 2;
    return true;
}

struct page page_asked(const struct build_request *request)
{
    return (struct page){.from = number_in(request->asked, "from")};
}

bool page_finish(struct build_request *request, const struct page *page)
{
    if (page->next)
        json_object_set_new(request->reply, "next", json_integer(page->next));
    return true;
}

/* NULL if none of it is on the page. */
static json_t *part_of_section(struct page *page, json_t *section)
{
    if (!json_object_size(section) && !json_array_size(section))
        return page_takes(page, section) ? json_incref(section) : NULL;
    json_t *part = json_is_array(section) ? json_array() : json_object();
    for (size_t i = 0; i < json_array_size(section); i++)
        if (page_takes(page, json_array_get(section, i)))
            json_array_append(part, json_array_get(section, i));
    const char *key;
    json_t *entry;
    json_object_foreach (section, key, entry)
        if (page_takes(page, entry))
            json_object_set(part, key, entry);
    if (json_object_size(part) || json_array_size(part))
        return part;
    json_decref(part);
    return NULL;
}

bool show_zone(struct build_request *request)
{
    int32_t zone;
    if (!find_zone(request, &zone) || !check_sight(request, zone))
        return false;
    struct page page = page_asked(request);
    json_t *content = json_object();
    const char *key;
    json_t *section;
    json_object_foreach (json_object_get(request->tree, zone_file(request, zone)), key, section)
        json_object_set_new(content, key, part_of_section(&page, section));
    json_object_set_new(request->reply, "file", json_string(zone_file(request, zone)));
    json_object_set_new(request->reply, "content", content);
    return page_finish(request, &page);
}
