/* Typed commands for any part of the world: kinds, flags, rules, quests and scripts. */
#include <strings.h>

#include "common/text.h"
#include "games/adventure/core/rulebook.h"
#include "games/names.h"
#include "host/building/commands.h"
#include "host/commands/commands.h"

#define PARTS                                                                                      \
    "A PART is here, world, zone, an exit, a kind or a room; or says which: room KEY, exit NAME, " \
    "kind NAME, flag NAME, quest NAME, rule NUMBER."

static void add_step(json_t *asked, json_t *step)
{
    if (!json_object_get(asked, "path"))
        json_object_set_new(asked, "path", json_array());
    json_array_append_new(json_object_get(asked, "path"), step);
}

static json_t *ask_about(struct call *call, const char *op, const char *sort, const char *name)
{
    int64_t number;
    bool is_of_room = word_is_among(sort, "room exit");
    json_t *asked = is_of_room ? ask_here(call, op) : ask_zone(call, op);
    if (strcasecmp(sort, "rule") != 0) {
        set_text(asked, sort, name);
    } else if (text_to_number(name, 1, INT32_MAX, &number)) {
        add_step(asked, json_string("rules"));
        add_step(asked, json_integer(number - 1));
    } else {
        json_decref(asked);
        call_fail(call, "A rule goes by its number, which \"rules\" gives.");
        return NULL;
    }
    return asked;
}

/* Takes the words that name a part of the world. NULL if they do not, which has been said. */
static json_t *take_part(struct call *call, const char *op)
{
    static const char *const sorts[] = {"room", "exit", "kind", "flag", "quest", "rule", NULL};
    const struct entity *player = playtest_player(call->session);
    const struct rooms *rooms = sim_rooms(player->sim);
    const char *word = text_take_word(&call->arguments);
    if (!*word || !strcasecmp(word, "here"))
        return ask_here(call, op);
    if (!strcasecmp(word, "zone"))
        return ask_zone(call, op);
    if (!strcasecmp(word, "world"))
        return json_pack("{ss ss}", "op", op, "zone", rooms->zones[0].name);
    for (const char *const *sort = sorts; *sort && *call->arguments; sort++)
        if (!strcasecmp(word, *sort))
            return ask_about(call, op, *sort, text_take_word(&call->arguments));
    const struct kind *kind = world_kind(player->sim->world, word);
    if (room_exit_called(rooms, player->cell, word))
        return ask_about(call, op, "exit", word);
    if (kind && kind->own && !kind->retired)
        return ask_about(call, op, "kind", word);
    if (rooms_find(rooms, word) != NO_ROOM)
        return ask_about(call, op, "room", word);
    if (kind)
        return ask_about(call, op, "kind", word);
    call_fail(call, "There is no exit, kind or room called \"%s\". " PARTS, word);
    return NULL;
}

/* "words.greets" is a field of a field. */
static void take_field(struct call *call, json_t *asked)
{
    char *field = text_take_word(&call->arguments);
    while (field && *field)
        add_step(asked, json_string(strsep(&field, ".")));
}

static void set_field(struct call *call)
{
    if (has_answered(call))
        return;
    json_t *asked = take_part(call, "set");
    if (!asked)
        return;
    if (!*call->arguments) {
        json_decref(asked);
        call_refuse_syntax(call);
        return;
    }
    take_field(call, asked);
    if (call->command == &unset_command && *call->arguments)
        add_step(asked, json_string(call->arguments));
    else
        set_text(asked, *call->arguments == '[' ? "yaml" : "value", call->arguments);
    if (*call->arguments || call->command == &unset_command)
        building_ask(call->session, asked);
    else
        entry_begin(call->session, asked, ENTRY_PROSE);
}

const struct command set_command = {
    .name = "set",
    .syntax = "set PART FIELD [VALUE]",
    .help =
        "Change one field of anything, as in \"set lamp light true\", \"set north if passage\" or "
        "\"set world title Harrow House\". A list goes in [brackets]. With no value, you enter "
        "a text over several lines. " PARTS,
    BUILDING,
    .free_text = true,
    .needs_arguments = true,
    .run = set_field,
};

const struct command unset_command = {
    .name = "unset",
    .syntax = "unset PART FIELD [WORDS]",
    .help =
        "Remove one field, as in \"unset here dark\", or one piece of scenery or one topic, as in "
        "\"unset here scenery lever\". " PARTS,
    BUILDING,
    .needs_arguments = true,
    .run = set_field,
};

static bool has_field(const json_t *asked, const char *key)
{
    return json_object_get(asked, key);
}

