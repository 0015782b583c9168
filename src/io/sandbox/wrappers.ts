// The command lines of the sandboxes.

import { basename, isAbsolute } from 'node:path';
import type { StdioTarget } from '../../model/options';
import type { SandboxSettings, Wrapped } from '../../model/sandbox';
import { inheritedEnvironment } from '../environment';
import { exists, realPath } from '../files';
import { filesOf, isWithin, outermost, privateFolders, runtimeOf } from './needs';

type Wrapper = (target: StdioTarget, settings: SandboxSettings, writable: string[], mark: string) => Wrapped;

const EMPTY_HOME = '/tmp/home';
const OF_THIS_USER = /^(?:HOME|TMPDIR|TMP|TEMP|XDG_\w+)$/;

/** The certificates that the network variables name. */
const certificates = (): string[] =>
  Object.entries(inheritedEnvironment()).flatMap(([name, path]) =>
    /CERT|CA_BUNDLE|CAFILE/i.test(name) && isAbsolute(path) && exists(path) ? path : [],
  );

/** The system as it is, read-only, with empty folders over what is private. */
export const bubblewrap: Wrapper = (target, { hasNetwork, readable }, writable) => {
  const hidden = outermost(privateFolders());
  const isHidden = (path: string): boolean => hidden.some((folder) => isWithin(path, folder));
  const ofNetwork = hasNetwork ? [realPath('/etc/resolv.conf'), ...certificates()].filter(exists) : [];
  const shown = outermost([...filesOf(target), ...runtimeOf(target), ...ofNetwork, ...readable].filter(isHidden));
  return {
    command: 'bwrap',
    args: [
      ...['--unshare-all', ...(hasNetwork ? ['--share-net'] : []), '--die-with-parent', '--cap-drop', 'ALL'],
      ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
      ...hidden.flatMap((folder) => ['--tmpfs', folder]),
      ...[EMPTY_HOME, target.cwd].flatMap((folder) => (isHidden(folder) ? ['--dir', folder] : [])),
      ...shown.flatMap((path) => ['--ro-bind', path, path]),
      ...writable.flatMap((path) => ['--bind', path, path]),
      ...hidden.flatMap((folder) => (folder === '/tmp' ? [] : ['--remount-ro', folder])),
      ...Object.keys(inheritedEnvironment()).flatMap((name) => (OF_THIS_USER.test(name) ? ['--unsetenv', name] : [])),
      ...['--setenv', 'HOME', EMPTY_HOME, '--chdir', target.cwd, '--', target.command, ...target.args],
    ],
  };
};

/** An image's system, with the program's own files mounted where they are here. */
export const docker: Wrapper = (target, { hasNetwork, readable, image }, writable, mark) => {
  const name = `mcp-steward-${mark}`;
  const mount = (path: string, more = ''): string[] => {
    const quoted = path.replaceAll('"', '""');
    return ['--mount', `type=bind,"source=${quoted}","target=${quoted}"${more}`];
  };
  // The image brings its own interpreter.
  const isInterpreter = /^(?:node|python[\d.]*)$/.test(basename(target.command)) && !/\/\.?venv\//.test(target.command);
  const command = isInterpreter ? basename(target.command) : target.command;
  const ofNetwork = hasNetwork
    ? Object.keys(inheritedEnvironment()).filter((each) => /PROXY|REGISTRY|INDEX/i.test(each))
    : [];
  const variables = new Set([...ofNetwork, ...Object.keys(target.env).filter((each) => each !== 'PATH')]);
  return {
    command: 'docker',
    args: [
      ...['run', '--rm', '--interactive', '--init', '--name', name, '--network', hasNetwork ? 'host' : 'none'],
      ...['--read-only', '--cap-drop', 'ALL', '--security-opt', 'no-new-privileges', '--pids-limit', '512'],
      ...['--user', `${process.getuid?.() ?? 1000}:${process.getgid?.() ?? 1000}`, '--tmpfs', '/tmp:exec'],
      ...outermost([...filesOf({ ...target, command }), ...readable]).flatMap((path) => mount(path, ',readonly')),
      ...writable.flatMap((path) => mount(path)),
      // Only the names: any user of the machine can read a command line.
      ...['HOME=/tmp', ...variables].flatMap((each) => ['--env', each]),
      ...['--workdir', target.cwd, '--entrypoint', command, '--', image ?? defaultImage(command), ...target.args],
    ],
    env: Object.fromEntries(
      Object.entries(process.env).flatMap(([each, value = '']) => (each.startsWith('DOCKER_') ? [[each, value]] : [])),
    ),
    cleanup: ['docker', 'rm', '--force', name],
  };
};

const defaultImage = (command: string): string => (/^python/.test(command) ? 'python:3.13-slim' : 'node:24-slim');
