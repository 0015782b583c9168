import { causeOf } from '../io/files';
import { unlessInterrupted } from '../io/interrupt';
import { codeOf, messageOf, UsageError } from '../model/errors';
import type { Outcome } from '../model/outcome';
import { PRODUCT } from '../model/product';
import { EXIT_CODES, USAGE_EXIT_CODE } from '../model/report';
import { visibleJson } from '../parse/text/visible';
import { asksForJson, readArguments } from './arguments';
import { runCommand } from './commands';
import { clearProgress, complain } from './terminal';

export async function runCli(args: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const failure = (said: string, exitCode: number): Outcome => {
    // A mistyped argument may be a URL with a credential in it.
    const message = said.replace(/(?<=:\/\/)[^\s/]*@/g, '…@').replace(/(:\/\/[^\s?]*\?)[^\s"]*/g, '$1…');
    complain(message);
    return { stdout: asksForJson(args) ? visibleJson({ error: message }) : '', exitCode };
  };
  const {
    stdout,
    exitCode,
    problems = [],
  } = await unlessInterrupted(() => dispatch(args)).then(
    (ending) => ('value' in ending ? ending.value : failure('Interrupted.', ending.exitCode)),
    (error: unknown) =>
      error instanceof UsageError
        ? failure(error.message, USAGE_EXIT_CODE)
        : failure(`A fault of our own stopped the audit: ${messageOf(error)}`, EXIT_CODES.INCOMPLETE),
  );
  clearProgress();
  problems.forEach(complain);
  const fault = await new Promise((resolve) => process.stdout.write(stdout, resolve));
  // A reader that has left, such as `head`, is no fault.
  const isLost = stdout !== '' && Boolean(fault) && codeOf(fault) !== 'EPIPE';
  if (isLost) complain(`The output could not be written: ${causeOf(fault)}.`);
  process.exit(isLost ? USAGE_EXIT_CODE : exitCode);
}

async function dispatch(args: string[]): Promise<Outcome> {
  const { command, given, operands } = readArguments(args);
  if (command === 'help') return { stdout: (await import('./help')).helpText(), exitCode: 0 };
  if (command === 'version') return { stdout: `${PRODUCT.version}\n`, exitCode: 0 };
  return runCommand(command, given, operands);
}
