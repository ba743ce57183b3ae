/* Making, giving, opening and removing zones. Who may do each is in operations/table.c. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "building/internal.h"
#include "db/building.h"
#include "db/groups.h"
#include "load/manifest/manifest.h"

static void add_person(json_t *people, int64_t account, const char *name, enum role role)
{
    if (role != ROLE_GUEST)
        json_array_append_new(people,
                              json_pack("{sI ss}", "account", (json_int_t)account, "name", name));
}

void zone_read_people(const struct build_request *request, struct db *db, json_t *records)
{
    json_t *people = json_array();
    struct account account;
    if (request->op->prepare == zone_group) {
        size_t count = 0;
        struct person *members = db_person_list(db, asked_text(request, "group"), &count);
        for (size_t i = 0; i < count; i++)
            add_person(people, members[i].account, members[i].name, members[i].role);
        free(members);
    } else if (db_account_find(db, asked_text(request, "builder"), &account)) {
        add_person(people, account.id, account.name, account.role);
    }
    json_object_set_new(records, "people", people);
}

/* NULL after a refusal. */
static const json_t *find_builder(struct build_request *request)
{
    const json_t *person = json_array_get(json_object_get(request->records, "people"), 0);
    if (!person)
        build_refuse(request, "Nobody has an account called \"%.40s\".",
                     asked_text(request, "builder"));
    return person;
}

/* What zone_write() is to do: "forget", "give", "take" or "quota". */
static void plan_write(struct build_request *request, const char *action, const char *zone,
                       const json_t *number)
{
    json_array_append_new(request->zone_writes,
                          json_pack("[ssI]", action, zone, json_integer_value(number)));
}

/* Being given a zone makes a player a builder. */
static bool give(struct db *db, const char *world, const char *zone, int64_t id)
{
    struct account account;
    if (db_account_get(db, id, &account) && account.role == ROLE_PLAYER) {
        account.role = ROLE_BUILDER;
        db_account_update(db, &account);
    }
    return db_zone_give(db, world, zone, id);
}

bool zone_write(struct build_request *request, struct db *db)
{
    const char *world = request->world->id;
    for (size_t i = 0; i < json_array_size(request->zone_writes); i++) {
        const json_t *row = json_array_get(request->zone_writes, i);
        const char *action = path_step(row, 0);
        const char *zone = path_step(row, 1);
        int64_t number = json_integer_value(json_array_get(row, 2));
        if (!strcmp(action, "forget"))
            db_zone_forget(db, world, zone);
        else if (!strcmp(action, "give"))
            give(db, world, zone, number);
        else if (!strcmp(action, "take"))
            db_zone_take(db, world, zone, number);
        else
            db_zone_set_quota(db, world, zone, number);
    }
    return !db_failed(db);
}

static bool is_taken(const struct build_request *request, const char *name)
{
    const struct rooms *rooms = world_rooms(request->world);
    int32_t room = rooms_find(rooms, name);
    return zone_named(request->world, name) != NO_ZONE || !strcasecmp(name, "world") ||
           (room != NO_ROOM && !strcasecmp(ROOM_KEY(rooms, room), name));
}

/* It starts private and confined, with one room whose key is its name. */
static bool add_zone(struct build_request *request, const char *name, const json_t *person)
{
    char file[LONGEST_KEY + sizeof ".yaml"];
    snprintf(file, sizeof file, "%s.yaml", name);
    json_t *include = PATH(TREE_MANIFEST, "include");
    json_array_append_new(
        include, json_integer((json_int_t)json_array_size(value_at(request->edited, include))));
    put_value(request, include, json_string(file));
    put_value(request, PATH(file), json_pack("{sb sb}", "private", true, "confined", true));
    plan_write(request, "forget", name, NULL);
    if (person)
        plan_write(request, "give", name, json_object_get(person, "account"));
    return put_room(request, file, name);
}

bool zone_new(struct build_request *request)
{
    const char *name = asked_text(request, "zone");
    const json_t *person = NULL;
    if (*asked_text(request, "builder") && !(person = find_builder(request)))
        return false;
    if (!name_is_key(name))
        return build_refuse(request, "A zone's name is one word of letters, digits, _ and -.");
    if (is_taken(request, name))
        return build_refuse(request, "A zone or a room is called %s already.", name);
    request->zone = name;
    buffer_format(&request->text, "It is private until it is opened. \"goto %s\" goes there.\n",
                  name);
    return add_zone(request, name, person) &&
           build_did(request, "made the zone %s%s%s", name, person ? " for " : "",
                     text_in(person, "name"));
}

static bool has_a_zone(const struct build_request *request, const json_t *person)
{
    struct builder builder = {.account = number_in(person, "account")};
    for (int32_t zone = 0; zone < (int32_t)world_rooms(request->world)->zone_count; zone++)
        if (builder_has_zone(request, builder, zone))
            return true;
    return false;
}

