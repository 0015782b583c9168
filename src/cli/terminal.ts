import { PRODUCT } from '../model/product';
import { visible } from '../parse/text/visible';

const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY && process.env.TERM !== 'dumb';
const CLEAR_LINE = '\r\u001b[K';
let isShowing = false;

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !/^(?:0|false)$/.test(FORCE_COLOR) : isTerminal(process.stdout);
}

/** One line on stderr that each step overwrites. A log or a pipe gets none. */
export function showProgress(step: string): void {
  isShowing = isTerminal(process.stderr);
  if (isShowing) process.stderr.write(`${CLEAR_LINE}${step}…`);
}

export function clearProgress(): void {
  if (isShowing) process.stderr.write(CLEAR_LINE);
  isShowing = false;
}

export function complain(message: string): void {
  clearProgress();
  process.stderr.write(`${PRODUCT.name}: ${visible(message)}\n`);
}
