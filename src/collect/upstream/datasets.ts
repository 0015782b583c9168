import { dataOf } from '../../ecosystems/data-files';
import { sharedPythonParser } from '../../ecosystems/sources';
import { orGap, type Project, Unreadable } from '../../io/project';
import { type Measured, measured, skipped } from '../../model/facts';
import type { Dataset, Site, TracedDataset } from '../../model/upstream';
import { TooIntricate } from '../../parse/flow/run';
import type { Step } from '../../parse/flow/steps';
import { functionNames, traceOf } from '../../parse/flow/trace';
import { suggestion } from '../../parse/text/nearest';
import { datasetsIn } from '../../parse/upstream/dataset-manifest';
import { asSettings, inProject } from '../manifests';
import { type Language, Modules, type Reader } from '../modules';

const MANIFEST = 'schema_fields.toml';

export async function datasetsOf(project: Project, variables: NodeJS.ProcessEnv): Promise<Measured<TracedDataset[]>> {
  const file = inProject(project, MANIFEST);
  if (!project.has(file)) return skipped(`There is no ${MANIFEST}.`);
  const declared = await asSettings(async () => {
    const text = project.read(file);
    return datasetsIn(file, text, await dataOf(file, text, 'TOML'), variables);
  });
  const modules = new Modules(project, readerFor);
  const datasets: TracedDataset[] = [];
  for (const dataset of declared) datasets.push(await traced(dataset, project, modules));
  return measured(datasets);
}

async function readerFor(language: Language): Promise<Reader<Step>> {
  if (language === 'javascript') return (await import('../../parse/flow/javascript')).javaScriptSteps;
  const { pythonSteps } = await import('../../parse/flow/python');
  const parser = await sharedPythonParser();
  return (_, text) => pythonSteps(text, parser);
}

async function traced(dataset: Dataset, project: Project, modules: Modules<Step>): Promise<TracedDataset> {
  const problems = dataset.sites.length > 0 ? [] : ['It declares no [[dataset.site]], so no code is held against it.'];
  const sites: Site[] = [];
  for (const { file, symbol, ignore } of dataset.sites) {
    const site = await orGap(problems, () => siteAt(inProject(project, file), symbol, dataset, modules));
    if (site) sites.push(without(ignore, site));
  }
  const ignored = dataset.sites.flatMap(({ symbol, ignore }) =>
    ignore.map((name) => ({ subject: `${name} in ${symbol}`, reason: `ignored by ${MANIFEST}` })),
  );
  return { ...dataset, sites, ignored, gaps: problems.map((problem) => `${dataset.id}: ${problem}`) };
}

/** Throws Unreadable. */
async function siteAt(file: string, symbol: string, { coercers }: Dataset, modules: Modules<Step>): Promise<Site> {
  try {
    const module = await modules.open(file);
    const trace = traceOf(module, symbol, { coercers, load: (from, specifier) => modules.importedBy(from, specifier) });
    if (trace) return { file, symbol, ...trace };
    throw new Unreadable(`${file} has no function "${symbol}".${suggestion(symbol, functionNames(module))}`);
  } catch (error) {
    if (error instanceof TooIntricate || error instanceof RangeError)
      throw new Unreadable(`${symbol} in ${file} is too long, or too deeply nested, to be followed.`);
    throw error;
  }
}

const without = (names: string[], site: Site): Site => ({
  ...site,
  reads: site.reads.filter(({ name }) => !names.includes(name)),
  coercions: site.coercions.filter(({ read }) => !names.includes(read.name)),
});
