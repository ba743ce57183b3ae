/* What `--check` prints about written rooms. */
#include "load/report.h"
#include "tests/unit/load/worlds.h"

static void assert_reports(const char *manifest, const char *expected)
{
    struct world *world = good_files(manifest, NULL);
    struct buffer text = {0};
    json_t *json = json_object();
    report_adventure(world, NULL, &text, json);
    assert_contains(buffer_text(&text), expected);
    assert_int_equal(json_integer_value(json_object_get(json, "rooms")), world_rooms(world)->count);
    assert_null(json_object_get(json, "route"));
    json_decref(json);
    buffer_free(&text);
    world_release(world);
}

static void the_map_goes_by_zone_and_floor(void **state)
{
    (void)state;
    assert_reports("include: z.yaml\n"
                   "rooms:\n"
                   "  a: {exits: {e: {to: b, door: true}, se: c, up: {to: d, key: key}}}\n"
                   "  b: {exits: {s: {to: c, one_way: true}}, contents: key}\n"
                   "  c: {exits: {hole: pit}}\n"
                   "  d: {contents: rodney}\n"
                   "=== z.yaml\ntitle: Below\nrooms: {pit: }\n",
                   "world, floor 1\n"
                   "[4G]\n\n"
                   " 4 d: down to a #\n\n"
                   "world, floor 0\n"
                   "[1E]+--[2K]\n"
                   "     \\  v\n"
                   "       [3 ]\n\n"
                   " 1 a: up to d #\n"
                   " 2 b\n"
                   " 3 c: hole to pit\n\n"
                   "Below, floor 0\n");
}

static void a_floor_that_is_too_large_is_left_out(void **state)
{
    (void)state;
    struct buffer text = {0};
    buffer_add_text(&text, "rooms:\n loft: {exits: {down: r0}}\n r21:\n");
    for (int room = 0; room < 21; room++)
        buffer_format(&text, " r%d: {exits: {east: r%d}}\n", room, room + 1);
    assert_reports(buffer_text(&text), "loft: down to r0\n");
    assert_reports(buffer_text(&text), "The map leaves out 22 of the rooms");
    buffer_free(&text);
}

static void the_walkthrough_opens_every_box_of_a_kind_once(void **state)
{
    (void)state;
    assert_reports("kinds: {pass: {like: key}}\n"
                   "rooms:\n"
                   "  a: {contents: [key, 2 box], exits: {rope ladder: {to: b, key: pass}}}\n"
                   "  b: {contents: rodney, exits: {slide: a}}\n"
                   "place: [{kind: pass, inside: box}]\n",
                   "Winnable in 2 steps.\nRoute: take key; open box; open box; take pass; "
                   "rope ladder; take rodney; slide; leave\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_goes_by_zone_and_floor),
        cmocka_unit_test(a_floor_that_is_too_large_is_left_out),
        cmocka_unit_test(the_walkthrough_opens_every_box_of_a_kind_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
