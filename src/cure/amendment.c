/* Lists what is worth trying against a fault. It need not be right: each is tried, then audited. */
#include "cure/amendment.h"

#include "base/memory.h"
#include "base/number.h"
#include "cure/sample.h"
#include "engine/relevance.h"
#include "rules/load/syntax.h"

#include <string.h>

enum { FURTHEST_MOVE = 3, MOST_NETS = 40 };

typedef struct {
    const Plan *plan;
    const Value *fixed; /* what the options decide */
    bool is_shared;     /* the fault is in several results */
    Sample *sample;
    Arena *arena;
    Amendments list;
} Listing;

const XmlNode *part_at(const XmlNode *node, Position place)
{
    if (node->tag.position.source == place.source && node->tag.position.offset == place.offset)
        return node;
    const XmlNode *found = NULL;
    for (const XmlNode *child = node->first_child; child != NULL && !found; child = child->next)
        found = part_at(child, place);
    return found;
}

const XmlNode *part_of(const Rules *rules, const Heading *heading)
{
    const XmlNode *part = part_at(rules->tree, heading->position);
    return part != NULL && part_holder(part) != NULL ? part : NULL;
}

bool amendments_clash(const Amendment *a, const Amendment *b)
{
    for (size_t i = 0; i < a->edit_count; i++)
        for (size_t k = 0; k < b->edit_count; k++)
            if (a->edits[i].part == b->edits[k].part &&
                strcmp(a->edits[i].old_attribute, b->edits[k].old_attribute) == 0)
                return true;
    if (a->edit_count + b->edit_count > 0 || a->kind != b->kind || a->holder != b->holder)
        return false;
    if (a->kind == AMEND_NATURAL)
        return a->number == b->number;
    /* A cap must leave the modifiers some room. */
    return a->is_upper == b->is_upper ||
           (a->is_upper ? a->number <= b->number : b->number <= a->number);
}

static void offer(Listing *listing, Amendment amendment)
{
    for (size_t i = 0; i < amendment.edit_count; i++)
        if (!part_is_addressable(amendment.edits[i].part, listing->arena))
            return;
    if (amendment.edit_count > 0)
        amendment.holder = part_holder(amendment.edits[0].part);
    for (size_t i = 0; i < listing->list.count; i++)
        if (amendments_clash(listing->list.items[i], &amendment) &&
            strcmp(listing->list.items[i]->clause, amendment.clause) == 0)
            return;
    Amendment *kept = ARENA_NEW(listing->arena, Amendment, 1);
    *kept = amendment;
    *APPEND(listing->arena, listing->list.items, listing->list.count) = kept;
}

/* " when column is 3", for a part in a case. One that an option chooses goes without saying. */
static const char *case_words(const XmlNode *part, Arena *arena)
{
    const char *when = node_is(part->parent, "case") ? node_get(part->parent, "when") : NULL;
    return when == NULL || strncmp(when, "option.", strlen("option.")) == 0
               ? ""
               : arena_format(arena, " when %s", when);
}

/* Where a band ends: `offset` beyond the expression `base`, or beyond 0 if that is NULL. */
typedef struct {
    const XmlNode *band;
    bool is_upper;
    bool is_open; /* it has no such end */
    const char *base;
    int offset;
} Edge;

static const char *edge_attribute(bool is_upper, bool inclusive)
{
    return is_upper ? (inclusive ? "to" : "below") : (inclusive ? "from" : "above");
}

static int outward(Edge edge)
{
    return edge.is_upper ? 1 : -1;
}

static Edge edge_of(const XmlNode *band, bool is_upper)
{
    Edge edge = {.band = band, .is_upper = is_upper};
    const char *exclusive = node_get(band, edge_attribute(is_upper, false));
    edge.base = exclusive != NULL ? exclusive : node_get(band, edge_attribute(is_upper, true));
    edge.is_open = edge.base == NULL;
    if (edge.base != NULL && number_parse(edge.base, &edge.offset))
        edge.base = NULL;
    edge.offset -= exclusive != NULL ? outward(edge) : 0;
    return edge;
}

static Edge edge_moved(Edge edge, int by)
{
    edge.offset += by;
    return edge;
}

