/* The decks of a rule set. */
#include "rules/compile/deck.h"

#include "base/memory.h"
#include "base/number.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/declare.h"

#include <string.h>

typedef struct {
    Loader *loader;
    Deck *deck;
    Type *names;
    Card *cards;
    Value total;
} Packing;

/* `number` is NULL if the card has none but its name. False after a report. */
static bool add_card(Packing *packing, Spot spot, const char *name, const char *number,
                     Value copies)
{
    Loader *loader = packing->loader;
    Deck *deck = packing->deck;
    Card card = {.copies = copies};
    const bool is_number = number_parse(name, &card.number);
    if ((number != NULL || is_number) &&
        !loader_number(loader, spot, number ? number : name, -MOST_SIDES, MOST_SIDES, &card.number))
        return false;
    if (*name == '\0' || strpbrk(name, "?,*:") != NULL) {
        loader_fail(loader, spot,
                    "write a card as its name or number, with how many there are in front, as in "
                    "\"3*advance\", \"4*7\" or \"2*charge=3\"");
        return false;
    }
    deck->has_names |= !is_number;
    deck->has_numbers |= is_number || number != NULL;
    packing->total += value_is_plain(copies) ? copies : 0;
    const size_t kind = (size_t)declare_word(loader, packing->names, name);
    if (packing->total > MOST_CARDS || kind >= MOST_CARD_KINDS) {
        loader_fail(loader, spot, "a deck can have at most %d cards, of %d kinds", MOST_CARDS,
                    MOST_CARD_KINDS);
        return false;
    }
    if (packing->cards == NULL || kind == deck->card_count) {
        card.name = packing->names->words[kind];
        *APPEND(loader->arena, packing->cards, deck->card_count) = card;
        return true;
    }
    Card *old = &packing->cards[kind];
    if (!value_is_plain(copies) || !value_is_plain(old->copies) ||
        (number != NULL && old->number != card.number)) {
        loader_fail(loader, spot, "the deck already has a different card \"%s\"", name);
        return false;
    }
    old->copies += copies;
    return true;
}

static const char *trimmed(Loader *loader, const char *text, size_t length)
{
    const Words words = loader_split(loader, arena_copy(&loader->scratch, text, length), "");
    return words.count > 0 ? words.items[0].text : "";
}

/* "charge", "7" or "charge=3", with perhaps "4*" in front. "1..13" is one of each number. */
static bool add_listed(Packing *packing, Spot spot, const char *text)
{
    Loader *loader = packing->loader;
    const char *star = strchr(text, '*');
    int copies = 1;
    if (star != NULL && number_parse_bytes(text, (size_t)(star - text), &copies)) {
        if (!loader_number(loader, spot, trimmed(loader, text, (size_t)(star - text)), 1,
                           MOST_CARDS, &copies))
            return false;
        text = star + 1;
    }
    int low = 0;
    int high = 0;
    if (strstr(text, "..") == NULL || !number_parse_range(text, &low, &high)) {
        const char *equals = strchr(text, '=');
        return add_card(packing, spot, trimmed(loader, text, strcspn(text, "=")),
                        equals ? equals + 1 : NULL, copies);
    }
    for (int64_t number = low; number <= high; number++)
        if (!add_card(packing, spot, arena_format(&loader->scratch, "%d", (int)number), NULL,
                      copies))
            return false;
    return true;
}

static bool add_element(Packing *packing, const XmlNode *card)
{
    const char *text = node_get(card, "copies");
    int copies = 1;
    if (text != NULL && !number_parse(text, &copies))
        copies = VALUE_UNKNOWN;
    else if (text != NULL &&
             !loader_number(packing->loader, spot_of(card, "copies"), text, 0, MOST_CARDS, &copies))
        return false;
    return add_card(packing, spot_of(card, NULL), node_id(card), node_get(card, "number"), copies);
}

