/* A script, whose first byte chooses the world and whose second is the seed. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    char *script = fuzz_copy(data + 2, size - 2);
    play_fixture(data[0] % FIXTURE_COUNT, data[1], script);
    free(script);
    return 0;
}