static bool edges_equal(Edge a, Edge b)
{
    return a.is_open == b.is_open && a.offset == b.offset &&
           (a.base == NULL || b.base == NULL ? a.base == b.base : strcmp(a.base, b.base) == 0);
}

static const char *edge_text(Edge edge, Arena *arena)
{
    if (edge.base == NULL)
        return arena_format(arena, "%d", edge.offset);
    if (edge.offset == 0)
        return edge.base;
    return arena_format(arena, strstr(edge.base, "if ") != NULL ? "(%s) %c %d" : "%s %c %d",
                        edge.base, edge.offset < 0 ? '-' : '+',
                        edge.offset < 0 ? -edge.offset : edge.offset);
}

/* An expression as it is said: "target strength". */
static const char *edge_words(Edge edge, Arena *arena)
{
    char *words = arena_string(arena, edge_text(edge, arena));
    for (char *at = words; (at = strpbrk(at, "._")) != NULL;)
        *at = ' ';
    return words;
}

static PartEdit edge_edit(Edge edge, Arena *arena)
{
    const bool inclusive = edge.base == NULL || edge.offset != -outward(edge);
    /* The old one is named alike in every edit of this end, so that they are seen to clash. */
    const bool was_inclusive = node_get(edge.band, edge_attribute(edge.is_upper, false)) == NULL;
    return (PartEdit){edge.band, edge_attribute(edge.is_upper, was_inclusive),
                      edge_attribute(edge.is_upper, inclusive),
                      edge.is_open ? NULL
                      : inclusive  ? edge_text(edge, arena)
                                   : edge.base};
}

static const char *edge_clause(Edge edge, Arena *arena)
{
    const char *result = name_spoken(arena, node_get(edge.band, "result"));
    const char *when = case_words(edge.band, arena);
    if (edge.is_open)
        return arena_format(arena, "\"%s\" has no %s limit%s", result,
                            edge.is_upper ? "upper" : "lower", when);
    return arena_format(arena, "\"%s\" %s %s%s", result, edge.is_upper ? "goes up to" : "starts at",
                        edge_words(edge, arena), when);
}

static void offer_edge(Listing *listing, Edge edge)
{
    if (!edges_equal(edge, edge_of(edge.band, edge.is_upper)))
        offer(listing, (Amendment){.kind = AMEND_EDGE,
                                   .clause = edge_clause(edge, listing->arena),
                                   .edits = {edge_edit(edge, listing->arena)},
                                   .edit_count = 1});
}

/* Makes a band stop where its neighbour begins, and the neighbour begin where it stops. */
static void offer_meeting(Listing *listing, Edge upper, Edge lower)
{
    if (!lower.is_open)
        offer_edge(listing, (Edge){upper.band, true, false, lower.base, lower.offset - 1});
    if (!upper.is_open)
        offer_edge(listing, (Edge){lower.band, false, false, upper.base, upper.offset + 1});
}

/* Moves the line between two bands that meet. */
static void offer_moves(Listing *listing, Edge upper, Edge lower)
{
    Arena *arena = listing->arena;
    if (upper.is_open || !edges_equal(edge_moved(upper, 1), lower))
        return;
    for (int by = -FURTHEST_MOVE; by <= FURTHEST_MOVE; by++)
        if (by != 0)
            offer(listing, (Amendment){.kind = AMEND_EDGE,
                                       .clause = edge_clause(edge_moved(lower, by), arena),
                                       .edits = {edge_edit(edge_moved(upper, by), arena),
                                                 edge_edit(edge_moved(lower, by), arena)},
                                       .edit_count = 2});
}

typedef struct {
    const XmlNode **items;
    size_t count;
} Parts;

static Parts bands_in_force(const Listing *listing, size_t index)
{
    const Result *result = &listing->plan->order->results[index];
    Parts bands = {0};
    for (size_t b = 0; b < result->band_count; b++) {
        const XmlNode *band = part_of(listing->plan->rules, &result->bands[b].heading);
        if (band != NULL && node_is(band, "band") &&
            !node_is_false(listing->plan->results[index].bands[b].when, listing->fixed))
            *APPEND(listing->arena, bands.items, bands.count) = band;
    }
    return bands;
}

static bool are_neighbours(const XmlNode *a, const XmlNode *b)
{
    return a != b && (a->parent == b->parent || a->parent == b->parent->parent ||
                      b->parent == a->parent->parent);
}

