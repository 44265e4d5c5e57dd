/* The <report> element, and the rules that it names or carries. */
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"
#include "rules/load/load.h"
#include "xml/tag.h"

#include <string.h>

/* Roughly the bytes that a kept event takes beside its text, so that empty ones count too. */
enum { EVENT_COST = 512 };

static const char *keep_text(Game *game, const XmlTag *tag, const char *name)
{
    return arena_optional_string(&game->arena, field_text(tag, name));
}

/* The file beside which rule files are sought; NULL for the working folder. */
static const char *beside(const Game *game)
{
    const char *file = game->heading.file;
    return file != NULL && strcmp(file, "-") != 0 ? file : NULL;
}

void heading_read(Game *game, const XmlTag *tag)
{
    ReportHeading *heading = &game->heading;
    heading->title = keep_text(game, tag, "title");
    heading->author = keep_text(game, tag, "author");
    heading->date = keep_text(game, tag, "date");
    heading->source = keep_text(game, tag, "source");
    heading->full = field_choice(tag, "record", RECORD_NAMES, false, &game->findings);
    game->assume_nothing = field_choice(tag, "assume", ASSUME_NAMES, false, &game->findings) ||
                           game->overrides.assume_nothing;
    game->named_rules = keep_text(game, tag, "rules");
    game->rules_position = position_keep(
        game->named_rules ? xml_value_position(tag->position, "rules", 0) : tag->position,
        &game->arena);
    heading->rules_name = game->overrides.rules;
    if (heading->rules_name == NULL && game->named_rules != NULL)
        heading->rules_name = shelf_full_name(game->named_rules, beside(game), &game->arena);
}

bool heading_put_by(Game *game, const Event *event)
{
    if (game->early_size > LARGEST_EVENT)
        return false;
    Arena *arena = &game->arena;
    const XmlTag *tag = &event->element->tag;
    XmlAttribute *attributes = ARENA_NEW(arena, XmlAttribute, tag->attribute_count);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        attributes[i] = (XmlAttribute){arena_string(arena, tag->attributes[i].name),
                                       arena_string(arena, tag->attributes[i].value)};
        game->early_size += strlen(attributes[i].value);
    }
    XmlNode *copy = ARENA_NEW(arena, XmlNode, 1);
    copy->tag = (XmlTag){arena_string(arena, tag->name), attributes, tag->attribute_count,
                         position_keep(tag->position, arena), 0};
    copy->text = arena_string(arena, event->element->text);
    game->early_size += EVENT_COST + strlen(copy->text);
    *APPEND(arena, game->early, game->early_count) =
        (Event){event->kind, copy, ARENA_NEW(arena, Diagnostics, 1), false};
    return true;
}

static Volume find_rules(Game *game, const XmlNode *carried)
{
    Diagnostics *problems = &game->findings;
    if (game->overrides.rules != NULL) {
        if (carried != NULL)
            diagnostics_add(problems, SEVERITY_NOTE, "rules", carried->tag.position,
                            "these rules are set aside in favour of %s", game->overrides.rules);
        return shelf_borrow(game->shelf, game->overrides.rules, NULL, (Position){0}, problems);
    }
    if (carried != NULL)
        return shelf_bind(rules_load_inline(carried, game->named_rules, beside(game), problems));
    if (game->named_rules != NULL)
        return shelf_borrow(game->shelf, game->named_rules, beside(game), game->rules_position,
                            problems);
    diagnostics_add(problems, SEVERITY_UNREADABLE, "missing", game->rules_position,
                    "the report does not say which rules were played; add rules=\"...\" to "
                    "<report>, or use --rules");
    diagnostics_note(problems, "name a file of your own, or one of the built-in rule sets: %s",
                     shelf_builtin_names(&game->scratch));
    return (Volume){0};
}

bool heading_load_rules(Game *game, const XmlNode *carried)
{
    game->volume = find_rules(game, carried);
    if (game->volume.rules == NULL)
        return false;
    game->state = state_new(game->volume.rules, &game->arena);
    game->state->full_since = game->heading.full ? 0 : UINT64_MAX;
    game->sequence = sequence_new(game->state);
    game->judge = (Judge){.state = game->state,
                          .planner = game->volume.planner,
                          .chances = game->volume.chances,
                          .assume_nothing = game->assume_nothing,
                          .in_sequence = game->volume.rules->phase_count ? sequence_admit : NULL,
                          .context = &game->sequence};
    return true;
}
