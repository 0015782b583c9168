import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { causeOf, readBytes } from '../io/files';
import { messageOf, UsageError } from '../model/errors';
import type { Json } from '../model/json';
import { LIMITS } from '../model/limits';
import { decodeText } from '../parse/text/decode';
import { mishapIn } from '../parse/text/mishaps';

export interface YamlFile {
  value: Json;
  /** `file:line` of the entry at `keys`, or of the nearest one above it. */
  placeOf: (keys: readonly (string | number)[]) => string;
}

/** Keys whose values are text, even where they look like numbers: `1.10` must not become `1.1`. */
const VERBATIM = ['env', 'header', 'stdio', 'fingerprint', 'subject', 'tag', 'contains', 'not-contains', 'matches'];
/** Under these, keys are the user's own. */
const FREE_FORM = ['arguments', 'schema'];

/** Reads YAML or JSON. Any fault is a UsageError with the file and line. */
export function readYaml(file: string, moreVerbatim: string[] = []): YamlFile {
  const lineCounter = new LineCounter();
  const text = textIn(file);
  // Empty settings are fine. An empty file of these kinds was meant to be something else.
  if (text.trim() === '' && /\.(?:jsonc?|toml)$/i.test(file)) throw new UsageError(`${file} is empty.`);
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const placeAt = (offset: number): string => `${file}:${lineCounter.linePos(offset).line || 1}`;
  const [fault] = document.errors;
  if (fault) {
    const mishap = mishapIn(text, lineCounter.linePos(fault.pos[0]).line);
    throw new UsageError(`${placeAt(fault.pos[0])}${mishap || `: ${fault.message.split('\n')[0]}`}.`);
  }

  visit(document, {
    Scalar(_, node, above) {
      const keys = above.flatMap((step) => ('key' in step && isScalar(step.key) ? String(step.key.value) : []));
      const isVerbatim =
        !keys.some((key) => FREE_FORM.includes(key)) &&
        keys.some((key) => VERBATIM.includes(key) || moreVerbatim.includes(key));
      if (isVerbatim && typeof node.value === 'number') node.value = node.source;
    },
  });
  const placeOf: YamlFile['placeOf'] = (keys) => {
    if (keys.length === 0) return placeAt(document.contents?.range[0] ?? 0);
    const parent = document.getIn(keys.slice(0, -1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => String(pair.key) === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(key) && key.range ? placeAt(key.range[0]) : placeOf(keys.slice(0, -1));
  };
  try {
    // The round trip refuses an alias that refers to itself.
    return { value: JSON.parse(JSON.stringify(document.toJS() ?? {})) as Json, placeOf };
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error).split('\n')[0]}.`);
  }
}

function textIn(file: string): string {
  try {
    return decodeText(readBytes(file, LIMITS.settingsBytes)).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${causeOf(error)}.`);
  }
}
