// The rules, the game's title, and the rules' options.
import { useRef, useState } from 'preact/hooks';
import { Fields } from '../forms/fields';
import type { Values } from '../forms/rule-set';
import { RulesPicker } from '../forms/rules-picker';
import { Button, Card, Disclosure, Notice, TextField } from '../ui';
import { titleOf, type Draft } from './draft';
import { fitting } from './entries';
import { Problems } from './problems';
import type { Change, Setup } from './use-setup';

function Options({ setup }: { setup: Setup }) {
  const { draft, ruleSet, change } = setup;
  const own = ruleSet.options.filter((option) => option.lacks === 'not_public');
  const usual = ruleSet.options.filter((option) => option.lacks !== 'not_public');
  const shared = {
    values: fitting(draft, ruleSet.options, draft.options),
    onChange: (options: Values) => change((old) => ({ ...old, options })),
  };
  return (
    <>
      <Problems setup={setup} only={({ part }) => part === 'option'} />
      {own.length > 0 && (
        <Card title="From your rule book">
          <p class="faint small">
            These are not public, so Umpire does not guess them. Fill them in from your own copy, or
            leave them blank and be asked when one first matters.
          </p>
          <Fields {...shared} fields={own} />
        </Card>
      )}
      {usual.length > 0 && (
        <Card title="Options">
          <p class="faint small">Each begins as the rules usually have it.</p>
          <Fields {...shared} fields={usual} />
        </Card>
      )}
    </>
  );
}

interface RulesStepProps {
  draft: Draft;
  change: Change;
  setup?: Setup;
  problem?: string;
}

export function RulesStep({ draft, change, setup, problem }: RulesStepProps) {
  const [isPicking, setPicking] = useState(!draft.rules);
  // The arrow keys choose as they go, so for them the list stays open.
  const byKeyboard = useRef(false);
  const choose = (rules: string) => {
    change((old) => ({ ...old, rules, ruleFiles: undefined, modifiers: [] }));
    setPicking(byKeyboard.current);
  };
  const ruleSet = setup?.ruleSet;
  return (
    <div class="setup-page" data-width="narrow">
      {problem !== undefined && (
        <Notice tone="grave" title="Those rules cannot be used">
          {problem}
        </Notice>
      )}
      {isPicking || problem !== undefined ? (
        <section
          class="stack tight"
          onKeyDown={() => (byKeyboard.current = true)}
          onPointerDown={() => (byKeyboard.current = false)}
        >
          <h2>Which rules are you playing?</h2>
          <RulesPicker value={draft.rules || undefined} onChange={choose} />
        </section>
      ) : (
        ruleSet && (
          <Card class="setup-rules" title={ruleSet.title}>
            {ruleSet.author && <p class="faint small">{ruleSet.author}</p>}
            {ruleSet.about && (
              <Disclosure summary="About these rules">
                <p class="small">{ruleSet.about}</p>
              </Disclosure>
            )}
            <div>
              <Button onClick={() => setPicking(true)}>Choose other rules</Button>
            </div>
          </Card>
        )
      )}
      {setup && (
        <>
          <TextField
            label="Name of the battle"
            value={draft.title}
            placeholder={titleOf(draft)}
            onChange={(title) => change((old) => ({ ...old, title }))}
          />
          <Options setup={setup} />
        </>
      )}
    </div>
  );
}
