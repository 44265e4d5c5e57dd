#include "rules/compile/scope.h"

#include "base/suggestion.h"
#include "base/text.h"

const Expr *scope_fail(const Scope *scope, Spot spot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool added = loader_vfail(scope->loader, spot_position(spot), format, arguments);
    va_end(arguments);
    if (added && scope->site != NULL && scope->site->tag.position.source != NULL) {
        const Position used = scope->site->tag.position;
        diagnostics_note(scope->loader->problems, "in \"%s\", as it is used at %s:%zu",
                         node_id(scope->part), used.source->name, used.line);
    }
    if (added)
        loader_note_inherited(scope->loader, spot.node);
    return NULL;
}

Heading scope_heading(const Scope *scope, const XmlNode *node)
{
    Heading heading = loader_heading(node);
    bool settled = node_inherit(node, "inferred") != NULL;
    for (; scope != NULL && scope->site != NULL; scope = scope->caller) {
        const Heading user = loader_heading(scope->site);
        heading.cite = heading.cite ? heading.cite : user.cite;
        heading.page = heading.page ? heading.page : user.page;
        heading.amended_by = heading.amended_by ? heading.amended_by : user.amended_by;
        heading.inferred = settled ? heading.inferred : user.inferred;
        settled = settled || node_inherit(scope->site, "inferred") != NULL;
    }
    return heading;
}

static void refuse_circle(const Scope *scope, const XmlNode *part, Spot spot)
{
    scope_fail(scope, spot, "this goes round in a circle: \"%s\" depends on itself", node_id(part));
}

static Scope *scope_enter(const Scope *scope, const XmlNode *part, Spot spot)
{
    for (const Scope *outer = scope; outer != NULL; outer = outer->caller) {
        if (outer->part == part) {
            refuse_circle(scope, part, spot);
            return NULL;
        }
    }
    if (scope->depth >= MOST_NESTING) {
        scope_fail(scope, spot, "more than %d parts use one another here", MOST_NESTING);
        return NULL;
    }
    if (!loader_spend(scope->loader, spot, 1))
        return NULL;
    Scope *inner = ARENA_NEW(&scope->loader->scratch, Scope, 1);
    *inner = *scope;
    inner->parameters = NULL;
    inner->part = part;
    inner->site = NULL;
    inner->caller = scope;
    inner->depth++;
    return inner;
}

Scope *scope_enter_owner(const Scope *scope, const XmlNode *part, size_t path, Spot spot)
{
    Scope *inner = scope_enter(scope, part, spot);
    if (inner != NULL) {
        inner->kind = SCOPE_OWNER;
        inner->owner = path;
        inner->aliases = NULL;
    }
    return inner;
}

static const XmlNode *find_part(const Scope *scope, const char *kind, const Syntax *call)
{
    if (call->kind != SYNTAX_CALL && call->kind != SYNTAX_NAME) {
        scope_fail(scope, syntax_start(call), "expected the name of a <%s> here", kind);
        return NULL;
    }
    const XmlNode *part = node_child(call->spot.node, kind, call->name);
    part = part ? part : node_child(scope->loader->rules->tree, kind, call->name);
    if (part == NULL) {
        Suggestion suggestion = suggestion_for(call->name);
        node_offer_children(scope->loader->rules->tree, kind, &suggestion);
        scope_fail(scope, call->spot, "there is no <%s> called \"%s\"%s", kind, call->name,
                   suggestion_text(&suggestion, &scope->loader->scratch));
    }
    return part;
}

const Scope *scope_call(const Scope *scope, const char *kind, const Syntax *call)
{
    const XmlNode *part = find_part(scope, kind, call);
    if (part == NULL)
        return NULL;
    const Words names = loader_split(scope->loader, node_get(part, "of"), ", \t\n\r");
    if (names.count != call->operand_count) {
        Text form = text_new(&scope->loader->scratch);
        for (size_t i = 0; i < names.count; i++) {
            text_separate(&form, ", ");
            text_add(&form, names.items[i].text);
        }
        scope_fail(scope, call->spot, "%s(%s) takes %zu in its brackets, but is given %zu",
                   call->name, text_string(&form), names.count, call->operand_count);
        return NULL;
    }
    Scope *inner = scope_enter(scope, part, call->spot);
    if (inner == NULL)
        return NULL;
    inner->site = call->spot.node;
    for (size_t i = 0; i < names.count; i++) {
        const Word name = names.items[i];
        if (binding_find(inner->parameters, name.text) != NULL) {
            scope_fail(scope, spot_in(part, "of", name.offset), "\"%s\" is listed twice",
                       name.text);
            return NULL;
        }
        Binding *binding = ARENA_NEW(&scope->loader->scratch, Binding, 1);
        *binding = (Binding){name.text, call->operands[i], NULL, NOT_FOUND, inner->parameters};
        inner->parameters = binding;
    }
    return inner;
}

