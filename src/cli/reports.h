/* From a command's arguments to the reports that they name. */
#ifndef UMPIRE_CLI_REPORTS_H
#define UMPIRE_CLI_REPORTS_H

#include "cli/command.h"

typedef struct {
    const char *path; /* "-" is standard input */
    bool unconfirmed; /* it was met inside a folder, and may yet turn out to be a rule set */
    const Diagnostic *problem; /* if not NULL, this is a folder that gave no reports */
} ReportFile;

typedef struct {
    ReportFile *files;
    size_t count;
} ReportFiles;

/* Every argument in turn. A folder gives the *.xml and *.xml.gz files at any depth, sorted. */
ReportFiles reports_find(const Call *call);
/* Gives `start` each start tag, until it returns false or the file breaks off. */
void file_read_tags(const XmlInput *input, bool (*start)(void *context, const XmlRawTag *tag),
                    void *context);
/* False for a rule set that was met inside a folder. Any thread may ask. */
bool report_file_is_wanted(const ReportFile *file);
/* replay_file(). A file's `problem` goes to the listener as a finding, and counts in the result. */
Tally report_file_replay(const ReportFile *file, RulesCache *rules_cache,
                         const Overrides *overrides, const Listener *listener);

#endif