/* `mends` is for bands that do not meet as they should. */
static void offer_edges(Listing *listing, Parts bands, bool mends)
{
    for (size_t a = 0; a < bands.count; a++)
        for (size_t b = 0; b < bands.count; b++)
            if (are_neighbours(bands.items[a], bands.items[b]))
                (mends ? offer_meeting : offer_moves)(listing, edge_of(bands.items[a], true),
                                                      edge_of(bands.items[b], false));
    /* One end alone can move where an <otherwise> takes up the slack. */
    for (size_t i = 0; i < 2 * bands.count; i++) {
        const Edge edge = edge_of(bands.items[i / 2], i % 2 == 1);
        bool has_slack = false;
        for (const XmlNode *part = part_holder(edge.band)->first_child; part; part = part->next)
            has_slack = has_slack || node_is(part, "otherwise");
        for (int by = -FURTHEST_MOVE; by <= FURTHEST_MOVE && !edge.is_open; by++)
            if (has_slack || (mends && by * by == 1))
                offer_edge(listing, edge_moved(edge, by));
        if (mends)
            offer_edge(listing,
                       (Edge){.band = edge.band, .is_upper = edge.is_upper, .is_open = true});
    }
}

typedef struct {
    const XmlNode *items[2];
    size_t count;
} Holders;

/* Where to add something: beside `part`, which may be NULL, or to the roll or result itself. If
 * the part is in a shared table and so is the fault, only there, so that all are treated alike. */
static Holders holders_of(const Listing *listing, const XmlNode *part, const Heading *own)
{
    Holders holders = {0};
    if (part != NULL)
        holders.items[holders.count++] = part_holder(part);
    const XmlNode *itself = part_of(listing->plan->rules, own);
    if (itself != NULL && (part == NULL || !listing->is_shared))
        holders.items[holders.count++] = itself;
    return holders;
}

/* The lowest and the highest natural. Of dice that are worked out, only a lone die's 1 is sure. */
static size_t end_faces(const Listing *listing, const Roll *roll, Value faces[2])
{
    if (roll_sum_range(roll, listing->plan->rules->dice, &faces[0], &faces[1]))
        return 2;
    faces[0] = 1;
    return expr_is_fixed(roll->number) && roll->number->value == 1 && roll->with_count == 0 ? 1 : 0;
}

/* Whether a band runs on without end in one direction. `word` may be NULL, for any result. */
static bool has_end_band(Parts bands, const char *word, bool is_upper)
{
    for (size_t b = 0; b < bands.count; b++)
        if (edge_of(bands.items[b], is_upper).is_open &&
            !edge_of(bands.items[b], !is_upper).is_open &&
            (word == NULL || name_equal(node_get(bands.items[b], "result"), word)))
            return true;
    return false;
}

/* Nobody would play that the worst throw gives the result of the best. */
static bool is_perverse(Parts bands, const char *word, bool is_otherwise, bool is_highest_face)
{
    if (is_otherwise)
        return has_end_band(bands, NULL, is_highest_face) &&
               !has_end_band(bands, NULL, !is_highest_face);
    return has_end_band(bands, word, !is_highest_face) &&
           !has_end_band(bands, word, is_highest_face);
}

static void offer_naturals(Listing *listing, const Result *result, Parts bands)
{
    if (result->roll == NOT_FOUND || bands.count == 0)
        return;
    Arena *arena = listing->arena;
    Value faces[2];
    const size_t face_count = end_faces(listing, &listing->plan->order->rolls[result->roll], faces);
    const Holders holders = holders_of(listing, bands.items[0], &result->heading);
    for (size_t h = 0; h < holders.count; h++)
        for (size_t f = 0; f < face_count; f++)
            for (size_t b = 0; b < result->band_count; b++) {
                const char *word = type_show(result->type, result->bands[b].choices[0], arena);
                if (is_perverse(bands, word, result->bands[b].otherwise, f == 1))
                    continue;
                offer(listing,
                      (Amendment){.kind = AMEND_NATURAL,
                                  .holder = holders.items[h],
                                  .clause = arena_format(arena, "a natural %d always gives \"%s\"",
                                                         faces[f], name_spoken(arena, word)),
                                  .number = faces[f],
                                  .result = word});
            }
}

