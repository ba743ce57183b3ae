/* In the old games each side of a door stands alone, and the two may disagree. Here it is one door.
 */
#include <sys/param.h>

#include "common/text.h"
#include "convert/prose.h"
#include "convert/writer.h"
#include "load/manifest/manifest.h"

#define DOOR_NOUNS                                                                                 \
    "gate gates grate grating trapdoor hatch portcullis drawbridge manhole curtain curtains "      \
    "panel "                                                                                       \
    "lid bars doors door"
#define ADJECTIVES                                                                                 \
    "secret hidden concealed wooden oak aspen iron steel metal brass bronze silver golden red "    \
    "green blue yellow white black grey brown maroon large small heavy front back"
#define NOT_ADJECTIVES "north east south west up down n e s w u d doorway entrance exit " DOOR_NOUNS

struct old_thing *usable_key(const struct old_world *model, int32_t vnum)
{
    /* Many areas write 0, rather than -1, for no key. */
    struct old_thing *key = vnum && vnum != -1 ? old_world_thing(model, vnum) : NULL;
    return key && key->type != ITEM_CONTAINER ? key : NULL;
}

static void note_key(struct writer *writer, const struct record *lock, const char *what,
                     int32_t vnum, bool is_locked)
{
    struct old_thing *key = usable_key(writer->model, vnum);
    if (key)
        key->is_key = true;
    if (!is_locked || vnum <= 0)
        return;
    if (!key)
        report_warn(writer->report, lock->origin,
                    "%s %d is locked, but its key %d is absent or is a container", what, lock->vnum,
                    vnum);
    else if (!key->is_placed)
        report_warn(writer->report, lock->origin, "%s %d is locked, but no reset places its key %d",
                    what, lock->vnum, vnum);
}

void find_keys(struct writer *writer)
{
    const struct old_world *model = writer->model;
    for (size_t i = 0; i < model->rooms.count; i++) {
        const struct old_room *room = &model->rooms.all[i];
        for (size_t j = 0; j < room->exits.count; j++) {
            const struct old_exit *exit = &room->exits.all[j];
            if (exit->has_door && old_world_room(model, exit->to))
                note_key(writer, &room->record, "a door of room", exit->key,
                         exit->position == POSITION_LOCKED);
        }
    }
    for (size_t i = 0; i < model->things.count; i++) {
        const struct old_thing *thing = &model->things.all[i];
        if (thing->type == ITEM_CONTAINER && thing->locked)
            note_key(writer, &thing->kind.record, "container", thing->key, thing->is_placed);
    }
}

/* "door oak" is an oak door. With no word that is known for a door, it is the first. */
static json_t *door_noun(struct writer *writer, const char *keywords)
{
    const char *noun = NULL;
    const char *other = NULL;
    for (char *rest = prose_keywords(writer->report, keywords, NULL, &writer->scratch); *rest;) {
        const char *word = text_take_word(&rest);
        if (prose_has_word(DOOR_NOUNS, word) && (!noun || !strcmp(noun, "door")))
            noun = word;
        else if (!other && !prose_has_word(NOT_ADJECTIVES, word) && strlen(word) < LONGEST_NOUN / 2)
            other = word;
    }
    if (!noun && other && prose_has_word(ADJECTIVES, other))
        noun = "door";
    if (!noun || (other && strstr(other, noun)))
        noun = other;
    else if (other && !strstr(noun, other))
        return json_sprintf("%s %s", other, noun);
    if (!noun || prose_has_word("door true false yes no on off y", noun))
        return json_true();
    return json_string(noun);
}

/* A side that no reset mentions follows the other. Where both are set and differ, the freer one is
 * taken, so that nobody is shut in. */
static enum door_position position_of(const struct old_exit *near, const struct old_exit *far)
{
    if (near->is_reset && far->is_reset)
        return MIN(near->position, far->position);
    return MAX(near->position, far->position);
}

/* `far` is `near` again, for a door with one side. `losses` gets what is changed. */
static void write_door(struct writer *writer, const struct old_exit *near,
                       const struct old_exit *far, json_t *entry, struct report *losses)
{
    const struct old_thing *key = usable_key(writer->model, near->key);
    const struct old_thing *far_key = usable_key(writer->model, far->key);
    report_count(losses, LOST_SECOND_KEYS, key && far_key && key != far_key);
    if (!key || (far_key && far_key->is_placed && !key->is_placed))
        key = far_key;
    enum door_position position = position_of(near, far);
    /* Without a key, players picked the lock or knocked it open with a spell. */
    if (position == POSITION_LOCKED && !key && !(near->resists_picking && far->resists_picking)) {
        report_count(losses, LOST_LOCKS, 1);
        position = POSITION_CLOSED;
    }
    entry_put(entry, "door", door_noun(writer, *near->keywords ? near->keywords : far->keywords));
    if (key)
        entry_put_text(entry, "key", key->kind.kind_name);
    static const char *const states[] = {"open", "closed", "locked"};
    if (position != (key ? POSITION_LOCKED : POSITION_CLOSED))
        entry_put_text(entry, "state", states[position]);
}

static bool leads_to(const struct old_room *room, int32_t vnum)
{
    for (size_t i = 0; i < room->exits.count; i++)
        if (room->exits.all[i].to == vnum)
            return true;
    return false;
}

static json_t *write_exit(struct writer *writer, const struct old_room *room,
                          const struct old_exit *exit, const struct old_room *beyond)
{
    int32_t vnum = room->record.vnum;
    const struct old_exit *back = old_room_exit(beyond, writer->opposites[exit->direction]);
    bool is_paired = back && back->to == vnum;
    bool shares_door = is_paired && exit->has_door && back->has_door;
    bool one_way = exit->has_door && !shares_door;
    one_way |= !is_paired && !leads_to(beyond, vnum);
    if (!exit->has_door && !one_way)
        return vnum_text(exit->to);
    json_t *entry = json_pack("{so}", "to", vnum_text(exit->to));
    entry_put_flag(entry, "one_way", one_way);
    /* Both sides say the same, and what is changed is counted for the first. */
    bool is_second = shares_door && (beyond == room ? back < exit : beyond < room);
    if (is_second)
        write_door(writer, back, exit, entry, &(struct report){0});
    else if (exit->has_door)
        write_door(writer, exit, shares_door ? back : exit, entry, writer->report);
    return entry;
}

json_t *write_exits(struct writer *writer, const struct old_room *room)
{
    json_t *exits = json_object();
    for (size_t i = 0; i < room->exits.count; i++) {
        const struct old_exit *exit = &room->exits.all[i];
        const struct old_room *beyond = old_world_room(writer->model, exit->to);
        if (beyond)
            entry_put(exits, writer->directions[exit->direction],
                      write_exit(writer, room, exit, beyond));
        else
            report_count(writer->report, LOST_EXITS, 1);
    }
    writer->totals->exits += json_object_size(exits);
    return exits;
}
