/* The input is the files of one zone, in the order of `circle_parts`, with "%%" between them. */
#include "tests/fuzz/areas.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct old_world model = {0};
    const char *at = (const char *)data;
    for (const struct circle_part *part = circle_parts; part->extension && size; part++) {
        const char *gap = memmem(at, size, "%%", 2);
        size_t length = gap ? (size_t)(gap - at) : size;
        read_area_file(&model, at, length, part->read);
        length += gap ? 2 : 0;
        at += length;
        size -= length;
    }
    try_converting(&model);
    return 0;
}
