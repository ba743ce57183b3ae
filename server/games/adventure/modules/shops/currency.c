#include "games/adventure/modules/shops/currency.h"

#include "common/text.h"
#include "games/adventure/core/area.h"
#include "games/adventure/core/player.h"
#include "games/adventure/modules/money.h"

enum { SINGULAR, PLURAL };
const struct extension currency_extension = {
    .categories = 1 << CATEGORY_AREA,
    .parameters =
        (const struct parameter[]){[SINGULAR] = {.name = "currency", .type = PARAMETER_TEXT},
                                   [PLURAL] = {.name = "currency_plural", .type = PARAMETER_TEXT},
                                   {0}},
};

static void add_unit(const struct kind *area, bool is_plural, struct buffer *out)
{
    const union parameter_value *names =
        area->values + kind_extension(area, &currency_extension)->parameter;
    if (is_plural && names[PLURAL].text)
        buffer_add_text(out, names[PLURAL].text);
    else
        buffer_format(out, "%s%s", names[SINGULAR].text ? names[SINGULAR].text : "coin",
                      is_plural ? "s" : "");
}

void currency_add_sum(const struct sim *sim, int64_t amount, struct buffer *out)
{
    buffer_add_number(out, amount);
    buffer_add_char(out, ' ');
    add_unit(sim->home->kind, amount != 1, out);
}

void currency_emit(struct sim *sim, struct event event)
{
    struct buffer sum = {0};
    currency_add_sum(sim, event.amount, &sum);
    event.text = buffer_text(&sum);
    event_emit(sim, event);
    buffer_free(&sum);
}

void currency_adapt(struct world *world)
{
    struct buffer label = {0};
    add_unit(world_kind(world, area_behaviour.name), true, &label);
    text_capitalise(&label, 0);
    struct gauge_names *gauge = world_allocate(world, 1, sizeof *gauge);
    gauge->key = "money";
    gauge->label = world_copy_text(world, label.data, label.length);
    struct kind *player = world_kind(world, adventurer_behaviour.name);
    player->attributes[kind_attribute(player, gauge->key)].gauge = gauge;
    buffer_free(&label);
}

enum { COINS };
enum { POCKETS };

static void pocket(struct entity *self, struct entity *player)
{
    struct event event = {.actor = player, .thing = self, .amount = entity_parameter(self, COINS)};
    currency_emit(self->sim, event_spoken_by(self, POCKETS, event));
    money_add(player, event.amount);
    entity_destroy(self);
}

const struct object_behaviour coins_behaviour = {
    .base = {.name = "coins",
             .category = CATEGORY_THING,
             .yields_name = true,
             .appearance = {.noun = "heap of coins", .plural = "heaps of coins"},
             .parameters =
                 (const struct parameter[]){[COINS] = NUMBER_PARAMETER("coins", 10, 0, MOST_COINS),
                                            {0}},
             .events = (const struct event_type[]){[POCKETS] = EVENT("pockets", TO_ACTOR,
                                                                     "You are richer by {text}.",
                                                                     .tone = TONE_GOOD),
                                                   {0}}},
    .taken = pocket,
    .use = pocket,
};
