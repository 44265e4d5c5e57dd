#include "cli/reports.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The search of one argument. */
typedef struct {
    Arena *arena;
    ReportFiles *found;
    FileInfo *entered; /* a link may lead in a circle, or to a folder already searched */
    size_t entered_count;
} FolderSearch;

static void add_file(FolderSearch *search, ReportFile file)
{
    *APPEND(search->arena, search->found->files, search->found->count) = file;
}

static void add_problem(FolderSearch *search, const char *path, const char *message)
{
    const Source source = {.name = path};
    Diagnostics problems = {.arena = search->arena};
    diagnostics_add(&problems, SEVERITY_UNREADABLE, "file", (Position){.source = &source}, "%s",
                    message);
    add_file(search, (ReportFile){.path = path, .problem = problems.first});
}

static bool ends_with(const char *name, const char *ending)
{
    const size_t length = strlen(name);
    return length >= strlen(ending) && strcasecmp(name + length - strlen(ending), ending) == 0;
}

/* Hidden files are other programs' business: an editor's locks, a Mac's "._" companions. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Not alphasort(), whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void search_folder(FolderSearch *search, const char *folder)
{
    const FileInfo info = file_info(folder);
    for (size_t i = 0; i < search->entered_count; i++)
        if (file_is_same(search->entered[i], info))
            return;
    *APPEND(search->arena, search->entered, search->entered_count) = info;
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        add_problem(search, folder,
                    arena_format(search->arena, "cannot open this folder: %s", strerror(errno)));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *path =
            arena_format(search->arena, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
        const FileKind kind = file_info(path).kind;
        if (kind == FILE_FOLDER)
            search_folder(search, path);
        else if (kind != FILE_PIPE_OR_DEVICE &&
                 (ends_with(name, ".xml") || ends_with(name, ".xml.gz")))
            add_file(search, (ReportFile){.path = path, .unconfirmed = true});
        free(entries[i]);
    }
    free(entries);
}

static void search_argument(FolderSearch *search, const char *path)
{
    if (strcmp(path, "-") == 0 || file_info(path).kind != FILE_FOLDER) {
        add_file(search, (ReportFile){.path = path});
        return;
    }
    const size_t first = search->found->count;
    search_folder(search, path);
    for (size_t i = first; i < search->found->count; i++)
        if (report_file_is_wanted(&search->found->files[i]))
            return;
    add_problem(search, path, "this folder holds no reports (files ending in .xml or .xml.gz)");
}

ReportFiles reports_find(const Call *call)
{
    ReportFiles found = {0};
    for (size_t i = 0; i < call->argument_count; i++)
        search_argument(&(FolderSearch){.arena = call->arena, .found = &found}, call->arguments[i]);
    return found;
}

static bool note_root(void *context, const XmlRawTag *tag)
{
    *(bool *)context = name_equal(tag->name, "rules");
    return false;
}

static bool ignore_text(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
    return true;
}

static bool ignore_end(void *context, const Position *end)
{
    (void)context, (void)end;
    return true;
}

void file_read_tags(const XmlInput *input, bool (*start)(void *context, const XmlRawTag *tag),
                    void *context)
{
    Arena arena = {0};
    Diagnostics told_later = {.arena = &arena};
    xml_stream(input, &(XmlHandler){start, ignore_text, ignore_end, context}, &told_later);
    arena_free(&arena);
}

bool report_file_is_wanted(const ReportFile *file)
{
    bool is_rule_set = false;
    if (file->unconfirmed)
        file_read_tags(&(XmlInput){.path = file->path}, note_root, &is_rule_set);
    return !is_rule_set;
}

Tally report_file_replay(const ReportFile *file, RulesCache *rules_cache,
                         const Overrides *overrides, const Listener *listener)
{
    if (file->problem == NULL)
        return replay_file(rules_cache, &(XmlInput){.path = file->path, .root = "report"},
                           overrides, listener);
    Replay *replay = replay_new(rules_cache, file->path, overrides, listener);
    if (listener->finding != NULL)
        listener->finding(listener->context, replay, file->problem);
    replay_end(replay, false);
    replay_free(replay);
    return (Tally){.severities[SEVERITY_UNREADABLE] = 1};
}
