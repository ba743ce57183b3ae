#include "games/adventure/modules/scripts/time_limit.h"

#include <sys/param.h>
#include <time.h>

#include "common/buffer.h"
#include "common/monotonic.h"
#include "common/text.h"

enum { MICROSECONDS_PER_LOOK = 250, LONGEST_STRETCH = 2000 };
/* What time_sample_work() takes on a fast machine with nothing else to do. */
enum { USUAL_SAMPLE_MICROSECONDS = 60 };

static int64_t processor_microseconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * INT64_C(1000000) + used.tv_nsec / 1000;
}

/* It allocates, formats and copies, as a busy script does. */
static int64_t time_sample_work(void)
{
    int64_t began = processor_microseconds();
    for (int i = 0; i < 300; i++) {
        struct buffer text = {0};
        struct buffer clean = {0};
        buffer_format(&text, "a sample of work, number %.14g", i / 7.0);
        text_clean(&clean, text.data, text.length);
        buffer_free(&text);
        buffer_free(&clean);
    }
    return processor_microseconds() - began;
}

void time_limit_add(struct time_limit *limit, int64_t microseconds)
{
    limit->used += MIN(microseconds, LONGEST_STRETCH);
    if (!time_limit_is_passed(limit) || limit->is_scaled)
        return;
    /* The best of three, since cold caches or an interrupt say nothing of the machine's speed. */
    int64_t sample = INT64_MAX;
    for (int i = 0; i < 3; i++) {
        int64_t next = time_sample_work();
        sample = MIN(sample, next);
    }
    if (sample > USUAL_SAMPLE_MICROSECONDS)
        limit->allowed = limit->allowed * sample / USUAL_SAMPLE_MICROSECONDS;
    limit->is_scaled = true;
}

/* Processor time takes a system call to read, so a short call never reads it. */
void time_limit_look(struct time_limit *limit)
{
    int64_t now = monotonic_microseconds();
    if (!limit->looked_at)
        limit->looked_at = now;
    if (now - limit->looked_at < MICROSECONDS_PER_LOOK)
        return;
    int64_t processor_time = processor_microseconds();
    if (limit->processor_time)
        time_limit_add(limit, processor_time - limit->processor_time);
    limit->processor_time = processor_time;
    limit->looked_at = now;
}