const Binding *binding_find(const Binding *bindings, const char *name)
{
    while (bindings != NULL && !name_equal(bindings->name, name))
        bindings = bindings->next;
    return bindings;
}

ScopePassage scope_unwrap(const Scope *scope, const Syntax *syntax)
{
    const Binding *binding = NULL;
    if (syntax->kind == SYNTAX_NAME && (binding = binding_find(scope->parameters, syntax->name)) &&
        binding->value == NULL)
        return scope_unwrap(scope->caller, binding->argument);
    return (ScopePassage){scope, syntax};
}

bool scope_is_looping(const Scope *scope, size_t role)
{
    const Loop *loop = scope->draft->loops;
    while (loop != NULL && loop->role != role)
        loop = loop->outer;
    return loop != NULL;
}

bool scope_use_path(const Scope *scope, size_t path, Spot spot)
{
    Draft *draft = scope->draft;
    const size_t index = draft->paths[path].role;
    if (index == NOT_FOUND || scope->kind != SCOPE_ORDER)
        return true;
    const Role *role = &draft->roles[index];
    const bool looping = scope_is_looping(scope, index);
    /* With no role of many left to take, a function runs over one that may be empty, or else over a
     * single unit, or else over the list of a unit that is already in hand. */
    const int rank = looping ? 1 : 2 + role->optional;
    if (draft->loops != NULL && rank > draft->loops->fallback_rank) {
        draft->loops->fallback = index;
        draft->loops->fallback_rank = rank;
    }
    if (!role->many || looping)
        return true;
    for (Loop *loop = draft->loops; loop != NULL; loop = loop->outer) {
        if (loop->role == NOT_FOUND) {
            loop->role = index;
            return true;
        }
    }
    const char *id = role->heading.id;
    scope_fail(scope, spot,
               "\"%s\" may be several units; say which with any(%s, ...) or all(%s, ...), or put "
               "each=\"%s\" on the element",
               id, id, id, id);
    return false;
}

void scope_begin_loop(const Scope *scope, Loop *loop, size_t role)
{
    *loop = (Loop){.role = role, .fallback = NOT_FOUND, .outer = scope->draft->loops};
    scope->draft->loops = loop;
}

void scope_end_loop(const Scope *scope, const Loop *loop)
{
    scope->draft->loops = loop->outer;
}

bool scope_begin_visit(const Scope *scope, Declaration *origin, Stage stage, Spot spot,
                       ScopeVisit *visit)
{
    return scope_begin_visit_of(scope, origin->item.node, &origin->progress[stage], spot, visit);
}

static void note_read(Draft *draft, const CompileState *part)
{
    if (part->chain > draft->longest_read)
        draft->longest_read = part->chain;
}

bool scope_begin_visit_of(const Scope *scope, const XmlNode *node, CompileState *progress,
                          Spot spot, ScopeVisit *visit)
{
    visit->progress = progress;
    visit->loops = scope->draft->loops;
    if (progress->reached == UNDER_WAY)
        refuse_circle(scope, node, spot);
    note_read(scope->draft, progress);
    if (progress->reached != NOT_BEGUN)
        return false;
    progress->reached = UNDER_WAY;
    visit->longest_read = scope->draft->longest_read;
    scope->draft->longest_read = 0;
    scope->draft->loops = NULL;
    visit->deepest = scope->loader->deepest;
    scope->loader->deepest = 0;
    return true;
}

/* Each part may read the one before, and whatever follows such a chain recurses through them all.
 */
void scope_end_visit(const Scope *scope, const ScopeVisit *visit)
{
    enum { LONGEST_CHAIN = 20000 };
    Draft *draft = scope->draft;
    const size_t depth = scope->loader->deepest;
    *visit->progress = (CompileState){FINISHED, depth, depth + draft->longest_read};
    scope->loader->deepest = visit->deepest;
    draft->longest_read = visit->longest_read;
    note_read(draft, visit->progress);
    if (visit->progress->chain + draft->default_depth > LONGEST_CHAIN)
        loader_give_up(scope->loader, "this order has too many long expressions");
    scope->draft->loops = visit->loops;
}
