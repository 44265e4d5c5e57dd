// Shows what the engine answered: bars with their working, or tables and charts.
import { copy } from '../debrief/copy';
import { pngOf, richTextOf, svgUrl } from '../debrief/post';
import { fileStem } from '../store';
import { Button, Card, Notice, Picture, saveFile, Scroller, toast } from '../ui';
import type { Answer, Article, Bar, Block, Chart, Steps } from './requests';

const STEPS_IN_GIST = 2;

/** The answer in a line or two, to be seen while the form covers it. */
export function gistOf(answer: Answer): string {
  if (!('steps' in answer))
    return (
      answer.blocks.flatMap((block) => (block.kind === 'verdict' ? [block.text] : []))[0] ??
      answer.title
    );
  const chief = answer.steps.flatMap(({ name, bars = [] }) => {
    const bar = bars.find(({ tone }) => tone === 'harm') ?? bars[0];
    return bar ? [`${name}: ${bar.name} ${bar.percent}`] : [];
  });
  return chief.slice(0, STEPS_IN_GIST).join('\n');
}

function BarRow({ bar }: { bar: Bar }) {
  const width = (share = 0) => ({ width: `${100 * share}%` });
  return (
    <li data-tone={bar.tone}>
      <span>
        {bar.name} <span class="faint small">{bar.on}</span>
      </span>{' '}
      <span class="faint small">{bar.fraction}</span> <b>{bar.percent}</b>
      {bar.share !== undefined && (
        <span class="rules-track">
          {bar.most !== undefined && <span class="rules-most" style={width(bar.most)} />}
          <span style={width(bar.share)} />
        </span>
      )}
    </li>
  );
}

export function StepsView({ answer }: { answer: Steps }) {
  return (
    <>
      <p>{answer.asked}</p>
      {answer.warning && <Notice tone="slight">{answer.warning}</Notice>}
      <div class="columns rules-steps">
        {answer.steps.map(({ name, working, bars, note }) => (
          <Card key={name} class="rules-step">
            <div>
              <h2>{name}</h2>
              {working && <p class="faint small">{working}</p>}
            </div>
            {bars && (
              <ul class="rules-bars">
                {bars.map((bar) => (
                  <BarRow key={bar.name} bar={bar} />
                ))}
              </ul>
            )}
            {note && <p class="faint small">{note}</p>}
          </Card>
        ))}
      </div>
    </>
  );
}

/** Pixels of a picture to each of its chart's, so that it stays sharp. */
const SHARPNESS = 2;

const pngOfChart = ({ svg, width }: Chart) => pngOf(svgUrl(svg), SHARPNESS * width);

function postOf({ html, blocks }: Article): Promise<string> {
  const charts = blocks.flatMap((block) => (block.kind === 'chart' ? [block.chart] : []));
  const pictures = charts.map((chart) => ({
    address: chart.name,
    type: 'image/png',
    bytes: () => pngOfChart(chart),
  }));
  return richTextOf({ html, pictures });
}

async function savePicture(chart: Chart): Promise<void> {
  try {
    saveFile(`${fileStem(chart.title, 'chart')}.png`, await pngOfChart(chart), 'image/png');
  } catch {
    toast('This browser could not make the picture.');
  }
}

/** Its words are never shrunk below this share of their size: a wider chart scrolls. */
const LEAST_SCALE = 0.68;

export function ChartView({ chart }: { chart: Chart }) {
  const size = { maxWidth: chart.width * 1.25, minWidth: Math.round(chart.width * LEAST_SCALE) };
  return (
    <div class="rules-chart">
      <Scroller label={`Chart: ${chart.title}`}>
        <Picture kind="chart" svg={chart.svg} label={chart.title} style={size} />
      </Scroller>
    </div>
  );
}

export function SaveChartButton({ chart }: { chart: Chart }) {
  return (
    <Button
      kind="quiet"
      icon="download"
      aria-label={`Save picture: ${chart.title}`}
      onClick={() => void savePicture(chart)}
    >
      Save picture
    </Button>
  );
}

function Table({ block, label }: { block: Extract<Block, { kind: 'table' }>; label: string }) {
  const [head, ...rows] = block.rows;
  const look = (column: number) => (block.alignments[column] === 'r' ? 'number' : undefined);
  return (
    <Scroller label={`Table: ${label}`}>
      <table class="figures rules-table">
        <thead>
          <tr>
            {head?.cells.map((cell, column) =>
              cell === '' ? (
                <td key={column} />
              ) : (
                <th key={column} scope="col" class={look(column)}>
                  {cell}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ caption, cells }, row) => (
            <tr key={row} class={cells[0] === '' ? 'rules-part' : undefined}>
              {caption ? (
                <th colSpan={cells.length}>{cells[0]}</th>
              ) : (
                cells.map((cell, column) => (
                  <td key={column} class={look(column)}>
                    {cell}
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function BlockView({ block, title }: { block: Block; title: string }) {
  switch (block.kind) {
    case 'table':
      return <Table block={block} label={title} />;
    case 'chart':
      return (
        <div class="rules-figure">
          <ChartView chart={block.chart} />
          <SaveChartButton chart={block.chart} />
        </div>
      );
    case 'heading':
      return <h3>{block.text}</h3>;
    case 'verdict':
      return <p class="rules-verdict">{block.text}</p>;
    case 'warning':
      return <Notice tone="slight">{block.text}</Notice>;
    case 'aside':
      return <p class="faint small">{block.text}</p>;
    case 'paragraph':
      return <p>{block.text}</p>;
  }
}

export function ArticleView({
  article,
  title = article.title,
}: {
  article: Article;
  title?: string;
}) {
  return (
    <div class="stack">
      <div>
        <h2>{title}</h2>
        <p class="faint small">{article.asked}</p>
      </div>
      {article.blocks.map((block, at) => (
        <BlockView key={at} block={block} title={title} />
      ))}
      <div>
        <Button
          icon="copy"
          onClick={() =>
            void copy('the post', { 'text/html': postOf(article), 'text/plain': article.text })
          }
        >
          Copy for a blog
        </Button>
      </div>
    </div>
  );
}
