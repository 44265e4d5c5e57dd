// The drafts that are kept, and what the engine makes of the one in hand.
import { useMemo, useState } from 'preact/hooks';
import { useRuleSet } from '../forms/use-rule-set';
import { useDraft, useSharedDraft } from '../store';
import { useJob } from '../ui';
import type { Draft } from './draft';
import { entriesOf, filesOf, type Ruled } from './entries';
import { askPalette, askToWrite, type Rules, type Written } from './requests';

export type Change = (change: (draft: Draft) => Draft) => void;

export interface Drafts {
  /** Those of every tab. */
  all: readonly Draft[];
  /** This tab's, which is the one that `change` changes. */
  inHand?: Draft;
  change: Change;
  /** Takes it in hand, whether it is new or one of `all`. */
  take: (draft: Draft) => void;
  drop: (draft: Draft) => void;
}

export function useDrafts(): Drafts {
  const [all, set] = useSharedDraft<readonly Draft[]>('setup', []);
  const [key, hold] = useDraft('setup/in-hand', '');
  const without = (old: readonly Draft[], draft: Draft) =>
    old.filter((one) => one.key !== draft.key);
  return {
    all,
    inHand: all.find((draft) => draft.key === key),
    change: (change) => {
      hold(key); // for a reload, if another tab has taken one since
      set((old) =>
        old.map((draft) => (draft.key === key ? { ...change(draft), changed: true } : draft)),
      );
    },
    take: (draft) => {
      hold(draft.key);
      set((old) => [draft, ...without(old, draft).filter((one) => one.changed)]);
    },
    drop: (draft) => set((old) => without(old, draft)),
  };
}

export interface Setup extends Ruled {
  rules: Rules;
  change: Change;
  /** It may be a moment behind the draft. */
  written: Written;
}

/** Neither while the rules load, or if there are none. */
export function useSetup(draft: Draft, change: Change): { setup?: Setup; problem?: string } {
  const name = draft.rules;
  const given = useMemo(() => draft.ruleFiles && filesOf(draft.ruleFiles), [draft.ruleFiles]);
  const { ruleSet, files, problem } = useRuleSet(name ? { name, options: {} } : undefined, given);
  const rules = { name, files };
  const loaded = useJob(
    ruleSet && (async (options) => ({ ruleSet, palette: await askPalette(rules, options) })),
    [ruleSet],
  );
  const ruled =
    loaded.value && loaded.value.ruleSet === ruleSet ? { ...loaded.value, draft } : undefined;
  const job = useJob(ruled && ((options) => askToWrite(rules, entriesOf(ruled), options)), [
    draft,
    ruled?.palette,
  ]);
  return {
    setup: ruled && job.value && { ...ruled, rules, change, written: job.value },
    problem: problem ?? (loaded.error ?? job.error)?.message,
  };
}

/** `mark` before each change that is to be taken back as one. It lasts as long as the screen. */
export function useUndo({ draft, change }: Setup): { mark: () => void; undo?: () => void } {
  const [past, setPast] = useState<readonly Draft[]>([]);
  const last = past.at(-1);
  return {
    mark: () => setPast((old) => [...old, draft]),
    undo:
      last &&
      (() => {
        setPast(past.slice(0, -1));
        change(() => last);
      }),
  };
}
