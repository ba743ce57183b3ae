#include "db/address_range.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

enum { ALL_BITS = 128, MAPPED_BYTES = 12, MAPPED_BITS = 8 * MAPPED_BYTES };

/* An IPv4 client may arrive as ::ffff:a.b.c.d, so every IPv4 address is held in that form. */
struct range {
    struct in6_addr first;
    int bits;
};

static void keep_bits(struct in6_addr *address, int bits)
{
    for (int bit = bits; bit < ALL_BITS; bit++)
        address->s6_addr[bit / 8] &= (uint8_t) ~(0x80U >> (bit % 8));
}

static bool parse(const char *typed, struct range *range)
{
    char address[INET6_ADDRSTRLEN];
    size_t length = strcspn(typed, "/");
    if (length >= sizeof address)
        return false;
    snprintf(address, sizeof address, "%.*s", (int)length, typed);
    *range = (struct range){.first.s6_addr = {[MAPPED_BYTES - 2] = 0xff, 0xff}};
    int implied = MAPPED_BITS;
    if (inet_pton(AF_INET, address, range->first.s6_addr + MAPPED_BYTES) != 1) {
        implied = 0;
        if (inet_pton(AF_INET6, address, &range->first) != 1)
            return false;
    }
    int64_t bits = ALL_BITS - implied;
    if (typed[length] && !text_to_number(typed + length + 1, 0, bits, &bits))
        return false;
    range->bits = implied + (int)bits;
    keep_bits(&range->first, range->bits);
    return true;
}

bool ban_spell_address(const char *typed, char spelled[BAN_TARGET_SIZE])
{
    struct range range;
    if (!parse(typed, &range))
        return false;
    int bits = range.bits;
    if (IN6_IS_ADDR_V4MAPPED(&range.first)) {
        inet_ntop(AF_INET, range.first.s6_addr + MAPPED_BYTES, spelled, BAN_TARGET_SIZE);
        bits -= MAPPED_BITS;
    } else {
        inet_ntop(AF_INET6, &range.first, spelled, BAN_TARGET_SIZE);
    }
    size_t length = strlen(spelled);
    if (range.bits < ALL_BITS)
        snprintf(spelled + length, BAN_TARGET_SIZE - length, "/%d", bits);
    return true;
}

bool ban_covers(const char *target, const char *address)
{
    struct range outer;
    struct range inner;
    if (!parse(target, &outer) || !parse(address, &inner) || inner.bits < outer.bits)
        return false;
    /* An IPv6 range holds no IPv4 client, however wide it is. */
    if (IN6_IS_ADDR_V4MAPPED(&inner.first) != IN6_IS_ADDR_V4MAPPED(&outer.first))
        return false;
    keep_bits(&inner.first, outer.bits);
    return IN6_ARE_ADDR_EQUAL(&inner.first, &outer.first);
}
