import { useState } from 'preact/hooks';
import { listRuleSets } from '../forms/use-rule-set';
import { RecentlyDeleted } from '../games/recently-deleted';
import { useLibrary } from '../store';
import { Button, JobView, List, Row, Screen, useJob } from '../ui';
import { NewHouseRulesDialog, OpenFileButton } from './new-house-rules';
import { rulesHref } from './open-rules';

export function RuleSetList() {
  const builtIn = useJob(listRuleSets, []);
  const library = useLibrary() ?? [];
  const [isNaming, setNaming] = useState(false);
  const bases = [
    ...(builtIn.value ?? []).map(({ id, title }) => ({ value: id, label: title })),
    ...library.map(({ name, summary }) => ({ value: name, label: summary.title })),
  ];
  return (
    <Screen
      title="Rules"
      lead="Read the play sheet, work out the odds, find what is broken and cure it."
    >
      <div class="rules-two">
        <section class="stack tight">
          <h2>Built in</h2>
          <JobView job={builtIn} label="Opening the rules">
            {(ruleSets) => (
              <List label="Built-in rules">
                {ruleSets.map(({ id, title, author }) => (
                  <Row
                    key={id}
                    icon="book"
                    title={title}
                    detail={author}
                    href={rulesHref(id, 'sheet')}
                  />
                ))}
              </List>
            )}
          </JobView>
        </section>
        <section class={library.length > 0 ? 'stack tight rules-own' : 'stack tight'}>
          <h2>Your house rules</h2>
          {library.length === 0 ? (
            <p class="faint">
              Change a modifier, fill in a number from your rule book, or keep a cure from an audit.
              They can then be played by, like any other rules.
            </p>
          ) : (
            <List label="Your house rules">
              {library.map(({ name, summary }) => (
                <Row
                  key={name}
                  icon="edit"
                  title={summary.title}
                  detail={summary.rules && `Based on ${summary.rules}`}
                  href={rulesHref(name, 'edit')}
                />
              ))}
            </List>
          )}
          <div class="cluster">
            <Button icon="plus" disabled={bases.length === 0} onClick={() => setNaming(true)}>
              New house rules
            </Button>
            <OpenFileButton />
          </div>
          <RecentlyDeleted kind="rules" />
        </section>
      </div>
      {isNaming && <NewHouseRulesDialog bases={bases} onClose={() => setNaming(false)} />}
    </Screen>
  );
}
