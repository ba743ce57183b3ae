/* Whose boards and GMCP state a change may have outdated. Only they are looked at again. */
#include "view/internal.h"

static void outdate(const struct entity *player)
{
    struct viewer *viewer = player->viewer;
    if (viewer && viewer->packages) {
        viewer->stale = true;
        touch(viewer);
    }
}

static void outdate_room(const struct cell *room)
{
    for (const struct entity *player = room->players; player; player = player->next)
        outdate(player);
}

/* Those who can see the entity where it is. In a crowd, nobody is shown the other players. */
static void outdate_onlookers(const struct entity *entity)
{
    const struct entity *placed = entity_outermost(entity);
    if (placed->name)
        outdate(placed);
    if (!placed->area || !placed->area->ground->cells)
        return;
    const struct cell *room = area_cell(placed->area, placed->cell);
    if (!placed->name || room->player_count <= CROWD_SIZE + 1)
        outdate_room(room);
}

static void outdate_area(struct view *view, const struct entity *area)
{
    if (area->ground->shown == view->turn)
        return;
    area->ground->shown = view->turn;
    EACH_SPECTATOR (player, area) {
        struct viewer *viewer = player->viewer;
        if (area->ground->cells) {
            outdate(player);
        } else if (viewer) {
            viewer->stale_prompts = true;
            touch(viewer);
        }
    }
}

void stale_observe_leaving(const struct entity *entity)
{
    outdate_onlookers(entity);
}

void stale_note_changes(struct view *view)
{
    const struct entity *home = view->sim->home;
    for (const struct entity *entity = view->sim->changed; entity; entity = entity->next_changed) {
        const struct entity *placed = entity_outermost(entity);
        if (entity->viewer)
            touch(entity->viewer);
        outdate_onlookers(entity);
        const struct entity *area = entity->ground ? entity : entity->area;
        /* What is in no room, such as the state of a round, may concern anyone. */
        bool is_everywhere = !placed->area && !placed->name && !entity_is_gone(entity);
        if (area && area != home)
            outdate_area(view, area);
        else if (home && is_everywhere && entity->changes & (CHANGED_STATE | CHANGED_VARIABLES))
            outdate_area(view, home);
    }
}
