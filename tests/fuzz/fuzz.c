#include "tests/fuzz/fuzz.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utf8proc.h>

#include "common/memory.h"
#include "common/telnet/gmcp.h"
#include "common/telnet/telnet.h"

void fuzz_fail(const char *condition, const char *why)
{
    fprintf(stderr, "Not true: %s\n%s\n", condition, why);
    abort();
}

char *fuzz_copy(const void *bytes, size_t size)
{
    char *copy = memory_new(size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

const char *fuzz_file(const void *bytes, size_t size)
{
    static char path[32];
    static int file;
    if (!*path) {
        file = memfd_create("input", MFD_CLOEXEC);
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    }
    REQUIRE(!ftruncate(file, 0) && pwrite(file, bytes, size, 0) == (ssize_t)size, path);
    return path;
}

void require_text(const char *bytes, size_t length, const char *allowed)
{
    for (size_t at = 0; at < length;) {
        int32_t character = (uint8_t)bytes[at];
        if (character >= ' ' && character <= '~') {
            at++;
            continue;
        }
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)bytes + at,
                                                 (utf8proc_ssize_t)(length - at), &character);
        REQUIRE(size > 0, "the text is not UTF-8");
        REQUIRE(character >= 0xa0 || (character && strchr(allowed, character)),
                "the text holds a control character");
        at += (size_t)size;
    }
}

/* Most messages have been sent before, and a digest is quicker than reading one again. */
static void require_gmcp(const char *bytes, size_t length)
{
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    static uint64_t passed[1 << 14];
    uint64_t digest;
    crypto_shorthash((unsigned char *)&digest, (const unsigned char *)bytes, length, key);
    if (passed[digest % COUNT_OF(passed)] == digest)
        return;
    struct gmcp_message message;
    REQUIRE(gmcp_read(bytes, length, &message), bytes);
    json_decref(message.data);
    passed[digest % COUNT_OF(passed)] = digest;
}

void require_stream(const struct buffer *stream, const char *allowed)
{
    if (!stream->length)
        return;
    struct telnet telnet = {.limit = UINT32_MAX};
    struct telnet_event event;
    struct buffer answers = {0};
    telnet_allow(&telnet, TELNET_THEIRS, OPTION_GMCP);
    telnet_decode(&telnet, "\xff\xfb\xc9", 3, &event, &answers);
    for (size_t at = 0; at < stream->length;) {
        at += telnet_decode(&telnet, stream->data + at, stream->length - at, &event, &answers);
        if (event.type == TELNET_DATA) {
            require_text(event.bytes, event.length, allowed);
        } else if (event.type == TELNET_SUBNEGOTIATION && event.code == OPTION_GMCP) {
            require_gmcp(event.bytes, event.length);
        }
    }
    buffer_free(&answers);
    telnet_free(&telnet);
}
