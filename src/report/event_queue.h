/* Hands events to their handler. In a long report, and if the handler allows, it runs on a second
 * thread while the reading goes ahead. It hears the same events in the same order either way. */
#ifndef UMPIRE_REPORT_EVENT_QUEUE_H
#define UMPIRE_REPORT_EVENT_QUEUE_H

#include "report/reader.h"

typedef struct EventQueue EventQueue;

/* `arena` is where the caller gathers each event; the queue empties it or swaps it for another. */
EventQueue *event_queue_new(const EventHandler *handler, Arena *arena);
/* `reached` is the last place read. With `in_step`, the handler has dealt with this event and all
 * before it on return. False once the handler has asked to stop. */
bool event_queue_pass(EventQueue *event_queue, EventKind kind, XmlNode *element,
                      const Diagnostics *problems, Position reached, bool in_step);
/* Waits for the handler. False if it asked to stop at an event that had already been passed. */
bool event_queue_finish(EventQueue *event_queue);

#endif
