#include "report/event_queue.h"

#include "base/memory.h"
#include "base/text.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    EVENTS_BEFORE_THREAD = 2000, /* a shorter report is over before a thread would pay */
    BATCH_EVENTS = 128,
    BATCH_TEXT = 96 * 1024, /* well within the text that the XML layer keeps behind it */
    BATCH_COUNT = 8,
    TEXT_MARGIN = 1024, /* more than a finding shows of a line, on either side */
    USUAL_EVENT = 1536, /* bytes, which the other core has just written */
    STACK_SIZE = 8 * 1024 * 1024
};

/* Events with all that they point to, the text of the report included. */
typedef struct {
    Event events[BATCH_EVENTS];
    Diagnostics problems[BATCH_EVENTS];
    size_t count;
    Arena arena;
    Source source;
    char *text;
    size_t text_capacity;
} Batch;

struct Relay {
    const EventHandler *handler;
    Arena *gathering;
    size_t events_passed;
    Batch *batches; /* NULL until the thread has started */
    uint64_t batch_start;
    pthread_t thread;

    pthread_mutex_t lock; /* over the rest; only the reader changes `sent` */
    pthread_cond_t changed;
    size_t sent;
    size_t handled;
    bool closing;
    bool stopped;
};

Relay *relay_new(const EventHandler *handler, Arena *arena)
{
    Relay *relay = memory_new(1, sizeof *relay);
    relay->handler = handler;
    relay->gathering = arena;
    return relay;
}

static void *handle_batches(void *context)
{
    Relay *relay = context;
    bool go_on = true;
    pthread_mutex_lock(&relay->lock);
    for (;;) {
        while (relay->handled == relay->sent && !relay->closing)
            pthread_cond_wait(&relay->changed, &relay->lock);
        if (relay->handled == relay->sent)
            break;
        const Batch *batch = &relay->batches[relay->handled % BATCH_COUNT];
        pthread_mutex_unlock(&relay->lock);
        for (size_t i = 0; i < batch->count && go_on; i++) {
            if (i + 1 < batch->count && batch->events[i + 1].element != NULL)
                memory_prefetch(batch->events[i + 1].element, USUAL_EVENT);
            go_on = relay->handler->event(relay->handler->context, &batch->events[i]);
        }
        pthread_mutex_lock(&relay->lock);
        relay->handled++;
        relay->stopped = !go_on;
        if (relay->sent - relay->handled <= BATCH_COUNT / 2)
            pthread_cond_broadcast(&relay->changed);
    }
    pthread_mutex_unlock(&relay->lock);
    return NULL;
}

/* If there is no thread to be had, the reading just goes on in step. */
static void start_thread(Relay *relay)
{
    relay->batches = memory_new(BATCH_COUNT, sizeof *relay->batches);
    pthread_mutex_init(&relay->lock, NULL);
    pthread_cond_init(&relay->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (pthread_create(&relay->thread, &attributes, handle_batches, relay) != 0) {
        pthread_cond_destroy(&relay->changed);
        pthread_mutex_destroy(&relay->lock);
        free(relay->batches);
        relay->batches = NULL;
    }
    pthread_attr_destroy(&attributes);
}

static Batch *filling(const Relay *relay)
{
    return &relay->batches[relay->sent % BATCH_COUNT];
}

/* Extends the batch's own text from the reader's window, which will move on. */
static void keep_text(const Relay *relay, Batch *batch, Position reached)
{
    const Source *window = reached.source;
    Source *kept = &batch->source;
    if (batch->count == 0) {
        uint64_t start = relay->batch_start > window->start + TEXT_MARGIN
                             ? relay->batch_start - TEXT_MARGIN
                             : window->start;
        while (start > window->start && continues_character(window->text[start - window->start]))
            start--;
        *kept = (Source){
            .name = window->name, .start = start, .start_column = source_column(window, start) - 1};
    }
    const uint64_t from = kept->start + kept->length;
    const uint64_t window_end = window->start + window->length;
    const uint64_t to =
        reached.offset + TEXT_MARGIN < window_end ? reached.offset + TEXT_MARGIN : window_end;
    if (to <= from || from < window->start)
        return;
    const size_t more = (size_t)(to - from);
    batch->text = memory_reserve(batch->text, &batch->text_capacity, kept->length + more, 1);
    memcpy(batch->text + kept->length, window->text + (from - window->start), more);
    kept->text = batch->text;
    kept->length += more;
}

/* Sends the batch in hand, and waits until at most `most_waiting` are left to handle. */
static bool send_batch(Relay *relay, size_t most_waiting)
{
    pthread_mutex_lock(&relay->lock);
    /* Waking a thread is dear, so each lets the other sleep until half the batches are ready. */
    if (++relay->sent - relay->handled >= BATCH_COUNT / 2 || most_waiting == 0)
        pthread_cond_broadcast(&relay->changed);
    while (relay->sent - relay->handled > most_waiting)
        pthread_cond_wait(&relay->changed, &relay->lock);
    const bool go_on = !relay->stopped;
    pthread_mutex_unlock(&relay->lock);
    filling(relay)->count = 0;
    return go_on;
}

static void point_at(XmlNode *node, const Source *source)
{
    node->tag.position.source = source;
    for (XmlNode *child = node->first_child; child != NULL; child = child->next)
        point_at(child, source);
}

static bool pass_in_step(Relay *relay, const Event *event)
{
    if (relay->batches != NULL && !send_batch(relay, 0))
        return false;
    const bool go_on = relay->handler->event(relay->handler->context, event);
    arena_reset(relay->gathering);
    if (++relay->events_passed == EVENTS_BEFORE_THREAD && relay->handler->may_run_apart)
        start_thread(relay);
    return go_on;
}

bool relay_pass(Relay *relay, EventKind kind, XmlNode *element, const Diagnostics *problems,
                Position reached, bool in_step)
{
    const uint64_t start = element ? element->tag.position.offset : reached.offset;
    if (relay->batches == NULL || in_step ||
        reached.offset - (filling(relay)->count > 0 ? relay->batch_start : start) >
            2 * (uint64_t)BATCH_TEXT)
        return pass_in_step(relay, &(Event){kind, element, problems, false});

    Batch *batch = filling(relay);
    if (batch->count == 0)
        relay->batch_start = start;
    keep_text(relay, batch, reached);
    if (element != NULL)
        point_at(element, &batch->source);
    batch->problems[batch->count] = *problems;
    batch->events[batch->count] = (Event){kind, element, &batch->problems[batch->count], true};
    if (++batch->count < BATCH_EVENTS && reached.offset - relay->batch_start < BATCH_TEXT)
        return true;

    const Arena spent = batch->arena;
    batch->arena = *relay->gathering;
    *relay->gathering = spent;
    arena_reset(relay->gathering);
    return send_batch(relay, BATCH_COUNT - 1);
}

bool relay_finish(Relay *relay)
{
    bool go_on = true;
    if (relay->batches != NULL) {
        go_on = send_batch(relay, 0);
        pthread_mutex_lock(&relay->lock);
        relay->closing = true;
        pthread_cond_broadcast(&relay->changed);
        pthread_mutex_unlock(&relay->lock);
        pthread_join(relay->thread, NULL);
        pthread_cond_destroy(&relay->changed);
        pthread_mutex_destroy(&relay->lock);
        for (size_t i = 0; i < BATCH_COUNT; i++) {
            arena_free(&relay->batches[i].arena);
            free(relay->batches[i].text);
        }
        free(relay->batches);
    }
    free(relay);
    return go_on;
}
