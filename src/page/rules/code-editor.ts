// CodeMirror, set up for house rules. Tab is left to the browser, so that it leaves the editor.
import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, redo, undo } from '@codemirror/commands';
import { xml, xmlLanguage, type ElementSpec } from '@codemirror/lang-xml';
import { HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, Transaction, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Grammar, Mistake, Snippet } from './requests';

const COLOURS = HighlightStyle.define([
  { tag: tags.tagName, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.angleBracket, color: 'var(--faint)' },
  { tag: tags.attributeName, color: 'var(--focus)' },
  { tag: tags.attributeValue, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
]);

const fromElsewhere = Annotation.define<true>();

/** An element with several uses is offered what any of them allows. */
function elementSpecs({ elements }: Grammar): ElementSpec[] {
  const names = [...new Set(elements.map(({ name }) => name))];
  return names.map((name) => {
    const uses = elements.filter((element) => element.name === name);
    const attributes = new Map(
      uses
        .flatMap((use) => use.attributes)
        .reverse()
        .map((one) => [one.name, one]),
    );
    return {
      name,
      top: name === elements[0]?.name,
      completion: { info: uses[0]?.help },
      children: [...new Set(uses.flatMap(({ children }) => children ?? names.slice(1)))],
      attributes: [...attributes.values()].map(({ name, flag, help }) => ({
        name,
        values: flag ? ['yes', 'no'] : undefined,
        completion: { info: help },
      })),
    };
  });
}

/** The word at a mistake's place, or failing that the character. */
function rangeOf(doc: Text, { line = 1, column = 1 }: Mistake): { from: number; to: number } {
  const at = doc.line(Math.min(line, doc.lines));
  const before = Array.from(at.text)
    .slice(0, Math.max(column - 1, 0))
    .join('');
  const [word = ''] = /^(<\/?)?[\p{L}\p{N}_.+-]+|^./u.exec(at.text.slice(before.length)) ?? [];
  const from = at.from + before.length;
  return { from, to: from + word.length };
}

export class CodeEditor {
  private readonly language = new Compartment();
  private readonly view: EditorView;

  constructor(parent: HTMLElement, onChange: (text: string) => void) {
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        autocompletion({ icons: false }),
        syntaxHighlighting(COLOURS),
        this.language.of(xml()),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'House rules', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromElsewhere)))
            onChange(state.doc.toString());
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Not as a change of the player's, so it is neither reported nor undone. */
  take(text: string): void {
    if (text === this.text) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: [fromElsewhere.of(true), Transaction.addToHistory.of(false)],
    });
  }

  complete(grammar: Grammar): void {
    this.view.dispatch({
      effects: this.language.reconfigure(xml({ elements: elementSpecs(grammar) })),
    });
  }

  mark(mistakes: Mistake[]): void {
    const { state } = this.view;
    const marks = mistakes
      .filter(({ line }) => line !== undefined)
      .map((mistake) => ({
        ...rangeOf(state.doc, mistake),
        severity: mistake.severity,
        message: mistake.message,
      }));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(mistake: Mistake): void {
    const { from, to } = rangeOf(this.view.state.doc, mistake);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Puts it last in the outermost element, with its figure selected to be typed over. */
  insert({ before, figure, after }: Snippet): void {
    const { doc } = this.view.state;
    const root = xmlLanguage.parser.parse(this.text).topNode.getChild('Element');
    const lone = root?.getChild('SelfClosingTag');
    const name = lone?.getChild('TagName');
    const from = lone ? lone.to - '/>'.length : (root?.getChild('CloseTag')?.from ?? doc.length);
    const opening = lone ? '>\n' : doc.lineAt(from).from === from ? '' : '\n';
    const closing = name ? `</${doc.sliceString(name.from, name.to)}>` : '';
    const anchor = from + opening.length + before.length;
    this.view.dispatch({
      changes: { from, to: lone?.to, insert: opening + before + figure + after + closing },
      selection: { anchor, head: anchor + figure.length },
      scrollIntoView: true,
    });
    if (figure) this.view.focus();
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  close(): void {
    this.view.destroy();
  }
}
