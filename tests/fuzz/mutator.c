/* libFuzzer's mutations, for inputs that are played a line at a time.
 *
 * What follows a changed line mostly does again what it did before, at the cost of playing it. So
 * some mutants end soon after the change. The rest keep their ends, and so may still grow. */
#include <string.h>

#include "sim/random.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

enum { LONGEST_COMPARED = 4096, MOST_LINES_AFTER = 2 };

static size_t after_line(const uint8_t *data, size_t size, size_t at)
{
    const uint8_t *end = memchr(data + at, '\n', size - at);
    return end ? (size_t)(end - data) + 1 : size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    static uint8_t before[LONGEST_COMPARED];
    size_t compared = size < sizeof before ? size : sizeof before;
    memcpy(before, data, compared);
    size = LLVMFuzzerMutate(data, size, most);
    struct random random = {seed};
    if (random_below(&random, 2))
        return size;
    size_t end = 0;
    while (end < compared && end < size && data[end] == before[end])
        end++;
    for (int lines = 1 + (int)random_below(&random, MOST_LINES_AFTER + 1); lines; lines--)
        end = after_line(data, size, end);
    return end;
}
