/* The report of one incident, written so that whatever is not said is left open. */
#ifndef UMPIRE_REQUEST_CHECK_INCIDENT_REPORT_H
#define UMPIRE_REQUEST_CHECK_INCIDENT_REPORT_H

#include "request/request.h"

typedef struct {
    const OrderType *order;
    const char *text;
    bool is_complete; /* nothing else applied, so that a blank is the default after all */
    /* A report cannot leave open how many units have a role. For each role, whether the text has
     * the fewest that it allows only because nobody said. */
    bool *is_guessed;
    bool may_lack_dice; /* likewise, it cannot say that a pool had more dice than it lists */
} IncidentReport;

/* From the words of the request "incident". False after adding a problem. */
bool incident_report(Request *request, IncidentReport *report);

#endif
