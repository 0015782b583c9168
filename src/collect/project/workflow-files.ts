import type { Project } from '../../io/project';

export const workflowFiles = ({ files }: Project): string[] =>
  files.filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file));
