#include "games/arcade/collect/tour.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "sim/random.h"

enum { MOST_TRIALS = 30 * 1000 * 1000, MOST_SHUFFLES = 2000 };

/* The Held-Karp method. `walks` has, for each set of stops and each stop in it, the shortest walk
 * from the start through the set that ends at that stop. Stop number `n` is place `n + 1`. */
struct ending {
    int32_t length, stop;
};

static inline struct ending best_ending(const struct tour *tour, const int32_t *walks, uint32_t set,
                                        int32_t next_place)
{
    const int32_t *ending_at = &walks[(size_t)set * (size_t)tour->stops];
    const int32_t *onward = tour_distances_from(tour, next_place);
    struct ending best = {set ? INT32_MAX : onward[0], 0};
    for (uint32_t left = set; left; left &= left - 1) {
        int stop = __builtin_ctz(left);
        int32_t length = ending_at[stop] + onward[stop + 1];
        if (length < best.length)
            best = (struct ending){length, stop};
    }
    return best;
}

void tour_solve(struct tour *tour)
{
    assert(tour->stops <= MOST_EXACT_STOPS);
    size_t stops = (size_t)tour->stops;
    uint32_t all = (1U << stops) - 1;
    int32_t *walks = memory_new((size_t)all + 1, stops * sizeof *walks);
    for (uint32_t set = 0; set < all; set++) {
        for (uint32_t left = all & ~set; left; left &= left - 1) {
            int next = __builtin_ctz(left);
            walks[(set | 1U << next) * stops + (size_t)next] =
                best_ending(tour, walks, set, next + 1).length;
        }
    }
    tour->order[0] = 0;
    tour->order[stops + 1] = tour->stops + 1;
    for (size_t at = stops, set = all; at > 0; at--) {
        int32_t stop = best_ending(tour, walks, (uint32_t)set, tour->order[at + 1]).stop;
        tour->order[at] = stop + 1;
        set &= ~(1U << stop);
    }
    free(walks);
}

/* Between two positions in the order. */
static inline int32_t gap(const struct tour *tour, int32_t from, int32_t to)
{
    return tour_distances_from(tour, tour->order[from])[tour->order[to]];
}

static int64_t length_of(const struct tour *tour)
{
    int64_t length = 0;
    for (int32_t at = 0; at <= tour->stops; at++)
        length += gap(tour, at, at + 1);
    return length;
}

static void reverse(struct tour *tour, int32_t first, int32_t last)
{
    for (; first < last; first++, last--) {
        int32_t place = tour->order[first];
        tour->order[first] = tour->order[last];
        tour->order[last] = place;
    }
}

/* Exchanges the stretch from `first` with the one from `middle` to `last`. */
static void exchange(struct tour *tour, int32_t first, int32_t middle, int32_t last)
{
    reverse(tour, first, middle - 1);
    reverse(tour, middle, last);
    reverse(tour, first, last);
}

static void order_by_nearest(struct tour *tour)
{
    for (int32_t at = 0; at <= tour->stops + 1; at++)
        tour->order[at] = at;
    for (int32_t at = 1; at < tour->stops; at++) {
        int32_t nearest = at;
        for (int32_t other = at + 1; other <= tour->stops; other++)
            if (gap(tour, at - 1, other) < gap(tour, at - 1, nearest))
                nearest = other;
        reverse(tour, at, nearest);
    }
}

/* Reverses the stretch, or moves one of its ends to the other, if that makes the tour shorter. */
static bool shorten(struct tour *tour, int32_t first, int32_t last)
{
    int32_t before = first - 1;
    int32_t after = last + 1;
    int32_t now = gap(tour, before, first) + gap(tour, last, after);
    int32_t across = gap(tour, first, last);
    if (gap(tour, before, last) + gap(tour, first, after) < now)
        reverse(tour, first, last);
    else if (gap(tour, before, first + 1) + across + gap(tour, first, after) <
             now + gap(tour, first, first + 1))
        exchange(tour, first, first + 1, last);
    else if (gap(tour, before, last) + across + gap(tour, last - 1, after) <
             now + gap(tour, last - 1, last))
        exchange(tour, first, last, last);
    else
        return false;
    return true;
}

static void polish(struct tour *tour, int64_t *trials)
{
    for (bool shortened = true; shortened && *trials < MOST_TRIALS;) {
        shortened = false;
        for (int32_t first = 1; first < tour->stops; first++)
            for (int32_t last = first + 1; last <= tour->stops; last++)
                shortened |= shorten(tour, first, last);
        *trials += (int64_t)tour->stops * tour->stops / 2;
    }
}

void tour_estimate(struct tour *tour)
{
    size_t size = ((size_t)tour->stops + 2) * sizeof *tour->order;
    int32_t *best = memory_new(1, size);
    int64_t best_length = INT64_MAX;
    int64_t trials = 0;
    struct random random = {0};
    order_by_nearest(tour);
    for (int shuffles = 0; shuffles < MOST_SHUFFLES && trials < MOST_TRIALS; shuffles++) {
        polish(tour, &trials);
        if (length_of(tour) <= best_length) {
            best_length = length_of(tour);
            memcpy(best, tour->order, size);
        }
        memcpy(tour->order, best, size);
        int32_t middle = random_between(&random, 2, tour->stops);
        int32_t first = random_between(&random, 1, middle - 1);
        exchange(tour, first, middle, random_between(&random, middle, tour->stops));
    }
    memcpy(tour->order, best, size);
    free(best);
}
