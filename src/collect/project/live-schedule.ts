import { dataOf } from '../../ecosystems/data-files';
import { sourcesWith } from '../../ecosystems/sources';
import { orGap, type Project } from '../../io/project';
import { type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { objectOf, stringsOf, textOf } from '../../model/json';
import type { LiveSchedule, Place } from '../../model/project';
import { lineOf } from '../../parse/text/lines';
import { opening } from '../../parse/text/wording';
import { CommandReader, type LiveTests, type Outcome } from './live-commands';
import { reportingOf } from './live-reporting';
import { type Step, workflowsIn } from './workflows';

const RUN_ELSEWHERE =
  /\blive\b[^.\n]{0,100}\b(?:run|executed|ausgeführt|laufen|scheduled)\b[^.\n]{0,60}\b(?:by|from|elsewhere|extern\w*|another|separate|durch|vom)\b[^.\n]*/i;

async function liveTestsIn(project: Project, gaps: string[]): Promise<LiveTests> {
  const files = project.own.filter((file) => /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/.test(file));
  const sources = await sourcesWith(project, files, /mark\s*\.\s*live\b/, gaps);
  const python = sources.flatMap(({ tests }) => tests.filter(({ marks }) => marks.includes('live')));
  const manifest = `${project.prefix}package.json`;
  const { scripts } =
    (project.has(manifest) && (await orGap(gaps, () => dataOf(manifest, project.read(manifest), 'JSON')))) ||
    objectOf({});
  return {
    python,
    withMain: sources
      .filter(({ file, hasMain }) => hasMain && python.some((test) => test.file === file))
      .map(({ file }) => file),
    javascript: project.own.filter((file) => /[./]live\.(?:test|spec)\.[cm]?[jt]sx?$/.test(file)),
    scripts: new Map(
      Object.entries(objectOf(scripts))
        .filter(
          ([name, line]) =>
            /(?:^|[:_-])live(?:$|[:_-])/.test(name) && /test|jest|mocha|smoke|e2e/.test(`${name} ${textOf(line)}`),
        )
        .map(([name, line]) => [name, textOf(line)]),
    ),
  };
}

export async function liveSchedule(project: Project, today: string): Promise<Measured<LiveSchedule>> {
  const gaps: string[] = [];
  const live = await liveTestsIn(project, gaps);
  const manifest = `${project.prefix}package.json`;
  const tests: Place[] = [
    ...live.python,
    ...live.javascript.map((file) => ({ file })),
    ...[...live.scripts.keys()].map((name) => ({ file: manifest, line: lineOf(project.read(manifest), `"${name}"`) })),
  ];
  if (tests.length === 0) return gaps.length > 0 ? unmeasured(gaps.join('\n')) : skipped('There are no live tests.');

  const schedule: LiveSchedule = { tests, runs: [], misses: [], doubts: [] };
  const reader = new CommandReader(project, live);
  const workflows = await workflowsIn(project, schedule.doubts);
  const outcomes = new Map<Step, Outcome[]>();
  for (const step of workflows.flatMap(({ steps }) => steps))
    outcomes.set(step, (await orGap(schedule.doubts, () => reader.outcomesOf(step))) ?? []);

  for (const workflow of workflows.filter(({ triggers }) => triggers.schedule)) {
    for (const step of workflow.steps) {
      const { file, job, uses, written, isSkipped } = step;
      const place = `The job "${job}" of ${file}`;
      if (!isSkipped && /\/\.github\/workflows\//.test(uses))
        schedule.doubts.push(`${place} calls ${uses}, which is not in this repository.`);
      for (const { kind, command, reason } of outcomes.get(step) ?? []) {
        const said = opening(command.replace(/__unknown__\w*/g, '…'), 120);
        if (isSkipped && (kind === 'runs' || kind === 'misses'))
          schedule.misses.push(`${place} has "${said}", but its condition rules out a scheduled run.`);
        else if (kind === 'misses') schedule.misses.push(`${place} runs "${said}", but ${reason}.`);
        else if (kind === 'opaque' && !isSkipped)
          schedule.doubts.push(`${place} runs "${said}", which may or may not run the live tests.`);
        else if (kind === 'runs') {
          const line = lineOf(
            project.read(file),
            written
              .split('\n')
              .find((each) => /test|live/.test(each))
              ?.trim() ?? written.trim(),
          );
          const reporting = reportingOf(step, workflow, workflows, outcomes, project);
          schedule.runs.push({
            file,
            line,
            job,
            command: said,
            reporting,
            isManual: 'workflow_dispatch' in workflow.triggers,
            days: (await import('./live-cadence')).longestWait(workflow, today),
          });
        }
      }
    }
  }
  const scheduled = workflows.filter(({ triggers }) => triggers.schedule).map(({ name }) => name);
  for (const { file, triggers, steps } of workflows) {
    const follows = stringsOf(objectOf(triggers.workflow_run).workflows).some((name) => scheduled.includes(name));
    if (follows && steps.some((step) => outcomes.get(step)?.some(({ kind }) => kind === 'runs')))
      schedule.doubts.push(
        `${file} runs the live tests after a scheduled workflow, and may or may not do so each time.`,
      );
  }
  const readme = project.nearest('README.md');
  const claim = readme && RUN_ELSEWHERE.exec((await orGap([], () => project.read(readme))) ?? '')?.[0];
  if (claim && !/\bby (?:default|hand)|\bfrom (?:the )?CI/i.test(claim))
    schedule.doubts.push(
      `${readme} says that the live tests run elsewhere, which cannot be checked: "${opening(claim)}"`,
    );
  return measured({ ...schedule, misses: [...new Set(schedule.misses)], doubts: [...new Set(schedule.doubts)] }, gaps);
}
