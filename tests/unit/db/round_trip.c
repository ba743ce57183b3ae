#include "tests/unit/db/round_trip.h"

#include <inttypes.h>

#include "db/save_rows.h"
#include "store/saved_game.h"

static void describe_list(struct buffer *out, struct entity *list)
{
    EACH_ENTITY (entity, list)
        buffer_format(out, " %" PRId64, entity->id);
    buffer_add_char(out, ';');
}

static int64_t id_of(const struct entity *entity)
{
    return entity ? entity->id : 0;
}

static char *describe(struct buffer *out, const struct sim *sim)
{
    buffer_format(out, "%" PRId64 " %" PRId64 " %" PRIu64 "\n", sim->tick, sim->next_id,
                  sim->random.state);
    for (struct entity *it = sim->entities; it; it = it->by_id.next) {
        int64_t fields[] = {it->id,  id_of(it->area),  it->cell,    id_of(it->holder), it->placed,
                            it->due, id_of(it->focus), it->present, it->guest};
        buffer_format(out, "%s %s", it->kind->name, it->name ? it->name : "");
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
            buffer_format(out, " %" PRId64, fields[i]);
        for (int i = 0; i < (int)it->kind->attribute_count; i++) {
            if (i == TOY_NOTE)
                buffer_format(out, " <%s>", entity_text(it, i));
            else
                buffer_format(out, " %" PRId64, entity_get(it, i));
        }
        for (int32_t mark = 0; mark < TOY_ROOMS; mark++)
            buffer_add_char(out, marks_have(&it->marks, mark) ? 'x' : '.');
        buffer_format(out, " %" PRId64, variables_get(&it->variables, "count"));
        describe_list(out, it->contents);
    }
    for (int32_t cell = 0; cell < TOY_ROOMS; cell++) {
        describe_list(out, area_cell(sim->home, cell)->players);
        describe_list(out, area_cell(sim->home, cell)->others);
    }
    return buffer_text(out);
}

void assert_same_game(struct toy *toy, struct sim *loaded)
{
    struct buffer expected = {0};
    struct buffer found = {0};
    assert_non_null(loaded);
    assert_string_equal(describe(&found, loaded), describe(&expected, toy->sim));
    sim_free(loaded);
    buffer_free(&expected);
    buffer_free(&found);
}

void assert_stored(struct toy *toy)
{
    assert_same_game(toy, store_load(toy->store));
}

void assert_saved_as(struct toy *toy, const char *name)
{
    assert_same_game(toy, saved_game_read_named(toy->db, store_worlds(toy->store), name));
}

/* Any but the area; a new box if the draw has been destroyed. */
static struct entity *draw_entity(struct toy *toy, struct random *dice)
{
    struct entity *drawn =
        sim_entity(toy->sim, random_between(dice, 2, (int32_t)toy->sim->next_id));
    return drawn ? drawn : toy_add_box(toy, 0);
}

static void change_presence(struct toy *toy, struct random *dice)
{
    char name[] = {'P', (char)('a' + random_below(dice, 4)), '\0'};
    struct entity *player = sim_player(toy->sim, name);
    if (!player)
        player = entity_spawn_player(toy->sim, name, random_chance(dice, 50));
    entity_set_present(player, random_chance(dice, 50));
    entity_set_focus(player, random_chance(dice, 50) ? toy->sim->home : NULL);
}

void change_something(struct toy *toy, struct random *dice)
{
    struct entity *it = draw_entity(toy, dice);
    struct entity *other = draw_entity(toy, dice);
    int32_t cell = random_between(dice, 0, TOY_ROOMS - 1);
    switch (random_below(dice, 13)) {
    case 0:
        entity_move(it, cell ? toy->sim->home : NULL, cell);
        break;
    case 1:
        if (!it->name && !it->contents && it != other)
            entity_hand_to(it, other);
        break;
    case 2:
        entity_set(it, cell % TOY_NUMBER_COUNT, (cell % 3 - 1) * (int64_t)(dice->state >> 1));
        break;
    case 3:
        entity_think_in(it, cell);
        break;
    case 4:
        entity_mark(it, cell);
        break;
    case 5:
        entity_clear_marks(it);
        break;
    case 6:
        entity_destroy(it);
        break;
    case 7:
        sim_advance(toy->sim, toy->sim->tick + random_below(&toy->sim->random, 5), SIZE_MAX);
        break;
    case 8:
        change_presence(toy, dice);
        break;
    case 9:
        entity_set(it, TOY_HOME, cell % 3 - 1);
        break;
    case 10:
        entity_set_text(it, TOY_NOTE, (const char *[]){"", "1", "\"Żółw\"\n\\"}[cell % 3]);
        break;
    case 11:
        entity_set_variable(it, "count", cell % 3);
        break;
    default:
        assert_true(store_flush(toy->store, toy->sim));
    }
}

enum { MANY_BOXES = 1200 };

struct toy open_large_game(void)
{
    struct toy toy = toy_open();
    for (int i = 0; i < MANY_BOXES; i++) {
        struct entity *box = toy_add_box(&toy, i % TOY_ROOMS);
        for (int mark = 0; mark < TOY_ROOMS / 2; mark++)
            entity_mark(box, mark);
        entity_set_variable(box, "count", i % 2);
    }
    toy_commit(&toy);
    assert_false(db_copy_is_nearly_done(toy.db));
    return toy;
}
