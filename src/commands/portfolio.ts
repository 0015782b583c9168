import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, obstacleTo, readKept } from '../io/files';
import { messageOf, UsageError } from '../model/errors';
import type { Format } from '../model/options';
import type { Outcome } from '../model/outcome';
import type { PortfolioReport } from '../model/portfolio';
import { EXIT_CODES, USAGE_EXIT_CODE } from '../model/report';
import type { Entry } from '../options/given';
import { outputOf } from '../options/resolve';
import { portfolioIn } from '../parse/saved-report';
import { jsonIn } from '../parse/stored';
import { merged, type Piece } from '../portfolio/merge';
import { auditPortfolio, planShards } from '../portfolio/sweep';
import { writeFiles } from '../publish/files';
import { rendererFor, siteOf } from '../publish/portfolio-files';
import { type Call, textGiven, told } from './command';

export async function runPortfolio(call: Call): Promise<Outcome> {
  const { given, operands, progress } = call;
  const [file, extra] = operands;
  if (file === undefined || extra !== undefined) throw new UsageError('portfolio takes the file of one manifest.');
  if (given.has('plan')) {
    const shards = await planShards(file, given, Number(given.get('plan')?.value));
    return { stdout: told(given, { shards }, shards), exitCode: 0, shards };
  }
  const present = presenter(call);
  return present(await auditPortfolio(file, given, progress));
}

/** A file that is no report is a lost shard: the job that was to write it may have crashed. */
export function runMerge(call: Call): Outcome {
  const present = presenter(call);
  const files = call.operands.flatMap((path) =>
    isFolder(path)
      ? (readdirSync(path, { recursive: true }) as string[])
          .filter((name) => name.endsWith('.json'))
          .sort()
          .map((name) => join(path, name))
      : path,
  );
  const [pieces, problems]: [Piece[], string[]] = [[], []];
  for (const file of files) {
    try {
      pieces.push({ file, report: portfolioIn(jsonIn(readKept(file), file), file) });
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  const [first, ...rest] = pieces;
  if (!first) throw new UsageError(problems[0] ?? 'merge needs the reports of shards, or a folder with them.');
  const outcome = present(merged([first, ...rest], call.given.get('partial')?.value === true));
  return { ...outcome, problems: [...problems, ...(outcome.problems ?? [])] };
}

/** Checks now where the report is to go, and gives the function that puts it there. */
export function presenter({ given, inColour }: Call): (portfolio: PortfolioReport) => Outcome {
  const format = (given.get('format')?.value ?? 'text') as Format;
  const named = (option: string): Entry<string> | undefined => given.get(option) as Entry<string> | undefined;
  const saved = given.get('command')?.value === 'report' ? [] : outputOf(named('report-file'), 'json');
  const outputs = [...outputOf(named('output'), format), ...outputOf(named('badge'), 'badge'), ...saved].map(
    (output) => ({ ...output, render: rendererFor(output.format) }),
  );
  const toStdout = rendererFor(given.has('output') && format !== 'json' ? 'text' : format);
  const folder = textGiven(given, 'output-dir');
  const obstacle = folder && obstacleTo(join(folder, 'index.html'));
  if (obstacle) throw new UsageError(`${named('output-dir')?.origin}: ${folder} cannot be written: ${obstacle}.`);
  return (portfolio) => {
    const problems = writeFiles([
      ...outputs.map(({ path, render }): [string, () => string] => [path, () => render(portfolio, false)]),
      ...(folder ? siteOf(portfolio, folder) : []),
    ]);
    const exitCode = problems.length > 0 ? USAGE_EXIT_CODE : EXIT_CODES[portfolio.verdict];
    return { stdout: toStdout(portfolio, inColour), problems, portfolio, exitCode };
  };
}
