#include "games/adventure/modules/health.h"

#include <sys/param.h>

#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/gauge.h"

static bool read_gauge(const struct entity *player, int64_t *value, int64_t *most)
{
    *most = health_most(player);
    *value = MIN(*value, *most);
    return true;
}

enum { HEALTH };
static const struct attribute attributes[] = {
    [HEALTH] = {.name = "health",
                .initial = FULL,
                .most = FULL,
                .gauge =
                    &(const struct gauge_names){
                        .key = "hp", .most_key = "maxhp", .label = "Health", .read = read_gauge}},
    {0},
};

static const struct extension body = {.categories = 1 << CATEGORY_PLAYER, .attributes = attributes};

int64_t health_most(const struct entity *player)
{
    return world_has_fights(player->sim) ? stats_full_health(player) : FULL;
}

/* An edit of the world may have lowered the most. */
int64_t health_of(const struct entity *player)
{
    return MIN(extension_get(player, &body, HEALTH), health_most(player));
}

void health_set(struct entity *player, int64_t health)
{
    extension_set(player, &body, HEALTH, MIN(health, health_most(player)));
}

void health_add(struct entity *player, int64_t amount)
{
    health_set(player, health_of(player) + amount);
}

static void refresh(struct entity *player)
{
    health_set(player, health_most(player));
}

const struct module health_module = {
    .name = "health",
    .extensions = EXTENSIONS(&body),
    .refresh = refresh,
};
