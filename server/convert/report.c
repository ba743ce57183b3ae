#include "convert/report.h"

static const char *const loss_names[LOSSES] = {
    [LOST_SPELLS] = "spells in potions and pills, other than healing",
    [LOST_MAGIC_THINGS] = "spells of scrolls, wands and staves, which are now plain things",
    [LOST_BONUSES] = "magical bonuses of things",
    [LOST_TRIGGERS] = "triggers and programs",
    [LOST_SPECIAL_PROCEDURES] = "special procedures",
    [LOST_QUESTS] = "automatic quests",
    [LOST_TRAINERS] = "services of trainers and healers",
    [LOST_ABILITIES] = "characters' ability scores and kinds of attack",
    [LOST_SCAVENGERS] = "characters' habits of scavenging",
    [LOST_PORTALS] = "portals, which are now plain things",
    [LOST_SHUFFLED_EXITS] = "resets that shuffle a room's exits",
    [LOST_SHOP_TERMS] = "shops' hours, sayings and choice of what to buy",
    [LOST_HELP_PAGES] = "help pages",
    [LOST_SOCIALS] = "socials",
    [LOST_COLOURS] = "colour codes",
    [LOST_EXTRA_LINES] = "other lines, such as a room's rate of healing or a fork's additions",
    [LOST_EXITS] = "exits that lead nowhere, or to a room that is absent",
    [LOST_ODD_EXITS] = "exits that repeat a direction, or have an unknown one",
    [LOST_RESETS] = "resets, shops and wares that name something absent",
    [LOST_SPARE_CHARACTERS] = "resets of a character beyond its own limit, or of that one's things",
    [LOST_RATES] = "shops that charged less than a thing's price, or paid more, and now do not",
    [LOST_LOCKS] = "locks that have no key, and are now only closed",
    [LOST_SECOND_KEYS] = "doors with a different key for each side, which now have one",
    [LOST_NESTING] = "things that cannot start inside what held them, and now start beside it",
    [LOST_SURPLUS] = "things beyond the most that one character, container, shop or reset can have",
    [LOST_EXTRAS] = "extra descriptions that have no keyword, or only a repeated one",
    [LOST_TEXT] = "texts that were cut at a limit",
};

static void add_line(struct faults *faults, struct origin origin, const char *format,
                     va_list arguments)
{
    struct buffer cause = {0};
    buffer_format_list(&cause, format, arguments);
    fault_at(faults, origin, "%s", buffer_text(&cause));
    buffer_free(&cause);
}

void report_fault(struct report *report, struct origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(&(struct faults){.text = &report->faults, .count = report->fault_count++}, origin,
             format, arguments);
    va_end(arguments);
}

void report_warn(struct report *report, struct origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(&(struct faults){.text = &report->warnings}, origin, format, arguments);
    va_end(arguments);
    report->warning_count++;
}

void report_losses(const struct report *report, struct buffer *out)
{
    const char *heading = "Left out, since Rookery has no counterpart:\n";
    for (enum loss loss = 0; loss < LOSSES; loss++) {
        if (loss == LOST_EXITS)
            heading = "Left out or changed, to fit:\n";
        if (!report->losses[loss])
            continue;
        buffer_format(out, "%s%8zu %s\n", heading, report->losses[loss], loss_names[loss]);
        heading = "";
    }
}

void report_free(struct report *report)
{
    buffer_free(&report->faults);
    buffer_free(&report->warnings);
}
