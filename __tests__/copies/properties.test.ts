import { describe, expect, test } from '@jest/globals';
import { compared, table, type Tree } from '../support/copies';
import { gapsIn } from '../support/run';

/** `does` breaks "absent", `lacks` breaks "present", and `may` breaks neither. Further files are listed under `also`. */
type Case = [outcome: 'does' | 'may' | 'lacks', code: string, more?: Tree];

/** Audits each case as a copy, whose symbol is `run`, against a property and its opposite. */
function judged(ending: string, property: Record<string, unknown>, cases: Case[]) {
  test(JSON.stringify(property), async () => {
    const manifest = [
      table('template', { file: 'reference/a.py' }),
      ...['present', 'absent'].map((id) => table('template.property', { id, expect: id, ...property })),
      ...cases.map(([, , more = {}], at) =>
        table('template.adoption', { repo: `o/r${at}`, file: `p/a.${ending}`, symbol: 'run', also: Object.keys(more) }),
      ),
    ];
    const checkouts = cases.flatMap(([, code, more], at) =>
      Object.entries({ [`p/a.${ending}`]: code, ...more }).map(([file, text]) => [`r${at}/${file}`, text]),
    );
    const project = { 'reference/adoption.toml': manifest.join(''), 'reference/a.py': 'pass\n' };
    const { report } = await compared('reference-drift', project, Object.fromEntries(checkouts));
    const breaks = (at: number, id: string) =>
      report.findings.some(({ subject, message }) => subject.includes(`o/r${at}/`) && message.includes(`"${id}"`));
    expect(gapsIn(report)).toBe('');
    expect(
      cases.map(([, code], at) => [breaks(at, 'absent') ? 'does' : breaks(at, 'present') ? 'lacks' : 'may', code]),
    ).toEqual(cases.map(([outcome, code]) => [outcome, code]));
  });
}

describe('Python', () => {
  const run = (...body: string[]) => `def run(x):\n${body.map((line) => `    ${line}\n`).join('')}`;
  const policy = { 'p/policy.py': 'import random\ndef delay(): return random.uniform(0, 1)\ndef other(): pass\n' };
  const waiter = 'class Waiter:\n    def delay(self): return random.uniform(0, 1)\n';

  judged('py', { kind: 'calls', any_of: ['random.uniform'] }, [
    ['does', `import random as r\n${run('r.uniform(0, 1)')}`],
    ['does', `from random import uniform as u\n${run('return f"{u(0, 1)}"')}`],
    ['does', run('from random import uniform', 'uniform(0, 1)')],
    ['does', `import numpy.random\n${run('numpy.random.uniform().round()')}`],
    ['does', `import random\n_draw = random.uniform\n${run('_draw(0, 1)')}`],
    ['does', 'def run(draw=random.uniform): draw(0, 1)'],
    ['does', `def a(): b()\ndef b(): a(); random.uniform(0, 1)\n${run('Retrying(wait=a)')}`],
    ['does', '@retry(wait=lambda _: random.uniform(0, 1))\ndef run(): pass'],
    ['does', `${waiter}class Client(Waiter):\n    async def run(self): await self.delay()`],
    ['does', `${waiter}class Client:\n    def __init__(self): self.w = Waiter()\n    def run(self): self.w.delay()`],
    ['does', `from . import policy\n${run('policy.delay()')}`, policy],
    ['does', `from p.policy import delay as d\n${run('d()')}`, policy],
    ['does', `from .policy import *\n${run('delay()')}`, policy],
    ['may', `${waiter}${run('x.delay()')}`],
    ['may', run('x.rng.uniform(0, 1)')],
    ['may', `from random import *\n${run('uniform(0, 1)')}`],
    ['may', run('partial(random.uniform, 0)')],
    ['lacks', `from . import policy\n${run('policy.other()')}`, policy],
    ['lacks', `def unused(): random.uniform(0, 1)\n${run('"random.uniform(0, 1)"  # random.uniform(0, 1)')}`],
    ['lacks', `def x(): random.uniform(0, 1)\n${run('return x')}`],
    ['lacks', `from scipy.stats import uniform\n${run('uniform()')}`],
    ['lacks', `a = b\nb = a\n${run('uniform = 1', 'a(uniform)')}`],
  ]);

  judged('py', { kind: 'raises', any_of: ['RuntimeError'] }, [
    ['does', run('raise RuntimeError')],
    ['does', run('raise RuntimeError("down") from x')],
    ['does', run('error = RuntimeError("down")', 'raise error')],
    ['may', `def failure(): return RuntimeError()\n${run('raise failure()')}`],
    ['may', `def start(): raise RuntimeError()\napp = Server(start)\n@app.tool()\n${run('pass')}`],
    ['lacks', `class Down(RuntimeError): pass\n${run('raise Down()')}`],
    ['lacks', run('try: x()', 'except RuntimeError as error: raise ValueError() from error')],
  ]);

  judged('py', { kind: 'handles', any_of: ['httpx.RequestError'] }, [
    ['does', run('try: x()', 'except (OSError, httpx.RequestError) as error: pass')],
    ['does', `from httpx import RequestError as Lost\n${run('try: x()', 'except* Lost: pass')}`],
    ['does', `RETRIED = (OSError, httpx.RequestError)\n${run('try: x()', 'except RETRIED: pass')}`],
    ['does', run('with contextlib.suppress(httpx.RequestError): x()')],
    ['may', run('return isinstance(x, httpx.RequestError)')],
    ['may', run('match x:', '    case httpx.RequestError(): pass')],
    ['lacks', run('try: x()', 'except requests.RequestError: raise httpx.RequestError("down")')],
    ['lacks', 'def run(error: httpx.RequestError): pass'],
  ]);

  judged('py', { kind: 'literal', any_of: ['Retry-after'] }, [
    ['does', run('x.headers["RETRY-AFTER"]')],
    ['does', `HEADER = "retry-" "after"\n${run('x.get(HEADER)')}`],
    ['does', 'Header = Literal["etag", "retry-after"]\nclass run:\n    header: Header'],
    ['lacks', `UNUSED = "retry-after"\n${run('"""Retry-After"""', 'log("ignoring retry-after")')}`],
  ]);

  judged('py', { kind: 'wraps', outer: 'min', inner: ['random.random'] }, [
    ['does', run('return min(20, x * random.random())')],
    ['does', run('a = random.random()', 'b = x * a', 'return min(b, 20)')],
    ['does', run('x *= random.random()', 'x = min(x, 20)')],
    ['may', `def spread(n): return n * random.random()\n${run('return min(spread(x), 20)')}`],
    ['may', `def cap(n): return min(n, 20)\n${run('return cap(x * random.random())')}`],
    ['lacks', run('return min(x, 20) * random.random()')],
    ['lacks', run('x = min(x, 20)', 'x *= random.random()')],
    ['lacks', run('x = min(x, 20) * random.random()')],
    ['lacks', `def other():\n    a = random.random()\n${run('a = 2', 'other()', 'return min(a, 20)')}`],
  ]);
});

