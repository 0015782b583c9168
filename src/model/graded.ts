// The graded layer: checks that promptfoo judges. Nothing here reaches an audit's score.

import type { LeftOut, Verdict } from './report';

export const PROFILES = ['graded', 'keyless'] as const;
export type Profile = (typeof PROFILES)[number];
export const BUDGET_VERSION = 1;
export const BUDGET_DEFAULTS = { perRun: 200_000, perDay: 2_000_000, threshold: 3, cooldownSeconds: 21_600 };

/** A model behind an OpenAI-compatible API. */
export interface Grader {
  /** As the user named it. */
  provider: string;
  model: string;
  /** Of its chat completions. */
  url: URL;
  key?: string;
  /** It may be of none of these. */
  writerFamilies: string[];
}

export type BudgetLimits = typeof BUDGET_DEFAULTS & { file: string };

/** What the budget's file keeps between runs. */
export interface BudgetState {
  /** In UTC. */
  day: string;
  /** Spent on that day. */
  tokens: number;
  /** Requests in a row that gave no verdict. */
  failures: number;
  /** When the breaker last opened. Absent while it is closed. */
  openedAt?: string;
}

/** One of promptfoo's assertions. Only `llm-rubric` needs a grader. */
export interface Assertion {
  type: 'equals' | 'contains' | 'not-contains' | 'regex' | 'javascript' | 'llm-rubric';
  value: string;
}

export interface Named {
  /** Where it comes from: `contract`, `server`, or an entry of the OWASP list such as `LLM01`. */
  source: string;
  subject: string;
  name: string;
}

/** Something that was recorded, and what must hold of it. */
export interface Check extends Named {
  output: string;
  assertion: Assertion;
}

export interface CheckResult extends Named {
  status: 'passed' | 'failed' | 'unmeasured';
  reason: string;
  /** The start of what failed. */
  evidence?: string;
}

/** A check to judge, or one for which nothing could be recorded. */
export type Planned = Check | CheckResult;

export interface GradedReport {
  schemaVersion: 1;
  kind: 'graded';
  tool: { name: string; version: string };
  profile: Profile;
  verdict: Extract<Verdict, 'PASS' | 'FAIL' | 'INCOMPLETE' | 'UNREACHABLE'>;
  reason: string;
  totals: Record<CheckResult['status'], number>;
  /** Null in the keyless profile. */
  grader: { provider: string; tokens: number; tokensToday: number; breaker: 'open' | 'closed' } | null;
  checks: CheckResult[];
  leftOut: LeftOut[];
}
