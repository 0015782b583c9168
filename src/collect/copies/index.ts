// The collectors of the probes about copied code. Each loads its readers only if there is something to read.

import { ADOPTION_MANIFEST, VENDORED_MANIFEST } from '../../model/copies';
import { skipped } from '../../model/facts';
import type { Options } from '../../model/options';
import type { Collector } from '../collector';
import { ofProject } from '../project';

/** Many a folder called reference/ holds nothing that is meant for copying, so it takes the user's word. */
const isAskedFor = ({ only }: Options): boolean =>
  only.some(({ name }) => /^(?:reference-drift(?:\/no-manifest)?|MANIFEST_MISSING)$/i.test(name));

export const COPY_COLLECTORS: readonly Collector[] = [
  ofProject('references', 'Comparing templates with their copies', async (project, _, { options }) =>
    project.has(project.prefix + ADOPTION_MANIFEST) || isAskedFor(options)
      ? (await import('./references')).referencesOf(project, options.reposRoot)
      : skipped(`There is no ${ADOPTION_MANIFEST}.`),
  ),
  ofProject('vendored', 'Comparing vendored files', async (project, _, { options }) =>
    project.has(project.prefix + VENDORED_MANIFEST)
      ? (await import('./vendored')).vendoredOf(project, options.reposRoot)
      : skipped(`There is no ${VENDORED_MANIFEST}.`),
  ),
];
