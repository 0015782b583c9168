// A file of code, reduced to the names that it defines and what it does with names and strings.

/** Heads a dotted name whose start is no name, as in `clients[0].get`. */
export const UNNAMED = '?';

/** A run of an outline's marks. `to` is not part of it. */
export interface Stretch {
  from: number;
  to: number;
}

export interface Mark {
  /** `use` is any other mention of a name, `type` one in an annotation, and `key` a word that may stand for a string. */
  kind: 'call' | 'raise' | 'catch' | 'use' | 'type' | 'text' | 'key';
  name: string;
  line: number;
  index: number;
  owner?: Definition;
  args?: Stretch;
}

export interface Declaration {
  kind: 'function' | 'class' | 'object' | 'value' | 'parameter' | 'import';
  name: string;
  line: number;
  /** The name that it is set to, as in `nap = time.sleep`. */
  alias?: string;
  /** The name whose call gives its value. */
  madeBy?: string;
  bases?: string[];
  /** Without `name`, the module itself. */
  source?: { module: string; name?: string };
}

export interface Definition extends Declaration, Stretch {
  /** The function, class or object that it lies in. */
  owner?: Definition;
}

export const tailOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** The class or object that `self` or `this` stands for. */
export const selfOf = (owner: Definition | undefined): Definition | undefined =>
  owner?.kind === 'function' ? selfOf(owner.owner) : owner;

export const isSelf = (name: string): boolean => /^(?:self|cls|this|super)$/.test(name);

export const pathOf = ({ name, owner }: Definition): string => [owner && pathOf(owner), name].filter(Boolean).join('.');

export class Outline {
  readonly marks: Mark[] = [];
  readonly definitions: Definition[] = [];
  private readonly scopes = new Map<Definition | undefined, Map<string, Definition[]>>();
  private owner?: Definition;

  /** What `owner` itself defines under that name. Without one, what the module does. */
  definedIn(owner: Definition | undefined, name: string): Definition[] {
    return this.scopes.get(owner)?.get(name) ?? [];
  }

  marksIn({ from, to }: Stretch): Mark[] {
    return this.marks.slice(from, to);
  }

  mark(kind: Mark['kind'], name: string, line: number): Mark {
    const mark = { kind, name, line, index: this.marks.length, owner: this.owner };
    this.marks.push(mark);
    return mark;
  }

  /** The marks that `read` makes. */
  stretchOf(read: () => void): Stretch {
    const from = this.marks.length;
    read();
    return { from, to: this.marks.length };
  }

  define(declaration: Declaration, stretch: Stretch = { from: 0, to: 0 }): Definition {
    const [head = '', ...rest] = declaration.name.split('.');
    const self = isSelf(head) && rest.length > 0 ? selfOf(this.owner) : undefined;
    const name = self ? rest.join('.') : declaration.name;
    const definition = { ...declaration, ...stretch, name, owner: self ?? this.owner };
    const scope = this.scopes.get(definition.owner) ?? new Map<string, Definition[]>();
    const namesakes = scope.get(name) ?? [];
    namesakes.push(definition);
    this.scopes.set(definition.owner, scope.set(name, namesakes));
    this.definitions.push(definition);
    return definition;
  }

  /** Defines a function, class or object, which owns what `read` finds. */
  enclose(declaration: Declaration, read: () => void): void {
    const [outer, definition] = [this.owner, this.define(declaration)];
    this.owner = definition;
    Object.assign(definition, this.stretchOf(read));
    this.owner = outer;
  }
}
