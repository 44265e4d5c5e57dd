import { useState } from 'preact/hooks';
import { href, useRoute } from '../app/router';
import { Fields } from '../forms/fields';
import type { RuleSet, Values } from '../forms/rule-set';
import { useRuleSet } from '../forms/use-rule-set';
import { useHouseRules } from '../store';
import { Busy, Button, Dialog, Empty, Notice, Screen, Tabs } from '../ui';
import { AuditTab } from './audit-tab';
import { EditTab } from './edit-tab';
import { StartHouseRules } from './new-house-rules';
import { rulesHref, useOptions, type OpenRules, type Tab } from './open-rules';
import { QuestionTab } from './question-tab';
import { RuleSetList } from './rule-set-list';
import './rules.css';
import { SheetTab } from './sheet-tab';

const TABS: readonly { value: Tab; label: string }[] = [
  { value: 'sheet', label: 'Sheet' },
  { value: 'odds', label: 'Odds' },
  { value: 'fight', label: 'Fight' },
  { value: 'audit', label: 'Audit' },
  { value: 'edit', label: 'House rules' },
];

export function RulesPlace() {
  const [, name, asked] = useRoute().path;
  if (name === undefined) return <RuleSetList />;
  const tab = TABS.find(({ value }) => value === asked)?.value ?? 'sheet';
  return <RulesScreen key={name} name={name} tab={tab} />;
}

/** "Combat: gradualist", for each that he has chosen. */
function optionsInWords(ruleSet: RuleSet, options: Values): string[] {
  return ruleSet.options.flatMap(({ id, label, choices }) => {
    const value = options[id];
    const chosen = choices?.find((choice) => choice.value === value)?.label ?? value;
    return chosen === undefined ? [] : [`${label}: ${chosen}`];
  });
}

function OptionsButton({ ruleSet }: { ruleSet: RuleSet }) {
  const [options, setOptions] = useOptions();
  const [isOpen, setOpen] = useState(false);
  const chosen = optionsInWords(ruleSet, options);
  if (ruleSet.options.length === 0) return null;
  return (
    <>
      <Button kind="quiet" icon="list" class="rules-options" onClick={() => setOpen(true)}>
        {chosen.length > 0 ? chosen.join('; ') : 'Options'}
      </Button>
      <Dialog
        title="Options"
        open={isOpen}
        onClose={() => setOpen(false)}
        actions={
          <>
            <Button disabled={chosen.length === 0} onClick={() => setOptions({})}>
              As usual
            </Button>
            <Button kind="primary" onClick={() => setOpen(false)}>
              Done
            </Button>
          </>
        }
      >
        <Fields fields={ruleSet.options} values={options} onChange={setOptions} />
      </Dialog>
    </>
  );
}

function OpenTab({ rules, tab }: { rules: OpenRules; tab: Tab }) {
  const options = <OptionsButton ruleSet={rules.ruleSet} />;
  if (tab === 'sheet') return <SheetTab rules={rules} options={options} />;
  if (tab === 'audit') return <AuditTab rules={rules} options={options} />;
  if (tab === 'edit') return <StartHouseRules rules={rules} />;
  return <QuestionTab key={tab} rules={rules} kind={tab} options={options} />;
}

function Unusable({ name, isHouse, problem }: { name: string; isHouse: boolean; problem: string }) {
  const [options, setOptions] = useOptions();
  const hasOptions = Object.keys(options).length > 0;
  if (!isHouse && !hasOptions)
    return (
      <Empty icon="book" title="These rules are not here">
        <p>They may have been deleted, or be kept in another browser.</p>
        <Button href={href(['rules'])}>See all the rules</Button>
      </Empty>
    );
  return (
    <Notice
      tone="grave"
      title="These rules cannot be used as they stand"
      actions={
        <>
          {isHouse && (
            <Button icon="edit" href={rulesHref(name, 'edit')}>
              Mend them
            </Button>
          )}
          {hasOptions && <Button onClick={() => setOptions({})}>Use the usual options</Button>}
        </>
      }
    >
      {problem}
    </Notice>
  );
}

function RulesScreen({ name, tab }: { name: string; tab: Tab }) {
  const [options] = useOptions();
  const kept = useHouseRules(name);
  const house = kept?.deleted === undefined ? kept : null;
  const isEditing = tab === 'edit' && house !== null;
  const { ruleSet, files, problem } = useRuleSet(isEditing ? undefined : { name, options });
  const title = house?.summary.title ?? (house === null ? ruleSet?.title : undefined);
  const isHouse = Boolean(house);

  let body = <Busy label="Opening the rules" />;
  if (isEditing && house) body = <EditTab file={house} />;
  else if (problem !== undefined || kept?.deleted !== undefined)
    body = <Unusable name={name} isHouse={isHouse} problem={problem ?? ''} />;
  else if (ruleSet && title !== undefined)
    body = <OpenTab rules={{ name, title, isHouse, ruleSet, files, options }} tab={tab} />;

  return (
    <Screen
      title={title ?? 'Rules'}
      back={{ href: href(['rules']), label: 'all the rules' }}
      class="rules-screen"
    >
      <Tabs
        label="These rules"
        value={tab}
        tabs={TABS.map(({ value, label }) => ({
          value,
          label: value === 'edit' && isHouse ? 'Edit' : label,
          href: rulesHref(name, value, options),
        }))}
      />
      {body}
    </Screen>
  );
}
