import { openProject } from '../ecosystems/open';
import { audit } from '../engine/audit';
import { fingerprintOf } from '../engine/judge';
import type { Facts } from '../model/facts';
import { type Edit, REPAIRED_RULES, type Repair, type Stale } from '../model/fix';
import type { Options } from '../model/options';
import type { Finding, Report } from '../model/report';
import { lineAt } from '../parse/text/lines';
import { RULES } from '../rules';
import { type Change, changesOf } from './changes';
import { inLabel, locate, offsetsOf } from './locate';
import { cautionOn, type Spelt, spellingOf } from './spelling';

export interface Plan {
  repairs: Repair[];
  changes: Change[];
}

/** An audit, and a way to plan the repairs of any of its findings. */
export async function auditForRepair(
  options: Options,
  progress: (step: string) => void,
): Promise<{ report: Report; plan: (findings: Finding[]) => Promise<Plan> }> {
  let facts: Partial<Facts> = {};
  // The release probes run audits of their own, which end before ours does.
  const onGathered = (gathered: Partial<Facts>): void => void (facts = gathered);
  const report = await audit({ ...options, listsAll: true, onGathered }, progress);
  return { report, plan: (findings) => planOf(findings, staleIn(facts), options) };
}

/** By fingerprint. One finding may stand for several places. */
function staleIn(facts: Partial<Facts>): Map<string, Stale[]> {
  const stales = new Map<string, Stale[]>();
  for (const rule of RULES) {
    if (!REPAIRED_RULES.includes(rule.id) || !rule.needs.every((fact) => fact in facts)) continue;
    for (const found of rule.judge(facts as Facts).findings) {
      const fingerprint = fingerprintOf(rule, found);
      stales.set(fingerprint, [...(stales.get(fingerprint) ?? []), ...(found.stale ?? [])]);
    }
  }
  return stales;
}

/** A finding is repaired in all its places, or in none. */
async function planOf(findings: Finding[], stales: Map<string, Stale[]>, { dir, pins }: Options): Promise<Plan> {
  const candidates = findings
    .toSorted((a, b) => REPAIRED_RULES.indexOf(a.rule) - REPAIRED_RULES.indexOf(b.rule))
    .flatMap((finding) => {
      const all = stales.get(finding.fingerprint) ?? [];
      const spelt = all.flatMap((stale) => spellingOf(stale) ?? []);
      return all.length > 0 && spelt.length === all.length ? { finding, spelt } : [];
    });
  if (dir === undefined || candidates.length === 0) return { repairs: [], changes: [] };

  const project = await openProject(dir);
  const places = await locate(
    project,
    candidates.flatMap(({ spelt }) => spelt),
    pins,
  );
  const taken = new Map<string, Edit>();
  const repairs = candidates
    .filter(({ spelt }) => spelt.every((stale) => places.get(stale)?.length))
    .map(({ finding, spelt }): Repair => {
      const cautions = new Set<string | undefined>();
      const edits = spelt.flatMap((stale) =>
        editsOf(stale, places.get(stale) ?? [], project.read(stale.file)).map((own) => {
          const key = JSON.stringify([own.file, own.from, own.occurrence]);
          const edit = taken.get(key) ?? own;
          if (edit.to === own.to) cautions.add(cautionOn(stale));
          taken.set(key, edit);
          return edit;
        }),
      );
      return { finding, edits: [...new Set(edits)], cautions: [...cautions].filter((line) => line !== undefined) };
    });
  return { repairs, changes: changesOf(project, [...taken.values()]) };
}

function editsOf({ file, from, written, next, plain }: Spelt, offsets: number[], text: string): Edit[] {
  const edit = (at: number, old: string, to: string): Edit => ({
    file,
    line: lineAt(text, at),
    occurrence: offsetsOf(text, old).indexOf(at),
    from: old,
    to,
  });
  const labels = /\.md$/i.test(file) ? offsets.flatMap((at) => inLabel(text, at, from)) : [];
  return [...offsets.map((at) => edit(at, written, next)), ...labels.map((at) => edit(at, from, plain))];
}
