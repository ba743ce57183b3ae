/* A save from elsewhere. Changing a file's bytes would test only SQLite, so this changes the rows
 * of a game in mid-play, with no triggers to stop it, and plays whatever is then accepted.
 *
 * The first byte chooses the game. A line "LETTER ENTITY NUMBER TEXT" is an edit; the rest is a
 * script. ENTITY counts back from the newest. The edit "w" takes the text OLD>NEW, and makes that
 * change throughout the stored world, whose digests are then forged to match. */
#include <inttypes.h>

#include "common/memory.h"
#include "db/sql.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"
#include "tests/reseal.h"

enum { MOST_EDITS = 24 };

/* ?1 is the save, ?2 the entity's id, ?3 the number and ?4 the text. */
#define GIVEN "WITH given AS (SELECT ?1, ?2, ?3, ?4) "
#define SET(change) GIVEN "UPDATE OR IGNORE entities SET " change " WHERE save_id = ?1 AND id = ?2"
#define SET_CLOCK(column) GIVEN "UPDATE OR IGNORE saves SET " column " = ?3 WHERE id = ?1"
#define OLD_TEXT "substr(?4, 1, instr(?4, '>') - 1)"
#define NEW_TEXT "substr(?4, instr(?4, '>') + 1, 80)"

static const struct {
    const char *sql;
} edits['z' + 1] = {
    ['a'] = {SET("area = nullif(?3, 0), cell = ifnull(cell, 0), holder = NULL")},
    ['c'] = {SET("cell = ?3")},
    ['d'] = {SET("due = nullif(?3, 0)")},
    ['e'] = {GIVEN "DELETE FROM marks WHERE save_id = ?1 AND entity = ?2"},
    ['f'] = {SET("focus = nullif(?3, 0)")},
    ['g'] = {SET("guest = ?3")},
    ['h'] = {SET("holder = nullif(?3, 0), area = iif(?4 = '', NULL, area)")},
    ['i'] = {SET("id = ?3")},
    ['j'] = {SET("attributes = ?4")},
    ['k'] = {SET("kind = ?4, attributes = '{}'")},
    ['l'] = {GIVEN "INSERT OR REPLACE INTO entity_variables VALUES (?1, ?2, ?4, ?3)"},
    ['m'] = {GIVEN "INSERT OR IGNORE INTO marks VALUES (?1, ?2, ?3)"},
    ['n'] = {SET("name = nullif(?4, '')")},
    ['o'] = {SET("placed = ?3")},
    ['p'] = {SET("present = ?3")},
    ['r'] = {SET_CLOCK("random")},
    ['s'] = {SET("stage = nullif(?4, '')")},
    ['t'] = {SET_CLOCK("tick")},
    ['u'] = {SET_CLOCK("next_id")},
    ['v'] = {SET(
        "attributes = iif(json_valid(attributes), json_set(attributes, '$.' || ?4, ?3), '')")},
    ['w'] = {GIVEN "UPDATE world_parts SET content = replace(content, " OLD_TEXT ", " NEW_TEXT ")"
                   " WHERE length(content) < 10000 AND instr(content, " OLD_TEXT ")"
                   " AND instr(?4, '>') > 1 AND world ="
                   " (SELECT worlds.name FROM saves JOIN worlds ON worlds.id = world_id"
                   " WHERE saves.id = ?1)"},
    ['x'] = {GIVEN "DELETE FROM entities WHERE save_id = ?1 AND id = ?2"},
    ['y'] = {GIVEN "INSERT OR IGNORE INTO entities SELECT ?1, 1000 + (?3 & 255), kind,"
                   " name || 'x', stage, area, cell, holder, placed, due, focus, present, guest,"
                   " attributes, account FROM entities WHERE save_id = ?1 AND id = ?2"},
};

static const struct {
    const char *name, *script;
} games[FIXTURE_COUNT] = {
    {"adventure", "1 take all\n3 take all\n2 talk\n+200\n1>2\n2>2\n1 play yard\n1:d\n1 back\n"
                  "1 play ring\n2 join Ann\n1 accept\n1:a\n+12\n3-\n"},
    {"collect", "1 play\n2 join Ann\n1 accept\n1:dd\n3 play\n3 s\n3-\n"},
    {"maze", "1 play\n2 join Ann\n1 accept\n1:a\n2 e\n+25\n3 play turns\n3 w\n"},
    {"rules", "1 take all\n1 chute\n1 take letter\n1 stairs\n1 give letter to butler\n1 n\n"
              "1 pull lever\n2 ring bell\n3 ring bell\n3-\n"},
};

