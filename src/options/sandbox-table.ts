import { SANDBOXES } from '../model/sandbox';
import type { OptionSpec } from './table';

export const SANDBOX_TABLE: readonly OptionSpec[] = [
  {
    name: 'sandbox',
    type: 'choice',
    choices: SANDBOXES,
    summary: 'Launch servers with a read-only file system, no home folder and no network.',
  },
  { name: 'sandbox-network', type: 'switch', summary: "Give the sandbox this machine's network." },
  {
    name: 'sandbox-read',
    type: 'lines',
    placeholder: 'PATH',
    summary: 'A further file or folder that the sandbox may read.',
  },
  {
    name: 'sandbox-image',
    type: 'text',
    placeholder: 'IMAGE',
    summary: 'The image for Docker. Default: python:3.13-slim for python, else node:24-slim.',
  },
  {
    name: 'launcher',
    type: 'command',
    placeholder: '"CMD"',
    summary: "Any other wrapper. The server's command is added to its words.",
  },
];
