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
} EventBatch;

struct EventQueue {
    const EventHandler *handler;
    Arena *gathering;
    size_t events_passed;
    EventBatch *batches; /* NULL until the thread has started */
    uint64_t batch_start;
    pthread_t thread;

    pthread_mutex_t lock; /* over the rest; only the reader changes `sent` */
    pthread_cond_t changed;
    size_t sent;
    size_t handled;
    bool closing;
    bool stopped;
};

EventQueue *event_queue_new(const EventHandler *handler, Arena *arena)
{
    EventQueue *event_queue = memory_new(1, sizeof *event_queue);
    event_queue->handler = handler;
    event_queue->gathering = arena;
    return event_queue;
}

static void *handle_batches(void *context)
{
    EventQueue *event_queue = context;
    bool go_on = true;
    pthread_mutex_lock(&event_queue->lock);
    for (;;) {
        while (event_queue->handled == event_queue->sent && !event_queue->closing)
            pthread_cond_wait(&event_queue->changed, &event_queue->lock);
        if (event_queue->handled == event_queue->sent)
            break;
        const EventBatch *batch = &event_queue->batches[event_queue->handled % BATCH_COUNT];
        pthread_mutex_unlock(&event_queue->lock);
        for (size_t i = 0; i < batch->count && go_on; i++) {
            if (i + 1 < batch->count && batch->events[i + 1].element != NULL)
                memory_prefetch(batch->events[i + 1].element, USUAL_EVENT);
            go_on = event_queue->handler->event(event_queue->handler->context, &batch->events[i]);
        }
        pthread_mutex_lock(&event_queue->lock);
        event_queue->handled++;
        event_queue->stopped = !go_on;
        if (event_queue->sent - event_queue->handled <= BATCH_COUNT / 2)
            pthread_cond_broadcast(&event_queue->changed);
    }
    pthread_mutex_unlock(&event_queue->lock);
    return NULL;
}

/* If there is no thread to be had, the reading just goes on in step. */
static void start_thread(EventQueue *event_queue)
{
    event_queue->batches = memory_new(BATCH_COUNT, sizeof *event_queue->batches);
    pthread_mutex_init(&event_queue->lock, NULL);
    pthread_cond_init(&event_queue->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (pthread_create(&event_queue->thread, &attributes, handle_batches, event_queue) != 0) {
        pthread_cond_destroy(&event_queue->changed);
        pthread_mutex_destroy(&event_queue->lock);
        free(event_queue->batches);
        event_queue->batches = NULL;
    }
    pthread_attr_destroy(&attributes);
}

static EventBatch *filling(const EventQueue *event_queue)
{
    return &event_queue->batches[event_queue->sent % BATCH_COUNT];
}

/* Extends the batch's own text from the reader's window, which will move on. */
static void keep_text(const EventQueue *event_queue, EventBatch *batch, Position reached)
{
    const Source *window = reached.source;
    Source *kept = &batch->source;
    if (batch->count == 0) {
        uint64_t start = event_queue->batch_start > window->start + TEXT_MARGIN
                             ? event_queue->batch_start - TEXT_MARGIN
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
static bool send_batch(EventQueue *event_queue, size_t most_waiting)
{
    pthread_mutex_lock(&event_queue->lock);
    /* Waking a thread is dear, so each lets the other sleep until half the batches are ready. */
    if (++event_queue->sent - event_queue->handled >= BATCH_COUNT / 2 || most_waiting == 0)
        pthread_cond_broadcast(&event_queue->changed);
    while (event_queue->sent - event_queue->handled > most_waiting)
        pthread_cond_wait(&event_queue->changed, &event_queue->lock);
    const bool go_on = !event_queue->stopped;
    pthread_mutex_unlock(&event_queue->lock);
    filling(event_queue)->count = 0;
    return go_on;
}

static void point_at(XmlNode *node, const Source *source)
{
    node->tag.position.source = source;
    for (XmlNode *child = node->first_child; child != NULL; child = child->next)
        point_at(child, source);
}

static bool pass_in_step(EventQueue *event_queue, const Event *event)
{
    if (event_queue->batches != NULL && !send_batch(event_queue, 0))
        return false;
    const bool go_on = event_queue->handler->event(event_queue->handler->context, event);
    arena_reset(event_queue->gathering);
    if (++event_queue->events_passed == EVENTS_BEFORE_THREAD && event_queue->handler->may_run_apart)
        start_thread(event_queue);
    return go_on;
}

bool event_queue_pass(EventQueue *event_queue, EventKind kind, XmlNode *element,
                      const Diagnostics *problems, Position reached, bool in_step)
{
    const uint64_t start = element ? element->tag.position.offset : reached.offset;
    if (event_queue->batches == NULL || in_step ||
        reached.offset - (filling(event_queue)->count > 0 ? event_queue->batch_start : start) >
            2 * (uint64_t)BATCH_TEXT)
        return pass_in_step(event_queue, &(Event){kind, element, problems, false});

    EventBatch *batch = filling(event_queue);
    if (batch->count == 0)
        event_queue->batch_start = start;
    keep_text(event_queue, batch, reached);
    if (element != NULL)
        point_at(element, &batch->source);
    batch->problems[batch->count] = *problems;
    batch->events[batch->count] = (Event){kind, element, &batch->problems[batch->count], true};
    if (++batch->count < BATCH_EVENTS && reached.offset - event_queue->batch_start < BATCH_TEXT)
        return true;

    const Arena spent = batch->arena;
    batch->arena = *event_queue->gathering;
    *event_queue->gathering = spent;
    arena_reset(event_queue->gathering);
    return send_batch(event_queue, BATCH_COUNT - 1);
}

bool event_queue_finish(EventQueue *event_queue)
{
    bool go_on = true;
    if (event_queue->batches != NULL) {
        go_on = send_batch(event_queue, 0);
        pthread_mutex_lock(&event_queue->lock);
        event_queue->closing = true;
        pthread_cond_broadcast(&event_queue->changed);
        pthread_mutex_unlock(&event_queue->lock);
        pthread_join(event_queue->thread, NULL);
        pthread_cond_destroy(&event_queue->changed);
        pthread_mutex_destroy(&event_queue->lock);
        for (size_t i = 0; i < BATCH_COUNT; i++) {
            arena_free(&event_queue->batches[i].arena);
            free(event_queue->batches[i].text);
        }
        free(event_queue->batches);
    }
    free(event_queue);
    return go_on;
}
