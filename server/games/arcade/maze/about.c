/* The maze's rules in words, with the numbers of the maze at hand. */
#include <inttypes.h>

#include "common/text.h"
#include "games/arcade/maze/ghost.h"

static void add_points(struct buffer *out, const struct points *list)
{
    for (size_t i = 0; i < list->count; i++)
        buffer_format(out, "%s%" PRId32, text_list_separator(i, list->count), list->all[i]);
}

static void add_ghost_points(struct buffer *out, const struct points *ghosts)
{
    buffer_add_text(out, "A dot scores 10. A cherry scores 20 and frightens the ghosts: eat them ");
    if (ghosts->count == 1) {
        buffer_format(out, "for %" PRId32 " each before they recover.\n\n", ghosts->all[0]);
        return;
    }
    buffer_add_text(out, "before they recover. In a row they score ");
    add_points(out, ghosts);
    buffer_add_text(out, ". Another cherry in time keeps the run going.\n\n");
}

static void add_lives(struct buffer *out, const struct points *lives)
{
    buffer_add_text(out, "You have three lives, and a ghost's touch costs one.");
    if (lives->count) {
        buffer_add_text(out, " You earn another at ");
        add_points(out, lives);
        buffer_add_text(out, " points.");
    }
    buffer_add_text(out, "\n\n");
}

/* Each kind that the maze has, once. */
static void add_ghosts(struct buffer *out, const struct maze_plan *plan)
{
    for (size_t i = 0; i < plan->ghost_count; i++) {
        const char *about = plan->homes[i].ghost->about;
        if (!strstr(buffer_text(out), about))
            buffer_format(out, "%s\n", about);
    }
}

void maze_write_about(struct buffer *out, const struct stage *stage)
{
    buffer_add_text(out, "Eat every dot to clear the level. You keep going until you turn or meet "
                         "a wall. Press a turn early and it is taken at the next opening.\n\n");
    add_ghost_points(out, &maze_scoring(stage)->ghosts);
    add_lives(out, &maze_scoring(stage)->lives);
    add_ghosts(out, stage->plan);
    buffer_add_text(out, "The phantom comes every 15 seconds, and no wall can stop it.\n\n"
                         "Each level has faster ghosts. A timed game lasts two minutes. Turn by "
                         "turn, the ghosts move only when you do, and Enter waits a turn.\n\n"
                         "Steer with W A S D, the arrows or 8 4 2 6. P pauses, R restarts and Esc "
                         "leaves.");
}