static const char afterwards[] = "1 look\n2 look\n3 look\n+50\n1 e\n2 w\n3 s\n2 status\n2 accept\n"
                                 "3 inventory\n+300\n1 back\n2-\n3#\n";

static struct world_cache caches[FIXTURE_COUNT];

/* The game as it is before any edit, which is committed the first time. */
static const struct sim *original(enum fixture fixture, int64_t *save_id)
{
    static struct sim *sims[FIXTURE_COUNT];
    static struct save saves[FIXTURE_COUNT];
    if (!sims[fixture]) {
        struct db *db = play_db();
        struct world_cache *cache = &caches[fixture];
        const char *name = games[fixture].name;
        char *script = memory_copy_text(games[fixture].script);
        db_begin(db);
        play_start(name, cache, fixture_world(fixture), 1);
        REQUIRE(play_save(db, name, cache, script) && db_save_find(db, name, &saves[fixture]) &&
                    db_commit(db),
                db_fault(db));
        sims[fixture] = saved_game_read(db, cache, &saves[fixture]);
        free(script);
    }
    *save_id = saves[fixture].id;
    return sims[fixture];
}

static const struct entity *pick_entity(const struct sim *sim, unsigned long from_newest)
{
    size_t count = HASH_CNT(by_id, sim->entities);
    const struct entity *entity = sim->entities;
    REQUIRE(count, "the game is empty");
    for (size_t left = count - 1 - from_newest % count; left; left--)
        entity = entity->by_id.next;
    return entity;
}

/* If it changes a row, adds to `made` all that the change depends on. */
static void edit(const struct sim *sim, int64_t save_id, char *line, struct buffer *made)
{
    char *rest;
    const struct entity *entity = pick_entity(sim, strtoul(line + 1, &rest, 10));
    int64_t value = strtoll(rest, &rest, 10);
    const char *words = rest + (*rest == ' ');
    if (*line == 'v') { /* The text numbers an attribute, and the value is kept within its range. */
        if (!entity->kind->attribute_count)
            return;
        size_t index = strtoul(words, NULL, 10) % entity->kind->attribute_count;
        words = entity->kind->attributes[index].name;
        value = attribute_clamp(&entity->kind->attributes[index], value);
    } else if (*line == 'k' && !*words) {
        words = sim->world->kinds[(uint64_t)value % sim->world->kind_count]->name;
    }
    const char *sql = edits[(uint8_t)*line].sql;
    if (!sql_change(play_db(), sql,
                    VALUES(number(save_id), number(entity->id), number(value), text(words)))) {
        REQUIRE(!db_failed(play_db()), db_fault(play_db()));
        return;
    }
    const char *change = sql + strlen(GIVEN);
    buffer_format(made, "%c %" PRId64 " %" PRId64 " %s\n", *line,
                  strstr(change, "?2") ? entity->id : 0, strstr(change, "?3") ? value : 0,
                  strstr(change, "?4") ? words : "");
    if (*line == 'w')
        reseal_world(play_db(), sql_number(play_db(), "SELECT world_id FROM saves WHERE id = ?",
                                           VALUES(number(save_id))));
}

/* Most mutants make the same edits as an earlier input, which has played `afterwards` on that save.
 * The same input gets the same answer again, since libFuzzer runs it twice to confirm a leak. */
static bool is_first_to_make(uint64_t save, uint64_t input)
{
    static struct maker {
        uint64_t save, input;
    } makers[1 << 18];
    struct maker *maker = &makers[save % COUNT_OF(makers)];
    if (maker->save != save)
        *maker = (struct maker){save, input};
    return maker->input == input;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    enum fixture fixture = data[0] % FIXTURE_COUNT;
    int64_t save_id;
    const struct sim *sim = original(fixture, &save_id);
    struct buffer script = {0};
    struct buffer made = {0};
    buffer_add_text(&made, games[fixture].name);
    char *lines = fuzz_copy(data + 1, size - 1);
    db_begin(play_db());
    int edit_count = 0;
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        if ((uint8_t)*line < COUNT_OF(edits) && edits[(uint8_t)*line].sql &&
            edit_count++ < MOST_EDITS)
            edit(sim, save_id, line, &made);
        else
            buffer_format(&script, "%s\n", line);
    }
    if (is_first_to_make(fuzz_digest(made.data, made.length), fuzz_digest(data, size)))
        buffer_add_text(&script, afterwards);
    if (!play_save(play_db(), games[fixture].name, &caches[fixture], buffer_text(&script)))
        REQUIRE(strstr(db_fault(play_db()), "cannot be loaded: "), db_fault(play_db()));
    db_rollback(play_db());
    buffer_free(&made);
    buffer_free(&script);
    free(lines);
    return 0;
}
