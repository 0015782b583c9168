// Tells a package's own faults from those of the machine, the network and the user's configuration.

import { lastLines } from '../replies';

const UNREACHABLE =
  /\b(?:ECONN[A-Z]+|ETIMEDOUT|E[A-Z]+TIMEOUT|ENOTFOUND|EAI_AGAIN|E(?:401|403|408|429|5\d\d)|ENEEDAUTH|FETCH_ERROR)\b|Failed to (?:fetch|download) `?http|error sending request|Retrying \(Retry|(?:401|403|429|50\d) (?:Unauthorized|Forbidden|Too Many|Client Error|Server Error)|HTTP (?:error|status \w+ error) \(?(?:401|403|429|5\d\d)|too many \d+ error|certificate verif|SELF_SIGNED|UNABLE_TO_VERIFY|timed out/;
const MACHINE =
  /\b(?:ENOSPC|EACCES|EROFS|EBADPLATFORM|EBADENGINE\n|EALLOW[A-Z]+)|No space left|with a date before|matching (?:platform|Python \w+) tag/;
const OTHER_PYTHON =
  /requires a different Python|current Python version|No interpreter found|incompatible with the project's Python/;
const NO_WHEEL = /no usable wheels|building from source is disabled|building is disabled/i;

export const SCRIPTS_ADVICE = 'If you trust it, add --allow-install-scripts.';

/** Why an installer's failure says nothing about the package, if it does not. */
export function excuseForInstall(output: string): string | undefined {
  // Warnings and the log of requests that were tried again are not what it failed of.
  const said = output.replace(/^npm (?:warn|http|notice).*$/gim, '');
  if (UNREACHABLE.test(said)) return 'the index could not be reached, or refused';
  if (OTHER_PYTHON.test(said)) return 'it needs another Python. Put one first on PATH, or name it in UV_PYTHON';
  if (MACHINE.test(said)) return 'it does not install on this machine';
  return NO_WHEEL.test(said.replace(/\s+/g, ' ')) ? 'something has no wheel, and would have to be built' : undefined;
}

/** The end of an installer's output, less its chatter. */
export const installerError = (output: string): string =>
  lastLines(
    output.replace(
      /^(?:npm (?:warn|http|notice)|npm (?:error|ERR!) (?:A complete log|Log files|You can rerun|Note that you|tarball, folder|404 +(?:Note|tarball)|notarget (?:In most|a package))|Looking in|Using Python|\s*(?:Collecting|Using cached|Downloading)|\[notice\]).*$|^npm (?:error|ERR!)(?: 404)?\s*$/gim,
      '',
    ),
  );

const LOAD_ERROR =
  /\b(?:ERR_MODULE_NOT_FOUND|MODULE_NOT_FOUND|ERR_PACKAGE_\w+|ERR_REQUIRE_\w+|ERR_UNSUPPORTED_DIR_IMPORT|ERR_UNKNOWN_FILE_EXTENSION|ERR_IMPORT_\w+|ModuleNotFoundError|ImportError|SyntaxError(?!.*JSON)|IndentationError)\b|Cannot find (?:module|package)/;
const BUG = /^(?:AttributeError|NameError|ReferenceError|TypeError(?!.*(?:Invalid URL|fetch failed|ERR_INVALID)))\b/m;
const VARIABLE = String.raw`\b[A-Z][A-Z\d]*_[A-Z\d_]+\b`;
const LACK = String.raw`(?:[Rr]equire[ds]|[Mm]issing|[Nn]ot (?:set|found|provided|defined|configured)|must be|\b[Ss]et\b|[Pp]rovide|KeyError)`;
const READS_VARIABLE = /process\.env\b|os\.(?:environ|getenv)\b/;
const WANTS_SETTING = [
  READS_VARIABLE,
  new RegExp(`${VARIABLE}.{0,80}${LACK}|${LACK}.{0,80}${VARIABLE}`),
  /environment variable|\benv(?:ironment)? var|api[ _-]?(?:key|token)|access[ _-]?token|credential|authenticat|\.env\b/i,
  /^\s*usage:|(?:required|missing|provide).{0,40}\b(?:arguments?|options?|url|token|config\w*)\b|\b(?:argument|option|url|token|config\w*)\b.{0,40}(?:required|missing)|validation errors? for \w*(?:Settings|Config)/im,
];
const WANTS_SERVICE =
  /\b(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EADDRINUSE)\b|connection refused|address already in use|could not connect|name resolution|fetch failed/i;
const SERVES_HTTP = /(?:listening|running|started|serving).{0,60}(?:https?:\/\/|\bport\b)/i;

export const isLoadError = (cause: string): boolean => LOAD_ERROR.test(cause);

/** What a program that did not start lacks and a user would give it, if it is not broken. */
export function wantOf(cause: string): string | undefined {
  if (isLoadError(cause) || (BUG.test(cause) && !READS_VARIABLE.test(cause))) return undefined;
  if (SERVES_HTTP.test(cause) && !/exited with/.test(cause))
    return 'it seems to serve HTTP. Give the arguments that make it speak stdio with package-args';
  if (WANTS_SETTING.some((pattern) => pattern.test(cause)))
    return 'it seems to want a variable or an argument. Give them with --env and package-args';
  return WANTS_SERVICE.test(cause) ? 'it seems to want a service or a port that is not to be had here' : undefined;
}

/** The module that an error says is not there: a package's name, or a path. */
export const missingModuleIn = (cause: string): string | undefined =>
  /(?:Cannot find (?:module|package)|No module named) '([^']+)'/.exec(cause)?.[1];

/** "@scope/name" of "@scope/name/sub.js". Undefined for a path, a URL or an alias. */
export const npmPackageOf = (specifier: string): string | undefined =>
  /^(?:@[\w.~-]+\/)?\w[\w.~-]*(?=\/|$)/.exec(specifier)?.[0];
