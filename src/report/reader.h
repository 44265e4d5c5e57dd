/* A report as a stream of events. The reader knows the format's elements and where each may stand,
 * but none of a rule set's words. */
#ifndef UMPIRE_REPORT_READER_H
#define UMPIRE_REPORT_READER_H

#include "xml/tree.h"

/* Bytes in one event. An order with a page of notes has a few thousand. */
enum { LARGEST_EVENT = 1024 * 1024 };

typedef enum {
    /* These come when their element starts, without children. */
    EVENT_REPORT,
    EVENT_SIDE,
    EVENT_TURN,
    /* These come when it ends, with no element. */
    EVENT_SIDE_END,
    EVENT_TURN_END,
    /* These come whole, children and all. */
    EVENT_RULES,
    EVENT_OPTION,
    EVENT_MODIFIER, /* a house modifier for the whole game */
    EVENT_BOARD,
    EVENT_UNIT,
    EVENT_ORDER,
    EVENT_ROLL, /* outside an order */
    EVENT_STATE,
    EVENT_CHANGE,
    EVENT_OUTCOME,
    EVENT_NOTE
} EventKind;

/* Holds only during the call, except the element of EVENT_RULES, which lives in the arena given to
 * report_read(). The names of elements, and of the format's own attributes, are in lower case. */
typedef struct {
    EventKind kind;
    const XmlNode *element;
    const Diagnostics *problems; /* what was wrong with its form, and has been left out of it */
    bool is_apart; /* the reading has gone ahead, so report_read()'s problems are out of bounds */
} Event;

typedef struct {
    bool (*event)(void *context, const Event *event); /* false stops the reading */
    void *context;
    bool may_run_apart; /* on another thread, behind the reading; it stops the reading late */
} EventHandler;

/* True if the report was read to its end. `problems` gains what belongs to no event; the handler
 * may empty it, and so hear of such things in their place. */
bool report_read(const XmlInput *input, const EventHandler *handler, Arena *arena,
                 Diagnostics *problems);

#endif
