export interface Client {
  id: string;
  name: string;
  /** A name under `clients:` that stands for several. */
  family?: string;
  /** Its limits are checked only if it is listed under `clients:`. */
  optIn?: boolean;
}

/** In the order of the report's table. */
export const CLIENTS: readonly Client[] = [
  { id: 'claude-code', name: 'Claude Code', family: 'claude' },
  { id: 'claude-desktop', name: 'Claude Desktop', family: 'claude' },
  { id: 'anthropic', name: 'Anthropic API', family: 'claude' },
  { id: 'cursor', name: 'Cursor' },
  { id: 'vscode', name: 'VS Code' },
  { id: 'gemini-api', name: 'Gemini API', family: 'gemini' },
  { id: 'gemini-cli', name: 'Gemini CLI', family: 'gemini' },
  { id: 'openai', name: 'OpenAI API' },
  { id: 'azure-openai', name: 'Azure OpenAI' },
  { id: 'typescript-sdk', name: 'TypeScript SDK clients' },
  { id: 'windsurf', name: 'Windsurf' },
  { id: 'amazon-q', name: 'Amazon Q CLI' },
  { id: 'bedrock', name: 'Bedrock Converse' },
  { id: 'deepseek', name: 'DeepSeek API' },
  { id: 'llama.cpp', name: 'llama.cpp' },
  { id: 'copilot-studio', name: 'Copilot Studio' },
  { id: 'codex', name: 'Codex', optIn: true },
  { id: 'bedrock-agents', name: 'Bedrock Agents', optIn: true },
  { id: 'anthropic-strict', name: 'Anthropic strict mode', optIn: true },
  { id: 'openai-strict', name: 'OpenAI strict mode', optIn: true },
];

/** The names that `clients:` takes. */
export const CLIENT_IDS: readonly string[] = [...new Set(CLIENTS.flatMap(({ id, family }) => [family ?? id, id]))];

export const isChosen = ({ id, family }: Client, chosen: readonly string[]): boolean =>
  chosen.some((name) => name === id || name === family);

/** What a client may do, and what that means for its row of the table. */
export const EFFECTS = {
  'request fails': 'fails',
  'whole list lost': 'fails',
  'calls fail': 'fails',
  'tool dropped': 'fails',
  'further tools refused': 'fails',
  'outside its stated limit': 'may-fail',
  'cut silently': 'altered',
  rewritten: 'altered',
  warns: 'altered',
  repaired: 'fits',
} as const;
export type Effect = keyof typeof EFFECTS;

/** What one client does with the construct that a finding is about. */
export interface ClientEffect {
  client: string;
  effect: Effect;
  /** The versions or set-ups in which it happens, where that is not all. */
  when?: string;
}

/** One entry of client-limits.json. Each rule reads the bounds that concern it. */
export interface ClientLimit extends ClientEffect {
  max?: number;
  /** A regular expression for what the client takes. */
  takes?: string;
  /** What the client makes of a tool's name, with SERVER and TOOL standing in. */
  form?: string;
  /** The keywords, or the named demands, that the entry is about. */
  about?: string[];
  /** Checked only if the client is listed under `clients:`. */
  optIn?: boolean;
  /** Too uncertain, or in too few users' hands, for more than a note. */
  minor?: boolean;
  evidence: 'DOC' | 'COPY' | 'BUG' | '2ND';
  source: string;
  /** The day on which the source was read. */
  read: string;
}

/** Worst first. `fits` means that no known limit is hit. */
export const CLIENT_STATUSES = ['fails', 'may-fail', 'altered', 'unknown', 'fits'] as const;

/** One row of the client-by-client table. */
export interface ClientRow {
  id: string;
  name: string;
  status: (typeof CLIENT_STATUSES)[number];
  /** Why the status is unknown. */
  reason?: string;
  /** The limits that are hit, worst first. */
  hits: { rule: string; effect: Effect; when?: string; subjects: number }[];
}
