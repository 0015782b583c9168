// Where installers keep the credentials of an index.

export type NpmSettings = Map<string, string>;

export const basic = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const loginIn = ({ username, password }: URL): [string, string] | undefined =>
  username || password ? [decoded(username), decoded(password)] : undefined;

/** The keys of an .npmrc, with each `${NAME}` as it is written. */
export function readNpmrc(text: string): NpmSettings {
  const pairs = [...text.matchAll(/^[ \t]*([^\s#;=][^\s=]*)[ \t]*=[ \t]*(.*)$/gm)];
  const valueOf = (written: string): string => /^(["'])(.*)\1$/.exec(written)?.[2] ?? written.replace(/\s[#;].*/, '');
  return new Map(pairs.map(([, key = '', value = '']) => [key, valueOf(value.trim())]));
}

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(/\$\{(\w+)\??\}/g)].map(([, name = '']) => name);

export const withVariables = (text: string, env: Record<string, string>): string =>
  text.replace(/\$\{(\w+)\??\}/g, (_, name: string) => env[name] ?? '');

/** The Authorization that npm would send to `url`: that of the longest `//host/path/:` which leads to it. */
export function npmAuthorization(url: URL, settings: NpmSettings): string | undefined {
  const parts = `//${url.host}${url.pathname}`.split('/');
  for (let length = parts.length; length > 2; length--) {
    const place = parts.slice(0, length).join('/');
    const value = (key: string): string | undefined =>
      settings.get(`${place}/:${key}`) ?? settings.get(`${place}:${key}`);
    const [token, auth, user, password] = ['_authToken', '_auth', 'username', '_password'].map(value);
    if (token) return `Bearer ${token}`;
    if (auth) return `Basic ${auth}`;
    if (user && password) return basic(user, Buffer.from(password, 'base64').toString());
  }
  return undefined;
}

/** The login that a .netrc has for a host. */
export function netrcLogin(text: string, host: string): [string, string] | undefined {
  const entries = text.replace(/^\s*#.*$/gm, '').split(/(?:^|\s)machine\s+/);
  const entry = entries.slice(1).find((each) => each.split(/\s/, 1).join() === host);
  const field = (name: string): string => new RegExp(String.raw`\s${name}\s+"?([^\s"]+)`).exec(entry ?? '')?.[1] ?? '';
  return entry ? [field('login'), field('password')] : undefined;
}
