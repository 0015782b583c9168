export const PRODUCT = { name: 'mcp-steward', version: '0.1.0' } as const;
export const SETTINGS_FILES = ['mcp-steward.yml', 'mcp-steward.yaml'] as const;
