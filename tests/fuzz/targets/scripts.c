/* Lines to play in world/scripted.yaml, whose commands make any calls of the scripts' API. An input
 * that starts with "--" is instead a script of its own, in Lua. */
#include <stdlib.h>

#include "common/memory.h"
#include "load/load.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

static void play_lua(const char *lua, size_t size)
{
    static const char manifest[] =
        "scripts: [s.lua]\n"
        "rooms: {hall: {contents: [cat, gem], exits: {north: yard}}, yard: }\n"
        "kinds: {cat: {like: character}, gem: {like: thing}}\n";
    char lines[] = "2 look\n1 try a b\n1 take gem\n1 say hi\n+30\n!\n1 north\n1 try\n2-\n+30";
    const struct source sources[] = {{"w.yaml", manifest, strlen(manifest)}, {"s.lua", lua, size}};
    struct buffer faults = {0};
    struct world *world = load_world_sources(sources, COUNT_OF(sources), NULL, &faults);
    require_text(faults.data, faults.length, "\n");
    if (world)
        play_world(world, 1, lines);
    world_release(world);
    buffer_free(&faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_copy(data, size);
    if (!strncmp(text, "--", 2))
        play_lua(text, size);
    else
        play_fixture(FIXTURE_SCRIPTS, 1, text);
    free(text);
    return 0;
}
