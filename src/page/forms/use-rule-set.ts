// Asks the engine what forms a rule set has.
import { useMemo } from 'preact/hooks';
import type { Files, RunOptions } from '../engine/engine';
import { request } from '../game/request';
import { houseRulesFiles, libraryFiles, loadHouseRules, useLibrary } from '../store';
import { useJob } from '../ui';
import type { RuleSet, RuleSetSummary, RulesChoice, Values } from './rule-set';

const NO_FILES: Files = new Map();

export const optionWords = (options: Values): string[] =>
  Object.entries(options).flatMap(([name, value]) => ['--option', `${name}=${value}`]);

let builtIn: RuleSetSummary[] | undefined;

export async function listRuleSets(): Promise<RuleSetSummary[]> {
  builtIn ??= (await request<{ ruleSets: RuleSetSummary[] }>(['rule-sets'])).ruleSets;
  return builtIn;
}

/** What the engine needs to load those rules: nothing, if they are built in. */
export async function rulesFiles(name: string): Promise<Files> {
  const file = await loadHouseRules(name);
  return file ? new Map([...(await libraryFiles()), ...houseRulesFiles(file)]) : NO_FILES;
}

export function loadRuleSet(
  choice: RulesChoice,
  files: Files,
  options?: RunOptions,
): Promise<RuleSet> {
  const unsaid = choice.unsaid ? ['unsaid=yes'] : [];
  return request<RuleSet>(
    ['form', choice.name, ...unsaid, ...optionWords(choice.options)],
    files,
    options,
  );
}

export interface LoadedRuleSet {
  /** When an option changes, the last one stays until the next comes. */
  ruleSet?: RuleSet;
  files: Files;
  problem?: string;
}

/** Without `given`, house rules come from the player's library, and edits to them are followed. */
export function useRuleSet(choice: RulesChoice | undefined, given?: Files): LoadedRuleSet {
  const revision = useLibrary()?.find((head) => head.name === choice?.name)?.revision;
  const found = useJob(
    choice &&
      (async () => ({ name: choice.name, files: given ?? (await rulesFiles(choice.name)) })),
    [choice?.name, revision, given],
  ).value;
  const files = found && found.name === choice?.name ? found.files : undefined;
  const job = useJob(
    choice &&
      files &&
      (async (options) => ({
        name: choice.name,
        ruleSet: await loadRuleSet(choice, files, options),
      })),
    [JSON.stringify(choice), files],
  );
  const ruleSet = job.value?.name === choice?.name ? job.value?.ruleSet : undefined;
  const problem = job.error?.message;
  return useMemo(() => ({ ruleSet, files: files ?? NO_FILES, problem }), [ruleSet, files, problem]);
}
