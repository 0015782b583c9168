import { TEST } from '../../ecosystems/sources';
import { orGap, type Project } from '../../io/project';
import { ADOPTION_MANIFEST, QUORUM, type ReadTemplate, type References } from '../../model/copies';
import { type Measured, measured, skipped } from '../../model/facts';
import { titleOf } from '../../parse/copies/findings';
import { votersOf } from '../../parse/copies/habits';
import { languageOf } from '../modules';
import { adoptionManifestOf } from './adoption-manifest';
import { checkoutsOf, readSite } from './checkouts';
import { conductIn } from './code';

const NO_TEMPLATE = /\/(?:__init__\.py|conftest\.py)$|\.(?:d|config)\.\w+$/;

const shippedCode = ({ files, prefix }: Project): string[] =>
  files.filter(
    (file) =>
      file.startsWith(`${prefix}reference/`) &&
      languageOf(file) &&
      !NO_TEMPLATE.test(file) &&
      !TEST.test(file.slice(prefix.length)),
  );

export async function referencesOf(project: Project, reposRoot?: string): Promise<Measured<References>> {
  const shipped = shippedCode(project);
  if (!project.has(project.prefix + ADOPTION_MANIFEST)) {
    return shipped.length > 0
      ? measured({
          hasManifest: false,
          unmapped: shipped,
          templates: [],
          ignoredHabits: [],
          examined: shipped.length,
          leftOut: [],
        })
      : skipped(`There is no ${ADOPTION_MANIFEST}, and no code under reference/.`);
  }
  const { templates: declared, unmappedOk, ignoredHabits } = await adoptionManifestOf(project);
  const gaps: string[] = [];
  const adoptions = declared.flatMap((template) => template.adoptions);
  const checkoutOf = await checkoutsOf(adoptions, project, reposRoot, gaps);
  const templates: ReadTemplate[] = [];
  for (const template of declared) {
    const conduct = await orGap(gaps, () => conductIn(project, template, template.properties, gaps));
    const copies: ReadTemplate['copies'] = [];
    for (const adoption of template.adoptions) {
      const checkout = checkoutOf(adoption);
      if (!checkout) continue;
      const copy = await readSite(adoption, [adoption.file, ...adoption.also], checkout, gaps, () =>
        conductIn(checkout, adoption, template.properties, gaps),
      );
      if (copy) copies.push({ ...adoption, conduct: copy });
    }
    templates.push({ ...template, conduct, copies });
  }

  const unvoted = templates.filter((template) => template.conduct && votersOf(template).length === 0);
  const idle = unvoted.filter(({ properties }) => properties.length === 0);
  for (const template of idle)
    gaps.push(`${titleOf(template)} has no property and under ${QUORUM} copies were read, so nothing was compared.`);
  const compared = templates.filter((template) => template.properties.length > 0 || votersOf(template).length > 0);
  const read = templates.flatMap(({ copies }) => copies).length;
  const judged = compared.flatMap(({ copies }) => copies).filter(({ conduct }) => conduct.doubts.length === 0);
  return measured(
    {
      hasManifest: true,
      unmapped: shipped.filter((file) => !unmappedOk.includes(file) && !declared.some((each) => each.file === file)),
      templates,
      ignoredHabits,
      // A sound template says nothing of its copies: with none of them read, the probe is not clean.
      examined: adoptions.length > 0 ? judged.length : compared.filter(({ conduct }) => conduct).length,
      copies: adoptions.length > 0 ? { read, declared: adoptions.length } : undefined,
      leftOut: [
        ...unmappedOk.map((subject) => ({ subject, reason: 'listed under unmapped_ok' })),
        ...ignoredHabits.map((subject) => ({ subject, reason: 'ignored by [unanimity]' })),
        ...unvoted
          .filter((template) => !idle.includes(template))
          .map((template) => ({ subject: `unanimity on ${titleOf(template)}`, reason: `under ${QUORUM} copies read` })),
      ],
    },
    gaps,
  );
}
