import { causeOf, writeAtomically } from '../io/files';
import { UsageError } from '../model/errors';
import type { Given } from '../options/given';
import { visibleJson, visibleLines } from '../parse/text/visible';

/** What the CLI or the action gives a command. */
export interface Call {
  given: Given;
  /** What follows the command, such as a file. */
  operands: string[];
  progress: (step: string) => void;
  inColour: boolean;
}

export const textGiven = (given: Given, name: string): string | undefined => given.get(name)?.value.toString().trim();

/** Lines for a person, or one JSON document if that was asked for. */
export const told = (given: Given, data: object, lines: string[]): string =>
  textGiven(given, 'format') === 'json' ? visibleJson(data) : `${lines.flatMap(visibleLines).join('\n')}\n`;

export function onlyFile(command: string, [file, extra]: string[]): string {
  if (file === undefined) throw new UsageError(`${command} needs the file of a JSON report.`);
  if (extra !== undefined) throw new UsageError(`${command} takes one file, and "${extra}" is a second.`);
  return file;
}

export function keep(file: string, text: string): void {
  try {
    writeAtomically(file, text);
  } catch (error) {
    throw new UsageError(`${file} could not be written: ${causeOf(error)}.`);
  }
}
