#include "write/finding_spool.h"

#include "base/file_access.h"

enum { KEPT_IN_MEMORY = 256 };

void spool_add(Spool *spool, const Diagnostic *finding, const char *file)
{
    if (spool->kept.count == KEPT_IN_MEMORY && spool->overflow.file == NULL) {
        spool->overflow.file = file_open_scratch(); /* if there is none to be had, memory must do */
        spool->json = (Json){.writer = &spool->overflow, .after_value = true};
    }
    if (spool->overflow.file != NULL) {
        finding_json(&spool->json, finding, file);
        spool->overflow_count++;
    } else {
        spool->kept.arena = &spool->arena;
        diagnostics_copy(&spool->kept, finding);
    }
}

static bool copy_overflow(Spool *spool, Json *json)
{
    FILE *file = spool->overflow.file;
    json_flush(&spool->json);
    if (fflush(file) != 0 || ferror(file) || fseek(file, 0, SEEK_SET) != 0)
        return false;
    json_flush(json);
    char bytes[4096];
    for (size_t length; (length = fread(bytes, 1, sizeof bytes, file)) > 0;)
        writer_bytes(json->writer, bytes, length);
    return true;
}

void spool_json(Spool *spool, Json *json, const char *file)
{
    json_begin_array(json, "findings");
    for (const Diagnostic *finding = spool->kept.first; finding; finding = finding->next)
        finding_json(json, finding, file);
    const bool whole = spool->overflow.file == NULL || copy_overflow(spool, json);
    json_end_array(json);
    if (!whole)
        json_put_count(json, "findings_left_out", spool->overflow_count);
}

void spool_free(Spool *spool)
{
    if (spool->overflow.file != NULL)
        file_close(spool->overflow.file);
    arena_free(&spool->arena);
}
