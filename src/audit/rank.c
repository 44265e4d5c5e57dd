/* Puts anomalies in the order in which a designer should read them, and matches those of two
 * audits. */
#include "audit/auditor.h"

#include <stdlib.h>
#include <string.h>

bool anomaly_is_alarming(const Anomaly *anomaly)
{
    return anomaly->intended == NULL && !anomaly->holds;
}

const char *anomaly_kind_word(AnomalyKind kind)
{
    static const char *const words[] = {[ANOMALY_IMMUNE] = "immune",
                                        [ANOMALY_CERTAIN] = "certain",
                                        [ANOMALY_GAP] = "gap",
                                        [ANOMALY_OVERLAP] = "overlap",
                                        [ANOMALY_DEAD] = "dead",
                                        [ANOMALY_PROMISE] = "promise",
                                        [ANOMALY_BACKWARDS] = "backwards",
                                        [ANOMALY_DIP] = "dip"};
    return words[kind];
}

/* Lower is graver: first what stops play, then what is not as meant, then what is merely odd. */
static int gravity_of(const Anomaly *anomaly)
{
    static const int gravities[] = {
        [ANOMALY_GAP] = 0, [ANOMALY_OVERLAP] = 1, [ANOMALY_PROMISE] = 2, [ANOMALY_BACKWARDS] = 3,
        [ANOMALY_DIP] = 4, [ANOMALY_IMMUNE] = 5,  [ANOMALY_CERTAIN] = 6, [ANOMALY_DEAD] = 7};
    const int standing = anomaly->intended != NULL ? 3 : anomaly->holds ? 2 : anomaly->is_table_end;
    return 10 * standing + gravities[anomaly->follows_dip ? ANOMALY_DIP : anomaly->kind];
}

double anomaly_share(const Anomaly *anomaly)
{
    return mpz_sgn(anomaly->of) == 0 ? 0 : mpz_get_d(anomaly->situations) / mpz_get_d(anomaly->of);
}

static int compare_anomalies(const void *left, const void *right)
{
    const Anomaly *a = left;
    const Anomaly *b = right;
    if (gravity_of(a) != gravity_of(b))
        return gravity_of(a) - gravity_of(b);
    if (a->follows_dip != b->follows_dip)
        return a->follows_dip ? 1 : -1;
    if (anomaly_share(a) > anomaly_share(b) || anomaly_share(a) < anomaly_share(b))
        return anomaly_share(a) > anomaly_share(b) ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

static bool same_name(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : name_equal(a, b);
}

/* "stands", of "target.stands". */
static const char *last_name(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL && strcmp(dot, ".net") != 0 ? dot + 1 : dot != NULL ? dot : name;
}

/* One part of the rules, whichever rolls use it; or one thing that shows in several results. */
static bool same_cause(const Anomaly *a, const Anomaly *b)
{
    if (gravity_of(a) != gravity_of(b))
        return false;
    const bool same_part = position_equal(a->origin, b->origin);
    if (a->kind == ANOMALY_DIP || a->follows_dip)
        return same_part ? name_equal(last_name(a->number), last_name(b->number))
                         : a->order == b->order && name_equal(a->number, b->number);
    if (a->extent != 0 && a->extent == b->extent && a->example.plan == b->example.plan)
        return true;
    return same_part && (a->kind == ANOMALY_IMMUNE || same_name(a->value, b->value));
}

/* Where a higher total can do worse, every modifier of that roll will sometimes work backwards. */
static void blame_dips(const Audit *audit)
{
    for (size_t i = 0; i < audit->anomaly_count; i++)
        for (size_t k = 0; k < audit->anomaly_count; k++) {
            Anomaly *anomaly = &audit->anomalies[i];
            const Anomaly *dip = &audit->anomalies[k];
            if (anomaly->kind != ANOMALY_BACKWARDS || dip->kind != ANOMALY_DIP ||
                dip->order != anomaly->order || !same_name(dip->number, anomaly->number) ||
                !anomaly_is_alarming(anomaly) || !anomaly_is_alarming(dip))
                continue;
            anomaly->follows_dip = true;
            anomaly->origin = dip->origin;
        }
}

void audit_rank(Audit *audit, Arena *arena)
{
    const size_t count = audit->anomaly_count;
    blame_dips(audit);
    for (size_t i = 0; i < count; i++)
        audit->anomalies[i].rank = i;
    if (count > 0)
        qsort(audit->anomalies, count, sizeof(Anomaly), compare_anomalies);
    Anomaly *ranked = ARENA_NEW(arena, Anomaly, count);
    bool *placed = ARENA_NEW(arena, bool, count);
    for (size_t first = 0, cause = 0, next = 0; first < count; first++) {
        if (placed[first])
            continue;
        cause++;
        for (size_t i = first; i < count; i++)
            if (!placed[i] && same_cause(&audit->anomalies[first], &audit->anomalies[i])) {
                placed[i] = true;
                ranked[next] = audit->anomalies[i];
                ranked[next++].cause = cause;
            }
    }
    audit->anomalies = ranked;
}

bool anomaly_is_like(const Anomaly *a, const Anomaly *b)
{
    return a->kind == b->kind && same_name(a->order->heading.id, b->order->heading.id) &&
           same_name(a->result, b->result) &&
           (a->kind == ANOMALY_DIP || same_name(a->value, b->value)) &&
           same_name(a->modifier, b->modifier);
}

const Anomaly *audit_counterpart(const Audit *audit, const Anomaly *anomaly)
{
    for (size_t i = 0; i < audit->anomaly_count; i++) {
        const Anomaly *other = &audit->anomalies[i];
        if (anomaly_is_alarming(other) && anomaly_is_like(other, anomaly))
            return other;
    }
    return NULL;
}

static bool could_hide(const Omission *omission, AnomalyKind kind)
{
    if (omission->kind == OMISSION_HARMLESS)
        return kind == ANOMALY_IMMUNE || kind == ANOMALY_CERTAIN || kind == ANOMALY_DIP;
    if (omission->kind == OMISSION_IN_PART)
        return kind == omission->sought;
    return omission->kind != OMISSION_PARTIES;
}

bool audit_covers(const Audit *audit, const Anomaly *anomaly)
{
    const char *name = anomaly->result != NULL ? anomaly->result : anomaly->modifier;
    for (size_t i = 0; i < audit->omission_count; i++) {
        const Omission *omission = &audit->omissions[i];
        if (could_hide(omission, anomaly->kind) &&
            same_name(omission->order->heading.id, anomaly->order->heading.id) &&
            (omission->result == NULL || same_name(omission->result, name)))
            return false;
    }
    return true;
}

bool audit_is_cut_short(const Audit *audit)
{
    for (size_t i = 0; i < audit->omission_count; i++)
        if (audit->omissions[i].kind == OMISSION_TOO_LARGE)
            return true;
    return false;
}
