import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exists } from './files';

/** Files that do not survive bundling, and so are copied to dist/vendor/. By name, the package folder of each. */
export const VENDORED = {
  'web-tree-sitter.js': 'web-tree-sitter',
  'web-tree-sitter.wasm': 'web-tree-sitter',
  'tree-sitter-python.wasm': '@vscode/tree-sitter-wasm/wasm',
};

/** In the bundle, or where npm put it when the source is run. */
export function vendored(name: keyof typeof VENDORED): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const places = [['vendor'], ['..', '..', 'node_modules', VENDORED[name]]].map((parts) => join(here, ...parts, name));
  return places.find(exists) ?? name;
}
