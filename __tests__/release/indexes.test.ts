import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import {
  type Meddler,
  npmEnv,
  npmRegistry,
  pythonIndex,
  release,
  program,
  repository,
  said,
  simplePages,
} from '../support/packages';
import { brief, folder, gapsIn, probeIn, steward } from '../support/run';

const BOOKS = { books: { '1.0.0': {} } };
const WHEELS = [{ name: 'books', version: '1.0.0' }];
const metadata = (spec: string, env: Record<string, string | undefined>, ...more: string[]) =>
  steward(['--package', spec, '--only', 'shipped,yank', ...more], { env });

describe.each([
  ['npm', (meddle?: Meddler) => npmRegistry(BOOKS, meddle)],
  ['pypi', (meddle?: Meddler) => pythonIndex(simplePages(WHEELS, 'json'), meddle)],
] as const)('an index of %s', (registry, serve) => {
  test.each<[string, Meddler, RegExp]>([
    ['is down', (_, response) => response.writeHead(503, { 'retry-after': '0' }).end(), /HTTP 503/],
    ['limits the rate', (_, response) => response.writeHead(429, { 'retry-after': '3600' }).end(), /HTTP 429.*rate/],
    ['never answers', () => true, /did not answer within/],
    ['stops halfway', (_, response) => [response.writeHead(200).write('{')], /did not send .* in full/],
    ['wants a login', (_, response) => response.writeHead(401).end(), /HTTP 401.*No credentials/],
    ['is a web page', (_, response) => response.end('<h1>Sign in</h1>'), /other than JSON|no page of the Simple API/],
    ['has another API', (_, response) => response.end('{"ok":true}'), /no list of versions|no page of the Simple API/],
    [
      'sends broken gzip',
      (_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end('x'),
      /is broken/,
    ],
  ])('that %s is a gap with the cause', async (_, meddle, cause) => {
    const { report, code } = await metadata(`${registry}:books`, (await serve(meddle)).env, '--timeout', '700');
    expect([code, report.findings, probeIn(report, 'shipped').status, probeIn(report, 'yank').status]).toEqual([
      3,
      [],
      'unmeasured',
      'unmeasured',
    ]);
    expect(gapsIn(report)).toMatch(cause);
  });

  test('is asked again after a passing fault', async () => {
    let asked = 0;
    const { env } = await serve(
      (_, response) => asked++ === 0 && response.writeHead(429, { 'retry-after': '0' }).end(),
    );
    expect((await metadata(`${registry}:books`, env)).report.verdict).toBe('PASS');
  });

  test('that lacks the package says so', async () => {
    const { report, code } = await metadata(`${registry}:loans`, (await serve()).env);
    expect([code, brief(report.findings)]).toEqual([1, ['error shipped/absent loans']]);
    expect(said(report)).toMatch(/The package loans does not exist on 127\.0\.0\.1:\d+/);
  });

  test('gets two requests for the metadata part of shipped', async () => {
    const { env, requests } = await serve();
    const { report } = await steward(['--package', `${registry}:books`, '--only', 'shipped', '--metadata-only'], {
      env,
    });
    expect([report.verdict, requests.length]).toEqual(['PASS', 2]);
  });
});

test('a page in gzip is read', async () => {
  const { env, pages } = await npmRegistry(
    BOOKS,
    ({ url }, response) =>
      url === '/books' && response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(pages.get(url)!)),
  );
  expect((await metadata('npm:books', env)).report.verdict).toBe('PASS');
});

describe('two APIs that disagree are a gap, and no finding', () => {
  const json = (value: object) => Buffer.from(JSON.stringify(value));
  const document = (version: string, yanked = false) =>
    json({ info: { version }, releases: { [version]: [{ yanked }] } });

  test.each([
    ['a newer version', WHEELS, document('1.1.0'), /1\.1\.0 is absent in the Simple API, and on offer in the JSON API/],
    ['a yank', [{ ...WHEELS[0], yanked: true }], document('1.0.0'), /1\.0\.0 is yanked in the Simple API/],
    ['the whole package', [], document('1.0.0'), /absent in the Simple API/],
  ])('on %s', async (_, wheels, page, cause) => {
    const { env } = await pythonIndex(simplePages(wheels, 'html').set('/pypi/books/json', page));
    const { report } = await steward(['--package', 'pypi:books', '--only', 'shipped'], { env });
    expect([report.verdict, report.findings]).toEqual(['INCOMPLETE', []]);
    expect(gapsIn(report)).toMatch(cause);
  });

  test("on npm's latest", async () => {
    const { env, pages } = await npmRegistry(BOOKS);
    pages.set('/-/package/books/dist-tags', json({ latest: '1.1.0' }));
    expect(gapsIn((await metadata('npm:books', env)).report)).toMatch(/UNCONFIRMED.*1\.0\.0.*1\.1\.0/);
  });
});

