// The audit of one target. Whatever goes wrong with it is its result, and never the portfolio's end.

import { join } from 'node:path';
import { openProject } from '../ecosystems/open';
import { audit } from '../engine/audit';
import { runProgram } from '../io/program';
import { type Project, Unreadable } from '../io/project';
import { Scratch } from '../io/scratch';
import { within } from '../io/timers';
import { messageOf, OWN_FAULT, UsageError } from '../model/errors';
import type { Facts } from '../model/facts';
import type { Options, Secret } from '../model/options';
import { type Cell, DEFAULT_PREDICATES, type Declared, type Predicate, type TargetResult } from '../model/portfolio';
import type { Report } from '../model/report';
import { environmentOf } from '../options/target';
import { describeExit, lastLines } from '../parse/replies';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { clip, seconds } from '../parse/text/wording';
import { LIMITS } from '../model/limits';
import { checkoutOf } from './checkout';
import type { Demand } from './demand';
import { optionsFor } from './options';
import { cellsOf } from './predicates';
import { causeIn, resultOf } from './standing';

export interface Sweep {
  demand: Demand;
  reposRoot?: string;
  limitMs: number;
  /** Of all targets: one server may well read the file that lists the others. */
  secrets: Secret[];
  signal?: AbortSignal;
  /** Hears what a target's audit saw, and under which options. */
  observe?: (name: string, facts: Partial<Facts>, options: Options) => void;
}

export const without = (name: string, status: TargetResult['status'], reason: string): TargetResult => ({
  name,
  status,
  verdict: null,
  report: null,
  reason,
});

export async function auditTarget(target: Declared, sweep: Sweep): Promise<TargetResult> {
  const { name, skip, problem } = target;
  if (skip) return without(name, 'skipped', skip);
  if (problem) return without(name, 'unmeasured', problem);
  const [scratch, stop] = [new Scratch(), new AbortController()];
  const work = measure(
    target,
    sweep,
    scratch,
    AbortSignal.any([stop.signal, ...(sweep.signal ? [sweep.signal] : [])]),
  ).catch((error: unknown) => {
    const isTheirs = error instanceof UsageError || error instanceof Unreadable;
    return without(name, 'unmeasured', isTheirs ? messageOf(error) : `${OWN_FAULT}: ${messageOf(error)}`);
  });
  const result =
    (await within(sweep.limitMs, work)) ??
    without(name, 'unmeasured', `It had not ended after ${seconds(sweep.limitMs)}, which --target-timeout sets.`);
  stop.abort();
  await within(LIMITS.exitGraceMs, work);
  await scratch.remove();
  const clean = (text: string | undefined): string | undefined =>
    text &&
    clip(
      maskCredentials(maskValues(scratch.root ? text.replaceAll(scratch.root, '') : text, sweep.secrets), []),
      LIMITS.evidenceChars,
    );
  return {
    ...result,
    reason: clean(result.reason),
    predicates: result.predicates?.map((cell) => ({ ...cell, detail: clean(cell.detail) })),
  };
}

async function measure(target: Declared, sweep: Sweep, scratch: Scratch, signal: AbortSignal): Promise<TargetResult> {
  const { demand } = sweep;
  const checkout = await checkoutOf(target, sweep.reposRoot, scratch, signal);
  if ('reason' in checkout) return without(target.name, checkout.status, checkout.reason);
  const asked = checkout.dir ? [...new Set([...(target.predicates ?? []), ...demand.predicates])] : [];
  const usual = checkout.dir && !target.predicates && !demand.isNarrowed ? DEFAULT_PREDICATES : [];
  const wanted = [...asked, ...usual].filter((id) => !demand.skippedPredicates.includes(id));
  if (checkout.dir && (demand.launches || wanted.includes('boot')))
    await setUp(target, checkout.dir, sweep.limitMs, signal);

  const project = checkout.dir ? await openProject(checkout.dir) : undefined;
  const run = async (
    launches: boolean,
    changes: Partial<Options> = {},
  ): Promise<{ report: Report; options: Options }> => {
    const options = await optionsFor(target, project, demand, launches);
    options.secrets.push(...sweep.secrets);
    const onGathered = (facts: Partial<Facts>): void => sweep.observe?.(target.name, facts, options);
    const report = await audit({ ...options, onGathered, ...changes }, undefined, signal);
    // A clone's folder is gone by the time that anyone reads the report, and differs in each run.
    const settingsFile =
      project && report.settingsFile ? report.settingsFile.replace(join(project.root, '/'), '') : report.settingsFile;
    return { report: { ...report, settingsFile }, options };
  };
  const { report = null, options } = demand.probes.length > 0 ? await run(demand.launches) : {};
  const cells = project ? await predicatesOf(project, target, wanted, async () => (await run(true, BOOT)).report) : [];
  const failOn = options?.failOn ?? (demand.given.get('fail-on')?.value as Options['failOn'] | undefined) ?? 'error';
  return { ...resultOf(target.name, report, cells, asked, failOn), ignoredSettings: options?.ignoredSettings };
}

const BOOT: Partial<Options> = { only: [{ name: 'protocol/handshake', origin: 'boot' }], skip: [], severities: [] };

async function predicatesOf(
  project: Project,
  target: Declared,
  wanted: Predicate[],
  boot: () => Promise<Report>,
): Promise<Cell[]> {
  const cells =
    wanted.length > 0
      ? await cellsOf(
          project,
          target,
          wanted.filter((id) => id !== 'boot'),
        )
      : [];
  if (!wanted.includes('boot')) return cells;
  const report = await boot();
  const answer: Omit<Cell, 'id'> =
    report.score !== null
      ? { status: 'clean', value: 'starts' }
      : report.verdict === 'UNREACHABLE'
        ? { status: 'error', value: 'fails', detail: causeIn(report) }
        : { status: 'unmeasured', value: 'unknown', detail: causeIn(report) };
  return [...cells, { id: 'boot', ...answer }];
}

async function setUp(
  { setup = [], env = [] }: Declared,
  cwd: string,
  limitMs: number,
  signal: AbortSignal,
): Promise<void> {
  const variables = environmentOf([{ value: env, origin: 'Its env' }]);
  for (const [command = '', ...args] of setup) {
    const exit = await runProgram({ transport: 'stdio', command, args, cwd, env: variables }, limitMs, signal);
    const failure =
      'problem' in exit
        ? `could not be run: ${exit.problem}.`
        : exit.code !== 0 && `${describeExit(exit)}:\n${lastLines(exit.stderr)}`;
    const secrets = Object.entries(variables).map(([name, value]) => ({ name, value, credential: false }));
    if (failure)
      throw new Unreadable(
        maskValues(
          `Its setup "${[command, ...args].join(' ')}" ${failure}`,
          secrets.filter(({ value }) => value.length > 3),
        ),
      );
  }
}
