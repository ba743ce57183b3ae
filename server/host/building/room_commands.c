/* Typed commands for rooms, exits and what is in them. */
#include <strings.h>

#include "common/text.h"
#include "games/names.h"
#include "host/building/commands.h"
#include "host/commands/commands.h"

bool has_rooms(const struct entity *player)
{
    return sim_rooms(player->sim);
}

bool has_answered(struct call *call)
{
    if (!call->session->task)
        return false;
    json_t *reply = workbench_show_reply(call->session);
    call->failed = !json_is_true(json_object_get(reply, "ok"));
    json_decref(reply);
    return true;
}

bool has_at_most_one_of(struct call *call, const char *words)
{
    const char *rest = call->arguments;
    if (!*rest || (word_is_among(rest, words) && !*word_after(rest)))
        return true;
    call_refuse_syntax(call);
    return false;
}

void set_text(json_t *object, const char *key, const char *text)
{
    if (*text)
        json_object_set_new(object, key, json_string(text));
}

json_t *ask_here(const struct call *call, const char *op)
{
    const struct entity *player = playtest_player(call->session);
    return json_pack("{ss ss}", "op", op, "room", ROOM_KEY(sim_rooms(player->sim), player->cell));
}

json_t *ask_zone(const struct call *call, const char *op)
{
    const struct entity *player = playtest_player(call->session);
    return json_pack("{ss ss}", "op", op, "zone",
                     zone_of_room(sim_rooms(player->sim), player->cell)->name);
}

void ask_in_words(struct call *call, const char *op)
{
    json_t *asked = build_request_from_words(op, call->arguments);
    if (asked)
        building_ask(call->session, asked);
    else
        call_refuse_syntax(call);
}

/* Cuts `word` and all after it off the text, and returns what followed it; else "". */
static char *cut_at_word(char *text, const char *word)
{
    for (char *at = text; *at; at = (char *)word_after(at)) {
        if (word_is_among(at, word)) {
            char *after = (char *)word_after(at);
            *at = '\0';
            text_trim(text);
            return after;
        }
    }
    return text + strlen(text);
}

static void dig(struct call *call)
{
    if (has_answered(call))
        return;
    const char *exit = command_next_argument(call);
    const char *key = text_take_word(&call->arguments);
    if (!*key) {
        call_refuse_syntax(call);
        return;
    }
    json_t *asked = ask_here(call, "dig");
    set_text(asked, "exit", exit);
    set_text(asked, "key", key);
    set_text(asked, "name", call->arguments);
    building_ask(call->session, asked);
}

const struct command dig_command = {
    .name = "dig",
    .syntax = "dig EXIT KEY [NAME]",
    .help = "Make a room, an exit to it and the way back, as in \"dig north library The Old "
            "Library\". You stay where you are. The key is one word, by which other commands know "
            "the room. An exit is a direction or any other name, in quotes if it is several words.",
    BUILDING,
    .needs_arguments = true,
    .run = dig,
};

static void link_rooms(struct call *call)
{
    if (has_answered(call))
        return;
    if (word_is_among(call->arguments, "accept decline")) {
        const char *word = text_take_word(&call->arguments);
        ask_in_words(call, word_is_among(word, "accept") ? "accept" : "decline");
        return;
    }
    const char *exit = command_next_argument(call);
    const char *to = command_next_argument(call);
    const char *back = command_next_argument(call);
    if (!*to || *call->arguments) {
        call_refuse_syntax(call);
        return;
    }
    json_t *asked = ask_here(call, "link");
    set_text(asked, "exit", exit);
    set_text(asked, "to", to);
    if (word_is_among(back, "oneway one-way"))
        json_object_set_new(asked, "one_way", json_true());
    else
        set_text(asked, "back", back);
    building_ask(call->session, asked);
}

const struct command link_command = {
    .name = "link",
    .syntax = "link EXIT ROOM [EXIT-BACK | oneway], or link accept|decline NUMBER",
    .help =
        "Make an exit from here to a room that exists, and the way back. A link between zones "
        "waits until both sides have agreed and both are open: \"zones\" lists those that wait.",
    BUILDING,
    .needs_arguments = true,
    .run = link_rooms,
};

static void unlink_rooms(struct call *call)
{
    if (has_answered(call))
        return;
    const char *exit = command_next_argument(call);
    if (!has_at_most_one_of(call, "oneway one-way"))
        return;
    json_t *asked = ask_here(call, "unlink");
    set_text(asked, "exit", exit);
    json_object_set_new(asked, "one_way", json_boolean(*call->arguments));
    building_ask(call->session, asked);
}

const struct command unlink_command = {
    .name = "unlink",
    .syntax = "unlink EXIT [oneway]",
    .help = "Remove an exit and its way back, or with \"oneway\" only this side.",
    BUILDING,
    .needs_arguments = true,
    .run = unlink_rooms,
};

