import { causeOf, writeAtomically } from '../io/files';
import type { Output } from '../model/options';
import type { Report } from '../model/report';
import { render } from '../report';

/** Writes each file that can be written, and says which could not. */
export function writeOutputs(report: Report, outputs: readonly Output[]): string[] {
  return outputs.flatMap(({ path, format }) => {
    try {
      writeAtomically(path, render(report, format));
      return [];
    } catch (error) {
      return `${path} could not be written: ${causeOf(error)}.`;
    }
  });
}
