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

uint64_t fuzz_digest(const void *bytes, size_t size)
{
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    uint64_t digest;
    crypto_shorthash((unsigned char *)&digest, bytes, size, key);
    return digest;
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
    static uint64_t passed[1 << 14];
    uint64_t digest = fuzz_digest(bytes, length);
    if (passed[digest % COUNT_OF(passed)] == digest)
        return;
    char *copy = fuzz_copy(bytes, length);
    struct gmcp_message message;
    REQUIRE(gmcp_read(copy, length, &message), copy);
    json_decref(message.data);
    free(copy);
    passed[digest % COUNT_OF(passed)] = digest;
}

/* From just after IAC SB to just after IAC SE, or to `end` if the stream was cut short. */
static const char *pass_subnegotiation(const char *option, const char *end)
{
    for (const char *at = option; (at = memchr(at, TELNET_IAC, (size_t)(end - at))) && at + 1 < end;
         at += 2) {
        if ((uint8_t)at[1] == TELNET_IAC)
            continue;
        REQUIRE(at > option && (uint8_t)at[1] == TELNET_SE, "a subnegotiation is malformed");
        if ((uint8_t)*option == OPTION_GMCP)
            require_gmcp(option + 1, (size_t)(at - option - 1));
        return at + 2;
    }
    return end;
}

/* Not with telnet_decode(), which forgives more, and whose coverage would count as the input's. */
void require_stream(const struct buffer *stream, const char *allowed)
{
    if (!stream->length)
        return;
    const char *end = stream->data + stream->length;
    for (const char *at = stream->data; at < end;) {
        const char *command = memchr(at, TELNET_IAC, (size_t)(end - at));
        require_text(at, (size_t)((command ? command : end) - at), allowed);
        if (!command || command + 1 == end)
            return;
        uint8_t verb = (uint8_t)command[1];
        REQUIRE(verb != TELNET_IAC, "the text is not UTF-8");
        at = command + 2;
        if (verb == TELNET_SB)
            at = pass_subnegotiation(at, end);
        else if (verb >= TELNET_WILL && at < end)
            at++;
    }
}
