/* State as GMCP. Each message is written whole whenever it may have changed (stale.c), and sent if
 * it differs from the last, so the view need not know what a game's answers depend on. */
#include <stdlib.h>

#include "common/json_text.h"
#include "common/memory.h"
#include "sim/wording.h"
#include "view/internal.h"
#include "view/tally.h"

typedef void message_writer(struct buffer *out, const struct viewer *viewer);

static const struct cell *room_of(const struct entity *player)
{
    return area_cell(player->area, player->cell);
}

/* The game that the player is playing or watching, or in whose foyer they stand. */
static const struct rules *rules_at_hand(const struct entity *player)
{
    return player->focus ? player->focus->ground->stage->rules : sim_rules(player->sim);
}

static void ask_actions(const struct rules *rules, const struct entity *player,
                        const struct entity *subject, struct choices *actions)
{
    if (rules->actions)
        rules->actions(player, subject, actions);
}

struct gauge_reading {
    int64_t value, most;
};

/* NULL unless the player's attribute is shown as a gauge just now. */
static const struct gauge_names *read_gauge(const struct entity *player, size_t index,
                                            struct gauge_reading *reading)
{
    const struct attribute *attribute = &player->kind->attributes[index];
    const struct gauge_names *gauge = attribute->gauge;
    if (!gauge || attribute->hidden)
        return NULL;
    *reading = (struct gauge_reading){entity_get(player, (int)index), attribute->most};
    if (gauge->read && !gauge->read(player, &reading->value, &reading->most))
        return NULL;
    return gauge;
}

