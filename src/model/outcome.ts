import type { GradedReport } from './graded';
import type { PortfolioReport } from './portfolio';
import type { Report } from './report';

/** What a command comes to, for the CLI or the action to show. */
export interface Outcome {
  stdout: string;
  exitCode: number;
  /** What went wrong, a line each. */
  problems?: string[];
  /** The saved report that it worked on. */
  report?: Report;
  portfolio?: PortfolioReport;
  graded?: GradedReport;
  /** Those that it planned. */
  shards?: string[];
  /** Markdown for a job summary. */
  summary?: string;
  /** Further outputs of the action. */
  outputs?: Record<string, string | number>;
}

/** A report to publish, or why there is none. With none, nothing may look clean. */
export type News = { report: Report } | { unknown: string };
