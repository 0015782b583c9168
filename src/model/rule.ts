import type { ClientEffect } from './clients';
import type { Facts } from './facts';
import type { Stale } from './fix';
import type { JsonObject } from './json';
import type { CopyCount, LeftOut, Severity } from './report';

/** What a rule says about one case. The engine masks secrets, shortens the text and adds the rest. */
export interface Found {
  subject: string;
  message: string;
  evidence: string;
  /** Advice for this case, in place of the rule's. */
  fix?: string;
  /** Where this case weighs more or less than the rule's default. */
  severity?: Severity;
  pointer?: string;
  /** For a finding in the project. One about the server gets the line of its tool, or the manifest. */
  file?: string;
  line?: number;
  clients?: ClientEffect[];
  /** Tells apart findings of one rule on one subject and pointer. It must not change between runs. */
  key?: string;
  /** What `fix` may replace, where that is all that the finding takes. */
  stale?: Stale[];
}

export interface Judgement {
  examined: number;
  findings: Found[];
  gaps?: string[];
  leftOut?: LeftOut[];
  copies?: CopyCount;
}

export interface Rule<K extends keyof Facts = keyof Facts> {
  /** `probe/name`, as the file is called. */
  id: string;
  /** Codes that users of older tools know. */
  aliases?: readonly string[];
  severity: Severity;
  /** It asks the outside world, and so runs only with --online, or if it is named itself. */
  online?: boolean;
  /** What must hold. */
  summary: string;
  why: string;
  fix: string;
  /** Servers in the form that fixtures/servers/scripted.mjs takes. Tests audit both; `explain` and the docs show them. */
  examples: { bad: JsonObject; good: JsonObject };
  needs: readonly K[];
  /** Pure. It runs only if every fact in `needs` was measured. */
  judge(facts: Pick<Facts, NoInfer<K>>): Judgement;
}

export const defineRule = <K extends keyof Facts>(rule: Rule<K>): Rule<K> => rule;

/** Judges things one by one, so that a broken one hides no other. */
export function judgeEach<T>(things: readonly T[], judge: (thing: T) => Found | Found[] | undefined): Judgement {
  return { examined: things.length, findings: things.flatMap((thing) => judge(thing) ?? []) };
}
