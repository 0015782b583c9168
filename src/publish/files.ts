import { causeOf, writeAtomically } from '../io/files';
import type { Output } from '../model/options';
import type { Report } from '../model/report';
import { render } from '../report';

/** Writes each file that can be written, and says which could not. */
export function writeFiles(files: [path: string, text: () => string][]): string[] {
  return files.flatMap(([path, text]) => {
    try {
      writeAtomically(path, text());
      return [];
    } catch (error) {
      return `${path} could not be written: ${causeOf(error)}.`;
    }
  });
}

export const writeOutputs = (report: Report, outputs: readonly Output[]): string[] =>
  writeFiles(outputs.map(({ path, format }) => [path, () => render(report, format)]));