/* Where dice are counted one by one, each may have its own natural. */
static void offer_counted_naturals(Listing *listing, const Roll *roll)
{
    Arena *arena = listing->arena;
    if (!expr_is_fixed(roll->die))
        return;
    const Die *die = &listing->plan->rules->dice[roll->die->value];
    const Value faces[] = {die->faces[0].value, die->faces[die->face_count - 1].value};
    for (size_t i = 0; i < roll->reading_count; i++) {
        const XmlNode *count = part_of(listing->plan->rules, &roll->readings[i].heading);
        if (count == NULL || !node_is(count, "count") || roll->readings[i].faces.count > 0)
            continue;
        const bool high_counts = roll->readings[i].from != NULL;
        for (size_t f = 0; f < COUNT_OF(faces); f++) {
            const char *word = (f == 1) == high_counts ? "always" : "never";
            if (node_get(count, word) == NULL)
                offer(
                    listing,
                    (Amendment){.kind = AMEND_NATURAL,
                                .clause = arena_format(arena, "a natural %d %s counts among the %s",
                                                       faces[f], word,
                                                       name_spoken(arena, node_id(count))),
                                .edits = {{count, word, word, arena_format(arena, "%d", faces[f])}},
                                .edit_count = 1});
        }
    }
}

/* A cap trims the extremes. One that shuts out both 0 and the usual net replaces the modifiers. */
static bool is_trim(Value cap, bool is_upper, Value usual)
{
    return is_upper ? cap >= 0 || cap >= usual : cap <= 0 || cap <= usual;
}

static void offer_caps(Listing *listing, size_t index)
{
    const Roll *roll = &listing->plan->order->rolls[index];
    const XmlNode *first =
        roll->modifier_count > 0 ? part_of(listing->plan->rules, &roll->modifiers->heading) : NULL;
    const Holders holders = holders_of(listing, first, &roll->heading);
    const Nets nets = sample_nets(listing->sample, listing->plan->order, index);
    for (size_t h = 0; h < holders.count; h++)
        for (size_t i = 0; i < 2 * nets.count && nets.count <= MOST_NETS; i++) {
            const Value net = nets.items[i / 2];
            const bool is_upper = i % 2 == 1;
            if (!is_trim(net, is_upper, nets.usual))
                continue;
            offer(listing,
                  (Amendment){.kind = AMEND_CAP,
                              .holder = holders.items[h],
                              .clause = arena_format(
                                  listing->arena, "the modifiers never come to %s than %s",
                                  is_upper ? "more" : "less", signed_text(net, listing->arena)),
                              .number = net,
                              .is_upper = is_upper});
        }
}

static void offer_amount(Listing *listing, const XmlNode *modifier, const char *amount,
                         const char *words)
{
    Arena *arena = listing->arena;
    offer(listing, (Amendment){.kind = AMEND_MODIFIER,
                               .clause = arena_format(arena, "\"%s\" %s%s",
                                                      name_spoken(arena, node_id(modifier)), words,
                                                      case_words(modifier, arena)),
                               .edits = {{modifier, "add", "add", amount}},
                               .edit_count = 1});
}

static void offer_number(Listing *listing, const XmlNode *modifier, int old, int amount)
{
    offer_amount(listing, modifier, arena_format(listing->arena, "%+d", amount),
                 arena_format(listing->arena, "is %+d instead of %+d", amount, old));
}

static void offer_other_sign(Listing *listing, const XmlNode *modifier)
{
    Arena *arena = listing->arena;
    const Syntax *add = syntax_reread(modifier, "add", false, arena);
    int amount = 0;
    if (number_parse(node_get(modifier, "add"), &amount))
        offer_number(listing, modifier, amount, -amount);
    else if (add != NULL)
        offer_amount(listing, modifier,
                     add->kind == SYNTAX_NEGATE
                         ? syntax_text(add->operands[0], arena)
                         : arena_format(arena, add->kind < SYNTAX_IF ? "-%s" : "-(%s)",
                                        syntax_text(add, arena)),
                     "counts the other way");
}

