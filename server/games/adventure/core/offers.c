#include "games/adventure/core/offers.h"

#include <inttypes.h>

#include "sim/wording.h"

enum { OFFER_SECONDS = 45 };
enum { FROM, TYPE, DETAIL, ROOM, UNTIL, IS_QUESTION, TEXT, ID };

static const struct attribute attributes[] = {
    [FROM] = {.name = "offer_from", .type = ATTRIBUTE_ENTITY},
    [TYPE] = NUMBER_ATTRIBUTE("offer_type", 0, 0, LAST_OFFER_TYPE),
    [DETAIL] = {.name = "offer_detail"},
    [ROOM] = {.name = "offer_room", .type = ATTRIBUTE_ROOM},
    [UNTIL] = {.name = "offer_until"},
    [IS_QUESTION] = NUMBER_ATTRIBUTE("offer_is_question", 0, 0, 1),
    [TEXT] = {.name = "offer_text", .type = ATTRIBUTE_TEXT},
    [ID] = NUMBER_ATTRIBUTE("offers", 0, 0, INT64_C(1) << 53),
    {0},
};

const struct extension offer_extension = {.categories = 1 << CATEGORY_PLAYER,
                                          .attributes = attributes};

static int at(const struct entity *player, int index)
{
    return extension_attribute(player, &offer_extension, index);
}

static void keep(struct entity *player, struct offer offer, int32_t room, int64_t until,
                 const char *text)
{
    entity_set(player, at(player, FROM), offer.from ? offer.from->id : 0);
    entity_set(player, at(player, TYPE), offer.type);
    entity_set(player, at(player, DETAIL), offer.detail);
    entity_set(player, at(player, IS_QUESTION), offer.is_question);
    entity_set(player, at(player, ROOM), room);
    entity_set(player, at(player, UNTIL), until);
    entity_set_text(player, at(player, TEXT), text);
}

void offer_make(struct entity *player, struct offer offer, struct event event)
{
    struct buffer text = {0};
    wording_render(&text, &event, player);
    keep(player, offer, player->cell, player->sim->tick + seconds(OFFER_SECONDS),
         buffer_text(&text));
    buffer_free(&text);
    entity_add(player, at(player, ID), 1);
    if (!player->due)
        entity_think_in(player, seconds(OFFER_SECONDS));
    event_emit(player->sim, event);
}

struct offer offer_pending(const struct entity *player)
{
    int first = at(player, 0);
    if (entity_get(player, first + UNTIL) <= player->sim->tick ||
        entity_room(player, first + ROOM) != player->cell)
        return (struct offer){0};
    return (struct offer){sim_entity(player->sim, entity_get(player, first + FROM)),
                          (int)entity_get(player, first + TYPE), entity_get(player, first + DETAIL),
                          entity_get(player, first + IS_QUESTION)};
}

int32_t offer_room(const struct entity *player)
{
    if (entity_get(player, at(player, UNTIL)) <= player->sim->tick ||
        !sim_entity(player->sim, entity_get(player, at(player, FROM))))
        return NO_ROOM;
    return entity_room(player, at(player, ROOM));
}

int64_t offer_id(const struct entity *player)
{
    return entity_get(player, at(player, ID));
}

void offer_forget(struct entity *player)
{
    static const struct event_type offer_over = {.name = "offer_over", .choices = ""};
    if (entity_get(player, at(player, UNTIL)))
        event_emit(player->sim, (struct event){.type = &offer_over, .actor = player});
    keep(player, (struct offer){0}, NO_ROOM, 0, "");
}

bool offer_expire(struct entity *player)
{
    bool stands = entity_get(player, at(player, UNTIL)) > player->sim->tick;
    if (!stands)
        offer_forget(player);
    return stands;
}

void offer_list(const struct entity *player, struct questions *questions)
{
    struct offer offer = offer_pending(player);
    if (!offer.from)
        return;
    int64_t id = offer_id(player);
    const char *text = entity_text(player, at(player, TEXT));
    struct standing_question *question = questions_add(
        questions, id, offer.from->id, *text ? text : "Someone is waiting for your answer.");
    if (offer.is_question)
        question->typed = "answer";
    else
        choices_add(&question->answers, "Accept", "accept #%" PRId64, id);
    choices_add(&question->answers, "Refuse", "refuse #%" PRId64, id);
}