static bool is_whole_zone(const json_t *asked)
{
    return has_field(asked, "zone") && json_object_size(asked) == 2;
}

static void destroy(struct call *call)
{
    if (has_answered(call))
        return;
    if (word_is_among(call->arguments, "script")) {
        json_t *asked = ask_zone(call, "script");
        set_text(asked, "file", word_after(call->arguments));
        building_ask(call->session, asked);
        return;
    }
    json_t *asked = take_part(call, "set");
    if (!asked)
        return;
    if (*call->arguments || is_whole_zone(asked)) {
        json_decref(asked);
        call_refuse_syntax(call);
        return;
    }
    if (has_field(asked, "room"))
        set_text(asked, "op", has_field(asked, "exit") ? "unlink" : "remove-room");
    building_ask(call->session, asked);
}

const struct command destroy_command = {
    .name = "destroy",
    .syntax = "destroy room|kind|flag|quest|script NAME, or destroy rule NUMBER",
    .help = "Remove a part of the world. A room takes its exits and its own rules with it, and "
            "anyone there goes to the nearest room. \"undo\" brings it back.",
    BUILDING,
    .needs_arguments = true,
    .run = destroy,
};

/* What is shown is what the new value must replace, so that nobody is overwritten unawares. */
static void begin_replacing(struct call *call)
{
    json_t *reply = workbench_show_reply(call->session);
    if (json_is_true(json_object_get(reply, "ok")))
        entry_begin(call->session,
                    json_pack("{ss sO sO}", "op", "set", "path", json_object_get(reply, "path"),
                              "before", json_object_get(reply, "value")),
                    ENTRY_YAML);
    json_decref(reply);
}

static void edit(struct call *call)
{
    if (call->session->task) {
        begin_replacing(call);
        return;
    }
    json_t *asked = take_part(call, "get");
    if (!asked)
        return;
    take_field(call, asked);
    if (!is_whole_zone(asked)) {
        building_ask(call->session, asked);
        return;
    }
    json_decref(asked);
    call_fail(call, "Name one field of it, as in \"edit world story\".");
}

const struct command edit_command = {
    .name = "edit",
    .syntax = "edit PART [FIELD]",
    .help = "Show a part of the world as YAML, and enter it anew over several lines. \"edit quest "
            "NAME\" also makes a quest. " PARTS,
    BUILDING,
    .free_text = true,
    .needs_arguments = true,
    .run = edit,
};

static void show_state(struct call *call, const json_t *path)
{
    const struct sim *sim = playtest_player(call->session)->sim;
    const char *section = json_string_value(json_array_get(path, 1));
    const char *name = json_string_value(json_array_get(path, 2));
    if (json_array_size(path) != 3 || !section || !name)
        return;
    if (!strcmp(section, "rooms"))
        inspect_room(call->session, rooms_find(sim_rooms(sim), name));
    else if (!strcmp(section, "kinds") && world_kind(sim->world, name))
        inspect_kind(call->session, world_kind(sim->world, name));
}

static void show_details(struct call *call)
{
    if (call->session->task) {
        json_t *reply = workbench_show_reply(call->session);
        if (json_is_true(json_object_get(reply, "ok")) &&
            (!json_is_null(json_object_get(reply, "value")) || call->role == ROLE_ADMIN))
            show_state(call, json_object_get(reply, "path"));
        json_decref(reply);
        return;
    }
    json_t *asked = take_part(call, "get");
    if (asked) {
        take_field(call, asked);
        building_ask(call->session, asked);
    }
}

const struct command details_command = {
    .name = "details",
    .syntax = "details [PART [FIELD]]",
    .help =
        "Inspect this room or any other part of the world: how it is written, and how it and the "
        "flags stand in play. " PARTS,
    BUILDING,
    .run = show_details,
};

static void make_kind(struct call *call)
{
    if (has_answered(call))
        return;
    const char *name = text_take_word(&call->arguments);
    if (word_is_among(call->arguments, "like"))
        text_take_word(&call->arguments);
    const char *model = text_take_word(&call->arguments);
    if (*call->arguments) {
        call_refuse_syntax(call);
        return;
    }
    json_t *asked = ask_zone(call, "set");
    json_object_update_new(asked, json_pack("{ss sb s{ss}}", "kind", name, "new", true, "value",
                                            "like", *model ? model : "thing"));
    building_ask(call->session, asked);
}