static void pack(Loader *loader, Deck *deck, const XmlNode *node)
{
    Packing packing = {.loader = loader, .deck = deck, .names = declare_words(loader)};
    const char *listed = node_get(node, "cards");
    const Words words = listed ? loader_list(loader, listed) : (Words){0};
    bool sound = true;
    for (size_t i = 0; sound && i < words.count; i++)
        sound = add_listed(&packing, spot_in(node, "cards", words.items[i].offset),
                           words.items[i].text);
    for (const XmlNode *card = node->first_child; sound && card != NULL; card = card->next)
        sound = add_element(&packing, card);
    deck->cards = packing.cards;
    deck->names = packing.names;
    if (sound && deck->per_unit == (deck->card_count > 0))
        loader_fail(loader, spot_of(node, NULL),
                    "a <deck> needs either cards, as in cards=\"5*red 4*blue\", or per_unit=\"1\" "
                    "for a chit for each unit");
}

static void declare_deck(Loader *loader, const XmlNode *node)
{
    Deck *deck = APPEND(loader->arena, loader->decks, loader->rules->deck_count);
    *deck = (Deck){.heading = loader_heading(node),
                   .per_side = node_flag(node, "per_side", false),
                   .per_unit = node_get(node, "per_unit") != NULL,
                   .refill = loader->attributes[OWNER_TURN].count};
    deck->lasts =
        (Lifetime)(LASTS_ORDER + loader_choice(loader, node, "lasts", "order half turn game",
                                               LASTS_GAME - LASTS_ORDER));
    loader_at_most_one(loader, node, "per_side per_unit");
    pack(loader, deck, node);
    Attribute *refill = declare_append(loader, &loader->attributes[OWNER_TURN], NULL,
                                       arena_format(loader->arena, "refill(%s)", deck->heading.id));
    refill->lasts = LASTS_ORDER;
    refill->automatic = refill->written = true;
}

void decks_declare(Loader *loader)
{
    for (const XmlNode *part = loader->rules->tree->first_child; part != NULL; part = part->next)
        if (node_is(part, "deck"))
            declare_deck(loader, part);
    loader->rules->decks = loader->decks;
}

static const XmlNode *node_of(const Loader *loader, const Deck *deck)
{
    return node_child(loader->rules->tree, "deck", deck->heading.id);
}

void decks_compile_chits(Draft *lone_unit)
{
    Loader *loader = lone_unit->loader;
    for (size_t i = 0; i < loader->rules->deck_count; i++) {
        Deck *deck = &loader->decks[i];
        const XmlNode *node = node_of(loader, deck);
        const Scope *scope =
            deck->per_unit ? scope_enter_owner(lone_unit->scope, node, 0, spot_of(node, "per_unit"))
                           : NULL;
        if (scope != NULL)
            deck->chits =
                draft_add_let(lone_unit, deck->heading,
                              compile_attribute(scope, node, "per_unit", &NUMBER_TYPE), false);
    }
}

const Deck *deck_named(Item item, const char *attribute)
{
    Loader *loader = item.scope->loader;
    const char *name = node_get(item.node, attribute);
    if (name == NULL)
        return NULL;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < loader->rules->deck_count; i++) {
        if (name_equal(loader->decks[i].heading.id, name))
            return &loader->decks[i];
        suggestion_offer(&suggestion, loader->decks[i].heading.id);
    }
    scope_fail(item.scope, spot_of(item.node, attribute), "there is no <deck> \"%s\"%s", name,
               suggestion_text(&suggestion, &loader->scratch));
    return NULL;
}

const Expr *const *deck_compile_copies(const Scope *scope, const Deck *deck)
{
    Loader *loader = scope->loader;
    const Expr **copies = ARENA_NEW(loader->arena, const Expr *, deck->card_count + 1);
    for (size_t k = 0; k < deck->card_count; k++) {
        const Card *card = &deck->cards[k];
        copies[k] =
            value_is_plain(card->copies)
                ? build_number(loader, card->copies)
                : compile_attribute(scope, node_child(node_of(loader, deck), "card", card->name),
                                    "copies", &NUMBER_TYPE);
    }
    return copies;
}
