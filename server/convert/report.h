/* What a conversion has to tell its user: faults, warnings, and counts of what it left behind. */
#pragma once

#include "load/faults.h"

enum loss {
    /* With no counterpart. */
    LOST_SPELLS,
    LOST_MAGIC_THINGS,
    LOST_BONUSES,
    LOST_TRIGGERS,
    LOST_SPECIAL_PROCEDURES,
    LOST_QUESTS,
    LOST_TRAINERS,
    LOST_ABILITIES,
    LOST_SCAVENGERS,
    LOST_PORTALS,
    LOST_SHUFFLED_EXITS,
    LOST_SHOP_TERMS,
    LOST_HELP_PAGES,
    LOST_SOCIALS,
    LOST_COLOURS,
    LOST_EXTRA_LINES,
    /* Left out or changed, to fit. */
    LOST_EXITS,
    LOST_ODD_EXITS,
    LOST_RESETS,
    LOST_SPARE_CHARACTERS,
    LOST_RATES,
    LOST_LOCKS,
    LOST_SECOND_KEYS,
    LOST_NESTING,
    LOST_SURPLUS,
    LOST_EXTRAS,
    LOST_TEXT,
    LOSSES
};

struct report {
    struct buffer faults, warnings;
    size_t fault_count, warning_count;
    size_t losses[LOSSES];
};

/* After a fault, nothing is written. */
PRINTF_LIKE(3)
void report_fault(struct report *report, struct origin origin, const char *format, ...);
PRINTF_LIKE(3)
void report_warn(struct report *report, struct origin origin, const char *format, ...);

static inline void report_count(struct report *report, enum loss loss, size_t count)
{
    report->losses[loss] += count;
}

/* A line for each count that is not 0. */
void report_losses(const struct report *report, struct buffer *out);
void report_free(struct report *report);
