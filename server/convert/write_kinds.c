/* Characters keep their levels, and get the health and blows that those have here. Things keep
 * their prices and dice, and their armour is scaled so that a good suit is worth about 100. */
#include <sys/param.h>

#include "common/memory.h"
#include "common/text.h"
#include "convert/prose.h"
#include "convert/writer.h"
#include "load/manifest/manifest.h"

enum { MOST_COINS = 1000000000, MOST_LEVEL = 1000, MOST_DAMAGE = 200, MOST_ARMOUR = 40 };
/* No shop charges less than a thing's price or pays more, so none can be played against another. */
enum { LEAST_MARKUP = 100, MOST_MARKUP = 10000, MOST_HEALED = 1000, MOST_SIPS = 50 };
enum { TIMID_PERCENT = 25, STEAL_PERCENT = 5, HEALED_BY_A_SIP = 1 };

static int64_t clamp(int64_t number, int64_t least, int64_t most)
{
    return MAX(least, MIN(number, most));
}

static void write_room_line(struct writer *writer, const struct old_kind *kind, json_t *entry)
{
    entry_put_text(entry, "room_line",
                   prose_line(writer->report, kind->in_room, LONGEST_TEXT, &writer->scratch));
}

static int64_t price_of(const struct old_thing *thing)
{
    return clamp(thing->cost, thing->is_sold, MOST_COINS);
}

int64_t ware_price(const struct old_shop *shop, const struct old_thing *thing)
{
    return (price_of(thing) * clamp(shop->selling_percent, LEAST_MARKUP, MOST_MARKUP) + 99) / 100;
}

static void write_shop(struct writer *writer, const struct old_shop *shop, json_t *entry)
{
    report_count(writer->report, LOST_RATES,
                 shop->selling_percent < LEAST_MARKUP ||
                     (shop->buys && shop->buying_percent > 100));
    json_t *wares = json_array();
    for (size_t i = 0; i < shop->wares.count; i++)
        json_array_append_new(wares, json_string(shop->wares.all[i]->kind.kind_name));
    entry_put(entry, "sells", wares);
    entry_put_flag(entry, "buys", shop->buys);
    if (shop->selling_percent > LEAST_MARKUP)
        entry_put_number(entry, "markup_percent", shop->selling_percent, LEAST_MARKUP, MOST_MARKUP);
    if (shop->buys)
        entry_put_number(entry, "offer_percent", shop->buying_percent, 0, 100);
}

static void write_fighter(const struct old_character *character, json_t *entry)
{
    entry_put_number(entry, "level", character->kind.level, 1, MOST_LEVEL);
    if (character->coins > 0)
        entry_put_number(entry, "coins", character->coins, 0, MOST_COINS);
    /* One that is both attacked only those who were asleep. */
    entry_put_flag(entry, "aggressive", character->aggressive && !character->timid);
    entry_put_flag(entry, "helps", character->helps);
    if (character->timid)
        entry_put(entry, "flees_at_percent", json_integer(TIMID_PERCENT));
    if (character->steals)
        entry_put(entry, "steal_percent", json_integer(STEAL_PERCENT));
}

json_t *write_character(struct writer *writer, const struct old_character *character)
{
    json_t *entry = json_pack("{ss}", "like", "character");
    write_names(writer, &character->kind, "", entry);
    write_room_line(writer, &character->kind, entry);
    entry_put(entry, "description", prose_paragraphs(writer->report, character->kind.description));
    if (character->shop)
        write_shop(writer, character->shop, entry);
    else if (!character->unharmable)
        write_fighter(character, entry);
    if (!character->stays && !character->shop) {
        entry_put_text(entry, "moves", "wander");
        entry_put_flag(entry, "roams", !character->keeps_to_zone);
    }
    return entry;
}

static const char *worn_on(const struct old_thing *thing)
{
    static const char *const slots[] = {"finger", "neck", "body",   "head",  "legs",  "feet",
                                        "hands",  "arms", "shield", "cloak", "waist", "wrist"};
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (thing->wear >> (WEAR_FINGER + i) & 1)
            return slots[i];
    return NULL;
}

static bool is_fixed(const struct old_thing *thing)
{
    return !(thing->wear >> WEAR_TAKE & 1) && !thing->is_held && !thing->is_key;
}

const char *thing_model(const struct old_thing *thing)
{
    static const char *const models[ITEM_TYPES] = {
        [ITEM_WEAPON] = "weapon", [ITEM_POTION] = "potion",  [ITEM_CONTAINER] = "container",
        [ITEM_DRINK] = "drink",   [ITEM_FOUNTAIN] = "drink", [ITEM_FOOD] = "food",
        [ITEM_MONEY] = "coins",
    };
    if (thing->is_key)
        return "key";
    bool is_of_use = !is_fixed(thing) || thing->type == ITEM_CONTAINER ||
                     thing->type == ITEM_DRINK || thing->type == ITEM_FOUNTAIN;
    if (!is_of_use || (thing->type == ITEM_MONEY && thing->is_sold))
        return "thing";
    if (models[thing->type])
        return models[thing->type];
    return worn_on(thing) ? "armour" : "thing";
}

