/* A command of the program. To add one, define a Command in a file of its own, declare it below,
 * and list it in main.c. The frame reads the flags, prints the help, and opens and closes -o. */
#ifndef UMPIRE_CLI_COMMAND_H
#define UMPIRE_CLI_COMMAND_H

#include "base/file_access.h"
#include "replay/replay.h"
#include "write/writer.h"

/* The exit status. Of two, the higher wins. */
typedef enum { STATUS_FINE, STATUS_FOUND, STATUS_TROUBLE } Status;

typedef struct {
    const char *name; /* without the dashes */
    char letter;      /* its short form, if it has one */
    bool repeats;     /* every value counts. Of any other flag the last does, with a warning */
    /* What the help calls its value; NULL for a switch. With bars, as in "svg|png", these are the
     * only values accepted. */
    const char *value;
    const char *implied; /* if not NULL, the value it has unless "=" gives one */
    const char *help;
    const char *if_twice; /* what the warning of a repeat advises, if there is more to say than
                             "give one" */
} Flag;

/* The flags that the frame reads into the Call, for the commands that ask for them. It reads a
 * command's own flag of the same name likewise, so one that needs other help can define it. */
typedef enum {
    TAKES_RULES = 1U << 0U,
    TAKES_OPTION = 1U << 1U,
    TAKES_ASSUME = 1U << 2U,
    TAKES_STRICT = 1U << 3U,
    TAKES_FORMAT = 1U << 4U,
    TAKES_POST_FORMAT = 1U << 5U,
    TAKES_FRAGMENT = 1U << 6U,
    TAKES_COLOR = 1U << 7U,
    TAKES_OUTPUT = 1U << 8U,
    TAKES_JOBS = 1U << 9U,
    TAKES_OVERRIDES = TAKES_RULES | TAKES_OPTION | TAKES_ASSUME,
    TAKES_PRINTING = TAKES_FORMAT | TAKES_COLOR | TAKES_OUTPUT,
    TAKES_POSTING = TAKES_POST_FORMAT | TAKES_FRAGMENT | TAKES_COLOR | TAKES_OUTPUT /* cli/post.h */
} SharedFlags;

#define ANY_NUMBER SIZE_MAX

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *usage;       /* its arguments: "REPORT..." */
    const char *summary;     /* one short line, with no full stop */
    const char *description; /* paragraphs, parted by "\n"; they are wrapped when shown */
    const char *examples;    /* whole commands, parted by "\n"; may be NULL */
    size_t least_arguments;
    size_t most_arguments;
    const char *missing; /* completes "check needs ...", for too few arguments */
    unsigned shared;     /* SharedFlags */
    const Flag *flags;   /* its own */
    size_t flag_count;
    Status (*run)(Call *call);
} Command;

typedef struct {
    const Flag *flag;
    const char *value; /* "" for a switch */
} GivenFlag;

struct Call {
    const Command *command;
    Arena *arena; /* lasts until the program ends; not for other threads */
    const char **arguments;
    size_t argument_count;
    GivenFlag *given; /* every flag, in the order typed */
    size_t given_count;

    Overrides overrides;
    bool json;
    bool strict;
    size_t jobs;  /* at least 1 */
    Writer *out;  /* standard output, or the file of -o */
    Writer *err;  /* standard error */
    bool refused; /* the file of -o is then left as it was */

    FileInfo *pictures; /* that reports name; see cli/overwrite.h */
    size_t picture_count;
    bool pictures_sought;
};

/* The last value given for a flag; "" for a switch; NULL if it was not given. */
const char *call_flag(const Call *call, const char *name);
/* Every value given for a flag that may be repeated, in order, and then NULL. */
const char **call_flags(const Call *call, const char *name);
/* Was it given, with this one of its choices? */
bool call_flag_is(const Call *call, const char *name, const char *choice);
/* Leaves `*number` alone if the flag was not given. False after refusing the call. */
bool call_number(Call *call, const char *name, int least, int most, int *number);

/* "NAME=VALUE" taken apart. The value is NULL if there is no "=". */
XmlAttribute call_setting(const Call *call, const char *word);

/* Warns that `used` overrules `dropped`, both as they were typed. `advice` may be NULL. */
void call_warn_overruled(const Call *call, const char *dropped, const char *used,
                         const char *advice);
/* The same for each NAME=VALUE that a later one overrules. Each was typed after `flag`, such as
 * "--option " or "". */
void call_warn_of_settings(const Call *call, const char *flag, const XmlAttribute *settings,
                           size_t count, const char *advice);

/* These two write to standard error, and give STATUS_TROUBLE. The first is for a wrong call, and
 * points to --help; the second is for what stops the whole command, such as a faulty rule set. */
Status call_refuse(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);
Status call_fail(Call *call, const Diagnostics *problems);
/* As rules_load(), and prints any warnings that the rule set earns. */
Rules *call_load_rules(const Call *call, const char *name, Position named_at,
                       Diagnostics *problems);
/* False after refusing the call, if -o names this input. "-" is standard input. */
bool call_protect_input(Call *call, const char *input);

/* Replays the report that is the first argument. */
Tally call_replay(const Call *call, const Listener *listener);
/* What a report's findings come to, given --strict. */
Status call_status(const Call *call, const Tally *tally);

static inline Status status_worse(Status a, Status b)
{
    return a > b ? a : b;
}

extern const Command check_command;
extern const Command replay_command;
extern const Command compare_command;
extern const Command stats_command;
extern const Command debrief_command;
extern const Command odds_command;
extern const Command fight_command;
extern const Command audit_command;
extern const Command rules_command;
extern const Command record_command;

#endif
