// What a dotted name stands for, through scopes, aliases, imports and base classes.

import { LIMITS } from '../../model/limits';
import { type Definition, isSelf, type Outline, selfOf, UNNAMED } from './outline';

export interface Module {
  file: string;
  body: Outline;
}

/** The repository's own file that an import names, if it is one. */
export type Load = (from: string, specifier: string) => Module | undefined;

export interface Target {
  module: Module;
  definition: Definition;
}

export interface Meaning {
  /** Its spellings with aliases resolved, the truest first. */
  names: string[];
  /** The repository's own definitions that it leads to. */
  targets: Target[];
  /** It is, or is a member of, a value that cannot be traced to a module, a function or a class. */
  isVariable: boolean;
}

export function meaningOf(name: string, module: Module, owner: Definition | undefined, load: Load): Meaning {
  const lookup = new Lookup(load);
  lookup.resolve(name.split('.'), module, owner);
  const names = [...new Set(lookup.names)];
  return {
    names: names.length > 0 ? names : [name],
    targets: lookup.targets,
    isVariable: names.length === 0,
  };
}

const GLOBAL = /^(?:globalThis|window|builtins)\./;

/** `node:timers/promises` and `..http.retry` as parts of a dotted name. */
const partsOfModule = (specifier: string): string[] =>
  specifier
    .replace(/^node:|(?<=\/.*)\.[cm]?[jt]sx?$/g, '')
    .split(/[./]/)
    .filter(Boolean);

class Lookup {
  readonly names: string[] = [];
  readonly targets: Target[] = [];
  private readonly entered = new Set<Definition>();

  constructor(private readonly load: Load) {}

  resolve(parts: string[], module: Module, owner: Definition | undefined): void {
    const [head = '', ...rest] = parts;
    if (head === UNNAMED) return;
    const self = isSelf(head) ? selfOf(owner) : undefined;
    if (self) return head === 'super' ? this.inBases(rest, module, self) : this.inMembers(rest, module, self);
    for (let scope = owner; scope; scope = scope.owner) {
      // A method does not see the other members by their bare names.
      const isVisible = scope.kind === 'function' || (scope === owner && scope.kind === 'class');
      if (isVisible && this.inScope(parts, module, scope)) return;
    }
    if (!this.inModule(parts, module) && !isSelf(head)) this.names.push(parts.join('.').replace(GLOBAL, ''));
  }

  /** Says whether the scope defines the name. */
  private inScope(parts: string[], module: Module, scope: Definition | undefined): boolean {
    const [head = '', ...rest] = parts;
    const assigned = rest.length > 0 ? module.body.definedIn(scope, parts.join('.')) : [];
    const definitions = module.body.definedIn(scope, head);
    for (const definition of assigned) this.enter({ module, definition }, [], parts);
    for (const definition of definitions) this.enter({ module, definition }, rest, parts);
    return definitions.length > 0;
  }

  private inModule(parts: string[], module: Module): boolean {
    if (this.inScope(parts, module, undefined)) return true;
    return module.body.definedIn(undefined, '*').some((star) => {
      const other = star.source && this.isNew(star) ? this.load(module.file, star.source.module) : undefined;
      return other && this.inModule(parts, other);
    });
  }

  private inMembers(parts: string[], module: Module, owner: Definition): void {
    if (!this.inScope(parts, module, owner)) this.inBases(parts, module, owner);
  }

  private inBases(parts: string[], module: Module, { bases = [], owner }: Definition): void {
    if (parts.length > 0) for (const base of bases) this.inInstance(base, parts, module, owner);
  }

  /** Finds the members of an own class. Those of any other stay unknown, and take no name from it. */
  private inInstance(type: string, parts: string[], module: Module, owner: Definition | undefined): void {
    const [named, found] = [this.names.length, this.targets.length];
    this.resolve([...type.split('.'), ...parts], module, owner);
    if (this.targets.length === found) this.names.length = named;
  }

  private isNew(definition: Definition): boolean {
    if (this.entered.has(definition) || this.entered.size >= LIMITS.nameLookups) return false;
    this.entered.add(definition);
    return true;
  }

  private enter(target: Target, rest: string[], written: string[]): void {
    const { module, definition } = target;
    const { kind, alias, madeBy, source, owner } = definition;
    if (!this.isNew(definition)) return;
    if (source) return this.inImport(source, rest, module, written);
    if ((kind === 'class' || kind === 'object') && rest.length > 0) return this.inMembers(rest, module, definition);
    this.targets.push(target);
    if (kind === 'function' || kind === 'class') this.names.push(written.join('.'));
    // A parameter's default is looked up outside its function, so `min=min` is the builtin.
    else if (alias) this.resolve([...alias.split('.'), ...rest], module, kind === 'parameter' ? owner?.owner : owner);
    else if (madeBy && rest.length > 0) this.inInstance(madeBy, rest, module, owner);
  }

  private inImport(source: NonNullable<Definition['source']>, rest: string[], from: Module, written: string[]): void {
    const isDefault = source.name === 'default';
    const path = [...(source.name && !isDefault ? source.name.split('.') : []), ...rest];
    const [named, found] = [this.names.length, this.targets.length];
    if (from.file.endsWith('.py')) this.inPackage(source.module, path, from);
    else {
      const module = this.load(from.file, source.module);
      // CommonJS has no default export apart from the others.
      const ways = isDefault ? [['default', ...path], path] : [path, ['default', ...path]];
      if (module) ways.some((parts) => this.inModule(parts, module));
    }
    if (this.names.length === named && this.targets.length > found && rest.length > 0) return;
    this.names.push([...partsOfModule(source.module), ...path].join('.'));
    // A module has no name but the one that its importer gives it, and a manifest may use that.
    if (!source.name || isDefault) this.names.push(written.join('.'));
  }

  /** Any leading parts of `path` may be submodules. */
  private inPackage(specifier: string, path: string[], from: Module): void {
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const submodules = path.slice(0, depth).join('.');
      const joint = submodules && !specifier.endsWith('.') ? '.' : '';
      const module = this.load(from.file, specifier + joint + submodules);
      if (module && this.inModule(path.slice(depth), module)) return;
    }
  }
}
