import type { Project } from '../../io/project';
import { objectOf, stringsOf } from '../../model/json';
import type { LiveRun } from '../../model/project';
import { type Outcome, REPORTS } from './live-commands';
import type { Step, Workflow } from './workflows';

const NOTIFYING_ACTION =
  /issue|slack|telegram|discord|teams|mail|notif|ntfy|pagerduty|opsgenie|webhook|healthcheck|matrix-|mattermost|alert/i;

/** A step that only a failure starts is there for a reason, unless it evidently keeps or prints the logs. */
function mayReport({ uses, conditions, run }: Step, outcomes: Outcome[]): boolean {
  if (uses.includes('/.github/workflows/')) return true;
  if (!/failure|failed/.test(conditions)) return false;
  return uses
    ? !/^actions\/|codecov|artifact|junit|test-report/.test(uses)
    : outcomes.some(({ kind }) => kind === 'opaque') ||
        /^\s*(?:curl|wget|python3?|node|npx|uvx?|aws|\.\/\S+)\s/m.test(run);
}

/** Whether a failure of the step `test` reaches someone. */
export function reportingOf(
  test: Step,
  workflow: Workflow,
  all: Workflow[],
  outcomes: Map<Step, Outcome[]>,
  project: Project,
): LiveRun['reporting'] {
  const isAfter = (step: Step, at: number): boolean =>
    step.job === test.job
      ? at >= workflow.steps.indexOf(test)
      : step.after.some((job) => test.job === job || test.job.startsWith(`${job}/`));
  const followers = all
    .filter(({ triggers }) => stringsOf(objectOf(triggers.workflow_run).workflows).includes(workflow.name))
    .flatMap(({ steps }) => steps);
  const later = [...workflow.steps.filter((step, at) => !step.isSkipped && isAfter(step, at)), ...followers].filter(
    ({ conditions }) => !/^\s*(?:\$\{\{)?\s*success\(\)\s*(?:\}\})?\s*$/.test(conditions),
  );
  const reports = (step: Step): boolean => {
    // A program that is written into the step, as an input or as a here-document.
    const script = step.inputs.script ?? /<<[^]*/.exec(step.run)?.[0] ?? '';
    const helpers = [...script.matchAll(/["'`/](?:\.\/)?([\w./-]+\.[cm]?js)["'`]/g)]
      .map(([, file = '']) => file.replace(/^\.?\//, ''))
      .filter((file) => project.has(file));
    return (
      NOTIFYING_ACTION.test(step.uses) ||
      (step.uses.includes('mcp-steward') && step.inputs.command === 'publish') ||
      [script, ...helpers.map((file) => project.read(file))].some((text) => REPORTS.test(text)) ||
      (outcomes.get(step) ?? []).some(({ kind }) => kind === 'reports')
    );
  };
  const reporters = later.filter(reports);
  if (reporters.length === 0)
    return later.some((step) => step !== test && mayReport(step, outcomes.get(step) ?? [])) ? 'unknown' : 'silent';
  const goesOn = test.continuesOnError || /\|\||set \+e|\bif\b|\| *tee/.test(test.run);
  return goesOn ||
    reporters.some((step) => followers.includes(step) || /failure\(|always\(|cancelled\(/.test(step.conditions))
    ? 'reported'
    : 'skipped-on-failure';
}
