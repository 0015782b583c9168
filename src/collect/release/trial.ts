// An installed package is imported and started, and what goes wrong is laid at the right door.

import type { Installation, Reach } from '../../ecosystems/release/store';
import { orGap } from '../../io/project';
import { type Facts, type Measured, measured, skipped } from '../../model/facts';
import { textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { StdioTarget } from '../../model/options';
import type { Fault, ServerFault, Trial } from '../../model/release';
import type { Severity } from '../../model/report';
import { isLoadError, wantOf } from '../../parse/release/failures';
import { lastLines } from '../../parse/replies';
import { escapedForRegExp } from '../../parse/text/lines';
import { listed } from '../../parse/text/wording';
import type { Context } from '../collector';
import type { Bench } from './bench';
import { launchOf } from './launch';
import { start, type Started } from './start';

export interface Attempt {
  installation: Installation;
  reach?: Reach;
  /** Present if it started. */
  target?: StdioTarget;
  server?: Trial['server'];
  faults: Fault[];
  gaps: string[];
}

const PYTHON_SDKS = ['mcp', 'fastmcp'];

export async function attempt(
  bench: Bench,
  installation: Installation,
  context: Context,
  marker?: string,
): Promise<Attempt> {
  const result: Attempt = { installation, faults: [], gaps: [] };
  const launch = await launchOf(bench, installation);
  const { name } = installation.manifest;
  const fail = (fault: Fault): Attempt => blame(result, fault);
  if ('fault' in launch && launch.fault) return fail(launch.fault);

  const reach = (result.reach = await orGap(result.gaps, () => installation.reachOf(launch.program)));
  result.gaps.push(...(reach?.gaps ?? []));
  const failures =
    (await orGap(result.gaps, () => reach?.load('target' in launch ? launch.target.env : bench.settings.env))) ?? [];
  // Modules that fail through the same one have the same error.
  const distinct = failures.filter(
    ({ error }, at) => failures.findIndex((other) => lastLine(other.error) === lastLine(error)) === at,
  );
  for (const { module, error } of distinct)
    fail({
      kind: 'import',
      subject: module,
      message: `The module ${module} cannot be imported.`,
      evidence: lastLines(error),
    });
  if (failures.some(({ isEntry }) => isEntry)) return result;
  if ('none' in launch) return { ...result, gaps: [...result.gaps, launch.none] };

  const started = await start(bench, launch.target, context, marker);
  if ('cause' in started) {
    const isImport = isLoadError(started.cause);
    const message = isImport ? `${launch.program} fails as it loads its modules.` : `${launch.program} does not start.`;
    return fail({ kind: isImport ? 'import' : 'start', subject: name, message, evidence: started.cause });
  }
  if (started.listFailure)
    return fail({
      kind: 'start',
      subject: name,
      message: `${launch.program} starts, and does not list its tools.`,
      evidence: started.listFailure,
    });
  return { ...result, target: launch.target, server: serverOf(result, started, marker) };
}

const lastLine = (text: string): string | undefined => text.trim().split('\n').at(-1);

/** A failure is the package's fault, unless it comes of how it was installed or of what a user would have given it. */
function blame(result: Attempt, fault: Fault): Attempt {
  const { installation, faults, gaps } = result;
  const isRun = fault.kind === 'import' || fault.kind === 'start';
  const excuse =
    fault.kind === 'shebang'
      ? undefined
      : (installation.excuseFor(isRun ? fault.evidence : '') ?? (isRun ? wantOf(fault.evidence) : undefined));
  if (excuse) gaps.push(`${installation.manifest.name} could not be tried: ${excuse}.\n${fault.evidence}`);
  else faults.push(isRun ? { ...fault, message: fault.message + suspectsIn(fault.evidence, installation) } : fault);
  return result;
}

/** The dependencies that an error names, with the versions that a fresh install chose. */
function suspectsIn(error: string, { manifest, versionOf }: Installation): string {
  const suspects = manifest.requirements.flatMap(({ name, range }) => {
    const spelled = escapedForRegExp(name).replaceAll('-', '[-_]');
    const isNamed = new RegExp(String.raw`(?:node_modules/|site-packages/|['"])${spelled}['"/.]`).test(error);
    return isNamed && versionOf(name) ? `${name} ${versionOf(name)} (for ${range || 'any version'})` : [];
  });
  return suspects.length > 0 ? ` A fresh install brings ${listed(suspects)}.` : '';
}

function serverOf({ installation, gaps }: Attempt, { handshake, log }: Started, marker?: string): Trial['server'] {
  const version = textOf(handshake.serverInfo.version);
  const isSdkDefault =
    installation.manifest.ecosystem === 'python' && PYTHON_SDKS.some((sdk) => installation.versionOf(sdk) === version);
  if (marker === undefined) return { version, isSdkDefault };
  const isLogged = log.includes(marker);
  const isCut = !isLogged && Buffer.byteLength(log) > LIMITS.stderrBytes / 2;
  if (isCut) gaps.push(`It logs too much as it starts to tell whether "${marker}" was among it.`);
  return { version, isSdkDefault, event: isCut ? undefined : { marker, isLogged, log: lastLines(log) } };
}

export function trialOf({ installation: { manifest }, faults, gaps, server }: Attempt): Measured<Trial> {
  const examined = Number(server !== undefined || faults.length > 0);
  return measured({ name: manifest.name, version: manifest.version ?? '', examined, faults, server }, gaps);
}

/** A trial that ended before there was anything to try. */
export const failedTrial = (name: string, version: string | undefined, fault: Fault): Measured<Trial> =>
  measured({ name, version: version ?? '', examined: 1, faults: [fault] });

export const NOT_STARTED = 'The package did not start.';

/** What the server probes in `only` find in a package that started, one entry a rule. */
export async function serverFaults(
  bench: Bench,
  target: StdioTarget | undefined,
  only: string[],
  severities: Severity[],
): Promise<Measured<Facts['publishedServer']>> {
  if (!target) return skipped(NOT_STARTED);
  const { findings, probes } = await bench.auditServer(target, only);
  const byRule = new Map<string, ServerFault>();
  for (const { rule, severity, subject, message, evidence } of findings.filter((each) =>
    severities.includes(each.severity),
  )) {
    const fault = byRule.get(rule) ?? { rule, severity, message, evidence, subjects: [] };
    byRule.set(rule, { ...fault, subjects: [...new Set([...fault.subjects, subject])] });
  }
  const gaps = probes.flatMap((probe) => probe.gaps.map(({ reason }) => `In the installed package: ${reason}`));
  const examined = Number(probes.some((probe) => probe.examined > 0));
  return measured({ examined, faults: [...byRule.values()] }, [...new Set(gaps)]);
}
