const ALLOWED = new RegExp(
  `^(?:${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|XDG_(?:CACHE|CONFIG|DATA|STATE)_HOME',
    'LANG|LANGUAGE|LC_[A-Z]+',
    'TMPDIR|TMP|TEMP',
    '(?:HTTPS?|ALL|NO)_PROXY|NODE_USE_ENV_PROXY',
    'NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL)_CA_BUNDLE|PIP_CERT|UV_NATIVE_TLS|NPM_CONFIG_CAFILE',
    'NPM_CONFIG_REGISTRY|COREPACK_NPM_REGISTRY|(?:PIP|UV)_(?:(?:EXTRA_)?INDEX_URL|FIND_LINKS)|PIP_TRUSTED_HOST',
    'UV_(?:DEFAULT_)?INDEX',
    // Windows starts next to nothing without these.
    'SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERNAME|USERPROFILE|HOMEDRIVE|HOMEPATH|(?:LOCAL)?APPDATA',
    'PROGRAMFILES|PROCESSOR_ARCHITECTURE',
  ].join('|')})$`,
  'i',
);

/** The part of our environment that any audited program gets. It holds none of a CI job's tokens or inputs. */
export function inheritedEnvironment(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value !== undefined && ALLOWED.test(name) ? [[name, value]] : [],
    ),
  );
}
