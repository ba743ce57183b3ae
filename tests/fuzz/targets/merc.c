#include "tests/fuzz/areas.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct old_world model = {.family = FAMILY_MERC};
    read_area_file(&model, (const char *)data, size, merc_read_area);
    try_converting(&model);
    return 0;
}
