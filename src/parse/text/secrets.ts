import type { CustomPattern } from '../../model/options';

/** Hides whatever looks like a credential. */
export const maskCredentials = (text: string, custom: readonly CustomPattern[]): string =>
  custom.reduce(
    (masked, { name, pattern }) => masked.replace(new RegExp(pattern, 'g'), () => `[masked ${name}]`),
    text,
  );
