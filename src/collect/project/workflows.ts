import { posix } from 'node:path';
import { dataOf } from '../../ecosystems/data-files';
import { orGap, type Project } from '../../io/project';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, stringsOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { PRODUCT } from '../../model/product';
import { interpolated, mayHold } from '../../parse/workflows/expressions';
import { workflowFiles } from './workflow-files';

/** A step as a scheduled run would reach it, in whatever reusable workflow or local action it is written. */
export interface Step {
  file: string;
  job: string;
  /** The jobs that its job waits for, however indirectly. */
  after: string[];
  /** Its own condition and its job's. */
  conditions: string;
  /** It is ruled out in a scheduled run. */
  isSkipped: boolean;
  continuesOnError: boolean;
  uses: string;
  inputs: Record<string, string>;
  run: string;
  /** Its script as the file has it. */
  written: string;
  cwd: string;
  env: Record<string, string>;
}

export interface Workflow {
  file: string;
  name: string;
  triggers: JsonObject;
  steps: Step[];
}

export async function workflowsIn(project: Project, gaps: string[]): Promise<Workflow[]> {
  const workflows: Workflow[] = [];
  for (const file of workflowFiles(project)) {
    await orGap(gaps, async () => {
      const data = await dataOf(file, project.read(file), 'YAML');
      const triggers = objectOf(data.on);
      const steps = triggers.schedule || triggers.workflow_run ? await stepsOf(project, file, {}, 0) : [];
      workflows.push({ file, name: textOf(data.name), triggers, steps });
    });
  }
  return workflows;
}

const filled = (values: Json | undefined, known: JsonObject): Record<string, string> =>
  Object.fromEntries(
    Object.entries(objectOf(values)).map(([name, value]) => [
      name,
      interpolated(typeof value === 'string' ? value : JSON.stringify(value), known),
    ]),
  );

const defaultsOf = (inputs: Json | undefined): JsonObject =>
  Object.fromEntries(Object.entries(objectOf(inputs)).map(([name, input]) => [name, objectOf(input).default ?? null]));

/** What a caller passes on. A boolean stays one, since the text "false" would be true. */
const passed = (given: Json | undefined, known: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(filled(given, known)).map(([name, value]) => [name, value === 'false' ? false : value]),
  );

function variantsOf(matrix: JsonObject): JsonObject[] {
  const axes = Object.entries(matrix).filter(([name]) => name !== 'include' && name !== 'exclude');
  const product = axes.reduce<JsonObject[]>(
    (rows, [name, values]) =>
      Array.isArray(values)
        ? rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))).slice(0, LIMITS.workflowVariants)
        : rows,
    [{}],
  );
  const included = arrayOf(matrix.include).map(objectOf);
  return axes.length === 0 && included.length > 0 ? included : [...product, ...included];
}

async function stepsOf(project: Project, file: string, given: JsonObject, depth: number): Promise<Step[]> {
  const data = await dataOf(file, project.read(file), 'YAML');
  const inputs = depth > 0 ? { ...defaultsOf(objectOf(objectOf(data.on).workflow_call).inputs), ...given } : {};
  const jobs = objectOf(data.jobs);
  const needsOf = (name: string): string[] => stringsOf([objectOf(jobs[name]).needs ?? []].flat());
  const steps: Step[] = [];
  for (const [name, value] of Object.entries(jobs)) {
    const job = objectOf(value);
    const after = new Set(needsOf(name));
    for (const earlier of after) for (const further of needsOf(earlier)) after.add(further);
    const waits = !/always\(|cancelled\(|failure\(/.test(textOf(job.if));
    const isSkipped = [name, ...(waits ? after : [])].some((each) => !mayHold(objectOf(jobs[each]).if, { inputs }));
    for (const matrix of variantsOf(objectOf(objectOf(job.strategy).matrix))) {
      const env = filled({ ...objectOf(data.env), ...objectOf(job.env) }, { inputs, matrix });
      const cwd =
        [job, data]
          .map(({ defaults }) => textOf(objectOf(objectOf(defaults).run)['working-directory']))
          .find(Boolean) ?? '.';
      const base: Step = {
        file,
        job: name,
        after: [...after],
        conditions: textOf(job.if),
        isSkipped,
        continuesOnError: Boolean(job['continue-on-error']),
        uses: textOf(job.uses),
        inputs: {},
        run: '',
        written: '',
        cwd,
        env,
      };
      const called = base.uses.replace(/^\.\//, '');
      if (base.uses && project.has(called) && depth < LIMITS.workflowDepth) {
        const inner = await stepsOf(project, called, passed(job.with, { inputs, matrix }), depth + 1);
        const within = (step: Step): Step => ({
          ...step,
          job: `${name}/${step.job}`,
          after: [...after, ...step.after.map((each) => `${name}/${each}`)],
          conditions: `${base.conditions} ${step.conditions}`,
          isSkipped: isSkipped || step.isSkipped,
        });
        steps.push(...inner.map(within));
      } else
        steps.push(
          ...(base.uses
            ? calledSteps({ ...base, inputs: filled(job.with, { inputs, matrix }) })
            : await expanded(project, job.steps, base, { inputs, matrix }, depth)),
        );
    }
  }
  return steps;
}

/** What another repository's workflow does cannot be seen, but for our own: only one of those runs tests. */
function calledSteps(call: Step): Step[] {
  const { uses, job, inputs } = call;
  const command = uses.includes('/live-tests.yml@') ? inputs['live-command'] : undefined;
  if (!command) return `${job} ${uses}`.includes(PRODUCT.name) ? [] : [call];
  return [
    { ...call, uses: '', run: command, written: command, cwd: posix.normalize(inputs.dir || '.') },
    { ...call, uses: PRODUCT.name, inputs: { command: 'publish' }, conditions: 'always()' },
  ];
}

async function expanded(
  project: Project,
  list: Json | undefined,
  base: Step,
  known: JsonObject,
  depth: number,
): Promise<Step[]> {
  const steps: Step[] = [];
  for (const written of arrayOf(list).filter(isObject)) {
    const env = { ...base.env, ...filled(written.env, { ...known, env: base.env }) };
    const context = { ...known, env };
    const step: Step = {
      ...base,
      env,
      conditions: `${base.conditions} ${textOf(written.if)}`,
      isSkipped: base.isSkipped || !mayHold(written.if, context),
      continuesOnError: base.continuesOnError || Boolean(written['continue-on-error']),
      uses: textOf(written.uses),
      inputs: filled(written.with, context),
      run: interpolated(textOf(written.run), context),
      written: textOf(written.run),
      cwd: posix.normalize(interpolated(textOf(written['working-directory']) || base.cwd, context)),
    };
    const action = ['action.yml', 'action.yaml']
      .map((name) => posix.join(step.uses, name))
      .find((file) => step.uses.startsWith('./') && project.has(file));
    const { runs, inputs } =
      action && depth < LIMITS.workflowDepth ? await dataOf(action, project.read(action), 'YAML') : objectOf({});
    const inner = objectOf(runs).steps;
    steps.push(
      ...(inner && action
        ? await expanded(
            project,
            inner,
            { ...step, file: action },
            { inputs: { ...defaultsOf(inputs), ...step.inputs } },
            depth + 1,
          )
        : [step]),
    );
  }
  return steps;
}
