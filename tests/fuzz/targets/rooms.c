/* From a real file, since only that way gives the warnings. */
#include "load/formats.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/worlds.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer faults = {0};
    struct buffer warnings = {0};
    try_world(formats_read_file(fuzz_file(data, size), NULL, &faults, &warnings), &faults);
    require_text(warnings.data, warnings.length, "\n");
    buffer_free(&warnings);
    return 0;
}
