// Cheap questions about a repository, each a column of the matrix. None runs its code.

import { posix } from 'node:path';
import { ecosystemOf, manifestsIn } from '../ecosystems';
import { productFiles, sharedPythonParser } from '../ecosystems/sources';
import { type Project, Unreadable } from '../io/project';
import type { Cell, Declared, Predicate } from '../model/portfolio';
import type { Manifest } from '../model/project';
import { listed } from '../parse/text/wording';

type Answer = Omit<Cell, 'id'>;
export type StaticPredicate = Exclude<Predicate, 'boot'>;

interface Subject {
  project: Project;
  target: Declared;
  manifests: Manifest[];
  /** Why a manifest could not be read. */
  gaps: string[];
}

interface Sdk {
  name: string;
  written: string;
  /** Of the lowest version that it admits; empty if it names none. */
  major: string;
  isBounded: boolean;
}

const NESTED = /\/(?:package\.json|pyproject\.toml)$/;
const FIXTURE = /(?:^|\/)(?:tests?|__tests__|fixtures?|testdata)\//;

export async function cellsOf(project: Project, target: Declared, wanted: StaticPredicate[]): Promise<Cell[]> {
  const gaps: string[] = [];
  const subject = { project, target, gaps, manifests: await manifestsIn(project, project.prefix, gaps) };
  const cells: Cell[] = [];
  for (const id of wanted) {
    try {
      cells.push({ id, ...(await ANSWERS[id](subject)) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      cells.push({ id, status: 'unmeasured', value: 'unknown', detail: error.message });
    }
  }
  return cells;
}

async function sdkOf({ manifests, gaps }: Subject): Promise<Sdk | undefined> {
  for (const manifest of manifests) {
    const ecosystem = ecosystemOf(manifest);
    const { name, range = '' } = manifest.requirements.find((each) => ecosystem?.isSdk(each.name)) ?? {};
    if (!ecosystem || !name) continue;
    const isOpen = range === 'latest' || (await ecosystem.ranges()).satisfies('9999.0.0', range);
    const major =
      /(?:^|[,\s])(?:[\^~]=?|>=?|={1,3})?\s*v?(\d+)/.exec(range.replace(/(?:<=?|!=)\s*[\w.*]+/g, ''))?.[1] ?? '';
    return { name, written: `${name} ${range}`.trim(), major, isBounded: !isOpen };
  }
  if (gaps[0]) throw new Unreadable(gaps[0]);
  return undefined;
}

const ofSdk =
  (answer: (sdk: Sdk, subject: Subject) => Answer) =>
  async (subject: Subject): Promise<Answer> => {
    const sdk = await sdkOf(subject);
    return sdk ? answer(sdk, subject) : { status: 'skipped', value: 'no SDK' };
  };

const ANSWERS: Record<StaticPredicate, (subject: Subject) => Answer | Promise<Answer>> = {
  manifest({ manifests: [manifest], gaps: [gap] }) {
    if (gap) return { status: 'warning', value: 'unreadable', detail: gap };
    if (!manifest) return { status: 'warning', value: 'none', detail: 'It has no manifest at its root.' };
    return {
      status: 'clean',
      value: posix.basename(manifest.file),
      detail: [manifest.name, manifest.version].join(' ').trim(),
    };
  },

  sdk_major: ofSdk(({ major, written }, { target: { sdkMajor } }) => {
    if (!major)
      return { status: sdkMajor ? 'warning' : 'note', value: 'any', detail: `${written} names no lowest version.` };
    if (sdkMajor && sdkMajor !== major)
      return { status: 'error', value: major, detail: `It requires ${written}, and major ${sdkMajor} is expected.` };
    return { status: 'clean', value: major, detail: written };
  }),

  sdk_upper_bound: ofSdk(({ isBounded, written }) =>
    isBounded
      ? { status: 'clean', value: 'bounded', detail: written }
      : {
          status: 'warning',
          value: 'unbounded',
          detail: `${written} admits the next major version. Give it an upper bound.`,
        },
  ),

  sdk_flavour: ofSdk(({ name, written }) => ({
    status: 'clean',
    value: name === 'fastmcp' ? name : 'official',
    detail: written,
  })),

  async settings_write(subject) {
    const sdk = await sdkOf(subject);
    if (sdk?.name !== 'mcp') return { status: 'skipped', value: 'not mcp' };
    const places = await search(subject.project, /\.py$/, /settings/, 'settingsWrites');
    if (places.length === 0) return { status: 'clean', value: 'none' };
    const isSafe = sdk.isBounded && sdk.major === '1';
    const effect = isSafe ? 'will raise on version 2 of mcp' : 'raises on version 2 of mcp, which it admits';
    return {
      status: isSafe ? 'note' : 'error',
      value: 'assigns',
      detail: `The assignment at ${listed(places)} ${effect}. Pass the value to run().`,
    };
  },

  async host_allowlist_knob({ project }) {
    const places = await search(project, /./, /allowed_?hosts|hostHeaderValidation/i, 'hostAllowLists');
    return places.length > 0
      ? { status: 'clean', value: 'offered', detail: listed(places, 2) }
      : {
          status: 'note',
          value: 'absent',
          detail: 'Its code gives no HTTP transport a list of allowed hosts. Over stdio it needs none.',
        };
  },

  nested_manifests({ project: { files, prefix }, target: { knownManifests = [] } }) {
    const known = knownManifests.map((path) => posix.normalize(path.replaceAll('\\', '/')).replace(/^\/|\/$/g, ''));
    const unclaimed = files
      .flatMap((file) => (file.startsWith(prefix) ? file.slice(prefix.length) : []))
      .filter(
        (path) =>
          NESTED.test(path) && !FIXTURE.test(path) && !known.includes(path) && !known.includes(posix.dirname(path)),
      );
    return unclaimed.length === 0
      ? { status: 'clean', value: 'none' }
      : {
          status: 'warning',
          value: 'unclaimed',
          detail: `No audit covers ${listed(unclaimed)}. Make each a target, or list it under known_manifests.`,
        };
  },
};

/** "file:line" of each hit. `hint` only spares the parser. */
async function search(
  project: Project,
  kind: RegExp,
  hint: RegExp,
  question: 'settingsWrites' | 'hostAllowLists',
): Promise<string[]> {
  const places: string[] = [];
  for (const file of productFiles(project).filter((each) => kind.test(each) && hint.test(project.read(each)))) {
    const { settingsWrites, hostAllowLists } = await import('../parse/source/knobs');
    const ask = { settingsWrites, hostAllowLists }[question];
    const lines = ask(file, project.read(file), file.endsWith('.py') ? await sharedPythonParser() : undefined);
    if (!lines) throw new Unreadable(`${file} does not parse.`);
    places.push(...lines.map((line) => `${file}:${line}`));
  }
  return places;
}
