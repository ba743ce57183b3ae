/* A room in prose. Mappers match its first line and its exits, so neither is ever wrapped. */
#include "common/text.h"
#include "common/wrap.h"
#include "sim/board.h"
#include "sim/wording.h"
#include "view/board/board.h"
#include "view/internal.h"
#include "view/tally.h"

static void add_groups(struct buffer *out, const struct tally *tally)
{
    size_t parts = tally->group_count + (tally->left_over > 0);
    for (size_t i = 0; i < tally->group_count; i++) {
        const struct group *group = &tally->groups[i];
        buffer_add_text(out, text_list_separator(i, parts));
        wording_count(out, group->first->kind, group->count);
        if (group->note)
            buffer_format(out, " (%s)", group->note);
    }
    if (tally->left_over)
        buffer_format(out, " and %zu more", tally->left_over);
}

static void add_held(void *context, const struct entity *holder, const char *where)
{
    struct buffer *out = context;
    struct tally tally;
    tally_count(&tally, holder->contents, CATEGORY_THING);
    if (!tally.group_count)
        return;
    size_t start = out->length;
    buffer_format(out, "%s ", where);
    text_capitalise(out, start);
    wording_name(out, holder, DEFINITE);
    buffer_add_text(out, " you see ");
    add_groups(out, &tally);
    buffer_add_text(out, ".\n");
}

/* Takes out of the tally those that have a sentence of their own, and adds it. */
static void add_room_lines(struct buffer *out, struct tally *tally)
{
    size_t kept = 0;
    for (size_t i = 0; i < tally->group_count; i++) {
        struct group group = tally->groups[i];
        const char *line = sim_rules(group.first->sim)->room_line(group.first->kind);
        if (!line || (group.note && entity_category(group.first) == CATEGORY_CHARACTER)) {
            tally->groups[kept++] = group;
            continue;
        }
        buffer_add_text(out, line);
        if (group.count > 1)
            buffer_format(out, " (%zu of them)", group.count);
        if (group.note)
            buffer_format(out, " (%s)", group.note);
        buffer_add_char(out, '\n');
    }
    tally->group_count = kept;
}

static void add_contents(struct buffer *out, const struct cell *cell)
{
    struct tally tally;
    tally_count(&tally, cell->others, CATEGORY_THING);
    bool has_things = tally.group_count;
    add_room_lines(out, &tally);
    if (tally.group_count) {
        buffer_add_text(out, "You see ");
        add_groups(out, &tally);
        buffer_add_text(out, ".\n");
    }
    if (has_things)
        tally_visit_holders(cell->others, add_held, out);
    tally_count(&tally, cell->others, CATEGORY_CHARACTER);
    add_room_lines(out, &tally);
    if (tally.group_count) {
        size_t start = out->length;
        add_groups(out, &tally);
        text_capitalise(out, start);
        bool one = tally.group_count == 1 && tally.groups[0].count == 1;
        buffer_add_text(out, one ? " is here.\n" : " are here.\n");
    }
}

static void add_players(struct buffer *out, const struct cell *cell, const struct entity *reader)
{
    size_t others = (size_t)cell->player_count - reader->present;
    if (cell->player_count > CROWD_SIZE) {
        buffer_add_text(out, "A crowd of ");
        buffer_add_number(out, (int64_t)others);
        buffer_add_text(out, " other players is here, too many to notice who comes and goes.\n");
        return;
    }
    size_t index = 0;
    for (const struct entity *player = cell->players; player; player = player->next) {
        if (player == reader)
            continue;
        const char *note = entity_note(player);
        buffer_add_text(out, text_list_separator(index++, others));
        buffer_add_text(out, player->name);
        if (player->focus && player->focus != player->area)
            buffer_format(out, " (at %s)", player->focus->ground->stage->title);
        else if (note)
            buffer_format(out, " (%s)", note);
    }
    if (others)
        buffer_add_text(out, others == 1 ? " is here.\n" : " are here.\n");
}

