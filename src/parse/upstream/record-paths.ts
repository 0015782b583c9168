import type { Json } from '../../model/json';
import { pointerTo, valueAt } from '../json';

/** Where records are looked for if a manifest names no path, in this order. The empty path is the top. */
export const USUAL_PATHS = ['', 'result.records', 'features', 'results', 'records', 'entries', 'data', 'items'];

export const keysIn = (path: string): string[] => path.split('.').filter(Boolean);
export const valueAtPath = (root: Json | undefined, path: string): Json | undefined =>
  valueAt(root, keysIn(path).reduce(pointerTo, ''));

export const usualPathIn = (root: Json | undefined): string | undefined =>
  USUAL_PATHS.find((path) => Array.isArray(valueAtPath(root, path)));

export const pathName = (path: string): string => (path ? `"${path}"` : 'the top');
