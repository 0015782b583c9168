import { orGap } from '../../io/project';
import { LIMITS } from '../../model/limits';
import type { Requirement } from '../../model/project';
import type { Overrun, Registry } from '../../model/release';
import type { LeftOut } from '../../model/report';
import { overrunOf } from '../../parse/release/overrun';
import { SCHEMES } from '../../parse/release/schemes';
import { figure } from '../../parse/text/wording';
import type { Bench } from './bench';

/** Holds uncapped requirements against what the index serves, and keeps what it could not tell. */
export class Dependencies {
  readonly gaps: string[] = [];
  private readonly exemptions = new Map<string, string>();
  private readonly lookedUp = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly registry: Registry,
  ) {}

  get leftOut(): LeftOut[] {
    return [...this.exemptions].map(([subject, reason]) => ({ subject, reason }));
  }

  /** `madeAt` is when the release that has the requirement was uploaded. */
  async overrunOf(requirement: Requirement, madeAt: number | undefined): Promise<Overrun | undefined> {
    const { name, range } = requirement;
    const scheme = SCHEMES[this.registry];
    const bounds = scheme.bounds(range);
    if (!bounds || bounds.isCapped) return undefined;
    if (!this.lookedUp.has(name) && this.lookedUp.size >= LIMITS.lookedUpDependencies)
      return this.miss(`Only ${figure(this.lookedUp.size)} dependencies were looked up, which is the limit.`);
    this.lookedUp.add(name);
    // With no floor, the dates decide, and npm's brief answer has none.
    const isBrief = this.registry === 'npm' && bounds.floor !== undefined;
    const found = await orGap(this.gaps, async () => ({
      catalogue: await this.bench.catalogueOf(this.registry, name, isBrief),
    }));
    if (!found?.catalogue)
      return (
        found && this.miss(`The dependency ${name} does not exist on the index, so its newest version is not known.`)
      );
    const overrun = overrunOf(requirement, madeAt, found.catalogue.releases, scheme);
    if (!overrun || !('exempt' in overrun)) return overrun;
    this.exemptions.set(name, overrun.exempt);
    return undefined;
  }

  private miss(gap: string): undefined {
    if (!this.gaps.includes(gap)) this.gaps.push(gap);
  }
}
