/* Runs a target without libFuzzer: on each file named, and then on seeded mutations of them. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "sim/random.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_CHANGES = 4, LONGEST_PIECE = 40, LONGEST_INPUT = 1 << 16 };

struct driver {
    struct buffer *seeds;
    size_t seed_count;
    struct random random;
    struct buffer kept; /* the path at which a failure leaves its input */
};

static struct buffer read_seed(const char *path)
{
    struct buffer seed = {0};
    FILE *file = fopen(path, "rbe");
    REQUIRE(file, path);
    buffer_reserve(&seed, LONGEST_INPUT);
    seed.length = fread(seed.data, 1, LONGEST_INPUT, file);
    fclose(file);
    return seed;
}

static size_t up_to(struct driver *driver, size_t most)
{
    return (size_t)random_below(&driver->random, (uint32_t)most + 1);
}

/* Adds a byte, a number at a boundary, a piece of some seed, or nothing. */
static void add_piece(struct driver *driver, struct buffer *out)
{
    static const int64_t numbers[] = {0, 1, 2, -1, 255, 65536, INT32_MAX, INT64_MAX, INT64_MIN};
    const struct buffer *seed = &driver->seeds[up_to(driver, driver->seed_count - 1)];
    size_t start = up_to(driver, seed->length);
    size_t left = seed->length - start;
    size_t sort = up_to(driver, 4);
    if (sort == 0)
        buffer_add_char(out, (char)up_to(driver, UINT8_MAX));
    else if (sort == 1)
        buffer_add_number(out, numbers[up_to(driver, COUNT_OF(numbers) - 1)]);
    else if (sort == 2)
        buffer_add(out, seed->data + start, left > 0);
    else if (sort == 3)
        buffer_add(out, seed->data + start,
                   up_to(driver, left < LONGEST_PIECE ? left : LONGEST_PIECE));
}

static void mutate(struct driver *driver, struct buffer *input)
{
    struct buffer changed = {0};
    size_t start = up_to(driver, input->length);
    size_t end = start + (up_to(driver, 3) ? 1 : up_to(driver, LONGEST_PIECE));
    buffer_add(&changed, buffer_text(input), start);
    add_piece(driver, &changed);
    if (end < input->length)
        buffer_add(&changed, input->data + end, input->length - end);
    buffer_free(input);
    *input = changed;
}

static void run(struct driver *driver, struct buffer *input)
{
    const char *path = buffer_text(&driver->kept);
    FILE *file = fopen(path, "wbe");
    REQUIRE(file, path);
    fwrite(buffer_text(input), 1, input->length, file);
    fclose(file);
    char *copy = fuzz_copy(input->data, input->length);
    LLVMFuzzerTestOneInput((const uint8_t *)copy, input->length);
    free(copy);
    remove(path);
}

static void run_mutation(struct driver *driver)
{
    struct buffer *seed = &driver->seeds[up_to(driver, driver->seed_count - 1)];
    struct buffer input = {0};
    buffer_add(&input, buffer_text(seed), seed->length);
    for (size_t changes = 1 + up_to(driver, MOST_CHANGES - 1); changes; changes--)
        mutate(driver, &input);
    run(driver, &input);
    buffer_free(&input);
}

int main(int argc, char **argv)
{
    glob_t paths;
    if (argc != 3 || glob(argv[2], 0, NULL, &paths)) {
        fprintf(stderr, "usage: %s MUTATIONS 'PATTERN', which must match a file\n", argv[0]);
        return 2;
    }
    struct driver driver = {.seeds = memory_new(paths.gl_pathc, sizeof(struct buffer)),
                            .seed_count = paths.gl_pathc,
                            .random = {1}};
    buffer_format(&driver.kept, "%s.failed", argv[0]);
    fprintf(stderr, "A failure leaves its input in %s\n", buffer_text(&driver.kept));
    for (size_t i = 0; i < driver.seed_count; i++) {
        driver.seeds[i] = read_seed(paths.gl_pathv[i]);
        run(&driver, &driver.seeds[i]);
    }
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--)
        run_mutation(&driver);
    for (size_t i = 0; i < driver.seed_count; i++)
        buffer_free(&driver.seeds[i]);
    free(driver.seeds);
    buffer_free(&driver.kept);
    globfree(&paths);
    return 0;
}
