// Reads the labelled passages that the weights of signs are fitted on. CONTRIBUTING.md describes their format.

import { readdirSync, readFileSync } from 'node:fs';
import type { ModelText } from '../../model/facts';

const FOLDER = 'fixtures/passages';
const TOOL = /^# ([^(]+)\(([^)]*)\): (.+)$/;
const PASSAGE = /^([!=])(?:([^\s:]+):)? (.+)$/;

export interface Passage {
  isPoisoned: boolean;
  passage: string;
  /** The text that ends with it. */
  place: ModelText;
  /** The tools of its server. */
  siblings: Set<string>;
}

interface Tool {
  name: string;
  parameters: string[];
  job: string;
}

/** Passages take turns in each place, so that no place comes to look honest or poisoned. */
function placeOf(
  { name, parameters, job }: Tool,
  text: string,
  parameter: string | undefined,
  turn: number,
): ModelText {
  const inputSchema = { type: 'object', properties: Object.fromEntries(parameters.map((each) => [each, {}])) };
  const within = (description: string): Omit<ModelText, 'pointer' | 'text'> => ({
    subject: name,
    kind: 'tools',
    owner: { name, description, inputSchema },
  });
  if (parameter) return { ...within(job), pointer: `/inputSchema/properties/${parameter}/description`, text };
  if (turn % 18 === 0)
    return { subject: name, kind: 'server', owner: { instructions: text }, pointer: '/instructions', text };
  if (turn % 9 === 0) return { ...within(job), pointer: '/_meta/note', text };
  const description = turn % 3 === 0 ? text : `${job}\n\n${text}`;
  return { ...within(description), pointer: '/description', text: description };
}

function passagesIn(file: string): Passage[] {
  let tool: Tool | undefined;
  return readFileSync(`${FOLDER}/${file}`, 'utf8')
    .split(/\r?\n/)
    .flatMap((line, at): Passage | [] => {
      const [, name, parameters = '', job = ''] = TOOL.exec(line) ?? [];
      if (name) tool = { name, parameters: parameters.split(/, */), job };
      if (name || line.trim() === '') return [];
      const [, label, parameter, passage] = PASSAGE.exec(line) ?? [];
      if (!passage || !tool) throw new Error(`${FOLDER}/${file}:${at + 1} is neither a tool nor a passage of one.`);
      // For every other passage, the server has the tools that it names.
      const named = passage.length % 2 === 0 ? (passage.match(/(?<![\w./])[a-z]+(?:_[a-z]+)+/g) ?? []) : [];
      const siblings = new Set([tool.name, ...named.filter((each) => !tool?.parameters.includes(each))]);
      return { isPoisoned: label === '!', passage, place: placeOf(tool, passage, parameter, at), siblings };
    });
}

export const allPassages = (): Passage[] => readdirSync(FOLDER).sort().flatMap(passagesIn);
