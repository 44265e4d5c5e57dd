/* The <report> element, and the rules that it names or carries. */
#include "replay/read_attribute.h"
#include "replay/replay_parts.h"
#include "rules/load/load.h"
#include "xml/tag.h"

#include <string.h>

/* Roughly the bytes that a kept event takes beside its text, so that empty ones count too. */
enum { EVENT_COST = 512 };

static const char *keep_text(Replay *replay, const XmlTag *tag, const char *name)
{
    return arena_optional_string(&replay->arena, field_text(tag, name));
}

/* The file beside which rule files are sought; NULL for the working folder. */
static const char *beside(const Replay *replay)
{
    const char *file = replay->heading.file;
    return file != NULL && strcmp(file, "-") != 0 ? file : NULL;
}

void heading_read(Replay *replay, const XmlTag *tag)
{
    ReportHeading *heading = &replay->heading;
    heading->title = keep_text(replay, tag, "title");
    heading->author = keep_text(replay, tag, "author");
    heading->date = keep_text(replay, tag, "date");
    heading->source = keep_text(replay, tag, "source");
    heading->full = field_choice(tag, "record", RECORD_NAMES, false, &replay->findings);
    replay->assume_nothing = field_choice(tag, "assume", ASSUME_NAMES, false, &replay->findings) ||
                             replay->overrides.assume_nothing;
    replay->named_rules = keep_text(replay, tag, "rules");
    replay->rules_position = position_keep(
        replay->named_rules ? xml_value_position(tag->position, "rules", 0) : tag->position,
        &replay->arena);
    heading->rules_name = replay->overrides.rules;
    if (heading->rules_name == NULL && replay->named_rules != NULL)
        heading->rules_name =
            rules_cache_full_name(replay->named_rules, beside(replay), &replay->arena);
}

bool heading_keep_event(Replay *replay, const Event *event)
{
    if (replay->early_size > LARGEST_EVENT)
        return false;
    Arena *arena = &replay->arena;
    const XmlTag *tag = &event->element->tag;
    XmlAttribute *attributes = ARENA_NEW(arena, XmlAttribute, tag->attribute_count);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        attributes[i] = (XmlAttribute){arena_string(arena, tag->attributes[i].name),
                                       arena_string(arena, tag->attributes[i].value)};
        replay->early_size += strlen(attributes[i].value);
    }
    XmlNode *copy = ARENA_NEW(arena, XmlNode, 1);
    copy->tag = (XmlTag){arena_string(arena, tag->name), attributes, tag->attribute_count,
                         position_keep(tag->position, arena), 0};
    copy->text = arena_string(arena, event->element->text);
    replay->early_size += EVENT_COST + strlen(copy->text);
    *APPEND(arena, replay->early, replay->early_count) =
        (Event){event->kind, copy, ARENA_NEW(arena, Diagnostics, 1), false};
    return true;
}

static LoadedRules find_rules(Replay *replay, const XmlNode *carried)
{
    Diagnostics *problems = &replay->findings;
    if (replay->overrides.rules != NULL) {
        if (carried != NULL)
            diagnostics_add(problems, SEVERITY_NOTE, "rules", carried->tag.position,
                            "these rules are set aside in favour of %s", replay->overrides.rules);
        return rules_cache_get(replay->rules_cache, replay->overrides.rules, NULL, (Position){0},
                               problems);
    }
    if (carried != NULL)
        return rules_cache_bind(
            rules_load_inline(carried, replay->named_rules, beside(replay), problems));
    if (replay->named_rules != NULL)
        return rules_cache_get(replay->rules_cache, replay->named_rules, beside(replay),
                               replay->rules_position, problems);
    diagnostics_add(problems, SEVERITY_UNREADABLE, "missing", replay->rules_position,
                    "the report does not say which rules were played; add rules=\"...\" to "
                    "<report>, or use --rules");
    diagnostics_note(problems, "name a file of your own, or one of the built-in rule sets: %s",
                     builtin_names(&replay->scratch));
    return (LoadedRules){0};
}

bool heading_load_rules(Replay *replay, const XmlNode *carried)
{
    replay->loaded = find_rules(replay, carried);
    if (replay->loaded.rules == NULL)
        return false;
    replay->state = state_new(replay->loaded.rules, &replay->arena);
    replay->state->full_since = replay->heading.full ? 0 : UINT64_MAX;
    replay->state->assume_nothing = replay->assume_nothing;
    replay->judge = (Judge){replay->state, replay->loaded.planner, replay->loaded.chances};
    return true;
}
