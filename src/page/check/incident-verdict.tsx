// The verdict on an incident, which follows the form as it is filled in.
import type { Order, RuleSet } from '../forms/rule-set';
import { Button, Verdict, type Tone } from '../ui';
import type { Blank, IncidentVerdict, Supposing, VerdictName } from './replies';

const LOOKS: Record<VerdictName, [string, Tone]> = {
  illegal: ['Illegal', 'grave'],
  wrong: ['Wrong', 'grave'],
  slip: ['A slip', 'slight'],
  unchecked: ['Cannot tell', 'plain'],
  possible: ['Possible', 'plain'],
  confirmed: ['Confirmed', 'good'],
};

export const SUPPOSED: Record<Supposing, string> = {
  roles: 'Nobody else took part',
  dice: 'Those were all the dice',
};

export function VerdictBadge({ verdict, large }: { verdict: VerdictName; large?: boolean }) {
  const [label, tone] = LOOKS[verdict];
  return (
    <Verdict tone={tone} large={large}>
      {label}
    </Verdict>
  );
}

function blankLabel({ kind, id }: Blank, ruleSet: RuleSet, order: Order): string | undefined {
  const named = <T extends { id: string }>(items: T[]) => items.find((item) => item.id === id);
  if (kind === 'fact') {
    const fact = named(order.facts);
    return fact?.ownerLabel ? `${fact.ownerLabel}: ${fact.label.toLowerCase()}` : fact?.label;
  }
  const label = named<{ id: string; label: string }>(
    { role: order.roles, option: ruleSet.options, roll: order.rolls }[kind],
  )?.label;
  return (
    label &&
    {
      role: 'Say how many took part',
      option: `Option: ${label.toLowerCase()}`,
      roll: `${label} roll`,
    }[kind]
  );
}

function goToBlank({ kind, id }: Blank): void {
  const field = document.querySelector(`[data-asks="${kind}"] [data-field="${CSS.escape(id)}"]`);
  const controls = [
    ...(field?.querySelectorAll<HTMLElement>('input, select, button:not([tabindex="-1"])') ?? []),
  ];
  for (
    let fold = controls[0]?.closest('details');
    fold;
    fold = fold.parentElement?.closest('details')
  )
    fold.open = true;
  field?.scrollIntoView({ block: 'center' });
  controls[0]?.focus({ preventScroll: true });
}

function Part({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <h3 class="eyebrow">{title}</h3>
      <ul class="check-lines">
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  answer: IncidentVerdict;
  ruleSet: RuleSet;
  order: Order;
  onSuppose: (supposing: Supposing) => void;
}

export function VerdictDetails({ answer, ruleSet, order, onSuppose }: Props) {
  const { listed, sentence, supposing } = answer;
  const blanks = answer.blanks.flatMap((blank, at) => {
    const label = blankLabel(blank, ruleSet, order);
    const isAnother = blank.kind === 'role' && answer.blanks[at - 1]?.kind === 'role';
    return label && !isAnother ? [{ ...blank, label }] : [];
  });
  const why = listed.findings.flatMap(({ message, notes }) => [message, ...notes]);
  return (
    <>
      <div role="status" class="stack tight">
        <VerdictBadge verdict={answer.verdict} large />
        <p class="check-sentence">{sentence}</p>
      </div>
      {answer.untested && answer.verdict === 'confirmed' && (
        <p class="small faint">
          Not every rule on whether the order was allowed could be tested from what is said.
        </p>
      )}
      {(blanks.length > 0 || supposing) && (
        <div class="stack tight">
          <h3 class="eyebrow">What would help to settle it</h3>
          <div class="cluster">
            {supposing && (
              <Button kind="primary" onClick={() => onSuppose(supposing)}>
                {SUPPOSED[supposing]}
              </Button>
            )}
            {blanks.map((blank) => (
              <Button key={blank.kind + blank.id} onClick={() => goToBlank(blank)}>
                {blank.label}
              </Button>
            ))}
          </div>
        </div>
      )}
      <Part
        title={supposing ? `If ${SUPPOSED[supposing].toLowerCase()}` : 'Why'}
        lines={[...new Set(why)].filter((line) => line !== sentence)}
      />
      <Part title="What the rules give" lines={answer.gives.map(({ words }) => words)} />
      <Part title="The working" lines={answer.working} />
    </>
  );
}