/* With no text, it is entered over several lines. */
static void ask_with_prose(struct call *call, json_t *asked, const char *text)
{
    set_text(asked, "value", text);
    if (*text)
        building_ask(call->session, asked);
    else
        entry_begin(call->session, asked, ENTRY_PROSE);
}

static void set_room_text(struct call *call)
{
    if (has_answered(call))
        return;
    json_t *asked = ask_here(call, "set");
    json_object_set_new(asked, "path",
                        json_pack("[s]", call->command == &name_command ? "name" : "description"));
    ask_with_prose(call, asked, call->arguments);
}

const struct command name_command = {
    .name = "name",
    .syntax = "name TEXT",
    .help = "Give this room a new name. Its key stays the same.",
    BUILDING,
    .free_text = true,
    .needs_arguments = true,
    .run = set_room_text,
};

const struct command describe_command = {
    .name = "describe",
    .syntax = "describe [TEXT]",
    .help = "Give this room its description. With no text, you enter it over several lines.",
    BUILDING,
    .free_text = true,
    .run = set_room_text,
};

/* Cuts "WORDS: TEXT" in two, and returns the text. */
static const char *cut_at_colon(struct call *call)
{
    char *text = call->arguments;
    call->arguments = text_trim(strsep(&text, ":"));
    return text ? text_trim(text) : "";
}

static void set_scenery(struct call *call)
{
    if (has_answered(call))
        return;
    const char *text = cut_at_colon(call);
    json_t *asked = ask_here(call, "set");
    json_object_set_new(asked, "path", json_pack("[ss]", "scenery", call->arguments));
    ask_with_prose(call, asked, text);
}

const struct command scenery_command = {
    .name = "scenery",
    .syntax = "scenery WORDS[: TEXT]",
    .help =
        "Add something to this room that can be looked at and named in rules, but not taken. It "
        "answers to any of the words.",
    BUILDING,
    .free_text = true,
    .needs_arguments = true,
    .run = set_scenery,
};

static void set_topic(struct call *call)
{
    if (has_answered(call))
        return;
    const char *kind = text_take_word(&call->arguments);
    const char *text = cut_at_colon(call);
    if (!*call->arguments) {
        call_refuse_syntax(call);
        return;
    }
    json_t *asked = ask_zone(call, "set");
    set_text(asked, "kind", kind);
    json_object_set_new(asked, "path", json_pack("[ss]", "topics", call->arguments));
    if (*text)
        ask_with_prose(call, asked, text);
    else
        entry_begin(call->session, asked, ENTRY_YAML);
}

const struct command topic_command = {
    .name = "topic",
    .syntax = "topic CHARACTER WORDS[: ANSWER]",
    .help = "Give a kind of character something to be asked about. With no answer, you enter its "
            "\"if\", \"then\" and \"else\" over several lines, as for a rule.",
    BUILDING,
    .free_text = true,
    .needs_arguments = true,
    .run = set_topic,
};

static void set_door(struct call *call)
{
    if (has_answered(call))
        return;
    json_t *asked = ask_here(call, "door");
    set_text(asked, "exit", command_next_argument(call));
    set_text(asked, "key", cut_at_word(call->arguments, "with"));
    if (!*call->arguments)
        json_object_set_new(asked, "door", json_true());
    else if (strcasecmp(call->arguments, "none") != 0)
        set_text(asked, "door", call->arguments);
    building_ask(call->session, asked);
}

const struct command door_command = {
    .name = "door",
    .syntax = "door EXIT [NOUN | none] [with KEY]",
    .help =
        "Put a door in an exit, as in \"door north oak door with brass_key\". It starts closed, "
        "or locked if it has a kind of key. \"none\" takes it out, or with a key leaves a bare "
        "lock.",
    BUILDING,
    .needs_arguments = true,
    .run = set_door,
};

static void stock(struct call *call)
{
    if (has_answered(call))
        return;
    const char *inside = cut_at_word(call->arguments, "in on inside");
    const char *word = text_take_word(&call->arguments);
    int64_t count = 1;
    if (*call->arguments && text_to_number(word, 0, INT32_MAX, &count))
        word = text_take_word(&call->arguments);
    if (!*word || *call->arguments) {
        call_refuse_syntax(call);
        return;
    }
    json_t *asked = ask_here(call, "stock");
    set_text(asked, "kind", word);
    set_text(asked, "inside", inside);
    json_object_set_new(asked, "count",
                        json_integer(call->command == &stock_command ? count : -count));
    building_ask(call->session, asked);
}

const struct command stock_command = {
    .name = "stock",
    .syntax = "stock [COUNT] KIND [in CONTAINER]",
    .help = "Place things or characters in this room, or in a kind of container. They are part of "
            "the world, so every game starts with them.",
    BUILDING,
    .needs_arguments = true,
    .run = stock,
};

const struct command unstock_command = {
    .name = "unstock",
    .syntax = "unstock [COUNT] KIND [in CONTAINER]",
    .help = "Take away what \"stock\" placed. A player who has taken one keeps it.",
    BUILDING,
    .needs_arguments = true,
    .run = stock,
};
