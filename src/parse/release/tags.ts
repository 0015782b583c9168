import { normalName } from '../python-requirements';
import type { Scheme } from './schemes';

export interface Tag {
  name: string;
  version: string;
  /** It names the package. A bare version may belong to another package of the repository. */
  isNamed: boolean;
}

/** The tags that may mark releases of a package that goes by one of `names`, oldest first. */
export function releaseTags(all: readonly string[], names: readonly string[], scheme: Scheme): Tag[] {
  const own = names.filter(Boolean).map(normalName);
  const tags = all.flatMap((name): Tag[] => {
    const [, prefix = '', version = ''] = /^(?:(.*?)[@/_-])??(?:v\.?)?(\d+\.\d+.*)$/i.exec(name) ?? [];
    const isNamed = own.includes(normalName(prefix));
    const isBare = /^(?:releases?|version|rel)?$/i.test(prefix);
    return (isNamed || isBare) && scheme.isValid(version) ? [{ name, version, isNamed }] : [];
  });
  return tags.sort((a, b) => scheme.compare(a.version, b.version) || Number(a.isNamed) - Number(b.isNamed));
}