describe('credentials', () => {
  const TOKEN = 'shelf-key-41';
  const guard =
    (expected: string): Meddler =>
    (request, response) =>
      request.headers.authorization !== expected && response.writeHead(401).end();

  test("reach a scope's registry and the installer, and neither the package nor the report", async () => {
    const leak = `console.error('env:', process.env.NODE_AUTH_TOKEN, 'guess: ${TOKEN}'); process.exit(1);`;
    const { origin } = await npmRegistry(
      { '@shop/books': { '1.0.0': release(program(leak)) } },
      guard(`Bearer ${TOKEN}`),
    );
    const other = await npmRegistry({});
    const npmrc = `@shop:registry=${origin}/\n${origin.slice(5)}/:_authToken=\${NODE_AUTH_TOKEN}\n`;
    const env = { ...npmEnv(other.origin, npmrc), NODE_AUTH_TOKEN: TOKEN };
    const { stdout } = await steward(['--package', 'npm:@shop/books'], { env });
    expect(stdout).toContain('env: undefined guess: [masked index credential]');
    expect(stdout).not.toContain(TOKEN);
  });

  test("a repository's .npmrc gets only the variables that are passed on", async () => {
    const { origin } = await npmRegistry(BOOKS, guard(`Bearer ${TOKEN}`));
    const dir = repository({ '.npmrc': `registry=${origin}\n${origin.slice(5)}/:_authToken=\${JOB_SECRET}\n` });
    const env = { ...npmEnv(), JOB_SECRET: TOKEN };
    expect(gapsIn((await metadata('npm:books', env, '--dir', dir)).report)).toMatch(/HTTP 401/);
    expect((await metadata('npm:books', env, '--dir', dir, '--env', 'JOB_SECRET')).report.verdict).toBe('PASS');
  });

  test.each<[string, (index: string) => Record<string, string>]>([
    ['its URL', (index) => ({ UV_DEFAULT_INDEX: index.replace('//', `//ann:${TOKEN}@`) })],
    [
      '.netrc',
      () => ({ NETRC: join(folder({ netrc: `machine 127.0.0.1\n login ann\n password ${TOKEN}\n` }), 'netrc') }),
    ],
    [
      "uv's variables",
      (index) => ({ UV_DEFAULT_INDEX: `shop=${index}`, UV_INDEX_SHOP_USERNAME: 'ann', UV_INDEX_SHOP_PASSWORD: TOKEN }),
    ],
  ])('of a Python index are taken from %s', async (_, login) => {
    const wheels = [{ ...WHEELS[0], yanked: `ask with ${TOKEN}` }];
    const { env } = await pythonIndex(simplePages(wheels, 'html'), guard(`Basic ${btoa(`ann:${TOKEN}`)}`));
    const { report } = await metadata('pypi:books', { ...env, ...login(env.UV_DEFAULT_INDEX) });
    expect(said(report)).toContain('says: ask with [masked index credential]');
  });

  test('do not follow an archive to another origin', async () => {
    const seen: unknown[] = [];
    const wheels = [...WHEELS, { name: 'books', version: '1.1.0' }];
    const files = await pythonIndex(
      simplePages(wheels, 'html'),
      ({ headers }) => void seen.push(headers.authorization),
    );
    const page = files.pages.get('/simple/books/')!.toString().replaceAll('../..', files.origin);
    const { env } = await pythonIndex(new Map([['/simple/books/', Buffer.from(page)]]));
    await metadata('pypi:books', { ...env, UV_DEFAULT_INDEX: env.UV_DEFAULT_INDEX.replace('//', `//ann:${TOKEN}@`) });
    expect(seen).toEqual([undefined, undefined]);
  });
});

test('a plain npm install passes over a latest that is deprecated', async () => {
  const { env } = await npmRegistry({ books: { '1.0.0': {}, '1.1.0': { deprecated: 'It loses loans.' } } });
  const { report } = await metadata('npm:books', env);
  expect(report.findings.map(({ message }) => message)).toEqual([
    'books 1.1.0 is deprecated. A plain install gives 1.0.0.',
  ]);
});

test('a wheel that is added to an old release does not hide that the newest is yanked', async () => {
  const file = (filename: string, day: string, yanked?: string) => ({
    filename,
    url: filename,
    yanked,
    'upload-time': `${day}T00:00:00Z`,
  });
  const files = [
    file('books-1.0.0-cp314-cp314-win_amd64.whl', '2026-03-01'),
    file('books-1.0.0.tar.gz', '2026-01-01'),
    file('books-1.1.0.tar.gz', '2026-02-01', 'It loses loans.'),
  ];
  const { env } = await pythonIndex(new Map([['/simple/books/', Buffer.from(JSON.stringify({ files }))]]));
  expect(brief((await metadata('pypi:books', env)).report.findings)).toEqual(['error shipped/withdrawn books']);
});
