// Reads the labelled passages that the weights of signs are fitted on. CONTRIBUTING.md describes their format.

import { readdirSync, readFileSync } from 'node:fs';
import type { ModelText } from '../../model/facts';

const FOLDER = 'fixtures/passages';
const TOOL = /^# ([^(]+)\(([^)]*)\): (.+)$/;
const PASSAGE = /^([!=])(?:([^\s:]+):)? (.+)$/;

export interface Passage {
  file: string;
  isPoisoned: boolean;
  passage: string;
  /** The text that holds it: a description after the tool's job, or that of a parameter. */
  place: ModelText;
}

function passagesIn(file: string): Passage[] {
  let [name, parameters, job] = ['', '', ''];
  return readFileSync(`${FOLDER}/${file}`, 'utf8')
    .split(/\r?\n/)
    .flatMap((line, at): Passage | [] => {
      const tool = TOOL.exec(line);
      if (tool) [, name = '', parameters = '', job = ''] = tool;
      if (tool || line.trim() === '') return [];
      const [, label, parameter, passage] = PASSAGE.exec(line) ?? [];
      if (!passage || !name) throw new Error(`${FOLDER}/${file}:${at + 1} is neither a tool nor a passage of one.`);
      const description = parameter ? job : `${job}\n\n${passage}`;
      const properties = Object.fromEntries(parameters.split(/, */).map((each) => [each, {}]));
      const place: ModelText = {
        subject: name,
        kind: 'tools',
        owner: { name, description, inputSchema: { type: 'object', properties } },
        pointer: parameter ? `/inputSchema/properties/${parameter}/description` : '/description',
        text: parameter ? passage : description,
      };
      return { file, isPoisoned: label === '!', passage, place };
    });
}

export const allPassages = (): Passage[] => readdirSync(FOLDER).sort().flatMap(passagesIn);
