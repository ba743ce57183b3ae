/* Forks added diagonals as directions 6 to 9, each in its own order, and no file says which. */
#include "common/memory.h"
#include "convert/writer.h"

enum { NORTHEAST, SOUTHEAST, SOUTHWEST, NORTHWEST };
static const char *const diagonal_names[] = {"northeast", "southeast", "southwest", "northwest"};

/* The first is tbaMUD's, and the second the usual one among Merc's descendants. */
static const int orders[][DIAGONALS] = {
    {NORTHWEST, NORTHEAST, SOUTHEAST, SOUTHWEST}, {NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST},
    {NORTHEAST, SOUTHEAST, SOUTHWEST, NORTHWEST}, {NORTHWEST, NORTHEAST, SOUTHWEST, SOUTHEAST},
    {NORTHEAST, NORTHWEST, SOUTHWEST, SOUTHEAST}, {NORTHEAST, SOUTHEAST, NORTHWEST, SOUTHWEST},
    {NORTHEAST, SOUTHWEST, NORTHWEST, SOUTHEAST},
};

static void adopt(struct writer *writer, const int *order)
{
    for (int i = 0; i < DIAGONALS; i++) {
        writer->directions[FIRST_DIAGONAL + i] = diagonal_names[order[i]];
        for (int j = 0; j < DIAGONALS; j++)
            if (order[j] == (order[i] + 2) % DIAGONALS)
                writer->opposites[FIRST_DIAGONAL + i] = FIRST_DIAGONAL + j;
    }
}

/* How well the names fit: exits should lead back the opposite way, and be as their rooms describe.
 */
static size_t count_evidence(const struct writer *writer)
{
    const struct old_world *model = writer->model;
    size_t evidence = 0;
    for (size_t i = 0; i < model->rooms.count; i++) {
        const struct old_room *room = &model->rooms.all[i];
        for (int32_t way = FIRST_DIAGONAL; way < FIRST_DIAGONAL + DIAGONALS; way++) {
            const struct old_exit *exit = old_room_exit(room, way);
            if (!exit)
                continue;
            const struct old_room *beyond = old_world_room(model, exit->to);
            const struct old_exit *back =
                beyond ? old_room_exit(beyond, writer->opposites[way]) : NULL;
            if (back && back->to == room->record.vnum)
                evidence += 2;
            if (strcasestr(exit->description, writer->directions[way]) ||
                strcasestr(room->description, writer->directions[way]))
                evidence++;
        }
    }
    return evidence;
}

void choose_directions(struct writer *writer)
{
    static const char *const names[DIRECTIONS] = {
        "north", "east", "south", "west", "up", "down", [10] = "somewhere", "elsewhere"};
    static const int32_t opposites[DIRECTIONS] = {2, 3, 0, 1, 5, 4, [10] = -1, -1};
    memcpy(writer->directions, names, sizeof names);
    memcpy(writer->opposites, opposites, sizeof opposites);
    const int *best = orders[writer->model->family >= FAMILY_MERC];
    adopt(writer, best);
    size_t most = count_evidence(writer);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        adopt(writer, orders[i]);
        size_t evidence = count_evidence(writer);
        if (evidence > most) {
            most = evidence;
            best = orders[i];
        }
    }
    adopt(writer, best);
}
