/* Turns a winning route into the lines that a player types. */
#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/adventure.h"
#include "games/adventure/solver/explorer.h"
#include "load/report.h"

struct walker {
    struct explorer explorer;
    size_t object_count;
    bool *opened; /* per object */
    struct buffer *lines;
};

/* A player cannot tell boxes of one kind apart, so all those in the room are opened. */
static void open_boxes_like(struct walker *walker, const struct dealt *box)
{
    const struct dealt *objects = walker->explorer.objects;
    for (size_t i = 0; i < walker->object_count; i++) {
        if (objects[i].kind == box->kind && objects[i].room == box->room) {
            walker->opened[i] = true;
            buffer_format(walker->lines, "open %s\n", box->kind->name);
        }
    }
}

static void take_what_is_wanted(struct walker *walker, int32_t room)
{
    struct explorer *explorer = &walker->explorer;
    for (const struct pickup *pickup; (pickup = explorer_wanted_in(explorer, room));) {
        const struct dealt *object = &explorer->objects[pickup->object];
        if (object->box >= 0 && !walker->opened[object->box])
            open_boxes_like(walker, &explorer->objects[object->box]);
        buffer_format(walker->lines, "take %s\n", object->kind->name);
        tokens_add(&explorer->held, pickup->token);
    }
}

void report_walkthrough(const struct stage *stage, const struct dealt *objects, size_t count,
                        const struct route *route, struct buffer *lines)
{
    struct walker walker = {
        .object_count = count, .opened = memory_new(count, sizeof(bool)), .lines = lines};
    struct explorer *explorer = &walker.explorer;
    explorer_start(explorer, stage, objects, count);
    take_what_is_wanted(&walker, plan_of(stage)->entrance);
    for (size_t i = 0; i < route->count; i++) {
        const struct exit *exit = route->steps[i];
        assert(tokens_have(&explorer->held, explorer_door_token(explorer, exit)));
        buffer_format(lines, "%s\n", exit_name(stage->rooms, exit));
        take_what_is_wanted(&walker, exit->to);
    }
    assert(tokens_have(&explorer->held, GOAL_TOKEN));
    buffer_format(lines, "%s\n", adventure_winning_command());
    explorer_free(explorer);
    free(walker.opened);
}