const struct command make_command = {
    .name = "make",
    .syntax = "make NAME [like KIND]",
    .help =
        "Make a kind of thing or character, like a thing, key, container, surface or character, "
        "or any other kind. Its name is one word: brass_key is shown as \"brass key\". Change it "
        "with \"set\", and place it with \"stock\".",
    BUILDING,
    .needs_arguments = true,
    .run = make_kind,
};

static void make_flag(struct call *call)
{
    if (has_answered(call))
        return;
    const char *name = text_take_word(&call->arguments);
    const char *scope = "player";
    if (word_is_among(call->arguments, "world player"))
        scope = text_take_word(&call->arguments);
    bool is_counter = !strcasecmp(call->arguments, "counter");
    if (*call->arguments && !is_counter) {
        call_refuse_syntax(call);
        return;
    }
    json_t *asked = ask_zone(call, "set");
    json_object_update_new(asked, json_pack("{ss sb s{ss sb}}", "flag", name, "new", true, "value",
                                            "scope", scope, "counter", is_counter));
    building_ask(call->session, asked);
}

const struct command flag_command = {
    .name = "flag",
    .syntax = "flag NAME [player | world] [counter]",
    .help = "Make a flag, which remembers that something has happened: for each player, unless you "
            "say \"world\". A counter holds a number.",
    BUILDING,
    .needs_arguments = true,
    .run = make_flag,
};

static void show_flags(struct call *call)
{
    const struct entity *own = playtest_player(call->session);
    const struct entity *player = *call->arguments ? sim_player(call->sim, call->arguments) : own;
    int32_t zone = room_details(sim_rooms(own->sim), own->cell)->zone;
    if (!building_may_edit(call->session, zone))
        call_fail(call, "This zone is not yours. \"zones\" lists those that are.");
    else if (!player)
        call_fail(call, "There is no player called \"%s\".", call->arguments);
    else if ((size_t)zone < sim_rooms(player->sim)->zone_count)
        inspect_flags(call->session, player, zone);
}

const struct command flags_command = {
    .name = "flags",
    .syntax = "flags [PLAYER]",
    .help = "Show how this zone's flags and quests stand, for you or for another player.",
    BUILDING,
    .run = show_flags,
};

static void add_rule(struct call *call)
{
    if (has_answered(call))
        return;
    const struct entity *player = playtest_player(call->session);
    json_t *asked = ask_zone(call, "add");
    add_step(asked, json_string("rules"));
    set_text(asked, "in", ROOM_KEY(sim_rooms(player->sim), player->cell));
    if (!*call->arguments) {
        entry_begin(call->session, asked, ENTRY_YAML);
        return;
    }
    json_object_set_new(asked, "yaml",
                        json_sprintf(*call->arguments == '{' ? "%s" : "{%s}", call->arguments));
    building_ask(call->session, asked);
}

const struct command rule_adding_command = {
    .name = "rule",
    .syntax = "rule [when: PHRASE, if: CONDITION, then: [EFFECTS], else: TEXT]",
    .help =
        "Add a rule, as in \"rule when: pull lever, then: [{set: passage}, A shelf swings "
        "aside.]\". With nothing after it, you enter it over several lines, a key on each. It is "
        "for this room, unless it has \"in:\" with other rooms or \"anywhere\". The effects are "
        "tell, others, everyone, set, clear, add, give, take, place, remove, move, wait and win.",
    BUILDING,
    .free_text = true,
    .run = add_rule,
};

static void list_rules(struct call *call)
{
    if (has_answered(call) || !has_at_most_one_of(call, "all"))
        return;
    const struct entity *player = playtest_player(call->session);
    json_t *asked = ask_zone(call, "rules");
    if (strcasecmp(call->arguments, "all") != 0)
        set_text(asked, "in", ROOM_KEY(sim_rooms(player->sim), player->cell));
    building_ask(call->session, asked);
}

const struct command rules_command = {
    .name = "rules",
    .syntax = "rules [all]",
    .help = "List this zone's rules that apply here, or all of them, with the numbers that "
            "\"details rule\", \"edit rule\" and \"destroy rule\" take.",
    BUILDING,
    .run = list_rules,
};

static void write_script(struct call *call)
{
    json_t *asked = ask_zone(call, "script");
    set_text(asked, "file", call->arguments);
    entry_begin(call->session, asked, ENTRY_SOURCE);
}

const struct command script_entry_command = {
    .name = "script",
    .syntax = "script NAME",
    .help = "Enter a Lua script for this zone, over several lines. A builder's runs only once an "
            "admin has approved that very text.",
    BUILDING,
    .free_text = true,
    .needs_arguments = true,
    .run = write_script,
};
