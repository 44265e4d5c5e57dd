// What an audit found, as cards.
import { Button, Card, Disclosure, Verdict, type Tone } from '../ui';
import { ChartView, SaveChartButton } from './answer';
import { rulesHref, type OpenRules } from './open-rules';
import { askExample } from './question';
import type { Anomaly, Aside, Audit } from './requests';

interface AnomalyProps {
  anomaly: Anomaly;
  /** How it stands against the earlier rules. */
  badge?: { tone: Tone; text: string };
  /** Whose odds its example opens. */
  rules?: OpenRules;
  /** Why there is no cure for it. */
  uncured?: string;
}

export const CURED = { tone: 'good', text: 'Cured' } as const;
export const BROUGHT = { tone: 'grave', text: 'New' } as const;
export const REMAINING = { tone: 'slight', text: 'Still there' } as const;

export function AnomalyCard({ anomaly, badge, rules, uncured }: AnomalyProps) {
  const { number, headline, sentence, remarks, chart, example, rule, page, cite, share } = anomaly;
  return (
    <Card
      class="rules-anomaly"
      actions={badge && <Verdict tone={badge.tone}>{badge.text}</Verdict>}
      title={
        <>
          {badge !== CURED && rules && <span class="rules-mark">{number}</span>} {headline}
        </>
      }
    >
      {chart && badge === CURED && <ChartView chart={chart} />}
      <p class={badge === CURED ? 'faint small' : undefined}>
        {badge === CURED && <b>Before: </b>}
        {sentence}
      </p>
      {remarks.map((remark) => (
        <p key={remark} class="small">
          {remark}
        </p>
      ))}
      {chart && badge !== CURED && <ChartView chart={chart} />}
      <p class="faint small">
        {rule}
        {page && `, ${page}`}. In {share}.{cite && ` Source: ${cite}`}
      </p>
      {uncured && (
        <p class="small">
          <b>No cure was found.</b> {uncured}
        </p>
      )}
      <div class="cluster">
        {rules && example && (
          <Button
            icon="dice"
            href={rulesHref(rules.name, 'odds', rules.options)}
            onClick={() => askExample(rules.name, example)}
          >
            See an example
          </Button>
        )}
        {chart && <SaveChartButton chart={chart} />}
      </div>
    </Card>
  );
}

function Folded({ title, asides, open }: { title: string; open?: boolean; asides: Aside[] }) {
  if (asides.length === 0) return null;
  return (
    <Disclosure open={open} summary={`${title} (${asides.length})`}>
      {asides.map(({ subject, text, detail }, at) => (
        <div key={at} class="small">
          <b>{subject}</b>
          <p>{text}</p>
          {detail && <p class="faint">{detail}</p>}
        </div>
      ))}
    </Disclosure>
  );
}

export function AuditAsides({ audit }: { audit: Audit }) {
  return (
    <div>
      <Folded title="Promises that hold" asides={audit.proved} />
      <Folded title="Meant by the designer" asides={audit.intended} />
      <Folded title="What could not be audited" asides={audit.omitted} open={!audit.searched} />
    </div>
  );
}

/** How an audit stands against an earlier one. */
export function Tally({ audit: { cured = [], brought = [], anomalies } }: { audit: Audit }) {
  return (
    <div class="cluster">
      {cured.length > 0 && <Verdict tone="good">{cured.length} cured</Verdict>}
      {brought.length > 0 ? (
        <Verdict tone="grave">{brought.length} new</Verdict>
      ) : (
        <Verdict tone="good">Nothing new found</Verdict>
      )}
      {anomalies.length > 0 && <Verdict tone="slight">{anomalies.length} still there</Verdict>}
    </div>
  );
}
