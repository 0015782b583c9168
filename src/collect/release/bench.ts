import { pathToFileURL } from 'node:url';
import { openProject } from '../../ecosystems/open';
import type { Catalogue, Store } from '../../ecosystems/release/store';
import { Workshop } from '../../ecosystems/release/workshop';
import type { Project } from '../../io/project';
import type { Options, StdioTarget } from '../../model/options';
import type { Registry } from '../../model/release';
import type { Report } from '../../model/report';
import { escapedForRegExp } from '../../parse/text/lines';
import type { Attempt } from './trial';

/** Gives a server the probes, rules or groups that are named. */
export type ServerAudit = (target: StdioTarget, only: string[]) => Promise<Report>;

/** What the release probes of one audit share, so that nothing is asked for or installed twice. */
export class Bench extends Workshop {
  /** The packages that have been tried. */
  readonly attempts: { packaged?: Attempt; published?: Attempt } = {};
  private readonly results = new Map<unknown, Promise<unknown>>();

  constructor(
    options: Options,
    progress: (step: string) => void,
    signal: AbortSignal | undefined,
    readonly auditServer: ServerAudit,
  ) {
    super(options, progress, signal);
  }

  /** Does `work` on the first call with this key. */
  once<T>(key: unknown, work: () => Promise<T>): Promise<T> {
    if (!this.results.has(key)) this.results.set(key, work());
    return this.results.get(key) as Promise<T>;
  }

  project(): Promise<Project | undefined> {
    const { dir } = this.options;
    return this.once('project', async () => (dir === undefined ? undefined : openProject(dir)));
  }

  store(registry: Registry): Promise<Store> {
    return this.once(registry, async () =>
      registry === 'npm'
        ? (await import('../../ecosystems/release/npm-store')).npmStore(this)
        : (await import('../../ecosystems/release/python-store')).pythonStore(this),
    );
  }

  catalogueOf(registry: Registry, name: string, isBrief = false): Promise<Catalogue | undefined> {
    return this.once(`${registry}:${name}:${isBrief}`, async () =>
      (await this.store(registry)).catalogueOf(name, isBrief),
    );
  }

  /** The folder's name differs in each run, and is gone when the report is read. */
  withoutScratchPaths(report: Report): Report {
    const { root } = this.scratch;
    if (root === undefined) return report;
    const spellings = [pathToFileURL(root).href, root].map(escapedForRegExp).join('|');
    const pattern = new RegExp(
      String.raw`(?:${spellings})(?:[/\\][\w-]+[/\\]?(?:[Ll]ib[/\\](?:python[\d.]+/)?(?=site-))?)?`,
      'g',
    );
    const text = JSON.stringify(report, (_, value: unknown) =>
      typeof value === 'string' ? value.replace(pattern, '') : value,
    );
    return JSON.parse(text) as Report;
  }

  close(): Promise<void> {
    return this.scratch.remove();
  }
}