/* Those who have a zone are left alone, so that it can be done again for newcomers. */
bool zone_group(struct build_request *request)
{
    const json_t *people = json_object_get(request->records, "people");
    const char *group = asked_text(request, "group");
    if (!json_array_size(people))
        return build_refuse(request, "Nobody is in a group called \"%.80s\".", group);
    size_t made = 0;
    for (size_t i = 0; i < json_array_size(people); i++) {
        const json_t *person = json_array_get(people, i);
        if (has_a_zone(request, person))
            continue;
        char name[LONGEST_KEY];
        int length = snprintf(name, sizeof name, "%.20s", text_in(person, "name"));
        for (char *letter = name; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        for (int attempt = 2; is_taken(request, name); attempt++)
            snprintf(name + length, sizeof name - (size_t)length, "_%d", attempt);
        if (!add_zone(request, name, person))
            return false;
        made++;
    }
    return build_did(request, "made %zu zone%s for the group %s", made, made == 1 ? "" : "s",
                     group);
}

static bool change_builder(struct build_request *request, const char *action)
{
    int32_t zone;
    if (!find_zone(request, &zone))
        return false;
    const json_t *person = find_builder(request);
    if (!person)
        return false;
    json_t *account = json_object_get(person, "account");
    const char *name = text_in(person, "name");
    plan_write(request, action, request->zone, account);
    if (!strcmp(action, "give")) {
        if (!zone_at(request, zone)->is_confined)
            buffer_format(
                &request->text,
                "It is not confined, so what %s builds there can affect the whole game.\n", name);
        return build_did(request, "gave the zone %s to %s", request->zone, name);
    }
    if (!builder_has_zone(request, (struct builder){.account = json_integer_value(account)}, zone))
        return build_refuse(request, "%s does not have the zone %s.", name, request->zone);
    return build_did(request, "took the zone %s from %s", request->zone, name);
}

bool zone_give(struct build_request *request)
{
    return change_builder(request, "give");
}

bool zone_take(struct build_request *request)
{
    return change_builder(request, "take");
}

static bool find_included_zone(struct build_request *request, int32_t *zone)
{
    if (!find_own_zone(request, zone))
        return false;
    if (!*zone)
        return build_refuse(request, "The first zone is the world itself, and stays as it is.");
    return true;
}

static bool set_switch(struct build_request *request, const char *key, bool on, int32_t *zone)
{
    if (!find_included_zone(request, zone))
        return false;
    const char *file = zone_file(request, *zone);
    if (json_is_true(json_object_get(json_object_get(request->tree, file), key)) == on)
        return build_refuse(request, "The zone %s is that way already.", request->zone);
    return put_value(request, PATH(file, key), json_boolean(on));
}

bool zone_open(struct build_request *request)
{
    int32_t zone;
    if (!set_switch(request, "private", false, &zone))
        return false;
    links_make_agreed(request, zone);
    if (!request->text.length)
        buffer_add_text(&request->text, "Players can come in once it is linked to another.\n");
    return build_did(request, "opened the zone %s", request->zone);
}

bool zone_close(struct build_request *request)
{
    int32_t zone;
    if (!set_switch(request, "private", true, &zone))
        return false;
    links_suspend(request, zone);
    return build_did(request, "closed the zone %s", request->zone);
}

bool zone_trust(struct build_request *request)
{
    int32_t zone;
    return set_switch(request, "confined", false, &zone) &&
           build_did(request, "let the zone %s affect the whole game", request->zone);
}

bool zone_confine(struct build_request *request)
{
    int32_t zone;
    return set_switch(request, "confined", true, &zone) &&
           build_did(request, "confined the zone %s", request->zone);
}

bool zone_quota(struct build_request *request)
{
    enum { LARGEST_QUOTA = 1000000 };
    int32_t zone;
    const json_t *rooms = json_object_get(request->asked, "rooms");
    if (!find_zone(request, &zone))
        return false;
    if (json_integer_value(rooms) < 1 || json_integer_value(rooms) > LARGEST_QUOTA)
        return build_refuse(request, "A quota is a number of rooms, from 1 to %d.", LARGEST_QUOTA);
    plan_write(request, "quota", request->zone, rooms);
    return build_did(request, "set the quota of the zone %s to %d rooms", request->zone,
                     (int)json_integer_value(rooms));
}

bool zone_remove(struct build_request *request)
{
    int32_t zone;
    if (!find_included_zone(request, &zone))
        return false;
    if (!zone_at(request, zone)->is_private)
        return build_refuse(request, "Close the zone %s first.", request->zone);
    put_value(request, json_pack("[ssi]", TREE_MANIFEST, "include", zone - 1), NULL);
    put_value(request, PATH(zone_file(request, zone)), NULL);
    plan_write(request, "forget", request->zone, NULL);
    return build_did(request, "removed the zone %s", request->zone);
}
