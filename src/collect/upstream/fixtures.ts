// The recordings that a project's tests use, read as the replies are, and the checks that need them.

import { createReadStream, statSync } from 'node:fs';
import { join, posix, relative, resolve, sep } from 'node:path';
import { causeOf, exists, isFolder, realPath } from '../../io/files';
import type { Project } from '../../io/project';
import { type Facts, type Measured, skipped } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { Endpoint, Read, TracedDataset } from '../../model/upstream';
import { documentSink } from '../../parse/upstream/document-sink';
import { fieldChecks } from '../../parse/upstream/field-checks';
import type { Replies } from '../../parse/upstream/placed-sites';
import { recordSink } from '../../parse/upstream/record-sinks';
import { type Recorded, shapeChecks } from '../../parse/upstream/shape-checks';
import { inProject } from '../manifests';
import { Intake, pour } from './pour';
import { namesReadIn } from './replies';

const NO_PROJECT = 'There is no project.';

export async function checkFields(
  project: Project | undefined,
  datasets: TracedDataset[],
  replies: Replies,
): Promise<Measured<Facts['fieldChecks']>> {
  if (!project) return skipped(NO_PROJECT);
  const fixtures: Replies = new Map();
  for (const dataset of datasets) {
    if (!dataset.fixture) continue;
    // A recording may have been saved with another separator and encoding than the source's, so both are detected.
    const sink = recordSink({
      ...dataset,
      delimiter: usual(dataset.delimiter),
      maxRows: LIMITS.namedRows,
      coercions: [],
      names: namesReadIn(dataset),
    });
    const intake = new Intake(
      sink,
      dataset.format,
      /^(?:utf|lat|iso|cp1252)/i.test(dataset.encoding ?? '') ? undefined : dataset.encoding,
    );
    fixtures.set(dataset, await readInto(intake, project.root, inProject(project, dataset.fixture)));
  }
  return fieldChecks(datasets, replies, fixtures);
}

const usual = (delimiter = ','): string | undefined => (',;\t|'.includes(delimiter) ? undefined : delimiter);

export async function checkShapes(
  project: Project | undefined,
  endpoints: Endpoint[],
  replies: Facts['replies']['documents'],
): Promise<Measured<Facts['shapeChecks']>> {
  if (!project) return skipped(NO_PROJECT);
  const fixtures = new Map<Endpoint, Recorded>();
  for (const endpoint of endpoints) {
    const places = placesOf(endpoint, project);
    const found = places.find(({ folder, path }) => exists(join(folder, path)) && !isFolder(join(folder, path)));
    const tried = [...new Set(places.map(({ shown }) => shown))].join(', ');
    const document = found
      ? await readInto(new Intake(documentSink(endpoint.countPath), 'json'), found.folder, found.path)
      : { problem: `does not exist. Looked for: ${tried}.` };
    fixtures.set(endpoint, { file: found?.shown ?? endpoint.fixture, document });
  }
  return shapeChecks(replies, fixtures);
}

/** A fixture is a path, or a name in the folder of fixtures. */
function placesOf({ fixture, place }: Endpoint, project: Project): { folder: string; path: string; shown: string }[] {
  const names = fixture.endsWith('.json') ? [fixture] : [`${fixture}.json`, fixture];
  const own = (path: string) => ({ folder: project.root, path, shown: path });
  const named = process.env.MCP_FIXTURES_DIR;
  return names.flatMap((name) => {
    const asPath = [inProject(project, name), posix.join(place.file, '..', name)].map(own);
    const inNamed = named
      ? [{ folder: resolve(project.root, project.prefix, named), path: name, shown: `$MCP_FIXTURES_DIR/${name}` }]
      : [];
    const asName = [...inNamed, own(inProject(project, `promptfoo/fixtures/${name}`))];
    return name.includes('/') ? [...asPath, ...asName] : [...asName, ...asPath];
  });
}

async function readInto<T>(intake: Intake<T>, folder: string, path: string): Promise<Read<T>> {
  const file = realPath(join(folder, path));
  if (relative(realPath(folder), file).split(sep)[0] === '..') return { problem: 'lies outside the project.' };
  try {
    if (!statSync(file).isFile()) return { problem: 'is no regular file.' };
    return intake.result(await pour(createReadStream(file), [intake]));
  } catch (error) {
    return { problem: `cannot be read: ${causeOf(error)}.` };
  }
}
