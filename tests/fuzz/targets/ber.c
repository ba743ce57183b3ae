#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/worlds.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_world_file("map.ber", data, size);
    return 0;
}
