#include "engine/dice/told_throws.h"

/* Beyond this, mixed dice that are listed out of order are taken on trust. */
enum { MOST_TO_MATCH = 100 };

/* What may follow a throw. It has neither if the die cannot show it. */
enum { MAY_STAND = 1U << 0U, MAY_GO_ON = 1U << 1U };

typedef struct {
    const Handful *handful;
    const DieEvidence *throws;
    size_t count;
    bool backwards; /* mixed dice are listed from the last kind to the first */
    Arena *arena;
    size_t unthrown; /* how many of the last dice the report knows nothing of */
} Teller;

static const DieEvidence ANY_THROW = {.low = -VALUE_LIMIT, .high = VALUE_LIMIT};

typedef enum { TOLD_IMPOSSIBLE, TOLD_UNSURE, TOLD_SURE } Fit;

bool told_is_total(const Handful *handful, const Die *die, DieThrows told)
{
    return handful->roll->explosion == EXPLOSION_ADDS_ON && told.count == 1 &&
           told.throws->name == NULL && told.throws->low > die->faces[die->face_count - 1].value;
}

static unsigned sequels_of(const Handful *handful, const Die *die, const DieEvidence *thrown,
                           bool is_first)
{
    if (is_first && told_is_total(handful, die, (DieThrows){thrown, 1}))
        return MAY_STAND;
    unsigned sequels = 0;
    for (size_t f = 0; f < die->face_count; f++)
        if (face_fits(&die->faces[f], *thrown))
            sequels |= face_sequel(handful, die, &die->faces[f], is_first) == FACE_STANDS
                           ? MAY_STAND
                           : MAY_GO_ON;
    return sequels;
}

/* The die that the report lists in this place. */
static size_t die_at(const Teller *teller, size_t place)
{
    return teller->backwards ? teller->handful->number - 1 - place : place;
}

static unsigned last_sequels(const Handful *handful, size_t die, DieThrows told)
{
    return sequels_of(handful, handful_die(handful, die), &told.throws[told.count - 1],
                      told.count == 1);
}

typedef enum {
    JOIN_NONE,     /* each throw is a die */
    JOIN_MARKED,   /* a throw goes with the one before if a sign joins them, and the rules allow */
    JOIN_REQUIRED, /* or if the rules must throw that one again */
    JOIN_SORTED    /* as marked, and what the rules do not call for is left over */
} Joining;

static Fit read_die_by_die(const Teller *teller, Joining joining, DieThrows *dice)
{
    const Handful *handful = teller->handful;
    size_t at = 0;
    for (size_t place = 0; place < handful->number; place++) {
        const size_t die = die_at(teller, place);
        if (place >= handful->number - teller->unthrown) {
            dice[die] = (DieThrows){&ANY_THROW, 1};
            continue;
        }
        if (at == teller->count)
            return TOLD_IMPOSSIBLE;
        dice[die] = (DieThrows){&teller->throws[at++], 1};
        for (;; dice[die].count++, at++) {
            const unsigned sequels = last_sequels(handful, die, dice[die]);
            if (sequels == 0)
                return TOLD_IMPOSSIBLE;
            if (teller->count - at <= handful->number - teller->unthrown - 1 - place ||
                joining == JOIN_NONE || sequels == MAY_STAND)
                break;
            if (joining == JOIN_REQUIRED && sequels != MAY_GO_ON)
                return TOLD_UNSURE;
            if (joining != JOIN_REQUIRED && teller->throws[at].link != THROW_JOINED)
                break;
        }
        while (joining == JOIN_SORTED && at < teller->count &&
               teller->throws[at].link == THROW_JOINED)
            at++;
    }
    return at == teller->count ? TOLD_SURE : TOLD_IMPOSSIBLE;
}

