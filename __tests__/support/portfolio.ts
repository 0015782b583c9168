import type { PortfolioReport } from '../../src/model/portfolio';
import { cli, type RunOptions } from './run';

/** Runs the CLI with --json, for a portfolio's report. */
export async function swept(args: string[], options?: RunOptions) {
  const run = await cli([...args, '--json'], options);
  return { ...run, report: JSON.parse(run.stdout) as PortfolioReport };
}

export const standings = ({ targets }: PortfolioReport) =>
  targets.map(({ name, status, verdict }) => `${name} ${verdict ?? status}`);

/** A project at version 1.0.0, whose server.json says `listed`. */
export const project = (prefix = '', listed = '1.0.0') => ({
  [`${prefix}package.json`]: { name: 'books', version: '1.0.0' },
  [`${prefix}server.json`]: { name: 'io.example/books', version: listed },
});
