import type { Json } from '../model/json';
import { pointerTo } from './json';

/** Visits every string in a value, with its JSON Pointer. The keys of objects are visited too, with `isKey` set. */
export function forEachString(
  value: Json | undefined,
  visit: (text: string, pointer: string, isKey: boolean) => void,
  pointer = '',
): void {
  if (typeof value === 'string') visit(value, pointer, false);
  else if (Array.isArray(value)) value.forEach((item, index) => forEachString(item, visit, pointerTo(pointer, index)));
  else if (typeof value === 'object' && value !== null) {
    for (const key of Object.keys(value)) {
      const below = pointerTo(pointer, key);
      visit(key, below, true);
      forEachString(value[key], visit, below);
    }
  }
}
