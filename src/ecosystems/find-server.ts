import { join } from 'node:path';
import { orGap, type Project } from '../io/project';
import { arrayOf, type JsonObject, objectOf, textOf } from '../model/json';
import type { Manifest, ServerSearch } from '../model/project';
import { normalName } from '../parse/python-requirements';
import { listed } from '../parse/text/wording';
import { dataOf } from './data-files';
import { ecosystemOf, manifestsIn } from './index';

const NAME_ONE = 'Put its command after "--", or set stdio or http in mcp-steward.yml.';
const WAY_OUT = 'To audit only the project, add --skip server.';

/** The only program of a manifest, or the one that is named like it. */
export function programOf({ name, programs }: Manifest): string | undefined {
  const names = Object.keys(programs);
  if (new Set(Object.values(programs)).size === 1) return names.find((each) => each === name) ?? names[0];
  return names.find((each) => normalName(each) === normalName(name.replace(/^@.*\//, '')));
}

/** What server.json says about this package, or about the only one that it lists. */
export async function registryEntry(project: Project, { name }: Manifest): Promise<JsonObject> {
  const file = project.nearest('server.json');
  const packages = arrayOf(file ? (await orGap([], () => dataOf(file, project.read(file), 'JSON')))?.packages : []).map(
    objectOf,
  );
  const own = packages.filter((each) => normalName(textOf(each.identifier ?? each.name)) === normalName(name));
  return own.find(({ transport }) => (objectOf(transport).type ?? 'stdio') === 'stdio') ?? own[0] ?? {};
}

export function argumentsOf(entry: JsonObject): { words: string[]; open: string[] } {
  const [words, open]: [string[], string[]] = [[], []];
  for (const argument of arrayOf(entry.packageArguments ?? entry.package_arguments).map(objectOf)) {
    const [name, isRequired] = [
      argument.type === 'named' ? textOf(argument.name).replace(/^(?!-)/, '--') : '',
      argument.isRequired ?? argument.is_required,
    ];
    const value = textOf(argument.value ?? (isRequired || !name ? argument.default : undefined));
    if (value && !/\{\w+\}/.test(value)) words.push(...(name ? [name] : []), value);
    else if (isRequired) open.push(name || textOf(argument.valueHint ?? argument.value_hint) || 'a value');
  }
  return { words, open };
}

/** Nothing is installed or built. */
export async function findServer(
  project: Project,
): Promise<{ search: ServerSearch; command?: string[]; cwd?: string }> {
  const gaps: string[] = [];
  const manifests = (await manifestsIn(project, project.prefix, gaps)).filter(
    ({ programs }) => Object.keys(programs).length > 0,
  );
  const [manifest] = manifests;
  const program = manifest && programOf(manifest);
  const launch =
    manifest && program !== undefined ? ecosystemOf(manifest)?.launchOf(project, manifest, program) : undefined;
  if (!manifest || !launch) {
    const several = manifest && `${manifest.file} has several programs: ${listed(Object.keys(manifest.programs))}.`;
    return {
      search: {
        none: `No server was named. ${several ?? gaps[0] ?? 'The project has no bin or console script.'} ${NAME_ONE}`,
      },
    };
  }
  const found = `${program} is the ${manifest.ecosystem === 'npm' ? 'bin' : 'console script'} of ${manifest.file}`;
  if ('missing' in launch) return { search: { unready: `${found}, and ${launch.missing}. ${WAY_OUT}` } };

  const entry = await registryEntry(project, manifest);
  if ((objectOf(entry.transport).type ?? 'stdio') !== 'stdio') {
    return {
      search: {
        none: `${found}, and server.json says that it serves HTTP. Say how to start it under "boot" in mcp-steward.yml.`,
      },
    };
  }
  const { words, open } = argumentsOf(entry);
  const variables = arrayOf(entry.environmentVariables ?? entry.environment_variables)
    .map(objectOf)
    .filter((each) => each.isRequired ?? each.is_required)
    .map(({ name }) => textOf(name));
  const advice = [
    variables.length > 0
      ? `server.json requires ${listed(variables)}: pass ${variables.length > 1 ? 'each' : 'it'} with --env.`
      : 'If it needs a variable, pass it with --env NAME.',
    open.length > 0
      ? `server.json requires the argument ${listed(open)}: name the whole command with --stdio.`
      : 'If it needs arguments, name the whole command with --stdio.',
    WAY_OUT,
  ].join(' ');
  return {
    search: { found: words.length > 0 ? `${found}, with the arguments of server.json` : found, advice },
    command: [...launch, ...words],
    cwd: join(project.root, project.prefix),
  };
}
