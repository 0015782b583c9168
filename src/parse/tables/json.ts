import { JSONParser, type ParsedElementInfo, TokenType } from '@streamparser/json';
import type { Json } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { figure, size } from '../text/wording';
import { type Sink, Unusable } from './sink';

export interface JsonOptions {
  /** Dotted; the empty one is the top. The items of an array at one of these are handed over, and not kept. */
  paths: string[];
  /** Says whether it has room for more. */
  take: (path: string, item: Json) => boolean;
}

/** Reads a JSON document of any length, and gives what is left of it without those items. */
export class JsonReader implements Sink<Json | undefined> {
  isFull = false;
  private readonly parser = new JSONParser();
  private readonly paths: { path: string; keys: string[] }[];
  private rest: Json | undefined;
  private depth = 0;
  private line = 1;
  private held = 0;

  constructor(private readonly options: JsonOptions) {
    this.paths = options.paths.map((path) => ({ path, keys: path ? path.split('.') : [] }));
    this.parser.onValue = (element) => this.onValue(element);
    this.parser.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth++;
      else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
      if (this.depth > LIMITS.jsonDepth) throw new Unusable(`is nested deeper than ${LIMITS.jsonDepth} levels.`);
    };
  }

  write(text: string): void {
    this.held += text.length;
    // Line by line, to know where it breaks. The parser's own message quotes the text, which may hold a secret.
    for (let start = 0; start < text.length && !this.isFull;) {
      const end = text.indexOf('\n', start) + 1;
      this.orUnusable(() => this.parser.write(text.slice(start, end || undefined)));
      if (end) this.line++;
      start = end || text.length;
    }
    if (this.held > LIMITS.heldJsonBytes)
      throw new Unusable(
        `holds over ${size(LIMITS.heldJsonBytes)} outside a list of records. Declare the path of that list.`,
      );
  }

  end(isWhole: boolean): Json | undefined {
    if (!isWhole) return undefined;
    if (this.depth > 0) throw new Unusable('ends before its JSON does. It may be cut off.');
    if (!this.parser.isEnded) this.orUnusable(() => this.parser.end());
    return this.rest;
  }

  private orUnusable(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Unusable) throw error;
      const cause = this.rest === undefined ? 'does not parse as JSON' : 'goes on after the end of its JSON';
      throw new Unusable(`${cause}, at line ${figure(this.line)}.`);
    }
  }

  private onValue({ value, parent, stack }: ParsedElementInfo): void {
    if (stack.length === 0) this.rest = value;
    if (!Array.isArray(parent)) return;
    const list = this.paths.find(
      ({ keys }) => keys.length === stack.length - 1 && keys.every((key, at) => key === String(stack[at + 1]?.key)),
    );
    if (!list) return;
    parent.pop();
    this.held = 0;
    if (!this.isFull) this.isFull = !this.options.take(list.path, value as Json);
  }
}
