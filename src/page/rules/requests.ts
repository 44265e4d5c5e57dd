// The requests of src/request/rules, and their replies.
import type { Files, RunOptions } from '../engine/engine';
import type { Values } from '../forms/rule-set';
import { request } from '../game';

export interface Chart {
  name: string;
  title: string;
  svg: string;
  /** As it was laid out, in pixels. */
  width: number;
}

export type Block =
  | { kind: 'heading' | 'verdict' | 'paragraph' | 'aside' | 'warning'; text: string }
  | { kind: 'table'; alignments: string; rows: { caption: boolean; cells: string[] }[] }
  | { kind: 'chart'; chart: Chart };

/** Tables and charts. `html` and `text` are for a blog: there, a chart's name is its address. */
export interface Article {
  title: string;
  asked: string;
  blocks: Block[];
  html: string;
  text: string;
}

export interface Bar {
  name: string;
  percent: string;
  fraction?: string;
  /** The natural scores that give it. */
  on?: string;
  /** From 0 to 1. With `most`, the chance lies between the two. */
  share?: number;
  most?: number;
  tone: 'harm' | 'plain' | 'none' | 'fault';
}

/** A roll or a result. */
export interface Step {
  name: string;
  working?: string;
  bars?: Bar[];
  note?: string;
}

/** The odds of one situation. */
export interface Steps {
  asked: string;
  warning?: string;
  steps: Step[];
}

export type Answer = Article | Steps;

export interface Example {
  order: string;
  facts: Values;
  /** The order can be repeated as a fight. */
  fought: boolean;
}

export interface Anomaly {
  number: number;
  headline: string;
  sentence: string;
  share: string;
  rule: string;
  page?: string;
  cite?: string;
  remarks: string[];
  example?: Example;
  chart?: Chart;
}

export interface Aside {
  subject: string;
  text: string;
  detail?: string;
}

export interface Audit {
  summary: string;
  /** Some of the rules could be. */
  searched: boolean;
  incomplete: boolean;
  /** Against earlier rules, just those that both have. */
  anomalies: Anomaly[];
  cured?: Anomaly[];
  brought?: Anomaly[];
  proved: Aside[];
  intended: Aside[];
  omitted: Aside[];
}

export interface Cure {
  sentence: string;
  changes: string;
  /** A whole file of house rules. */
  rules: string;
  /** The numbers of the anomalies. */
  ends: number[];
  brings: string[];
}

export interface Cures {
  incomplete: boolean;
  cures: Cure[];
  uncured: { number: number; why: string }[];
}

export interface Mistake {
  severity: 'error' | 'warning';
  message: string;
  notes: string[];
  /** Both from 1. The column is in characters. */
  line?: number;
  column?: number;
  /** The file that it is in, if that is another. */
  elsewhere?: string;
}

export interface Checked {
  loads: boolean;
  extends?: string;
  mistakes: Mistake[];
  /** Those that it is made from, if it loads. */
  files: string[];
}

export interface Snippet {
  kind: 'modifier' | 'option' | 'natural' | 'cap';
  place: string;
  label: string;
  /** Its lines, around the figure that is likely to be changed. */
  before: string;
  figure: string;
  after: string;
}

export interface Snippets {
  /** House rules that change nothing but the options. */
  template: string;
  snippets: Snippet[];
}

export interface Grammar {
  elements: {
    name: string;
    help: string;
    attributes: { name: string; flag: boolean; help?: string }[];
    /** Absent if it may hold any. */
    children?: string[];
  }[];
}

export const askMistakes = (name: string, files: Files, options?: RunOptions) =>
  request<Checked>(['mistakes', `rules=${name}`], files, options);

const MOST_REMEMBERED = 16;
const remembered = new Map<string, unknown>();

/** For a search that may be long. Its answer is kept, so that coming Back to it is instant. */
export async function search<T>(words: string[], files: Files, options: RunOptions): Promise<T> {
  const key = JSON.stringify([words, [...files].map(([name, bytes]) => [name, bytes.join()])]);
  if (!remembered.has(key))
    remembered.set(key, await request<T>(words, files, { ...options, apart: true }));
  const answer = remembered.get(key) as T;
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return answer;
}