static void write_gauges(struct buffer *out, const struct viewer *viewer)
{
    const struct kind *kind = viewer->player->kind;
    json_text_open(out, NULL, '[');
    for (size_t i = 0; i < kind->attribute_count; i++) {
        struct gauge_reading reading;
        const struct gauge_names *gauge = read_gauge(viewer->player, i, &reading);
        if (!gauge)
            continue;
        json_text_open(out, NULL, '{');
        json_text_string(out, "key", gauge->key);
        json_text_string(out, "max", gauge->most_key);
        json_text_string(out, "label", gauge->label);
        json_text_string(out, "prefix", gauge->prefix);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void write_vitals(struct buffer *out, const struct viewer *viewer)
{
    const struct kind *kind = viewer->player->kind;
    json_text_open(out, NULL, '{');
    for (size_t i = 0; i < kind->attribute_count; i++) {
        struct gauge_reading reading;
        const struct gauge_names *gauge = read_gauge(viewer->player, i, &reading);
        if (gauge)
            json_text_number(out, gauge->key, reading.value);
        if (gauge && gauge->most_key)
            json_text_number(out, gauge->most_key, reading.most);
    }
    buffer_add_char(out, '}');
}

static void add_choices(struct buffer *out, const struct choices *choices)
{
    for (size_t i = 0; i < choices->count; i++) {
        json_text_open(out, NULL, '{');
        json_text_string(out, "label", choices->all[i].label);
        json_text_string(out, "command", choices->all[i].command);
        if (choices->all[i].primary)
            json_text_boolean(out, "primary", true);
        json_text_string(out, "warning", choices->all[i].warning);
        json_text_string(out, "key", choices->all[i].key);
        buffer_add_char(out, '}');
    }
}

static void add_choice_list(struct buffer *out, const char *key, const struct choices *choices)
{
    json_text_open(out, key, '[');
    add_choices(out, choices);
    buffer_add_char(out, ']');
}

static bool starts_with_word(const char *command, const char *word, size_t length)
{
    return !strncmp(command, word, length) && (!command[length] || command[length] == ' ');
}

/* Those that suit everything are left out of `verbs`, and so are repeats. */
static bool is_new_verb(const struct choices *actions, size_t index, size_t length)
{
    static const char *const universal[] = {"look", "drop", "give"};
    const char *verb = actions->all[index].command;
    for (size_t i = 0; i < COUNT_OF(universal); i++)
        if (starts_with_word(universal[i], verb, length))
            return false;
    for (size_t i = 0; i < index; i++)
        if (starts_with_word(actions->all[i].command, verb, length))
            return false;
    return true;
}

static void add_actions(struct buffer *out, const struct entity *player,
                        const struct entity *subject)
{
    struct choices actions;
    actions.count = 0;
    ask_actions(sim_rules(player->sim), player, subject, &actions);
    json_text_open(out, "verbs", '[');
    for (size_t i = 0; i < actions.count; i++) {
        size_t length = strcspn(actions.all[i].command, " ");
        if (is_new_verb(&actions, i, length)) {
            json_text_next(out, NULL);
            json_text_quote(out, actions.all[i].command, length);
        }
    }
    buffer_add_char(out, ']');
    add_choice_list(out, "actions", &actions);
}

/* `where` is NULL unless the list is what its holder shows. */
static void add_entities(const struct viewer *viewer, const struct entity *list,
                         enum category category, const char *where)
{
    struct buffer *out = &viewer->view->message;
    struct buffer *name = &viewer->view->scratch;
    struct tally tally;
    tally_count(&tally, list, category);
    for (const struct group *group = tally.groups; group < tally.groups + tally.group_count;
         group++) {
        buffer_clear(name);
        wording_name(name, group->first, INDEFINITE);
        json_text_open(out, NULL, '{');
        json_text_number(out, "id", group->first->id);
        json_text_string(out, "name", buffer_text(name));
        json_text_string(out, "kind", group->first->kind->name);
        json_text_number(out, "count", (int64_t)group->count);
        json_text_string(out, "note", group->note);
        if (where) {
            buffer_clear(name);
            buffer_format(name, "%s ", where);
            wording_name(name, list->holder, DEFINITE);
            json_text_string(out, "where", buffer_text(name));
            json_text_number(out, "holder", list->holder->id);
        }
        add_actions(out, viewer->player, group->first);
        buffer_add_char(out, '}');
    }
}

static void add_held(void *viewer, const struct entity *holder, const char *where)
{
    add_entities(viewer, holder->contents, CATEGORY_THING, where);
}

static void add_items(struct buffer *out, const char *location, const struct viewer *viewer,
                      const struct entity *list)
{
    json_text_open(out, NULL, '{');
    json_text_string(out, "location", location);
    json_text_open(out, "items", '[');
    add_entities(viewer, list, CATEGORY_THING, NULL);
    tally_visit_holders(list, add_held, (void *)viewer);
    buffer_add_text(out, "]}");
}

static const struct entity *seen_beside(const struct entity *player)
{
    return player_can_see(player) ? room_of(player)->others : NULL;
}

static void write_inventory(struct buffer *out, const struct viewer *viewer)
{
    add_items(out, "inv", viewer, viewer->player->contents);
}

static void write_room_items(struct buffer *out, const struct viewer *viewer)
{
    add_items(out, "room", viewer, seen_beside(viewer->player));
}

static void ask_cabinet(const struct entity *player, const struct stage *stage,
                        struct choices *actions)
{
    actions->count = 0;
    if (stage->rules->cabinet)
        stage->rules->cabinet(player, stage, actions);
}

static void add_cabinets(struct buffer *out, const struct entity *player)
{
    const struct world *world = player->sim->world;
    json_text_open(out, "cabinets", '[');
    for (size_t i = 1; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        if (stage->cabinet != player->cell)
            continue;
        struct choices actions;
        ask_cabinet(player, stage, &actions);
        json_text_open(out, NULL, '{');
        json_text_string(out, "name", stage->name);
        json_text_string(out, "title", stage->title);
        json_text_string(out, "game", stage->rules->name);
        add_choice_list(out, "actions", &actions);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

/* What can be done with someone is for the adventure to say, and for the game that they are at. */
static void add_person(struct buffer *out, const struct entity *player, const struct entity *other)
{
    const struct rules *hosted = sim_rules(player->sim);
    struct choices actions;
    actions.count = 0;
    ask_actions(hosted, player, other, &actions);
    if (rules_at_hand(other) != hosted)
        ask_actions(rules_at_hand(other), player, other, &actions);
    /* Everyone in a room is sent this at each coming and going, so it leaves out the usual. */
    bool is_usual = actions.count == 1 && starts_with_word(actions.all[0].command, "look", 4);
    if (is_usual && !entity_note(other))
        return;
    json_text_open(out, NULL, '{');
    json_text_number(out, "id", other->id);
    json_text_string(out, "name", other->name);
    json_text_string(out, "note", entity_note(other));
    add_choice_list(out, "actions", &actions);
    buffer_add_char(out, '}');
}

static void add_scenery(struct buffer *out, const struct entity *player)
{
    const struct room_details *details = room_details(sim_rooms(player->sim), player->cell);
    size_t count = details->scenery_count && player_can_see(player) ? details->scenery_count : 0;
    json_text_open(out, "scenery", '[');
    for (size_t i = 0; i < count; i++) {
        const char *words = details->scenery[i].words;
        json_text_next(out, NULL);
        json_text_quote(out, words, strcspn(words, " "));
    }
    buffer_add_char(out, ']');
}

static void write_here(struct buffer *out, const struct viewer *viewer)
{
    const struct cell *room = room_of(viewer->player);
    bool crowded = room->player_count > CROWD_SIZE;
    json_text_open(out, NULL, '{');
    json_text_open(out, "players", '[');
    for (const struct entity *other = room->players; other && !crowded; other = other->next)
        if (other != viewer->player)
            json_text_string(out, NULL, other->name);
    buffer_add_char(out, ']');
    json_text_open(out, "people", '[');
    for (const struct entity *other = room->players; other && !crowded; other = other->next)
        if (other != viewer->player)
            add_person(out, viewer->player, other);
    buffer_add_char(out, ']');
    json_text_number(out, "more", crowded ? room->player_count - 1 : 0);
    json_text_open(out, "characters", '[');
    add_entities(viewer, seen_beside(viewer->player), CATEGORY_CHARACTER, NULL);
    buffer_add_char(out, ']');
    add_scenery(out, viewer->player);
    add_cabinets(out, viewer->player);
    buffer_add_char(out, '}');
}

static void write_questions(struct buffer *out, const struct viewer *viewer)
{
    const struct rules *rules = rules_at_hand(viewer->player);
    struct questions questions;
    questions.count = 0;
    if (rules->questions)
        rules->questions(viewer->player, &questions);
    json_text_open(out, NULL, '[');
    for (size_t i = 0; i < questions.count; i++) {
        const struct standing_question *question = &questions.all[i];
        json_text_open(out, NULL, '{');
        json_text_number(out, "id", question->id);
        json_text_number(out, "from", question->from);
        json_text_string(out, "text", question->text);
        add_choice_list(out, "answers", &question->answers);
        json_text_string(out, "typed", question->typed);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void write_actions(struct buffer *out, const struct viewer *viewer)
{
    const struct entity *player = viewer->player;
    const struct world *world = player->sim->world;
    struct choices actions;
    actions.count = 0;
    ask_actions(rules_at_hand(player), player, NULL, &actions);
    json_text_open(out, NULL, '[');
    add_choices(out, &actions);
    for (size_t i = 0; player->focus == player->sim->home && i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        if (stage->cabinet == NO_ROOM || stage->cabinet == player->cell) {
            ask_cabinet(player, stage, &actions);
            add_choices(out, &actions);
        }
    }
    buffer_add_char(out, ']');
}

static void write_playing(struct buffer *out, const struct viewer *viewer)
{
    const struct entity *player = viewer->player;
    json_text_open(out, NULL, '{');
    if (player->focus && player->focus->ground->stage->rules->board) {
        json_text_string(out, "game", player->focus->ground->stage->rules->name);
        json_text_string(out, "title", player->focus->ground->stage->title);
    }
    buffer_add_char(out, '}');
}

static void add_quest(void *out, const struct quest_progress *quest)
{
    json_text_open(out, NULL, '{');
    json_text_string(out, "name", quest->name);
    json_text_string(out, "title", quest->title);
    json_text_number(out, "done", (int64_t)quest->done);
    json_text_number(out, "total", (int64_t)quest->total);
    json_text_string(out, "next", quest->done < quest->total ? quest->steps[quest->done] : NULL);
    buffer_add_char(out, '}');
}

static void write_quests(struct buffer *out, const struct viewer *viewer)
{
    json_text_open(out, NULL, '[');
    sim_rules(viewer->player->sim)->quests(viewer->player, add_quest, out);
    buffer_add_char(out, ']');
}

static const struct message {
    const char *name;
    enum package package;
    bool needs_room;
    message_writer *write;
} messages[] = {
    {"Rookery.Gauges", PACKAGE_ROOKERY, true, write_gauges},
    {"Char.Vitals", PACKAGE_VITALS, true, write_vitals},
    {"Char.Items.List", PACKAGE_ITEMS, true, write_inventory},
    {"Char.Items.List", PACKAGE_ITEMS, true, write_room_items},
    {"Rookery.Here", PACKAGE_ROOKERY, true, write_here},
    {"Rookery.Quests", PACKAGE_ROOKERY, true, write_quests},
    {"Rookery.Playing", PACKAGE_ROOKERY, false, write_playing},
    {"Rookery.Questions", PACKAGE_ROOKERY, false, write_questions},
    {"Rookery.Actions", PACKAGE_ROOKERY, false, write_actions},
};

struct gmcp_memory {
    uint64_t fingerprints[COUNT_OF(messages)];
    int32_t player_count; /* in the room, as last sent */
};

static uint64_t fingerprint_of(const struct buffer *text)
{
    uint64_t fingerprint = text->length;
    for (size_t at = 0; at < text->length; at += sizeof fingerprint) {
        uint64_t word = 0;
        if (text->length - at >= sizeof word)
            memcpy(&word, text->data + at, sizeof word);
        else
            memcpy(&word, text->data + at, text->length - at);
        fingerprint = (fingerprint ^ word) * 0x9e3779b97f4a7c15U;
        fingerprint ^= fingerprint >> 29;
    }
    return fingerprint;
}

static void send_changes(struct viewer *viewer, bool with_room)
{
    struct buffer *text = &viewer->view->message;
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        if (!(viewer->packages & messages[i].package) || (messages[i].needs_room && !with_room))
            continue;
        buffer_clear(text);
        messages[i].write(text, viewer);
        uint64_t fingerprint = fingerprint_of(text);
        if (viewer->sent->fingerprints[i] != fingerprint)
            viewer_send_gmcp(viewer, messages[i].name, text->data, text->length);
        viewer->sent->fingerprints[i] = fingerprint;
    }
}

/* A crowd's comings and goings make nobody stale. Its size differs at nearly every word that is
 * said there, so those who only listen are told again once it has changed by a tenth. */
static bool count_is_outdated(const struct viewer *viewer, int32_t player_count, bool exactly)
{
    int32_t difference = abs(player_count - viewer->sent->player_count);
    if (exactly || player_count <= CROWD_SIZE || viewer->sent->player_count <= CROWD_SIZE)
        return difference > 0;
    return difference > player_count / 10;
}

void gmcp_show_state(struct viewer *viewer, bool whole_room)
{
    const struct entity *player = viewer->player;
    bool in_room = player->area && player->area->ground->cells;
    if (in_room && viewer->packages & PACKAGE_ROOM)
        gmcp_show_room(viewer, whole_room);
    if (in_room && viewer->packages & PACKAGE_ROOKERY)
        gmcp_show_map(viewer);

    int32_t player_count = in_room ? room_of(player)->player_count : 0;
    bool stale =
        viewer->stale || !viewer->sent || count_is_outdated(viewer, player_count, whole_room);
    if (!stale && !viewer->stale_prompts)
        return;
    if (!viewer->sent)
        viewer->sent = memory_new(1, sizeof *viewer->sent);
    viewer->stale = viewer->stale_prompts = false;
    if (stale)
        viewer->sent->player_count = player_count;
    send_changes(viewer, in_room && stale);
}
