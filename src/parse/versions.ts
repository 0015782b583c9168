/** What stands in for a version until a build sets it. */
export const isPlaceholderVersion = (version: string): boolean =>
  !/^v?\d+(?:\.\d+)+(?:[-.]?[a-z\d][\w.-]*)?(?:\+[\w.-]+)?$/i.test(version) ||
  /^v?0\.0(?:\.0)?(?![.]?\d)|\+(?:source|local|unknown|dev)/.test(version);

const normal = (version: string): string =>
  version
    .toLowerCase()
    .replace(/^v|\+.*/g, '')
    .replace(/^[\d.]*\d/, (release) => release.replace(/(?:\.0+)+$/, ''))
    .replace(/[-.]?(alpha|beta|rc|a|b|dev|post)[-.]?(?=\d|$)/, (_, stage: string) =>
      /^[ab]/.test(stage) ? stage.charAt(0) : stage,
    );

/** "1.0" is "v1.0.0", and "1.0.0-beta.1" is "1.0.0b1". */
export const isSameVersion = (a: string, b: string): boolean => normal(a) === normal(b);
