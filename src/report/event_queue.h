/* Hands events to their handler. In a long report, and if the handler allows, it runs on a second
 * thread while the reading goes ahead. It hears the same events in the same order either way. */
#ifndef UMPIRE_REPORT_EVENT_QUEUE_H
#define UMPIRE_REPORT_EVENT_QUEUE_H

#include "report/reader.h"

typedef struct Relay Relay;

/* `arena` is where the caller gathers each event; the relay empties it or swaps it for another. */
Relay *relay_new(const EventHandler *handler, Arena *arena);
/* `reached` is the last place read. With `in_step`, the handler has dealt with this event and all
 * before it on return. False once the handler has asked to stop. */
bool relay_pass(Relay *relay, EventKind kind, XmlNode *element, const Diagnostics *problems,
                Position reached, bool in_step);
/* Waits for the handler. False if it asked to stop at an event that had already been passed. */
bool relay_finish(Relay *relay);

#endif
