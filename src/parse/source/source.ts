// What the probes need to know of one file of Python or JavaScript. Comments and docstrings give none of it.

import type { Place } from '../../model/project';

/** A piece of a string: written out, the value of a name, or neither, if it is computed. */
export interface Part extends Place {
  text?: string;
  name?: string;
}
export type Text = Part[];

export interface Site extends Place {
  kind: 'constructor' | 'user-agent' | 'revision';
  /** Empty for a constructor that is given no version. */
  value: Text;
  /** It is the header itself or a constant, not a variable that may hold a caller's User-Agent. */
  isSent?: boolean;
}

export interface MarkedTest extends Place {
  name: string;
  marks: string[];
}

export interface Source {
  file: string;
  /** By name, each value that is assigned to it. */
  constants: Map<string, Text[]>;
  /** Constants that hold nothing but strings. */
  collections: Map<string, string[]>;
  sites: Site[];
  /** Where a tool, a prompt or a resource may be defined. A lower rank is surer. */
  names: { name: string; line: number; rank: number }[];
  tests: MarkedTest[];
  hasMain: boolean;
}

export const emptySource = (file: string): Source => ({
  file,
  constants: new Map(),
  collections: new Map(),
  sites: [],
  names: [],
  tests: [],
  hasMain: false,
});

export const SERVER_CLASS = /^(?:Mcp|MCP|LowLevel)?Server$|^FastMCP$/;
/** The name of a part that is read from a request's own header. */
export const INCOMING = 'user-agent';
export const USER_AGENT = /^_*(?:[a-z]+[_-]?)?user[_-]?agent(?:_[a-z]+)?$|^_?UA$/i;
const REVISION = /^_*(?:mcp_?)?(?:protocol|spec)_?(?:version|revision)$/i;

/** Notes a value that is given to a name: a variable, a key, or a keyword argument. */
export function bind(source: Source, name: string, line: number, valueOf: () => Text): void {
  const kind = USER_AGENT.test(name) ? 'user-agent' : REVISION.test(name) ? 'revision' : undefined;
  const value = kind ? valueOf() : [];
  if (kind && value[0]?.name?.toLowerCase() !== INCOMING)
    source.sites.push({ kind, file: source.file, line, value, isSent: /-|^[A-Z_]+$/.test(name) });
  const [only, more] = name === 'name' ? valueOf() : [];
  if (only?.text && !more) source.names.push({ name: only.text, line, rank: 1 });
}

/** Notes that a name may hold something else than what is written for it. */
export function reassign(source: Source, name: string): void {
  for (const key of new Set([name, ...source.constants.keys()]))
    if (key === name || key.startsWith(`${name}.`))
      source.constants.set(key, [...(source.constants.get(key) ?? []), [{ file: source.file }]]);
}

export function assign(source: Source, name: string, line: number, value: Text): void {
  source.constants.set(name, [...(source.constants.get(name) ?? []), value]);
  bind(source, name, line, () => value);
  const [only, more] = value;
  if (only?.text && !more) source.names.push({ name: only.text, line, rank: 2 });
}