/* If it is unsure which die a throw belongs to, `dice` has the throws before that one. */
static Fit read_round_by_round(const Teller *teller, DieThrows *dice)
{
    const Handful *handful = teller->handful;
    const Teller first = {handful, teller->throws, handful->number, teller->backwards, NULL, 0};
    if (teller->count < handful->number || read_die_by_die(&first, JOIN_NONE, dice) != TOLD_SURE)
        return TOLD_IMPOSSIBLE;
    size_t at = handful->number;
    for (size_t round = 1, before = 0; at < teller->count; round++) {
        if (at == before)
            return TOLD_IMPOSSIBLE;
        before = at;
        for (size_t place = 0; place < handful->number && at < teller->count; place++) {
            DieThrows *die = &dice[die_at(teller, place)];
            const unsigned sequels = die->count == round
                                         ? last_sequels(handful, die_at(teller, place), *die)
                                         : MAY_STAND;
            if (sequels == (MAY_STAND | MAY_GO_ON))
                return TOLD_UNSURE;
            if (sequels != MAY_GO_ON)
                continue;
            DieEvidence *longer = ARENA_NEW(teller->arena, DieEvidence, round + 1);
            for (size_t i = 0; i <= round; i++)
                longer[i] = i < round ? die->throws[i] : teller->throws[at++];
            *die = (DieThrows){longer, round + 1};
            if (last_sequels(handful, die_at(teller, place), *die) == 0)
                return TOLD_IMPOSSIBLE;
        }
    }
    return TOLD_SURE;
}

/* The place of the first throw with such a link, or NOT_FOUND. */
static size_t find_link(const Teller *teller, ThrowLink link)
{
    for (size_t i = 0; i < teller->count; i++)
        if (teller->throws[i].link == link)
            return i;
    return NOT_FOUND;
}

static DieThrows *room_for(const Teller *teller)
{
    return ARENA_NEW(teller->arena, DieThrows, teller->handful->number + 1);
}

static void offer(Tellings *tellings, Fit fit, const DieThrows *dice)
{
    if (fit != TOLD_IMPOSSIBLE)
        tellings->items[tellings->count++] = fit == TOLD_SURE ? dice : NULL;
}

static void read_in_order(const Teller *teller, Tellings *tellings)
{
    const size_t then = find_link(teller, THROW_THEN);
    DieThrows *dice = room_for(teller);
    if (then != NOT_FOUND) {
        if (then == teller->handful->number && read_round_by_round(teller, dice) != TOLD_IMPOSSIBLE)
            offer(tellings, TOLD_SURE, dice);
    } else if (teller->count == teller->handful->number) {
        offer(tellings, read_die_by_die(teller, JOIN_NONE, dice), dice);
    } else if (read_die_by_die(teller, JOIN_MARKED, dice) == TOLD_SURE) {
        offer(tellings, TOLD_SURE, dice);
    } else {
        offer(tellings, read_round_by_round(teller, dice), dice);
        dice = room_for(teller);
        offer(tellings, read_die_by_die(teller, JOIN_REQUIRED, dice), dice);
    }
}

static bool could_be_die(const Handful *handful, size_t die, DieThrows told)
{
    for (size_t count = 1; count < told.count; count++)
        if ((last_sequels(handful, die, (DieThrows){told.throws, count}) & MAY_GO_ON) == 0)
            return false;
    return last_sequels(handful, die, told) != 0;
}

/* Finds it a die, moving the throws already placed to other dice where that makes room. */
static bool find_die_for(const Handful *handful, DieThrows told, DieThrows *dice, bool *tried)
{
    for (size_t die = 0; die < handful->number; die++) {
        if (tried[die] || !could_be_die(handful, die, told))
            continue;
        tried[die] = true;
        if (dice[die].count == 0 || find_die_for(handful, dice[die], dice, tried)) {
            dice[die] = told;
            return true;
        }
    }
    return false;
}

