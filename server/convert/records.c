#include "convert/records.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

#include "common/memory.h"

static void lose(struct scanner *scanner, enum loss loss)
{
    report_count(&scanner->model->report, loss, 1);
}

/* An E on a line of its own; or in Merc, one that has its keywords beside it. */
static bool take_extra(struct scanner *scanner, struct extras *extras)
{
    if (!scanner_is_next(scanner, "E"))
        return false;
    scanner->at++;
    struct extra *extra = LIST_ADD(*extras);
    extra->keywords = scanner_text(scanner, "the keywords of an extra description");
    extra->text = scanner_text(scanner, "an extra description");
    return true;
}

static bool take_exit(struct scanner *scanner, struct old_room *room)
{
    enum { PICKPROOF = 2, ALSO_PICKPROOF = 4 };
    const char *next = scanner_peek(scanner);
    if (*next != 'D' || !isdigit((unsigned char)next[1 + strspn(next + 1, " \t")]))
        return false;
    long direction = strtol(next + 1, &scanner->at, 10);
    struct old_exit exit = {.direction = (int32_t)MIN(direction, DIRECTIONS)};
    exit.description = scanner_text(scanner, "an exit's description");
    exit.keywords = scanner_short_text(scanner, "an exit's keywords");
    struct fields fields = scanner_fields(scanner, 3, "an exit's door, key and destination");
    uint64_t door = field_flags(scanner, &fields, 0);
    exit.has_door = door;
    exit.resists_picking = door == PICKPROOF || door == ALSO_PICKPROOF;
    exit.key = field_number(scanner, &fields, 1);
    exit.to = field_number(scanner, &fields, 2);
    struct old_exit *earlier = old_room_exit(room, exit.direction);
    if (earlier || exit.direction == DIRECTIONS)
        lose(scanner, LOST_ODD_EXITS);
    if (earlier)
        *earlier = exit;
    else if (exit.direction < DIRECTIONS)
        *LIST_ADD(room->exits) = exit;
    return true;
}

static void skip_extra_or_trigger(struct scanner *scanner)
{
    if (!scanner->is_merc && scanner_is_next(scanner, "T"))
        scanner_line(scanner); /* the trigger is counted where it is written */
    else
        scanner_skip_extra_line(scanner);
}

static void read_room(struct scanner *scanner, struct record record)
{
    enum { DARK, CIRCLE_DEATH, NO_MOB, CIRCLE_PEACEFUL = 4, MERC_SAFE = 10 };
    struct old_room *room = LIST_ADD(scanner->model->rooms);
    room->record = record;
    room->name = scanner_short_text(scanner, "its name");
    room->description = scanner_text(scanner, "its description");
    struct fields fields = scanner_fields(scanner, 3, "its zone, flags and terrain");
    field_number(scanner, &fields, 0);
    uint64_t flags = field_flags(scanner, &fields, 1);
    room->dark = has_bit(flags, DARK);
    room->no_characters = has_bit(flags, NO_MOB);
    room->peaceful = has_bit(flags, scanner->is_merc ? MERC_SAFE : CIRCLE_PEACEFUL);
    room->deadly = !scanner->is_merc && has_bit(flags, CIRCLE_DEATH);
    while (!scanner_is_next(scanner, "S")) {
        if (scanner_record_is_over(scanner)) {
            scanner_fault(scanner, scanner->line, "the S that should end it is missing");
            return;
        }
        if (!take_exit(scanner, room) && !take_extra(scanner, &room->extras))
            skip_extra_or_trigger(scanner);
    }
    scanner_line(scanner);
    while (!scanner_record_is_over(scanner)) {
        if (scanner_next_has_tilde(scanner))
            scanner_fault(scanner, scanner->line,
                          "a text follows its S, as if the next room had lost its line with #");
        skip_extra_or_trigger(scanner);
    }
}

void read_rooms(struct scanner *scanner)
{
    scanner->model->zones.all[scanner->zone].is_area = true;
    for (struct record record; scanner_record(scanner, "room", &record);)
        read_room(scanner, record);
}

