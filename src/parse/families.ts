/** How the names of each maker's models begin. A distilled or tuned model is of every family that its name shows. */
const STEMS = {
  anthropic: 'claude|opus|sonnet|haiku',
  openai: '(?:chat)?gpt|codex|o[1-9](?!\\d)',
  google: 'gemini|(?:code)?gemma',
  meta: '(?:code|tiny)?llama',
  mistral: '(?:mi[sx]|code?s|devs|magis|minis|pix)tral',
  qwen: '(?:code)?qwen|qwq',
  deepseek: 'deepseek',
  xai: 'grok',
  microsoft: 'phi',
  cohere: 'command-[ar]',
  moonshot: 'kimi',
  zhipu: 'glm',
  ibm: 'granite',
};

export const FAMILIES = Object.keys(STEMS);

/** Who serves a model says nothing about who made it, so `openai:` before a name counts for nothing. */
export const familiesOfModel = (name: string): string[] =>
  Object.entries(STEMS)
    .filter(([, stem]) => new RegExp(`(?<![a-z\\d])(?:${stem})(?![a-z])`, 'i').test(name))
    .map(([family]) => family);

/** A writer is declared as a model or as a family. */
export const familiesOfWriter = (name: string): string[] =>
  FAMILIES.includes(name.toLowerCase()) ? [name.toLowerCase()] : familiesOfModel(name);
