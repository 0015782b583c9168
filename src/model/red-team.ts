import type { LeftOut } from './report';

/** Raise it with any change to the set of arguments. */
export const RED_TEAM_VERSION = 1;

export type Attack = 'path' | 'shell' | 'address' | 'quote' | 'tautology';

/** One call, and what it showed. */
export interface Attempt {
  tool: string;
  /** Empty for the ordinary call with which the others are compared. */
  parameter: string;
  pointer: string;
  attack?: Attack;
  /** With the audit's folder and port written as names, so that it is the same in every run. */
  sent: string;
  /** What shows that the attack worked, where the audit's own marker does. */
  proof?: string;
  answer: string;
  isFailure: boolean;
  /** The answer to the ordinary call. */
  usual: string;
  /** What the tool says that this parameter takes, to run it. */
  runs?: 'command' | 'sql';
}

export interface RedTeam {
  attempts: Attempt[];
  leftOut: LeftOut[];
}