struct old_kind read_kind_texts(struct scanner *scanner, struct record record)
{
    struct old_kind kind = {.record = record};
    kind.keywords = scanner_short_text(scanner, "its keywords");
    kind.name = scanner_short_text(scanner, "its name");
    kind.in_room = scanner_text(scanner, "its line in a room");
    kind.description = scanner_text(scanner, "its description");
    return kind;
}

void read_simple_numbers(struct scanner *scanner, struct old_character *character)
{
    struct fields fields = scanner_fields(scanner, 5, "its level, skill, armour and dice");
    character->kind.level = field_number(scanner, &fields, 0);
    field_dice(scanner, &fields, 3);
    fields = scanner_fields(scanner, 2, "its coins and experience");
    character->coins = field_number(scanner, &fields, 0);
    fields = scanner_fields(scanner, 3, "its positions and sex");
    field_number(scanner, &fields, 0);
}

void set_character_habits(struct scanner *scanner, struct old_character *character, uint64_t flags)
{
    enum { SENTINEL = 1, SCAVENGER, AGGRESSIVE = 5, STAY_ZONE, WIMPY };
    character->stays = has_bit(flags, SENTINEL);
    character->aggressive = has_bit(flags, AGGRESSIVE);
    character->keeps_to_zone = has_bit(flags, STAY_ZONE);
    character->timid = has_bit(flags, WIMPY);
    if (has_bit(flags, SCAVENGER))
        lose(scanner, LOST_SCAVENGERS);
}

enum thing_type thing_type_from_number(const struct scanner *scanner, int32_t number)
{
    enum { CIRCLE_FOUNTAIN = 23 };
    static const enum thing_type types[] = {
        [1] = ITEM_LIGHT,     [2] = ITEM_MAGIC,      [3] = ITEM_MAGIC,     [4] = ITEM_MAGIC,
        [5] = ITEM_WEAPON,    [8] = ITEM_TREASURE,   [9] = ITEM_ARMOUR,    [10] = ITEM_POTION,
        [11] = ITEM_CLOTHING, [15] = ITEM_CONTAINER, [17] = ITEM_DRINK,    [18] = ITEM_KEY,
        [19] = ITEM_FOOD,     [20] = ITEM_MONEY,     [25] = ITEM_FOUNTAIN, [26] = ITEM_POTION,
        [29] = ITEM_PORTAL,   [32] = ITEM_TREASURE,  [33] = ITEM_TREASURE,
    };
    if (!scanner->is_merc && number >= CIRCLE_FOUNTAIN)
        return number == CIRCLE_FOUNTAIN ? ITEM_FOUNTAIN : ITEM_OTHER;
    return number > 0 && number < (int32_t)COUNT_OF(types) ? types[number] : ITEM_OTHER;
}

/* About what the spell heals in the old games, or 0. ROM names it, and the others number it. */
static int healing_of(const char *spell)
{
    static const struct {
        const char *number, *name;
        int health;
    } spells[] = {{"16", "cure light", 10},
                  {"61", "cure serious", 20},
                  {"15", "cure critical", 30},
                  {"28", "heal", 100}};
    for (size_t i = 0; i < COUNT_OF(spells); i++)
        if (!strcmp(spell, spells[i].number) || !strcasecmp(spell, spells[i].name))
            return spells[i].health;
    return 0;
}

static void read_potion(struct scanner *scanner, struct old_thing *thing,
                        const struct fields *values)
{
    for (size_t i = 1; i < MIN(values->count, 5); i++) {
        const char *spell = values->words[i];
        thing->strength += healing_of(spell);
        if (!healing_of(spell) && *spell && *spell != '0' && *spell != '-')
            lose(scanner, LOST_SPELLS);
    }
}

/* ROM's tools write any value as letters, as if it were flags. */
static int32_t value_of(struct scanner *scanner, const struct fields *values, size_t index)
{
    if (word_is_number(values->words[index]))
        return field_number(scanner, values, index);
    return (int32_t)(field_flags(scanner, values, index) & INT32_MAX);
}

