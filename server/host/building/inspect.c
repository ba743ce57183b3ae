/* How things stand in play, for their builder: flags, attributes, and what the rules did. */
#include <inttypes.h>
#include <strings.h>

#include "games/adventure/core/doors.h"
#include "games/adventure/core/rulebook.h"
#include "host/building/building.h"

enum { MOST_LISTED = 40, MOST_PASSED_OVER = 5 };

static void print(struct session *session, struct buffer *text)
{
    if (text->length)
        viewer_print(&session->viewer, TONE_FAINT, "%s", buffer_text(text));
    buffer_free(text);
}

static void name_rule(const struct sim *sim, const struct rule *rule, struct buffer *out)
{
    if (rule->topic_of) {
        buffer_format(out, "[trace] %s's topic \"%s\"", rule->topic_of->name, rule->topic);
        return;
    }
    size_t number = 1;
    for (const struct rule *each = adventure_plan(sim)->rulebook->rules; each < rule; each++)
        number += each->zone == rule->zone;
    buffer_format(out, "[trace] Rule %zu", number);
    if (sim_rooms(sim)->zone_count > 1)
        buffer_format(out, " of %s", sim_rooms(sim)->zones[rule->zone].name);
    if (rule->trigger == TRIGGER_EVERY)
        buffer_format(out, " (every %d)", rule->period);
    else
        buffer_format(out, " (%s %s)", rule->trigger == TRIGGER_WHEN ? "when" : "after",
                      rule->phrases[0].text);
}

/* Asking again must not draw a chance, so that is what is left when all else holds. */
static void add_failure(const struct entity *player, const struct rule *rule, struct buffer *out)
{
    for (size_t i = 0; i < rule->conditions.count; i++) {
        const struct condition *condition = &rule->conditions.all[i];
        if (condition->type == CONDITION_CHANCE ||
            conditions_hold(&(struct conditions){condition, 1}, player))
            continue;
        buffer_format(out, "\"%s\" does not hold", condition->text);
        if (condition->flag && condition->flag->is_counter)
            buffer_format(out, " (it is %" PRId64 ")", flag_value(condition->flag, player));
        return;
    }
    buffer_add_text(out, "its chance did not come up");
}

void trace_rule_for(struct session *session, struct entity *player, const struct rule *rule,
                    bool runs)
{
    if (!session || !session->workbench || !session->workbench->traces ||
        !building_may_edit(session, rule->zone))
        return;
    struct buffer text = {0};
    session->workbench->rules_traced++;
    name_rule(player->sim, rule, &text);
    buffer_add_text(&text, runs ? " runs" : " does not run: ");
    if (!runs)
        add_failure(player, rule, &text);
    buffer_add_char(&text, '.');
    print(session, &text);
}

void trace_rule(struct entity *player, const struct rule *rule, bool runs)
{
    trace_rule_for(session_of(player), player, rule, runs);
}

static bool has_verb(const struct rule *rule, const char *line)
{
    size_t length = strcspn(line, " ");
    for (size_t i = 0; i < rule->phrase_count && !rule->topic_of; i++)
        if (!strncasecmp(rule->phrases[i].text, line, length) &&
            strcspn(rule->phrases[i].text, " ") == length)
            return true;
    return false;
}

void trace_line(struct session *session, const char *line)
{
    const struct entity *player = playtest_player(session);
    if (!session->workbench->traces || session->workbench->rules_traced || !player ||
        !player->sim->home)
        return;
    const struct rulebook *rulebook = adventure_plan(player->sim)->rulebook;
    size_t shown = 0;
    for (size_t i = 0; rulebook && i < rulebook->rule_count && shown < MOST_PASSED_OVER; i++) {
        const struct rule *rule = &rulebook->rules[i];
        if (!has_verb(rule, line) || !building_may_edit(session, rule->zone))
            continue;
        struct buffer text = {0};
        name_rule(player->sim, rule, &text);
        if (rule_is_in_room(rule, player->cell))
            buffer_add_text(&text, " is not set off: the words differ, or what they name is out of "
                                   "reach.");
        else
            buffer_format(&text, " is not set off: it is for %s%s.",
                          ROOM_KEY(sim_rooms(player->sim), rule->rooms[0]),
                          rule->room_count > 1 ? " and other rooms" : "");
        print(session, &text);
        shown++;
    }
}

