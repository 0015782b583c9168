import type { Finding } from './report';

/** A version or a tag that is written somewhere, and what should stand there. */
export interface Stale {
  kind: 'version' | 'pin';
  /** Absent for a pin that the settings only declare. */
  file?: string;
  /** The claim, or the repository that is pinned. */
  what: string;
  from: string;
  to: string;
}

/** Both texts are ASCII, and on one line. */
export interface Edit {
  file: string;
  line: number;
  /** Which of the file's occurrences of `from` it is, from 0. Unlike an offset, that holds in any encoding. */
  occurrence: number;
  from: string;
  to: string;
}

export interface Repair {
  finding: Finding;
  edits: Edit[];
  /** What a person should weigh before they accept it. */
  cautions: string[];
}

/** A finding that takes judgement. */
export interface Brief {
  finding: Finding;
  /** It exits 0 once the finding is gone. */
  command: string;
}

/** The rules that name what is stale. Where two would replace the same text, the first wins. */
export const REPAIRED_RULES = [
  'identity/version-mismatch',
  'pin-drift/tag-gone',
  'pin-drift/newer-release',
  'pin-drift/two-tags',
];

/** A fingerprint, or enough of its start. */
export const FINGERPRINT = /^[\da-f]{6,20}$/;
