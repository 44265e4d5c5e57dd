// A file of house rules as the text in the editor, saved with each change.
import { useEffect, useState } from 'preact/hooks';
import { createHouseRules, saveHouseRules, type HouseRules } from '../store';
import { toast } from '../ui';

export const encodeRules = (text: string): Uint8Array => new TextEncoder().encode(text);

export const decodeRules = (bytes?: Uint8Array): string =>
  new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

interface Changes {
  text?: string;
  title?: string;
  amends?: string;
}

/** Saves one change at a time, each on top of the last, and follows other tabs meanwhile. */
class Saver {
  private waiting?: Changes;
  private isSaving = false;

  constructor(
    private base: HouseRules,
    private readonly onText: (text: string) => void,
  ) {}

  save(changes: Changes): void {
    this.waiting = { ...this.waiting, ...changes };
    if (!this.isSaving) void this.saveWaiting();
  }

  hear(latest: HouseRules): void {
    if (!this.isSaving && latest.revision > this.base.revision) this.follow(latest);
  }

  private follow(latest: HouseRules): void {
    this.base = latest;
    this.onText(decodeRules(latest.bytes));
  }

  private async saveWaiting(): Promise<void> {
    this.isSaving = true;
    while (this.waiting) {
      const changes = this.waiting;
      const { text, ...summary } = changes;
      this.waiting = undefined;
      const bytes = text === undefined ? this.base.bytes : encodeRules(text);
      const { saved, file } = await saveHouseRules(this.base, { ...summary, bytes });
      if (saved) this.base = file;
      else await this.giveWay(file, changes);
    }
    this.isSaving = false;
  }

  /** Another tab was first. Unless it only renamed them, what was typed here is kept as a copy. */
  private async giveWay(latest: HouseRules, refused: Changes): Promise<void> {
    const mine = { ...refused, ...this.waiting };
    if (
      latest.revision > this.base.revision &&
      decodeRules(latest.bytes) === decodeRules(this.base.bytes)
    ) {
      this.base = latest;
      this.waiting = mine;
      return;
    }
    this.waiting = undefined;
    this.follow(latest);
    if (mine.text === undefined) return;
    const title = `${latest.summary.title} (from another tab)`;
    await createHouseRules({
      title,
      amends: latest.summary.rules,
      bytes: encodeRules(mine.text),
      rules: latest.rules,
    });
    toast(`Another tab changed these rules. What you typed here is kept as “${title}”.`);
  }
}

/** `given` is a new object whenever the editor must take its text: at first, and from another tab. */
export function useHouseText(file: HouseRules): { given: { text: string }; saver: Saver } {
  const [given, give] = useState(() => ({ text: decodeRules(file.bytes) }));
  const [saver] = useState(() => new Saver(file, (text) => give({ text })));
  useEffect(() => saver.hear(file), [saver, file]);
  return { given, saver };
}
