/* What every target shares. A target is one function, called by libFuzzer or by driver.c. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition, why) ((condition) ? (void)0 : fuzz_fail(#condition, why))
_Noreturn void fuzz_fail(const char *condition, const char *why);

/* With a NUL after it and no room to spare, so that reading on is caught. For free(). */
char *fuzz_copy(const void *bytes, size_t size);
/* The path of a file that holds these bytes until the next call. */
const char *fuzz_file(const void *bytes, size_t size);
/* For telling quickly whether the same bytes have been met before. */
uint64_t fuzz_digest(const void *bytes, size_t size);

/* Valid UTF-8, with no control characters but those in `allowed`. */
void require_text(const char *bytes, size_t length, const char *allowed);
/* What a server sent: text with only those controls, and GMCP that can be read. */
void require_stream(const struct buffer *stream, const char *allowed);