/* Mixed dice may be listed as they lay on the table. */
static Fit read_in_any_order(const Teller *teller, DieThrows *dice)
{
    const Handful *handful = teller->handful;
    if (handful->number > MOST_TO_MATCH)
        return teller->count >= handful->number ? TOLD_UNSURE : TOLD_IMPOSSIBLE;
    size_t placed = 0;
    for (size_t at = 0; at < teller->count; placed++) {
        DieThrows told = {&teller->throws[at++], 1};
        for (; teller->count > handful->number && at < teller->count &&
               teller->throws[at].link == THROW_JOINED;
             at++)
            told.count++;
        if (!find_die_for(handful, told, dice, ARENA_NEW(teller->arena, bool, handful->number + 1)))
            return TOLD_IMPOSSIBLE;
    }
    return placed == handful->number ? TOLD_SURE : TOLD_IMPOSSIBLE;
}

/* What may follow the throw on any kind of die in the handful. */
static unsigned sequels_on_any(const Handful *handful, const DieEvidence *thrown, bool is_first)
{
    unsigned sequels = sequels_of(handful, handful->die, thrown, is_first);
    for (size_t k = 0; k < handful->roll->with_count; k++)
        if (handful->with[k].number > 0)
            sequels |= sequels_of(handful, handful->with[k].die, thrown, is_first);
    return sequels;
}

/* A bare list of all the throws may have been sorted, as "3 4 6" for a 6 that went on to a 3. Each
 * further throw then needs some throw that calls for it, but there is no telling which. */
static bool could_be_shuffled(const Teller *teller)
{
    const Handful *handful = teller->handful;
    if (handful->number == 0 || teller->count <= handful->number)
        return false;
    size_t explosions = 0;
    size_t rerolls = 0;
    for (size_t i = 0; i < teller->count; i++) {
        const DieEvidence *thrown = &teller->throws[i];
        const unsigned sequels = sequels_on_any(handful, thrown, true);
        if (sequels == 0 || thrown->replaces || thrown->link == THROW_THEN ||
            (i > 0 && thrown->link != teller->throws[1].link))
            return false;
        if ((sequels_on_any(handful, thrown, false) & MAY_GO_ON) != 0)
            explosions++;
        else if ((sequels & MAY_GO_ON) != 0 && rerolls < handful->number)
            rerolls++;
    }
    return teller->count - handful->number <= explosions + rerolls;
}

/* No die is left that the rules would throw again. */
static bool is_whole(const Handful *handful, const DieThrows *dice)
{
    for (size_t die = 0; dice != NULL && die < handful->number; die++)
        if (last_sequels(handful, die, dice[die]) == MAY_GO_ON)
            return false;
    return true;
}

Tellings tellings_of(const Handful *handful, const RollEvidence *evidence, Arena *arena)
{
    Teller teller = {handful, evidence->dice, evidence->dice_count, false, arena, 0};
    Tellings tellings = {0};
    if (evidence->dice_count == 0 || (handful->number > 0 && dice_are_lone_blank(evidence)))
        return (Tellings){.count = 1};
    if (evidence->dice_are_sorted) {
        if (evidence->lent.given && handful->number > (size_t)evidence->lent.value)
            teller.unthrown = handful->number - (size_t)evidence->lent.value;
        DieThrows *dice = room_for(&teller);
        offer(&tellings, read_die_by_die(&teller, JOIN_SORTED, dice), dice);
        return tellings;
    }
    read_in_order(&teller, &tellings);
    if (handful->roll->with_count > 0 &&
        (tellings.count == 0 || !is_whole(handful, tellings.items[0]))) {
        teller.backwards = true;
        read_in_order(&teller, &tellings);
        if (tellings.count == 0) {
            DieThrows *dice = room_for(&teller);
            offer(&tellings, read_in_any_order(&teller, dice), dice);
        }
    }
    if (tellings.count == 0 && could_be_shuffled(&teller))
        offer(&tellings, TOLD_UNSURE, NULL);
    return tellings;
}
