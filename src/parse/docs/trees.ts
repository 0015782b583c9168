const BRANCH = /^([\s│|]*)(?:[├└][─-]+|[|`+\\]--+) ?(\S+)/;

/** The paths of a drawn file tree, each with its line in the block. The tree's own root is not part of them. */
export function treePaths(text: string): { path: string; offset: number }[] {
  const above: { indent: number; name: string }[] = [];
  return text.split('\n').flatMap((line, offset) => {
    const [, margin, name] = BRANCH.exec(line) ?? [];
    if (margin === undefined || name === undefined) return [];
    while ((above.at(-1)?.indent ?? -1) >= margin.length) above.pop();
    above.push({ indent: margin.length, name: name.replace(/^\.?\/|[/,]$/g, '') });
    return { path: above.map((each) => each.name).join('/'), offset };
  });
}
