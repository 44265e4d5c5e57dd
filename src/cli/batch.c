/* Workers take the files in order. The file whose turn it is has the output to itself; later ones
 * hold their output back, and wait if too much is being held. Whoever finishes the file whose turn
 * it is passes on the finished ones behind it too. */
#include "cli/batch.h"

#include "base/memory.h"
#include "cli/progress.h"
#include "rules/load/load.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    AHEAD_PER_WORKER = 64,         /* files begun but not yet passed on */
    MOST_HELD = 8 * 1024 * 1024,   /* bytes of output, over all of them */
    WORKER_STACK = 8 * 1024 * 1024 /* as much as the main thread has; macOS gives 512 KB */
};

typedef struct {
    struct BatchRun *run;
    size_t index;
    char *held;
    size_t length;
    size_t capacity;
    bool has_turn;
    bool wanted;
    bool finished;
    void *result;
} Job;

typedef struct BatchRun {
    const Batch *batch;
    const ReportFiles *files;
    /* These three belong to the file whose turn it is. */
    Writer *out;
    Progress progress;
    int write_error;

    pthread_mutex_t lock; /* over the rest, and each job's `finished` */
    pthread_cond_t turn_moved;
    Job *jobs; /* a ring */
    size_t job_count;
    size_t next;
    size_t turn;
    size_t held;
    bool stopped;
} BatchRun;

static void deliver(void *context, const char *bytes, size_t length)
{
    BatchRun *run = context;
    if (length == 0)
        return;
    progress_make_way(&run->progress);
    if (fwrite(bytes, 1, length, run->out->file) < length)
        run->write_error = errno;
}

/* With the lock held. */
static void release_held(Job *job)
{
    job->run->held -= job->capacity;
    free(job->held);
    job->held = NULL;
    job->length = job->capacity = 0;
}

/* Ends with either the turn or the room. */
static void make_room(Job *job, size_t needed)
{
    BatchRun *run = job->run;
    const size_t capacity = 2 * needed + 256;
    pthread_mutex_lock(&run->lock);
    while (run->turn != job->index && run->held + capacity - job->capacity > MOST_HELD)
        pthread_cond_wait(&run->turn_moved, &run->lock);
    job->has_turn = run->turn == job->index;
    if (job->has_turn) {
        deliver(run, job->held, job->length);
        release_held(job);
    } else {
        run->held += capacity - job->capacity;
        job->held = memory_resize(job->held, capacity, 1);
        job->capacity = capacity;
    }
    pthread_mutex_unlock(&run->lock);
}

static void hold_or_deliver(void *context, const char *bytes, size_t length)
{
    Job *job = context;
    if (!job->has_turn && job->length + length > job->capacity)
        make_room(job, job->length + length);
    if (job->has_turn) {
        deliver(job->run, bytes, length);
    } else {
        memcpy(job->held + job->length, bytes, length);
        job->length += length;
    }
}

/* NULL when there is no more to do. */
static Job *take_job(BatchRun *run)
{
    Job *job = NULL;
    pthread_mutex_lock(&run->lock);
    while (run->next - run->turn == run->job_count)
        pthread_cond_wait(&run->turn_moved, &run->lock);
    if (run->next < run->files->count && !run->stopped) {
        job = &run->jobs[run->next % run->job_count];
        *job = (Job){.run = run, .index = run->next, .has_turn = run->next == run->turn};
        run->next++;
    }
    pthread_mutex_unlock(&run->lock);
    return job;
}

static void finish_job(BatchRun *run, Job *job)
{
    pthread_mutex_lock(&run->lock);
    job->finished = true;
    while (job->index == run->turn && job->finished) {
        pthread_mutex_unlock(&run->lock);
        Writer out = {.colour = run->out->colour, .divert = deliver, .context = run};
        deliver(run, job->held, job->length);
        if (job->wanted)
            run->batch->collect(run->batch->context, job->result, &out);
        progress_update(&run->progress, job->index + 1);
        pthread_mutex_lock(&run->lock);
        release_held(job);
        run->stopped = run->write_error != 0;
        run->turn++;
        job = &run->jobs[run->turn % run->job_count];
        pthread_cond_broadcast(&run->turn_moved);
    }
    pthread_mutex_unlock(&run->lock);
}

static void *work(void *context)
{
    BatchRun *run = context;
    RulesCache *rules_cache = rules_cache_new();
    for (Job *job = take_job(run); job != NULL; job = take_job(run)) {
        const ReportFile *file = &run->files->files[job->index];
        Writer out = {.colour = run->out->colour, .divert = hold_or_deliver, .context = job};
        job->wanted = report_file_is_wanted(file);
        if (job->wanted)
            job->result = run->batch->work(run->batch->context, file, rules_cache, &out);
        finish_job(run, job);
    }
    rules_cache_free(rules_cache);
    return NULL;
}

static size_t count_workers(const ReportFiles *files, const Call *call)
{
    size_t from_standard_input = 0;
    for (size_t i = 0; i < files->count; i++)
        from_standard_input += strcmp(files->files[i].path, "-") == 0;
    if (files->count < 2 || from_standard_input > 1)
        return 1;
    return call->jobs < files->count ? call->jobs : files->count;
}

/* So that a fault in --rules is told once, and not for every report of an archive. */
static bool rules_can_be_loaded(Call *call)
{
    Diagnostics problems = {.arena = call->arena};
    Rules *rules = call_load_rules(call, call->overrides.rules, (Position){0}, &problems);
    if (rules == NULL) {
        call_fail(call, &problems);
        return false;
    }
    rules_free(rules);
    return true;
}

bool batch_run(const Batch *batch, Call *call)
{
    const ReportFiles files = reports_find(call);
    if (files.count > 1 && call->overrides.rules != NULL && !rules_can_be_loaded(call))
        return false;
    const size_t workers = count_workers(&files, call);
    BatchRun run = {.batch = batch,
                    .files = &files,
                    .out = call->out,
                    .progress = progress_start(files.count, isatty(fileno(call->out->file))),
                    .job_count = workers * AHEAD_PER_WORKER};
    run.jobs = memory_new(run.job_count, sizeof *run.jobs);
    pthread_mutex_init(&run.lock, NULL);
    pthread_cond_init(&run.turn_moved, NULL);

    /* This thread is one of the workers, so the work is done even if no other can be started. */
    pthread_t *threads = memory_new(workers, sizeof *threads);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    size_t started = 0;
    while (started + 1 < workers && pthread_create(&threads[started], &attributes, work, &run) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(&run);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);

    progress_end(&run.progress);
    pthread_cond_destroy(&run.turn_moved);
    pthread_mutex_destroy(&run.lock);
    free(run.jobs);
    /* Closing the output words its message from errno, which each thread has its own of. */
    if (run.write_error != 0)
        errno = run.write_error;
    return true;
}