void read_thing_values(struct scanner *scanner, struct old_thing *thing,
                       const struct fields *values)
{
    enum { CLOSED = 2, LOCKED };
    switch (thing->type) {
    case ITEM_WEAPON:
        thing->dice = value_of(scanner, values, 1);
        thing->strength = value_of(scanner, values, 2);
        break;
    case ITEM_DRINK:
        thing->strength = value_of(scanner, values, 1);
        break;
    case ITEM_ARMOUR:
    case ITEM_FOOD:
    case ITEM_MONEY:
        thing->strength = value_of(scanner, values, 0);
        break;
    case ITEM_CONTAINER:
        thing->closed = has_bit(field_flags(scanner, values, 1), CLOSED);
        thing->locked = has_bit(field_flags(scanner, values, 1), LOCKED);
        thing->key = value_of(scanner, values, 2);
        break;
    case ITEM_POTION:
        read_potion(scanner, thing, values);
        break;
    case ITEM_MAGIC:
        lose(scanner, LOST_MAGIC_THINGS);
        break;
    case ITEM_PORTAL:
        lose(scanner, LOST_PORTALS);
        break;
    default:
        break;
    }
}

void read_thing_tail(struct scanner *scanner, struct old_thing *thing)
{
    while (!scanner_record_is_over(scanner)) {
        if (scanner_is_next(scanner, "A") || (scanner->is_merc && scanner_is_next(scanner, "F"))) {
            scanner->at++;
            scanner_fields(scanner, 2, "its magical bonus");
            lose(scanner, LOST_BONUSES);
        } else if (!take_extra(scanner, &thing->extras)) {
            skip_extra_or_trigger(scanner);
        }
    }
}

static void read_reset(struct scanner *scanner, enum reset_type type)
{
    struct reset *reset = LIST_ADD(scanner->model->resets);
    reset->type = type;
    scanner->at++;
    bool has_place = type != RESET_GIVE;
    struct fields fields = scanner_fields(scanner, has_place ? 4 : 3, "this reset's numbers");
    field_number(scanner, &fields, 0);
    reset->subject = field_number(scanner, &fields, 1);
    reset->number = field_number(scanner, &fields, 2);
    if (has_place)
        reset->place = field_number(scanner, &fields, 3);
    if (type == RESET_CHARACTER || type == RESET_DOOR)
        return;
    /* The limit on things counted those that players held, which is not how zones reset here. */
    reset->number = 1;
    if (type == RESET_PUT && scanner->model->family == FAMILY_ROM &&
        word_is_number(fields.words[4]))
        reset->number = field_number(scanner, &fields, 4);
}

void read_resets(struct scanner *scanner)
{
    static const char letters[] = {
        [RESET_CHARACTER] = 'M', [RESET_THING] = 'O', [RESET_GIVE] = 'G',
        [RESET_EQUIP] = 'E',     [RESET_PUT] = 'P',   [RESET_DOOR] = 'D'};
    for (;;) {
        const char *next = scanner_peek_past_comments(scanner);
        if (scanner_is_next(scanner, "S") || (!scanner->is_merc && *next == '$'))
            break;
        if (scanner_record_is_over(scanner)) {
            scanner_fault(scanner, scanner->line, "the S that should end the resets is missing");
            return;
        }
        bool is_letter = !isalpha((unsigned char)next[1]);
        const char *known = is_letter ? memchr(letters, *next, sizeof letters) : NULL;
        if (known) {
            read_reset(scanner, (enum reset_type)(known - letters));
        } else if (is_letter && *next == 'R') {
            /* In Circle it removes a thing so that it is not doubled, which never happens here. */
            if (scanner->is_merc)
                lose(scanner, LOST_SHUFFLED_EXITS);
            scanner_line(scanner);
        } else {
            scanner_skip_extra_line(scanner);
        }
    }
    scanner_line(scanner);
}