const char *thing_slot(const struct old_thing *thing)
{
    return strcmp(thing_model(thing), "armour") ? NULL : worn_on(thing);
}

static void write_weapon(const struct old_thing *thing, json_t *entry)
{
    int64_t least = thing->dice;
    int64_t most = thing->dice * thing->strength;
    /* Merc works a weapon's damage out from its level, so its files may give none. */
    if (least <= 0 || most <= 0) {
        least = 1 + thing->kind.level / 4;
        most = 4 + thing->kind.level / 2;
    }
    least = clamp(least, 1, MOST_DAMAGE / 2);
    entry_put(entry, "min_damage", json_integer(least));
    entry_put_number(entry, "max_damage", most, least, MOST_DAMAGE);
}

static void write_armour(const struct writer *writer, const struct old_thing *thing, json_t *entry)
{
    enum family family = writer->model->family;
    int64_t armour = thing->strength * (family == FAMILY_ROM ? 1 : 2);
    if (!armour && family == FAMILY_MERC)
        armour = 2 + thing->kind.level / 4;
    entry_put_text(entry, "slot", worn_on(thing));
    if (thing->type == ITEM_ARMOUR && armour > 0)
        entry_put_number(entry, "armour", armour, 0, MOST_ARMOUR);
}

static void write_container(struct writer *writer, const struct old_thing *thing, json_t *entry)
{
    const struct old_thing *key = thing->locked ? usable_key(writer->model, thing->key) : NULL;
    report_count(writer->report, LOST_LOCKS, thing->locked && !key);
    entry_put_flag(entry, "closed", thing->closed || thing->locked);
    if (key)
        entry_put_text(entry, "key", key->kind.kind_name);
    if (thing->carried_copy)
        entry_put(entry, "holds", write_belongings(thing->carried_copy, false));
}

static void write_use(struct writer *writer, const struct old_thing *thing, json_t *entry)
{
    const char *model = thing_model(thing);
    if (!strcmp(model, "weapon")) {
        write_weapon(thing, entry);
    } else if (!strcmp(model, "armour")) {
        write_armour(writer, thing, entry);
    } else if (!strcmp(model, "container")) {
        write_container(writer, thing, entry);
    } else if (!strcmp(model, "potion")) {
        entry_put_number(entry, "heals", thing->strength, 0, MOST_HEALED);
    } else if (!strcmp(model, "food")) {
        entry_put_number(entry, "nourishment", thing->strength, 1, 100);
    } else if (!strcmp(model, "coins")) {
        entry_put_number(entry, "coins", thing->strength, 1, MOST_COINS);
    } else if (!strcmp(model, "drink") && !is_fixed(thing)) {
        entry_put(entry, "heals", json_integer(HEALED_BY_A_SIP));
        entry_put_number(entry, "sips", thing->strength, 1, MOST_SIPS);
    }
    if (strcmp(model, "armour") != 0 && strcmp(model, "weapon") != 0)
        entry_put_flag(entry, "wearable", worn_on(thing) && !is_fixed(thing));
}

static bool shares_keyword(const char *keywords, const char *others)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, keywords);
    bool shares = false;
    for (char *rest = text_trim(buffer_text(&copy)); *rest && !shares;)
        shares = prose_has_word(others, text_take_word(&rest));
    buffer_free(&copy);
    return shares;
}

/* The extra description that has the thing's own keywords is what looking at it shows. The others,
 * such as of its runes, are what reading it shows, and it answers to their keywords too. */
static void write_thing_texts(struct writer *writer, const struct old_thing *thing, json_t *entry)
{
    const struct extra *own = NULL;
    for (size_t i = thing->extras.count; !own && i-- > 0;)
        if (shares_keyword(thing->extras.all[i].keywords, thing->kind.keywords))
            own = &thing->extras.all[i];
    struct buffer keywords = {0};
    struct buffer text = {0};
    /* For other types, this text is a message that using it showed. */
    if (thing->type == ITEM_OTHER)
        buffer_add_text(&text, thing->kind.description);
    for (size_t i = 0; i < thing->extras.count; i++) {
        const struct extra *extra = &thing->extras.all[i];
        buffer_format(&keywords, " %s", extra->keywords);
        if (extra != own)
            buffer_format(&text, "\n\n%s", extra->text);
    }
    write_names(writer, &thing->kind, buffer_text(&keywords), entry);
    write_room_line(writer, &thing->kind, entry);
    entry_put(entry, "description", prose_paragraphs(writer->report, own ? own->text : ""));
    entry_put(entry, "text", prose_paragraphs(writer->report, buffer_text(&text)));
    buffer_free(&keywords);
    buffer_free(&text);
}

json_t *write_thing(struct writer *writer, const struct old_thing *thing)
{
    json_t *entry = json_pack("{ss}", "like", thing_model(thing));
    write_thing_texts(writer, thing, entry);
    entry_put_flag(entry, "fixed", is_fixed(thing));
    entry_put_flag(entry, "light", thing->type == ITEM_LIGHT);
    write_use(writer, thing, entry);
    if (price_of(thing) && !is_fixed(thing) && strcmp(thing_model(thing), "coins") != 0)
        entry_put(entry, "price", json_integer(price_of(thing)));
    return entry;
}
