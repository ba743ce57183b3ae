/* Any bytes from a client, in pieces whose size varies with their number. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/visit.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    visit((const char *)data, size, 1 + size / 32 + size % 64);
    return 0;
}