static void add_cabinets(struct buffer *out, const struct world *world, int32_t cell)
{
    bool any = false;
    for (size_t i = 1; i < world->stage_count; i++) {
        if (world->stages[i]->cabinet != cell)
            continue;
        buffer_add_text(out, any ? ", " : "Cabinets: ");
        buffer_add_text(out, world->stages[i]->name);
        if (world->stages[i]->rules->board->note)
            buffer_format(out, " (%s)", world->stages[i]->rules->board->note);
        any = true;
    }
    if (any)
        buffer_add_text(out, ". Type \"play\" and a name.\n");
}

static void add_lock(struct buffer *out, const char *way, bool is_direction)
{
    buffer_add_text(out, is_direction ? "A lock guards the way " : "A lock guards the exit \"");
    buffer_add_text(out, way);
    buffer_add_text(out, is_direction ? ".\n" : "\".\n");
}

static void add_doors(struct buffer *out, const struct entity *player, const struct rooms *rooms)
{
    EACH_EXIT (exit, rooms, player->cell) {
        enum exit_state state = exit_state(player, exit);
        if (state != EXIT_CLOSED && state != EXIT_LOCKED)
            continue;
        const char *noun = exit_door(rooms, exit)->noun;
        const char *name = exit_name(rooms, exit);
        if (noun)
            buffer_format(out, "The %s (%s) is %s.\n", noun, name,
                          state == EXIT_LOCKED ? "locked" : "closed");
        else if (state == EXIT_LOCKED)
            add_lock(out, name, exit->name < STANDARD_EXITS);
    }
}

static void add_exits(struct buffer *out, const struct entity *player, const struct rooms *rooms)
{
    bool any = false;
    buffer_add_text(out, "Exits: ");
    EACH_EXIT (exit, rooms, player->cell) {
        if (exit_state(player, exit) == EXIT_HIDDEN)
            continue;
        if (any)
            buffer_add_text(out, ", ");
        buffer_add_text(out, exit_name(rooms, exit));
        any = true;
    }
    if (!any)
        buffer_add_text(out, "none");
}

static void end_line(struct buffer *out, const struct terminal *terminal)
{
    if (terminal->colour)
        buffer_add_text(out, "\x1b[0m");
    buffer_add_text(out, "\r\n");
}

void room_show(struct viewer *viewer)
{
    const struct entity *player = viewer->player;
    if (player->focus && player->focus->ground->stage->rules->board) {
        board_view_look(viewer);
        return;
    }
    const struct rooms *rooms = player->area ? player->area->ground->stage->rooms : NULL;
    if (!rooms)
        return;
    if (viewer->board)
        board_view_refresh(viewer);
    if (viewer->packages)
        gmcp_show_state(viewer, true);
    const struct cell *cell = area_cell(player->area, player->cell);
    struct buffer *body = &viewer->view->scratch;
    buffer_clear(body);
    const char *description = room_description_for(player);
    if (description) {
        buffer_add_text(body, description);
        if (body->length && body->data[body->length - 1] != '\n')
            buffer_add_char(body, '\n');
    }
    if (cell->others && player_can_see(player))
        add_contents(body, cell);
    add_players(body, cell, player);
    add_cabinets(body, player->sim->world, player->cell);
    if (rooms->door_count)
        add_doors(body, player, rooms);

    const struct terminal *terminal = &viewer->terminal;
    struct buffer *out = prose_output_as(viewer, (struct text_kind){.name = "room"});
    if (terminal->colour)
        buffer_add_text(out, "\x1b[1;35m");
    buffer_add_text(out, room_name(rooms, player->cell));
    end_line(out, terminal);
    wrap_lines(out, body->data, body->length, terminal->screen_reader ? 0 : terminal->width);
    if (terminal->colour)
        buffer_add_text(out, "\x1b[32m");
    add_exits(out, player, rooms);
    end_line(out, terminal);
}
