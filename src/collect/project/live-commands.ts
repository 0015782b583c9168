// Follows one step's commands through wrappers, package scripts and shell scripts, to see what they come to.

import { posix } from 'node:path';
import { dataOf } from '../../ecosystems/data-files';
import { orGap, type Project } from '../../io/project';
import { objectOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { MarkedTest } from '../../parse/source/source';
import { UNKNOWN } from '../../parse/workflows/expressions';
import { pytestSelects } from '../../parse/workflows/pytest';
import { commandsOf } from '../../parse/workflows/shell';
import { unwrapped } from '../../parse/workflows/wrappers';
import { addoptsOf, wordsIn } from './pytest-options';
import type { Step } from './workflows';

export interface LiveTests {
  python: MarkedTest[];
  /** Python test files that run when they are called as a script. */
  withMain: string[];
  /** Files named `*.live.test.*`. */
  javascript: string[];
  /** Package scripts with "live" in their name, each with its command. */
  scripts: Map<string, string>;
}

export interface Outcome {
  command: string;
  /** `misses` comes with a reason. `opaque` may do anything. */
  kind: 'runs' | 'misses' | 'opaque' | 'reports';
  reason?: string;
}

export const REPORTS =
  /issues\.(?:create|update)|createComment|create_issue|\bgh issue (?:create|comment|edit|reopen)|["']issue["'],\s*["'](?:create|comment)|(?:\bgh api|api\.github\.com|\/repos\/).{0,120}\/issues|hooks\.slack|chat\.postMessage|api\.telegram|discord(?:app)?\.com\/api|ntfy\.sh|hc-ping|pagerduty|smtplib|\b(?:curl|wget)\b[^]{0,400}(?:webhook|slack|telegram|discord|teams)|^(?:sendmail|mail|mutt|apprise) /i;
const OPAQUE =
  /^(?:make|just|task|tox|nox|invoke|inv|poe|hatch|pdm|pixi|mise|turbo|nx|lerna|run-[sp]|npm-run-all|concurrently|eval|__unknown__.*)$/;
/** These may name a test runner, and start none. */
const ONLY_MENTIONS = /^(?:echo|printf|pip[\dx]*|uv|poetry|conda|apt(?:-get)?|grep|which|cat|tee|tail|git|gh|test|\[)$/;
const RUNNER = /^(?:py\.?test|vitest|jest|mocha)(?: |$)/;

export class CommandReader {
  constructor(
    private readonly project: Project,
    private readonly tests: LiveTests,
  ) {}

  async outcomesOf({ run, inputs, uses, env, cwd }: Step): Promise<Outcome[]> {
    // Actions that retry a command, or give it a display, take it as an input.
    const script = run || (/retry|xvfb/i.test(uses) ? (inputs.command ?? inputs.run ?? '') : '');
    if (script) return this.follow(script, env, [], cwd, 0);
    return /(?:pytest|tox|nox)[-_]action|run[-_](?:pytest|tox|nox)/i.test(uses)
      ? [{ command: uses, kind: 'opaque' }]
      : [];
  }

  private async follow(
    script: string,
    environment: Record<string, string>,
    args: string[],
    from: string,
    depth: number,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    let cwd = from;
    for (const { words, env } of commandsOf(script, environment, args)) {
      const command = words.join(' ');
      const [program = '', ...rest] = unwrapped(words);
      if (program === 'cd') cwd = posix.join(cwd, rest[0] ?? '.');
      else if (!/^(?:echo|printf)$/.test(program) && REPORTS.test(command)) outcomes.push({ command, kind: 'reports' });
      else {
        const directory = /--(?:directory|prefix|dir|cwd)[ =](\S+)/.exec(command)?.[1] ?? '.';
        outcomes.push(
          ...(await this.judge(program, rest, env, posix.join(cwd, directory), depth)).map((outcome) => ({
            command,
            ...outcome,
          })),
        );
      }
    }
    return outcomes;
  }

  private async judge(
    program: string,
    args: string[],
    env: Record<string, string>,
    cwd: string,
    depth: number,
  ): Promise<(Omit<Outcome, 'command'> & Partial<Outcome>)[]> {
    const { project, tests } = this;
    const line = [program, ...args].join(' ');
    if ([...tests.scripts.values()].some((script) => script.split('&&').at(-1)?.trim() === line))
      return [{ kind: 'runs' }];
    if (/^py\.?test$/.test(program)) {
      const selected = pytestSelects(
        [...wordsIn(env.PYTEST_ADDOPTS), ...args],
        await addoptsOf(project),
        cwd,
        tests.python,
        (path) => path === '.' || project.has(path) || project.files.some((file) => file.startsWith(`${path}/`)),
      );
      return tests.python.length === 0
        ? []
        : [selected === true ? { kind: 'runs' } : selected ? { kind: 'misses', reason: selected } : { kind: 'opaque' }];
    }
    if (
      /^(?:vitest|jest|mocha|ava)$/.test(program) ||
      (/^(?:node|tsx|bun|deno)$/.test(program) && /^(?:--)?test$/m.test(args.join('\n')))
    )
      return this.judgeRunner(args);
    if (depth > LIMITS.workflowDepth) return [{ kind: 'opaque' }];
    if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) return this.judgeScript(args, env, cwd, depth);
    if (/^(?:ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? ''))
      return this.follow(args[1] ?? '', env, [], cwd, depth + 1);
    if (OPAQUE.test(program) || /^docker\b.*\b(?:run|exec|up)\b.*(?:test|live)|^gh workflow run /.test(line))
      return [{ kind: 'opaque' }];

    const words = /^(?:python|node|tsx|(?:ba|z)?sh|source|\.)$/.test(program)
      ? args.slice(
          Math.max(
            0,
            args.findIndex((word) => !word.startsWith('-')),
          ),
        )
      : [program, ...args];
    const file = posix.join(cwd, words[0] ?? '');
    if (!project.has(file)) {
      const wrapsTests =
        !ONLY_MENTIONS.test(program) && args.some((word) => RUNNER.test(word) || tests.scripts.has(word));
      return wrapsTests || file.endsWith('.sh') || words[0]?.includes(UNKNOWN) ? [{ kind: 'opaque' }] : [];
    }
    if (tests.javascript.includes(file) || tests.withMain.includes(file)) return [{ kind: 'runs' }];
    if (tests.python.some((test) => test.file === file))
      return [{ kind: 'misses', reason: 'the file has no __main__ block, so as a script it runs nothing' }];
    const text = await orGap([], () => project.read(file));
    if (text !== undefined && (file.endsWith('.sh') || /^#!.*\b(?:ba|z)?sh\b/.test(text)))
      return this.follow(text, env, words.slice(1), cwd, depth + 1);
    const mayRunTests =
      text === undefined || /pytest\.main\(|["'`](?:npx |python3? -m )?(?:pytest|vitest|jest)[ "'`]/.test(text);
    return [
      ...(mayRunTests ? [{ kind: 'opaque' as const }] : []),
      ...(REPORTS.test(text ?? '') ? [{ kind: 'reports' as const }] : []),
    ];
  }

  private judgeRunner(args: string[]): Omit<Outcome, 'command'>[] {
    const { javascript } = this.tests;
    if (javascript.length === 0) return [];
    if (/(?:exclude|ignore)\S*[ =]\S*live/i.test(args.join(' ')))
      return [{ kind: 'misses', reason: 'it excludes them' }];
    if (args.some((word) => /live/i.test(word))) return [{ kind: 'runs' }];
    if (args.some((word) => word.includes(UNKNOWN))) return [{ kind: 'opaque' }];
    const filters = args
      .filter((word, at) => !/^-|^(?:run|test)$/.test(word) && !/^-(?!-(?:run|test)$)[\w-]+$/.test(args[at - 1] ?? ''))
      .map((word) => word.replace(/^\.\/|\*.*/g, ''));
    if (filters.length > 0 && !javascript.some((file) => filters.some((filter) => file.includes(filter))))
      return [{ kind: 'misses', reason: 'its paths hold no live test' }];
    // A runner's config is a program, and may leave them out.
    const configs = this.project.own.filter((file) => /(?:vite(?:st)?|jest)\.config\.\w+$|\.mocharc/.test(file));
    return [{ kind: configs.some((file) => /live/i.test(this.project.read(file))) ? 'opaque' : 'runs' }];
  }

  private async judgeScript(
    args: string[],
    env: Record<string, string>,
    cwd: string,
    depth: number,
  ): Promise<Omit<Outcome, 'command'>[]> {
    const isElsewhere = args.some((word) =>
      /^(?:-w|-r|--recursive|--workspaces?|--filter|-F|workspaces?)\b/.test(word),
    );
    const file = posix.join(isElsewhere ? this.project.prefix : cwd, 'package.json');
    const scripts = this.project.has(file)
      ? objectOf((await dataOf(file, this.project.read(file), 'JSON')).scripts)
      : {};
    const isInstall = /^(?:ci|i|install|add|audit|publish|config|version|view)$/.test(args[0] ?? '');
    const at = isInstall ? -1 : args.findIndex((word) => Object.hasOwn(scripts, word));
    const name = args[at];
    if (name === undefined) {
      if (RUNNER.test(args[0] ?? '')) return this.judgeRunner(args.slice(1));
      // The script is computed, or is one of another package.
      const mayTest = args.some((word) => word.includes(UNKNOWN) || /^(?:t$|test)/.test(word));
      return mayTest && !isInstall ? [{ kind: 'opaque' }] : [];
    }
    if (this.tests.scripts.has(name) && file === `${this.project.prefix}package.json`) return [{ kind: 'runs' }];
    return this.follow(
      `${textOf(scripts[name])} "$@"`,
      env,
      args.slice(at + 1).filter((word) => word !== '--'),
      posix.dirname(file),
      depth + 1,
    );
  }
}