describe('JavaScript and TypeScript', () => {
  const run = (body: string) => `export async function run(x) { ${body} }`;
  const policy = { 'p/policy.ts': 'export const delay = () => crypto.randomInt(9);\nexport function other() {}' };

  judged('ts', { kind: 'calls', any_of: ['crypto.randomInt'] }, [
    ['does', `import { randomInt as r } from 'node:crypto';${run('r(9)')}`],
    ['does', `import * as c from 'crypto';${run('c?.randomInt!(9)')}`],
    ['does', `import c from 'node:crypto';${run('const { randomInt: r } = c; r(9)')}`],
    ['does', run("const { randomInt } = await import('node:crypto'); randomInt(9)")],
    ['does', 'class A { #wait = () => crypto.randomInt(9); async run() { this.#wait() } }'],
    ['does', 'const api = { wait() { crypto.randomInt(9) }, run() { this.wait() } }'],
    ['does', 'export const run = traced(async () => crypto.randomInt(9))'],
    ['does', `import { delay } from './policy.js';${run('delay()')}`, policy],
    [
      'does',
      `import { delay } from './index';${run('delay()')}`,
      { ...policy, 'p/index.ts': "export * from './policy'" },
    ],
    ['does', `import wait from './b';${run('wait()')}`, { 'p/b.ts': 'export default () => crypto.randomInt(9)' }],
    ['may', `import { delay } from '@/policy';${run('delay()')}`, policy],
    ['lacks', `import { other } from './policy.js';${run('other() /* crypto.randomInt(9) */')}`, policy],
    ['lacks', `import { randomInt } from 'dice';${run('randomInt(9)')}`],
  ]);

  judged('cjs', { kind: 'calls', any_of: ['crypto.randomInt'] }, [
    ['does', "const { randomInt: r } = require('crypto'); exports.run = function () { r(9) }"],
    ['does', "const r = require('crypto').randomInt; function A() {} A.prototype.run = function () { r(9) }"],
    [
      'does',
      "const b = require('./b.cjs'); module.exports = { run() { b.wait() } }",
      { 'p/b.cjs': 'const delay = () => crypto.randomInt(9); module.exports = { wait: delay }' },
    ],
    ['does', 'function run() { crypto.randomInt(9) } module.exports = { run }'],
  ]);

  judged('ts', { kind: 'raises', any_of: ['Error'] }, [
    ['does', run("throw new Error('down')")],
    ['does', run("const error = Error('down'); throw error")],
    ['may', run("return Promise.reject(new Error('down'))")],
    ['lacks', `class Down extends Error {}${run('throw new Down()')}`],
    ['lacks', run('try { x() } catch (error) { if (error instanceof Error) throw error }')],
  ]);

  judged('ts', { kind: 'handles', any_of: ['TimeoutError'] }, [
    ['does', run('try { x() } catch (error) { if (error instanceof ky.TimeoutError) return }')],
    ['does', run('x().catch((error) => error instanceof TimeoutError)')],
    ['may', run("try { x() } catch ({ name }) { if (name === 'TimeoutError') return }")],
    ['lacks', run('try { x() } catch (error) { throw new TimeoutError() }')],
    ['lacks', 'function run(error: TimeoutError) {}'],
  ]);

  judged('ts', { kind: 'literal', any_of: ['cached'] }, [
    ['does', run('x[`Cached`]')],
    ['does', "type Source = 'live' | 'cached'; function run(source: Source) {}"],
    ['does', `enum Source { Old = 'cached' }${run('return Source.Old')}`],
    ['may', run('return { cached: true }')],
    ['lacks', run('/* cached */ const cached = 1; return cached')],
  ]);

  judged('js', { kind: 'wraps', outer: 'Math.min', inner: ['Math.random'] }, [
    ['does', run('const { min, random } = Math; return min(20, x * random())')],
    ['does', run('let wait = x; wait += Math.random(); return Math.min(wait, 20)')],
    ['does', run('const wait = x * Math.random(); return new Promise((go) => setTimeout(go, Math.min(wait, 20)))')],
    ['lacks', run('let wait = Math.min(x, 20); wait += Math.random(); return wait')],
  ]);
});
