#include "cli/post_files.h"

#include "base/filename.h"
#include "cli/overwrite.h"
#include "cli/post.h"
#include "system/file_access.h"
#include "system/output.h"
#include "write/image.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

static const char *address_of(const char *path, Arena *arena)
{
    return image_path_address(filename_of(path), arena);
}

/* Empty if it is no ordinary file, or is far longer than a post or a chart. */
static Text read_whole(const char *path, Arena *arena)
{
    enum { LONGEST = 16 << 20 };
    Text text = text_new(arena);
    const FileInfo info = file_info(path);
    FILE *file = info.kind == FILE_ORDINARY && info.size <= LONGEST ? fopen(path, "rb") : NULL;
    if (file == NULL)
        return text;
    char piece[BUFSIZ];
    for (size_t length = sizeof piece; length == sizeof piece;) {
        length = fread(piece, 1, sizeof piece, file);
        text_add_bytes(&text, piece, length);
    }
    fclose(file);
    return text;
}

/* Keeps each address that starts with `stem`, where it stands as in a fragment or in Markdown. */
static void read_addresses(PostFiles *files, const char *post, const char *stem)
{
    Arena scratch = {0};
    const Text text = read_whole(post, &scratch);
    const char *start = text_string(&text);
    for (const char *at = start; (at = strstr(at, stem)) != NULL; at++) {
        if (at == start || strchr("\"(", at[-1]) == NULL)
            continue;
        Arena *arena = files->call->arena;
        name_table_add(&files->shown, arena, arena_copy(arena, at, strcspn(at, "\"() \n")), 0);
    }
    arena_free(&scratch);
}

/* By its ending, or since it is our own name with another ending. */
static bool may_be_a_post(const char *name, const char *stem)
{
    const char *ending = strrchr(name, '.');
    return ending == NULL || name_equal(ending, ".txt") || post_has_ending(ending) ||
           (ending == name + strlen(stem) && strncmp(name, stem, strlen(stem)) == 0);
}

static void look_at_other_posts(PostFiles *files)
{
    Call *call = files->call;
    const char *stem = post_picture_stem(call);
    const char *address = arena_format(call->arena, "%s-", address_of(stem, call->arena));
    const FileInfo own = post_has_file(call) ? file_info(call_flag(call, "output"))
                                             : file_info_of_descriptor(STDOUT_FILENO);
    files->has_looked = true;
    DIR *folder = opendir(filename_beside(stem, ".", call->arena));
    if (folder == NULL)
        return;
    files->is_here = post_has_file(call);
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        const char *path = filename_beside(stem, entry->d_name, call->arena);
        if (file_is_same(file_info(path), own))
            files->is_here = true;
        else if (may_be_a_post(entry->d_name, filename_of(stem)))
            read_addresses(files, path, address);
    }
    closedir(folder);
}

static bool holds(const char *path, const char *bytes, size_t length)
{
    Arena scratch = {0};
    const Text old = read_whole(path, &scratch);
    const bool is_same = old.length == length && memcmp(text_string(&old), bytes, length) == 0;
    arena_free(&scratch);
    return is_same;
}

/* A post that went to a pipe or another folder leaves no trace, so one that goes there cannot tell
 * its own earlier picture from any other. */
static bool is_taken(PostFiles *files, const char *path, const char *bytes, size_t length)
{
    const char *address = address_of(path, files->call->arena);
    if (file_info(path).kind != FILE_ORDINARY)
        return false;
    if (name_table_find(&files->written, address) != NOT_FOUND ||
        overwrite_loss(files->call, path) != NULL)
        return true;
    if (holds(path, bytes, length))
        return false;
    if (!files->has_looked)
        look_at_other_posts(files);
    return !files->is_here || name_table_find(&files->shown, address) != NOT_FOUND;
}

const char *post_files_save(PostFiles *files, const char *name, const char *ending,
                            const char *bytes, size_t length, Diagnostics *problems)
{
    Call *call = files->call;
    /* The user did not choose these names, so one that is taken gives way to "post-luck-2.png". */
    const char *stem = arena_format(call->arena, "%s-%s", post_picture_stem(call), name);
    const char *path = arena_format(call->arena, "%s.%s", stem, ending);
    for (size_t number = 2; is_taken(files, path, bytes, length); number++)
        path = arena_format(call->arena, "%s-%zu.%s", stem, number, ending);
    if (!output_save(path, bytes, length, problems))
        return NULL;
    writer_line(call->err, STYLE_PLAIN, "Upload this with it: %s", path);
    const char *address = address_of(path, call->arena);
    name_table_add(&files->written, call->arena, address, 0);
    return address;
}
