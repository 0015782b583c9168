// The code that a symbol runs: its own, and that of the helpers and constants that it names.

import { type Load, type Meaning, meaningOf, type Module, type Target } from './names';
import { type Definition, type Mark, pathOf, type Stretch, tailOf } from './outline';

export interface Sighting extends Meaning {
  mark: Mark;
  module: Module;
  /** No guess lies on the way to it. Only such a sighting can count against the code. */
  isSure: boolean;
}

export interface Start {
  module: Module;
  /** Without any, the whole module. */
  definitions: Definition[];
  also: Module[];
  load: Load;
}

const isLocal = ({ kind, owner }: Definition): boolean =>
  kind !== 'function' && kind !== 'class' && (owner?.kind === 'function' || owner?.name === '');

export const isCode = ({ definition }: Target): boolean => /^(?:function|class)$/.test(definition.kind);

/** What a manifest can name as a symbol. */
export const symbolsOf = ({ body }: Module): Definition[] =>
  body.definitions.filter((each) => each.name !== '' && each.kind !== 'import' && !isLocal(each));

/** The definitions with that full name, or failing those the ones whose name ends so. */
export function definitionsNamed(symbol: string, module: Module): Definition[] {
  const ending = symbolsOf(module).filter((each) => `.${pathOf(each)}`.endsWith(`.${symbol}`));
  const exact = ending.filter((each) => pathOf(each) === symbol);
  return exact.length > 0 ? exact : ending;
}

export class Reach {
  private readonly seen = new Map<Mark, Sighting>();
  private readonly entered = new Set<Definition>();
  private readonly guesses: Target[] = [];
  private readonly namesakes = new Map<string, Target[]>();

  constructor(private readonly start: Start) {
    const { module, definitions, also } = start;
    const methods = symbolsOf(module).filter(({ kind, owner }) => kind === 'function' && owner?.kind !== 'function');
    for (const each of [module, ...also]) {
      for (const definition of each === module ? methods : symbolsOf(each)) {
        const name = tailOf(definition.name);
        this.namesakes.set(name, [...(this.namesakes.get(name) ?? []), { module: each, definition }]);
      }
    }
    const stretches: Stretch[] = definitions.length > 0 ? definitions : [{ from: 0, to: module.body.marks.length }];
    // All that is sure comes first, so that a guess never gets to the same code before it.
    this.follow(
      stretches.flatMap((stretch) => this.read(module, stretch, () => true)),
      true,
    );
    this.follow(this.guesses, false);
  }

  get sightings(): Sighting[] {
    return [...this.seen.values()];
  }

  within(module: Module, stretch: Stretch): Sighting[] {
    return module.body.marksIn(stretch).flatMap((mark) => this.seen.get(mark) ?? []);
  }

  /** What a name may lead to that could not be traced: a method of some value, or an import by a path alias. */
  guessesFor({ mark, targets, names, isVariable }: Sighting): Target[] {
    const [name = ''] = names;
    if (mark.kind === 'text' || mark.kind === 'key' || !name.includes('.') || targets.some(isCode)) return [];
    const namesakes = this.namesakes.get(tailOf(name)) ?? [];
    return isVariable
      ? namesakes.filter(() => mark.kind === 'call')
      : namesakes.filter(({ module }) => targets.length === 0 && module !== this.start.module);
  }

  private follow(queue: Target[], isSure: boolean): void {
    for (const target of queue) {
      const { module, definition } = target;
      if (this.entered.has(definition)) continue;
      // Which methods of a class or an object run is not known.
      if (isSure && (definition.kind === 'class' || definition.kind === 'object')) {
        this.guesses.push(target);
        continue;
      }
      this.entered.add(definition);
      // Those who use a constant run neither the call that made it, nor for sure what that was given.
      const isRun = ({ kind, owner }: Mark): boolean => isSure && (kind !== 'call' || owner?.kind === 'function');
      const onward = definition.madeBy ? this.guesses : queue;
      for (const next of this.read(module, definition, isRun)) onward.push(next);
    }
  }

  /** Notes the marks of a stretch, and gives what they lead to. */
  private read(module: Module, stretch: Stretch, isSure: (mark: Mark) => boolean): Target[] {
    return module.body.marksIn(stretch).flatMap((mark) => {
      if (this.seen.has(mark)) return [];
      const meaning =
        mark.kind === 'text' || mark.kind === 'key'
          ? { names: [mark.name], targets: [], isVariable: false }
          : meaningOf(mark.name, module, mark.owner, this.start.load);
      const sighting = { ...meaning, mark, module, isSure: isSure(mark) };
      this.seen.set(mark, sighting);
      for (const guess of this.guessesFor(sighting)) this.guesses.push(guess);
      return meaning.targets.filter((target) => mark.kind !== 'type' || !isCode(target));
    });
  }
}
