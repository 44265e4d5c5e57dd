/* What the libFuzzer harnesses share. */
#ifndef UMPIRE_TESTS_FUZZ_FUZZ_H
#define UMPIRE_TESTS_FUZZ_FUZZ_H

#include "write/writer.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void discard(void *context, const char *bytes, size_t length)
{
    (void)context;
    (void)bytes;
    (void)length;
}

/* Messages are still made and filtered, since they quote the input. */
static inline Writer silent_writer(void)
{
    return (Writer){.divert = discard};
}

#endif
