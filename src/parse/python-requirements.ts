import { arrayOf, isObject, type Json, type JsonObject, objectOf, stringsOf, textOf } from '../model/json';
import type { Requirement } from '../model/project';

export const normalName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** One line of PEP 508. */
function requirementOf(line: string, group: string): Requirement[] {
  const [, name, rest = ''] = /^\s*([\w.-]+)\s*(?:\[[^\]]*\])?\s*([^;]*)/.exec(line) ?? [];
  const isUrl = rest.startsWith('@');
  return name
    ? [
        {
          name: normalName(name),
          group,
          range: isUrl ? '' : rest.replace(/[()\s]/g, ''),
          isPinnedElsewhere: isUrl,
          isConditional: line.includes(';'),
        },
      ]
    : [];
}

/** Poetry's ^ and ~ in the terms of PEP 440. Alternatives keep their "||". */
function fromPoetry(constraint: string): string {
  const clause = (text: string): string => {
    const [, sign = '', version = ''] = /^(\^|~(?!=)|=(?!=))?(.*)$/.exec(text) ?? [];
    const parts = version.split('.').map((part) => parseInt(part));
    const firstSet = parts.findIndex((part) => part > 0);
    const raised = sign === '^' ? (firstSet < 0 ? parts.length - 1 : firstSet) : Math.min(1, parts.length - 1);
    if (sign === '^' || sign === '~')
      return `>=${version},<${[...parts.slice(0, raised), (parts[raised] ?? 0) + 1].join('.')}`;
    return /^\d/.test(version) ? `==${version}` : version.replace(/^\*$/, '');
  };
  return constraint
    .split(/\|\|?/)
    .map((either) =>
      either
        .trim()
        .replace(/([<>=~^])\s+/g, '$1')
        .split(/[\s,]+/)
        .map(clause)
        .join(','),
    )
    .join('||');
}

function poetryTable(table: Json | undefined, group: string): Requirement[] {
  return Object.entries(objectOf(table)).flatMap(([name, value]) => {
    const ranges = [value ?? ''].flat().map((entry) => fromPoetry(textOf(isObject(entry) ? entry.version : entry)));
    const isConditional = [value]
      .flat()
      .every((entry) => ['python', 'platform', 'markers'].some((key) => key in objectOf(entry)));
    return name === 'python'
      ? []
      : { name: normalName(name), group, range: ranges.includes('') ? '' : ranges.join('||'), isConditional };
  });
}

/** Everything that a pyproject.toml requires, with extras and development groups. */
export function pythonRequirements(data: JsonObject): Requirement[] {
  const [project, uv, poetry] = [
    objectOf(data.project),
    objectOf(objectOf(data.tool).uv),
    objectOf(objectOf(data.tool).poetry),
  ];
  const lines = (list: Json | undefined, group: string): Requirement[] =>
    stringsOf(list).flatMap((line) => requirementOf(line, group));
  const groups = objectOf(data['dependency-groups']);
  const withIncluded = (name: string, seen: string[]): Json[] =>
    seen.includes(name)
      ? []
      : arrayOf(groups[name]).flatMap((entry) =>
          isObject(entry) ? withIncluded(textOf(entry['include-group']), [...seen, name]) : entry,
        );
  const elsewhere = new Set([
    ...Object.entries(objectOf(uv.sources)).flatMap(([name, source]) =>
      [source].flat().every((each) => 'index' in objectOf(each)) ? [] : normalName(name),
    ),
    ...lines(uv['override-dependencies'], '').map(({ name }) => name),
  ]);
  return [
    ...lines(project.dependencies, 'dependencies'),
    ...Object.entries(objectOf(project['optional-dependencies'])).flatMap(([extra, list]) =>
      lines(list, `extra ${normalName(extra)}`),
    ),
    ...Object.keys(groups).flatMap((name) => lines(withIncluded(name, []), `group ${normalName(name)}`)),
    ...lines(uv['dev-dependencies'], 'group dev'),
    ...(project.dependencies ? [] : poetryTable(poetry.dependencies, 'dependencies')),
    ...poetryTable(poetry['dev-dependencies'], 'Poetry group dev'),
    ...Object.entries(objectOf(poetry.group)).flatMap(([name, group]) =>
      poetryTable(objectOf(group).dependencies, `Poetry group ${name}`),
    ),
  ].map((requirement) => (elsewhere.has(requirement.name) ? { ...requirement, isPinnedElsewhere: true } : requirement));
}
