/* Only read: nothing that it names is opened. */
#include "host/options.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct options options = {.config = fuzz_file(data, size)};
    struct buffer fault = {0};
    bool read = config_read(&options, &fault);
    REQUIRE(read == !fault.length, buffer_text(&fault));
    require_text(fault.data, fault.length, "");
    buffer_free(&fault);
    options_free(&options);
    return 0;
}
