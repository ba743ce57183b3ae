#include <stdlib.h>

#include "operations/names.h"
#include "operations/roster/roster.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_copy(data, size);
    struct roster roster = {0};
    struct buffer faults = {0};
    bool read = roster_read(text, size, NULL, &roster, &faults);
    REQUIRE(read ? roster.count && !faults.length : faults.length, buffer_text(&faults));
    for (size_t i = 0; read && i < roster.count; i++) {
        const struct pupil *pupil = &roster.pupils[i];
        REQUIRE(*pupil->real_name || *pupil->account.name, buffer_text(&faults));
        REQUIRE(!*pupil->account.name || !account_name_fault(pupil->account.name),
                pupil->account.name);
        require_text(pupil->real_name, strlen(pupil->real_name), "");
        REQUIRE(pupil->account.role != ROLE_GUEST, pupil->account.name);
        REQUIRE(!*pupil->password || !password_fault(pupil->password), pupil->password);
        require_text(pupil->password, strlen(pupil->password), "");
    }
    buffer_free(&faults);
    roster_free(&roster);
    free(text);
    return 0;
}