static void offer_other_sizes(Listing *listing, const XmlNode *modifier)
{
    int amount = 0;
    if (!number_parse(node_get(modifier, "add"), &amount))
        return;
    const int sizes[] = {amount - 1, amount + 1, amount - 2, amount + 2, amount / 2, amount * 2};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i] != 0 && (sizes[i] < 0) == (amount < 0))
            offer_number(listing, modifier, amount, sizes[i]);
}

/* Each modifier of that id: several cases may have one. */
static void offer_modifier(Listing *listing, const XmlNode *parent, const char *id,
                           void (*offer_one)(Listing *, const XmlNode *))
{
    for (const XmlNode *part = parent->first_child; part != NULL; part = part->next)
        if (node_is(part, "modifier") && name_equal(node_id(part), id))
            offer_one(listing, part);
        else
            offer_modifier(listing, part, id, offer_one);
}

/* All of a roll's modifiers, or just the one that `only` names. */
static void offer_modifiers(Listing *listing, const Roll *roll, const char *only,
                            void (*offer_one)(Listing *, const XmlNode *))
{
    for (size_t m = 0; m < roll->modifier_count; m++) {
        const Heading *heading = &roll->modifiers[m].heading;
        const XmlNode *part = part_of(listing->plan->rules, heading);
        if (part != NULL && (only == NULL || name_equal(only, heading->id)))
            offer_modifier(listing, part_holder(part), heading->id, offer_one);
    }
}

static void offer_for_result(Listing *listing, size_t index, AnomalyKind kind)
{
    const Plan *plan = listing->plan;
    const Parts bands = bands_in_force(listing, index);
    const bool is_of_bands = kind == ANOMALY_GAP || kind == ANOMALY_OVERLAP;
    offer_edges(listing, bands, is_of_bands);
    if (kind == ANOMALY_DEAD)
        return;
    if (!is_of_bands)
        offer_naturals(listing, &plan->order->results[index], bands);
    bool *steps = ARENA_NEW(listing->arena, bool, plan->step_count);
    steps_include(plan, plan->results[index].step, steps, listing->arena);
    for (size_t r = 0; r < plan->order->roll_count; r++) {
        if (!steps[plan->rolls[r].throw_step])
            continue;
        offer_caps(listing, r);
        if (is_of_bands)
            continue;
        offer_counted_naturals(listing, &plan->order->rolls[r]);
        offer_modifiers(listing, &plan->order->rolls[r], NULL, offer_other_sizes);
    }
}

static void offer_for(Listing *listing, const Anomaly *anomaly)
{
    const OrderType *order = anomaly->order;
    if (anomaly->result != NULL && anomaly->modifier != NULL) {
        const size_t roll = name_table_find(&order->roll_names, anomaly->result);
        /* The other sign would make it hurt in all the situations where it helps. */
        const bool mostly_helps = anomaly->kind == ANOMALY_BACKWARDS && anomaly->number != NULL;
        if (roll != NOT_FOUND && !mostly_helps)
            offer_modifiers(listing, &order->rolls[roll], anomaly->modifier,
                            anomaly->kind == ANOMALY_BACKWARDS ? offer_other_sign
                                                               : offer_other_sizes);
        return;
    }
    for (size_t r = 0; r < order->result_count; r++)
        if (anomaly->result == NULL || name_equal(anomaly->result, order->results[r].heading.id))
            offer_for_result(listing, r, anomaly->kind);
}

Amendments amendments_for(const Fault *fault, const Patient *patient, Sample *sample, Arena *arena)
{
    Listing listing = {.sample = sample, .arena = arena};
    for (const Anomaly *other = fault->anomalies; other < END_OF(fault->anomalies, fault->count);
         other++)
        listing.is_shared |= other->result != fault->anomalies->result;
    for (size_t i = 0; i < fault->count; i++) {
        const Plan *plan = planner_plan_nameless(patient->planner, fault->anomalies[i].order);
        Given *givens = situation_new(patient->variant, plan, arena).givens;
        for (size_t s = 0; s < plan->input_count; s++)
            if (input_is_circumstance(&plan->inputs[s]))
                givens[s] = (Given){.set = type_everything(plan->inputs[s].attribute->type)};
        listing.plan = plan;
        listing.fixed = fixed_frame(&(ChanceQuestion){.plan = plan, .givens = givens}, arena);
        offer_for(&listing, &fault->anomalies[i]);
    }
    return listing.list;
}
