#include "engine/dice/handful.h"

bool handful_has(const Handful *handful, ReadingKind kind)
{
    for (size_t i = 0; i < handful->roll->reading_count; i++)
        if (handful_reads(handful, i, kind))
            return true;
    return false;
}

const Die *handful_die(const Handful *handful, size_t index)
{
    size_t first = handful->number;
    for (size_t k = handful->roll->with_count; k-- > 0;) {
        first -= handful->with[k].number;
        if (index >= first)
            return handful->with[k].die;
    }
    return handful->die;
}

bool face_fits(const Face *face, DieEvidence evidence)
{
    if (evidence.name != NULL)
        return face->name != NULL && name_equal(evidence.name, face->name);
    return face->value >= evidence.low && face->value <= evidence.high;
}

bool die_can_show(const Die *die, DieEvidence evidence)
{
    for (size_t f = 0; f < die->face_count; f++)
        if (face_fits(&die->faces[f], evidence))
            return true;
    return false;
}

const Face *die_face_shown(const Die *die, DieEvidence evidence)
{
    const Face *shown = NULL;
    for (size_t f = 0; f < die->face_count && die_is_known(evidence); f++) {
        if (!face_fits(&die->faces[f], evidence))
            continue;
        if (shown != NULL)
            return NULL;
        shown = &die->faces[f];
    }
    return shown;
}

static bool is_among(const Face *face, FaceNames names)
{
    for (size_t i = 0; i < names.count; i++) {
        const FaceName *one = &names.items[i];
        if (one->name != NULL ? face->name != NULL && name_equal(one->name, face->name)
                              : one->value == face->value)
            return true;
    }
    return false;
}

Value count_by_face(const Reading *count, const Face *face)
{
    if (is_among(face, count->always))
        return 1;
    if (is_among(face, count->never))
        return 0;
    return count->faces.count > 0 ? is_among(face, count->faces) : VALUE_UNKNOWN;
}

static bool is_within(Span span, Value score)
{
    return score >= span.low && score <= span.high;
}

bool count_takes(const Handful *handful, size_t reading, const Face *face)
{
    const Value by_face = count_by_face(&handful->roll->readings[reading], face);
    return by_face == VALUE_UNKNOWN ? is_within(handful->spans[reading], face->value) : by_face;
}

static bool calls_for_again(const Handful *handful, size_t index, const Die *die, const Face *face)
{
    const ThrowAgain *again = &handful->roll->agains[index];
    if (!is_within(handful->spans[handful->roll->reading_count + index], face->value))
        return false;
    if (again->faces.count > 0)
        return is_among(face, again->faces);
    if (again->unless != NOT_FOUND)
        return !count_takes(handful, again->unless, face);
    return again->from != NULL || again->to != NULL ||
           face->value == die->faces[die->face_count - 1].value;
}

FaceSequel face_sequel(const Handful *handful, const Die *die, const Face *face, bool is_first)
{
    FaceSequel sequel = FACE_STANDS;
    for (size_t i = 0; i < handful->roll->again_count; i++) {
        const bool explodes = handful->roll->agains[i].explodes;
        /* A score that could fall without end would have no horizon. */
        if ((explodes ? face->value < 0 : !is_first) || !calls_for_again(handful, i, die, face))
            continue;
        if (!explodes)
            return FACE_REROLLED;
        sequel = FACE_EXPLODES;
    }
    return sequel;
}

bool handful_comes_to_rest(const Handful *handful)
{
    const Roll *roll = handful->roll;
    for (size_t k = 0; roll->explosion != EXPLOSION_NONE && k <= roll->with_count; k++) {
        const Die *die = k == 0 ? handful->die : handful->with[k - 1].die;
        size_t f = 0;
        while (f < die->face_count &&
               face_sequel(handful, die, &die->faces[f], false) != FACE_STANDS)
            f++;
        if (f == die->face_count && (k == 0 || handful->with[k - 1].number > 0))
            return false;
    }
    return true;
}

void outcome_start(const Handful *handful, Value *outcome)
{
    outcome[0] = 0;
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        const ReadingKind kind = handful->roll->readings[i].kind;
        outcome[1 + i] = kind == READING_RUNNING
                             ? node_value(handful->running[2 * i], handful->frame)
                         : kind == READING_HIGHEST || kind == READING_LOWEST ? VALUE_NONE
                                                                             : 0;
    }
}

void outcome_place(const Handful *handful, Value score, size_t higher, size_t count, Value *outcome)
{
    const size_t first_kept = handful->roll->keep_lowest ? handful->number - handful->keep : 0;
    const size_t from = higher > first_kept ? higher : first_kept;
    const size_t end_kept = first_kept + handful->keep;
    const size_t to = higher + count < end_kept ? higher + count : end_kept;
    if (handful->wants_sum && to > from)
        outcome[0] += score * (Value)(to - from);
    for (size_t i = 0; i < handful->roll->reading_count; i++) {
        const Reading *reading = &handful->roll->readings[i];
        if (reading->rank == 0 || reading->rank > handful->number ||
            !handful_reads(handful, i, reading->kind))
            continue;
        const size_t place =
            reading->kind == READING_HIGHEST ? reading->rank - 1 : handful->number - reading->rank;
        if (place >= higher && place < higher + count)
            outcome[1 + i] = score;
    }
}

void outcome_of_known(const Handful *handful, const DieEvidence *dice, Value *outcome)
{
    outcome_start(handful, outcome);
    size_t placed = 0;
    for (size_t f = handful->die->face_count; f-- > 0 && placed < handful->number;) {
        const Face *face = &handful->die->faces[f];
        size_t count = 0;
        for (size_t i = 0; i < handful->number; i++)
            count += dice[i].low == face->value;
        if (count == 0)
            continue;
        outcome_place(handful, face->value, placed, count, outcome);
        for (size_t i = 0; i < handful->roll->reading_count; i++)
            if (handful->roll->readings[i].kind == READING_COUNT && count_takes(handful, i, face))
                outcome[1 + i] += (Value)count;
        placed += count;
    }
}
