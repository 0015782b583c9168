// What happens to a file on its way from a web page, a chat or a merge, and what a parser only calls a syntax error.

/** ": " and the likely cause why `text` does not parse at `line`, or nothing. It quotes nothing, which may be a secret. */
export function mishapIn(text: string, line?: number): string {
  const lines = text.split(/\r\n?|\n/);
  const near = line ? lines.slice(Math.max(0, line - 2), line).join('\n') : text;
  const isJson = /^\s*(?:\{|\/[/*]|\[\s*[{"])/.test(text);
  const causes: [boolean, string][] = [
    [text.trim() === '', 'it is empty'],
    [/^<{7} /m.test(text), 'it holds a merge conflict'],
    [text.trimStart().startsWith('```'), 'it starts with a Markdown code fence'],
    [isJson && /^[ \t]*\/[/*]/m.test(near), 'it holds a comment'],
    [isJson && /,\s{0,80}[}\]]/.test(near), 'it holds a trailing comma'],
    [/^[\s"\w.-]{0,80}[:=]?\u00a0/m.test(near), 'it holds a no-break space'],
    [/[:=] ?[“”‘’]/.test(near), 'it holds typographic quotes'],
  ];
  const [, cause] = causes.find(([holds]) => holds) ?? [];
  return cause ? `: ${cause}` : '';
}
