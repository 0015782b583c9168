// Stands in for GitHub's own actions under act, which cannot fetch them here. action.yml says which one it is.

const { execFileSync } = require('node:child_process');
const { appendFileSync, cpSync, existsSync } = require('node:fs');
const { join } = require('node:path');

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`] ?? '';
const artifact = join(process.env.STAND_IN_ARTIFACTS, input('name'));

const ACTIONS = {
  checkout() {
    const remote = `${process.env.GITHUB_SERVER_URL}/${input('repository') || process.env.GITHUB_REPOSITORY}.git`;
    execFileSync('git', ['clone', '--quiet', remote, input('path')]);
    if (input('ref')) execFileSync('git', ['checkout', '--quiet', input('ref')], { cwd: input('path') });
  },
  'setup-node': () => {},
  'setup-python': () => {},
  // The key stands for the token that it would earn.
  'create-github-app-token': () => appendFileSync(process.env.GITHUB_OUTPUT, `token=${input('private-key')}\n`),
  'upload-artifact': () => existsSync(input('path')) && cpSync(input('path'), artifact, { recursive: true }),
  'download-artifact'() {
    const start = input('pattern').replace(/\*$/, '');
    const filter = (path) => path === artifact || path.startsWith(join(artifact, start));
    cpSync(artifact, input('path'), { recursive: true, filter });
  },
};

ACTIONS[input('stands-for')]();
