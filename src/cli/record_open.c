#include "cli/record_open.h"

#include "base/file_access.h"
#include "base/filename.h"
#include "replay/rules_cache.h"
#include "rules/load/load.h"

#include <string.h>

/* The file that the command line means by `rules`; NULL for a built-in rule set. */
static const char *file_of_rules(const char *rules, Arena *arena)
{
    if (is_builtin_name(rules, arena))
        return NULL;
    const FileKind kind = file_info(rules).kind;
    const bool is_file = kind != FILE_MISSING && kind != FILE_FOLDER;
    return file_resolve(is_file ? rules : arena_format(arena, "%s.xml", rules), arena);
}

/* A report seeks its rules beside itself, and not in the working folder. */
static const char *as_seen_from(const char *report, const char *rules, Arena *arena)
{
    const char *slash = strrchr(report, '/');
    const char *file = file_of_rules(rules, arena);
    const char *folder =
        slash ? file_resolve(arena_copy(arena, report, (size_t)(slash - report) + 1), arena) : NULL;
    if (file == NULL || folder == NULL)
        return rules;
    /* Where they share only the root, the two are unlikely to be moved together. */
    const size_t top = 1 + strcspn(folder + 1, "/");
    const bool are_near = strncmp(folder, file, top) == 0 && file[top] == '/';
    return are_near ? filename_from(folder, file, arena) : file;
}

static bool start(ReportText *report_text, const char *path, RulesCache *rules_cache,
                  const char *rules, Diagnostics *problems)
{
    if (rules == NULL) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0},
                        "\"%s\" would be a new report, so --rules must say which rules are played",
                        path);
        diagnostics_note(problems, "name a file of your own, or one of the built-in rule sets: %s",
                         builtin_names(problems->arena));
        return false;
    }
    const LoadedRules loaded = rules_cache_get(rules_cache, rules, NULL, (Position){0}, problems);
    rules_cache_release(rules_cache, loaded);
    if (loaded.rules == NULL)
        return false;
    const char *extension = strrchr(path, '.');
    report_text_start(report_text, as_seen_from(path, rules, problems->arena),
                      extension != NULL && strcmp(extension, ".gz") == 0);
    return true;
}

static bool resume(ReportText *report_text, const char *path, Diagnostics *problems)
{
    XmlDocument document;
    if (!xml_document_read(&document, &(XmlInput){.path = path}, problems)) {
        xml_document_free(&document);
        return false;
    }
    report_text_adopt(report_text, document);
    return true;
}

static bool has_rules(const Recording *recording, const char *rules, Diagnostics *problems)
{
    const ReportHeading *heading = replay_heading(recording_replay(recording));
    const char *own = heading->rules_name;
    const char *own_file = own ? file_of_rules(own, problems->arena) : NULL;
    const char *file = file_of_rules(rules, problems->arena);
    if (own_file && file ? strcmp(own_file, file) == 0 : own != NULL && name_equal(own, rules))
        return true;
    diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", (Position){0},
                    "\"%s\" is already played under %s; leave out --rules to go on with it",
                    heading->file, own ? own : "rules of its own");
    return false;
}

Recording *record_open(FileLock *file_lock, RulesCache *rules_cache, const char *rules,
                       Diagnostics *problems)
{
    file_lock_look(file_lock);
    const bool is_new = !file_lock->exists || file_lock->seen.st_size == 0;
    ReportText report_text = {0};
    if (is_new ? !start(&report_text, file_lock->path, rules_cache, rules, problems)
               : !resume(&report_text, file_lock->path, problems))
        return NULL;
    Recording *recording = recording_new(rules_cache, file_lock->path, report_text);
    if (!recording_catch_up(recording, problems)) {
        diagnostics_note(problems, "nothing can be added to the report until it is mended");
        if (report_text.ending.root.name == 0)
            diagnostics_note(problems,
                             "if these are your notes, name the report first, as in: "
                             "umpire record game.xml %s",
                             file_lock->path);
    } else if (is_new || rules == NULL || has_rules(recording, rules, problems)) {
        return recording;
    }
    recording_free(recording);
    return NULL;
}
