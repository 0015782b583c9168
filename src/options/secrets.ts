import type { Secret } from '../model/options';

const CREDENTIAL =
  /token|secret|passw|passphrase|credential|authorization|cookie|(?:^|[_-]|api|access)(?:key|pat|pass|pwd|auth|sig)(?:$|[_-])/i;
/** `TOKEN_FILE` and `AUTH_URL` say where a credential is, and are none. */
const POINTS_AT_ONE =
  /[_-](?:file|path|dir|url|uri|name|id|type|mode|header|limit|ttl)$|^(?:google_application_credentials|pwd)$/i;
/** Shorter values turn up in honest text by chance. */
const SHORTEST_CREDENTIAL = 4;
const SHORTEST_VALUE = 8;

const namesCredential = (name: string): boolean => CREDENTIAL.test(name) && !POINTS_AT_ONE.test(name);

/** The value of a variable or a header, and any credential inside it. */
export function secretsInValue(name: string, value: string): Secret[] {
  const credential = namesCredential(name) && !/^(?:true|false|none|null|\d{1,5})$/i.test(value);
  const isHidden = value.length >= (credential ? SHORTEST_CREDENTIAL : SHORTEST_VALUE);
  return [...(isHidden ? [{ name, value, credential, isPlain: !credential }] : []), ...secretsInUrls(value)];
}

/** The user and password of each URL in `text`, and the query values that are named like credentials. */
export function secretsInUrls(text: string): Secret[] {
  const users = [...text.matchAll(/:\/\/([^\s/@:]*)(?::([^\s/]*))?@/g)].map(([, user, password]) => [
    'password',
    password || user,
  ]);
  const queries = [...text.matchAll(/[?&;]([\w-]+)=([^\s&#]+)/g)].map(([, name, value]) => [name, value]);
  return [...users, ...queries].flatMap(([name = '', value = '']) =>
    namesCredential(name) && value.length >= SHORTEST_CREDENTIAL ? { name, value, credential: false } : [],
  );
}

/** Credentials on a command line: `--api-key X`, `--token=X`, `TOKEN=X`, `Authorization: X`, and those in URLs. */
export function secretsInArguments(args: readonly string[]): Secret[] {
  return args.flatMap((word, index) => {
    const [, name = '', value = ''] =
      /^-{0,2}([\w-]+)(?:=|:(?!\/\/) ?(?:Bearer |Basic )?)(.+)$/s.exec(word) ??
      (word.startsWith('-') ? [] : /^--?([\w-]+)\n(.+)$/s.exec(`${args[index - 1]}\n${word}`)) ??
      [];
    return namesCredential(name) ? secretsInValue(name, value) : secretsInUrls(word);
  });
}
