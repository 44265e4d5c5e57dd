#include "fight/endings.h"

#include "base/text.h"
#include "odds/odds.h"

#include <string.h>

const char *const FIGHTERS[2] = {"the unit", "the target"};

/* True if it is new, and so needs its words. */
static bool find(Endings *endings, const Value *key, size_t length, size_t *number)
{
    size_t count = endings->keys.count;
    *number = tuples_add(&endings->keys, key, length);
    if (*number < count)
        return false;
    *APPEND(endings->arena, endings->items, count) =
        (FightEnding){.kind = (EndKind)key[0], .winner = WINNER_UNDECIDED};
    return true;
}

/* The rule set's words, with {unit} and {target} filled in; or else the ending's name. */
static void add_own_words(Text *text, const NamedEnding *ending, bool swapped)
{
    static const char *const marks[2] = {"{unit}", "{target}"};
    const char *rest = ending->heading.text;
    if (rest == NULL || *rest == '\0')
        rest = name_spoken(text->arena, ending->heading.id);
    while (*rest != '\0') {
        size_t role = 0;
        while (role < 2 && strncmp(rest, marks[role], strlen(marks[role])) != 0)
            role++;
        if (role < 2)
            text_add(text, FIGHTERS[role ^ swapped]);
        else
            text_add_bytes(text, rest, 1);
        rest += role < 2 ? strlen(marks[role]) : 1;
    }
}

static Winner agree(Winner so_far, Winner next)
{
    return so_far == WINNER_UNDECIDED || so_far == next ? next : WINNER_NEITHER;
}

/* A reason is 0 or 1 for the fighter that has no strength, or else tells which of the rule set's
 * endings holds, and whether the roles were swapped. */
static void word_reasons(const Endings *endings, const Value *reasons, size_t count,
                         FightEnding *ending)
{
    Text text = text_new(endings->arena);
    for (size_t i = 0; i < count; i++) {
        const bool second = reasons[i] % 2 == 1;
        if (i == 0 && count > 1 && reasons[1] == 1) {
            text_add(&text, "neither has any strength left");
            ending->winner = WINNER_NEITHER;
            i++;
            continue;
        }
        text_separate(&text, ", and ");
        if (reasons[i] < 2) {
            text_format(&text, "%s has no strength left", FIGHTERS[second]);
            ending->winner = agree(ending->winner, second ? WINNER_UNIT : WINNER_TARGET);
            continue;
        }
        const NamedEnding *own = endings->round->endings[reasons[i] / 2 - 1].ending;
        add_own_words(&text, own, second);
        ending->winner = agree(ending->winner, own->winner == WINNER_NEITHER
                                                   ? WINNER_NEITHER
                                                   : (Winner)((size_t)own->winner ^ second));
    }
    ending->text = text_string(&text);
}

size_t ending_decided(Endings *endings, const Value *frame, bool swapped)
{
    const RoundPlan *round = endings->round;
    if (endings->key == NULL)
        endings->key = ARENA_NEW(endings->arena, Value, 3 + round->ending_count);
    Value *key = endings->key;
    size_t length = 0;
    key[length++] = END_DECIDED;
    for (size_t fighter = 0; fighter < 2; fighter++)
        if (frame[round->strengths[fighter ^ swapped]] <= 0)
            key[length++] = (Value)fighter;
    /* Backwards when swapped, so that a pair of endings, one for each role, reads the same way. */
    for (size_t i = 0; i < round->ending_count; i++) {
        const size_t e = swapped ? round->ending_count - 1 - i : i;
        if (frame[round->endings[e].when] == 1)
            key[length++] = (Value)(2 * (e + 1) + swapped);
    }
    size_t number = NOT_FOUND;
    if (length > 1 && find(endings, key, length, &number))
        word_reasons(endings, key + 1, length - 1, &endings->items[number]);
    return number;
}

size_t ending_illegal(Endings *endings, size_t step, const Value *frame, bool swapped)
{
    const Plan *plan = endings->round->plan;
    const Require *require = &plan->order->requires[plan->steps[step].index];
    Arena scratch = {0};
    TupleKey key = {.arena = &scratch};
    key_add(&key, END_ILLEGAL);
    key_add(&key, (Value)step);
    key_add(&key, swapped);
    for (size_t i = 0; i < require->phrase_count; i++)
        if (require->phrases[i].kind == PHRASE_VALUE)
            key_add(&key, node_value(plan->steps[step].phrases[i], frame));
    size_t number = 0;
    if (find(endings, key.values, key.length, &number)) {
        const size_t *paths = swapped ? endings->round->bout->terms.mirror_paths : NULL;
        const char *words = requirement_text(plan, step, frame, paths, endings->arena);
        endings->items[number].text =
            arena_format(endings->arena, "the order is no longer legal: %s",
                         *words ? words : require->heading.id);
    }
    arena_free(&scratch);
    return number;
}

static const char *untold_text(const Plan *plan, Untold cause, Arena *arena)
{
    if (cause.kind == UNTOLD_UNSET)
        return "the rules need a number that they do not give";
    if (cause.kind == UNTOLD_ENDLESS)
        return arena_format(arena, "the roll \"%s\" can explode further than it can be followed",
                            name_spoken(arena, plan->order->rolls[cause.index].heading.id));
    if (cause.kind == UNTOLD_CHITS)
        return arena_format(
            arena, "the chits in \"%s\" depend on the whole roster",
            name_spoken(arena, plan->order->rolls[cause.index].draw->deck->heading.id));
    if (cause.kind == UNTOLD_OPEN || cause.kind == UNTOLD_FORGOTTEN)
        return arena_format(arena, "the rules need %s, which is not known by then",
                            input_label(&plan->inputs[cause.index], arena));
    return arena_format(arena,
                        cause.kind == UNTOLD_GAP ? "a gap in the rules gives no result for \"%s\""
                        : cause.kind == UNTOLD_OVERLAP
                            ? "an overlap in the rules gives two results for \"%s\""
                            : "the rule set has no table for \"%s\", and takes it from a report",
                        name_spoken(arena, plan->order->results[cause.index].heading.id));
}

size_t ending_untold(Endings *endings, Untold cause)
{
    size_t number = 0;
    if (find(endings, (Value[]){END_UNTOLD, (Value)cause.kind, (Value)cause.index}, 3, &number))
        endings->items[number].text = untold_text(endings->round->plan, cause, endings->arena);
    return number;
}

size_t ending_plain(Endings *endings, EndKind kind)
{
    const BoutLimits *limits = &endings->round->bout->limits;
    size_t number = 0;
    if (!find(endings, &(Value){(Value)kind}, 1, &number))
        return number;
    const char **text = &endings->items[number].text;
    if (kind == END_UNTIL)
        *text = arena_format(endings->arena, "it is stopped, because %s", limits->until);
    else if (kind == END_ROUNDS)
        *text = arena_format(endings->arena, "it is not over after %zu round%s", limits->rounds,
                             plural(limits->rounds));
    else
        *text = "it never ends";
    return number;
}
