/* Each input loads its game at least twice, and nearly every entity's attributes are a text that
 * has been parsed before. The linker sends json_loads() here, which keeps what jansson made of
 * short texts. So this suits only targets in which nothing changes what it has parsed. */
#include <jansson.h>

#include "tests/fuzz/fuzz.h"

enum { LONGEST_KEPT = 1024 };

json_t *parse(const char *text, size_t flags, json_error_t *error) __asm__("__real_json_loads");
json_t *recall(const char *text, size_t flags, json_error_t *error) __asm__("__wrap_json_loads");

json_t *recall(const char *text, size_t flags, json_error_t *error)
{
    static struct parsed {
        uint64_t digest;
        json_t *value;
    } kept[1 << 12];
    size_t length = strlen(text);
    if (flags || error || length > LONGEST_KEPT)
        return parse(text, flags, error);
    uint64_t digest = fuzz_digest(text, length);
    struct parsed *parsed = &kept[digest % (sizeof kept / sizeof *kept)];
    REQUIRE(!parsed->value || parsed->value->refcount == 1, "parsed JSON was never released");
    if (parsed->digest != digest) {
        json_decref(parsed->value);
        *parsed = (struct parsed){digest, parse(text, 0, NULL)};
    }
    return json_incref(parsed->value);
}
