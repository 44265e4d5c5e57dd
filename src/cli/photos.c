#include "cli/photos.h"

#include "base/filename.h"
#include "base/name.h"
#include "cli/overwrite.h"
#include "write/finding.h"
#include "write/html.h"

#include <inttypes.h>
#include <string.h>

/* A page is a third larger than its photos, and must still open on a phone. */
enum { MEGABYTE = 1024 * 1024, LARGEST_PHOTO_MB = 8, ALL_PHOTOS_MB = 40 };

typedef struct {
    Call *call;
    const char *report;
    bool is_page;
    const char *folder; /* of the output, from the root; NULL if there is no such folder */
    NameTable seen;     /* gives the place in `photos` of a file that has been named */
    Photo *photos;
    size_t count;
    uint64_t bytes_taken;
    size_t past_the_total;
    Diagnostics problems;
} PhotoPlacer;

static void warn(PhotoPlacer *placer, const Block *note, const char *fault, const char *advice)
{
    Diagnostic *warning =
        diagnostics_add(&placer->problems, SEVERITY_WARNING, "photo", (Position){0},
                        "the photo \"%s\" %s", note->address, fault);
    warning->place = (Excerpt){.file = placer->report, .line = note->line};
    diagnostics_note(&placer->problems, "%s", advice);
}

static void warn_of_status(PhotoPlacer *placer, const Block *note, ImageStatus status)
{
    switch (status) {
    case IMAGE_MISSING:
        warn(placer, note, "is missing", "it is looked for from the folder that holds the report");
        break;
    case IMAGE_ELSEWHERE:
        warn(placer, note, "is outside the report's folder, so it is not opened",
             "if it is yours to publish, put it beside the report or in a folder below");
        break;
    case IMAGE_UNREADABLE:
        warn(placer, note, "cannot be read", "see that you are allowed to open it");
        break;
    case IMAGE_NO_PICTURE:
        warn(placer, note, "is not a PNG, JPEG, GIF or WebP file", "save a copy of it as a JPEG");
        break;
    case IMAGE_FOUND:
        break;
    }
}

static Photo place_file(PhotoPlacer *placer, const Block *note, const ImageFile *file)
{
    Call *call = placer->call;
    Photo photo = {.link = image_path_address(
                       filename_from(placer->folder, file->path, call->arena), call->arena)};
    const bool is_too_large = file->info.size > (uint64_t)LARGEST_PHOTO_MB * MEGABYTE;
    if (is_too_large)
        warn(placer, note,
             arena_format(call->arena, "is larger than %d MB, %s", LARGEST_PHOTO_MB,
                          placer->is_page ? "so the page only links to it"
                                          : "which a blog may refuse"),
             "save a smaller copy: 2,000 pixels across is plenty");
    if (!placer->is_page) {
        writer_line(call->err, STYLE_PLAIN, "Upload this with it: %s",
                    filename_beside(placer->report, note->address, call->arena));
    } else if (!is_too_large &&
               placer->bytes_taken + file->info.size > (uint64_t)ALL_PHOTOS_MB * MEGABYTE) {
        placer->past_the_total++;
    } else if (!is_too_large) {
        placer->bytes_taken += file->info.size;
        photo.taken_in = *file;
        photo.id = arena_format(call->arena, "photo-%zu", placer->count + 1);
        writer_line(call->err, STYLE_PLAIN, "Taken into the page: %s", file->path);
    }
    return photo;
}

/* A NameTable takes "A-1" and "a_1" for one name, which files need not be. */
static const char *key_of(const ImageFile *file, const char *name, Arena *arena)
{
    if (file->status == IMAGE_FOUND)
        return arena_format(arena, "%" PRIu64 ":%" PRIu64, file->info.disk, file->info.number);
    Text key = text_new(arena);
    for (const char *at = name; *at != '\0'; at++)
        text_format(&key, "%02x", (unsigned char)*at);
    return text_string(&key);
}

static Photo place(PhotoPlacer *placer, const Block *note)
{
    Arena *arena = placer->call->arena;
    const Photo as_named = {.link = image_address(note->address, arena)};
    if (address_is_on_the_web(note->address))
        return as_named;
    const ImageFile file = image_find(note->address, placer->report, arena);
    const char *key = key_of(&file, note->address, arena);
    const size_t earlier = name_table_find(&placer->seen, key);
    if (earlier != NOT_FOUND && placer->photos != NULL) {
        const Photo *first = &placer->photos[earlier];
        return (Photo){.link = first->id ? arena_format(arena, "#%s", first->id) : first->link};
    }
    if (!placer->is_page) {
        overwrite_keep_picture(placer->call, note->address, placer->report);
        overwrite_keep_picture(placer->call, note->address, post_picture_stem(placer->call));
    }
    warn_of_status(placer, note, file.status);
    const Photo photo = file.status == IMAGE_FOUND ? place_file(placer, note, &file)
                        : placer->is_page          ? (Photo){0}
                                                   : as_named;
    name_table_add(&placer->seen, arena, key, placer->count);
    *APPEND(arena, placer->photos, placer->count) = photo;
    return photo;
}

void photos_place(Call *call, const Article *article, OutputForm form, const char *report)
{
    const char *folder =
        file_resolve(filename_beside(post_picture_stem(call), ".", call->arena), call->arena);
    PhotoPlacer placer = {.call = call,
                          .report = report,
                          .is_page = form == FORM_PAGE,
                          .folder = folder != NULL ? folder : "/",
                          .problems = {.arena = call->arena}};
    for (size_t i = 0; i < article->count; i++) {
        Block *block = &article->blocks[i];
        if (block->kind != BLOCK_NOTE || block->address == NULL)
            continue;
        Photo *photo = ARENA_NEW(call->arena, Photo, 1);
        *photo = place(&placer, block);
        block->photo = photo;
    }
    if (placer.past_the_total > 0) {
        diagnostics_add(&placer.problems, SEVERITY_WARNING, "photo", (Position){0},
                        "a page takes in %d MB of photos, so it only links to %zu more",
                        ALL_PHOTOS_MB, placer.past_the_total);
        diagnostics_note(&placer.problems, "keep those with the page, or save smaller copies");
    }
    findings_write(call->err, &placer.problems);
}