static void add_quest(const struct quest *quest, const struct entity *player, struct buffer *out)
{
    int64_t counter = flag_value(quest->counter, player);
    buffer_format(out, "%squest %s (%s): ", out->length ? "\n" : "", quest->name, player->name);
    if (counter)
        buffer_format(out, "%" PRId64 " of %zu steps done", counter - 1, quest->step_count);
    else
        buffer_add_text(out, "not begun");
}

void inspect_flags(struct session *session, const struct entity *player, int32_t zone)
{
    const struct rulebook *rulebook = adventure_plan(player->sim)->rulebook;
    struct buffer text = {0};
    for (size_t i = 0; rulebook && i < rulebook->flag_count; i++) {
        const struct flag *flag = &rulebook->flags[i];
        if (flag->zone != zone || flag_is_quest(flag))
            continue;
        int64_t value = flag_value(flag, player);
        buffer_format(&text, "%s%s (%s): ", text.length ? "\n" : "", flag->name,
                      flag->of_player ? player->name : "world");
        if (flag->is_counter)
            buffer_add_number(&text, value);
        else
            buffer_add_text(&text, value ? "set" : "clear");
    }
    for (size_t i = 0; rulebook && i < rulebook->quest_count; i++)
        if (rulebook->quests[i].counter->zone == zone)
            add_quest(&rulebook->quests[i], player, &text);
    if (!text.length)
        buffer_format(&text, "The zone %s has no flags.", sim_rooms(player->sim)->zones[zone].name);
    print(session, &text);
}

void inspect_room(struct session *session, int32_t room)
{
    const struct entity *player = playtest_player(session);
    const struct rooms *rooms = sim_rooms(player->sim);
    if (!room_exists(rooms, room))
        return;
    struct buffer text = {0};
    size_t count = 0;
    buffer_format(&text, "It is in the zone %s.", zone_of_room(rooms, room)->name);
    EACH_ENTITY (object, objects_in(player->sim, room))
        if (kind_is_object(object->kind) && count++ < MOST_LISTED)
            buffer_format(&text, "%s%s", count > 1 ? ", " : " Here now: ", object->kind->name);
    if (count)
        buffer_add_text(&text, count > MOST_LISTED ? "..." : ".");
    EACH_EXIT (exit, rooms, room)
        if (exit->door && (exit_door(rooms, exit)->noun || exit_key(rooms, exit)))
            buffer_format(&text, "\nThe way %s is %s.", exit_name(rooms, exit),
                          door_state_name(door_state(player->sim, exit)));
    print(session, &text);
    inspect_flags(session, player, room_details(rooms, room)->zone);
}

static void add_room(const struct session *session, const struct rooms *rooms, int32_t room,
                     struct buffer *out)
{
    int32_t zone = room_zone(rooms, room);
    if (rooms->zones[zone].is_private && !building_may_edit(session, zone))
        buffer_add_text(out, " in a private zone");
    else
        buffer_format(out, " in %s", ROOM_KEY(rooms, room));
}

static void add_entity(const struct session *session, const struct entity *entity,
                       struct buffer *out)
{
    const struct entity *outermost = entity_outermost(entity);
    buffer_format(out, "\n#%" PRId64, entity->id);
    if (entity->holder)
        buffer_format(out, " with %s",
                      entity->holder->name ? entity->holder->name : entity->holder->kind->name);
    if (outermost->area == entity->sim->home)
        add_room(session, sim_rooms(entity->sim), outermost->cell, out);
    for (size_t i = 0; i < entity->kind->attribute_count; i++) {
        const struct attribute *attribute = &entity->kind->attributes[i];
        if (!attribute->hidden && attribute->type == ATTRIBUTE_NUMBER && entity_get(entity, (int)i))
            buffer_format(out, ", %s %" PRId64, attribute->name, entity_get(entity, (int)i));
    }
}

void inspect_kind(struct session *session, const struct kind *kind)
{
    const struct sim *sim = playtest_player(session)->sim;
    struct buffer list = {0};
    size_t count = 0;
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (kinds_share_name(entity->kind, kind) && count++ < MOST_LISTED)
            add_entity(session, entity, &list);
    viewer_print(&session->viewer, TONE_FAINT, "In play: %zu.%s", count, buffer_text(&list));
    buffer_free(&list);
}
