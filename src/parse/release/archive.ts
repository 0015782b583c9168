// Archives are read in memory. Nothing is written, so no entry's name can reach a file.

import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { Parser, type ReadEntry } from 'tar';
import { codeOf } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import { figure, size } from '../text/wording';

export type Files = Map<string, Buffer>;

const tooLarge = (): Error => new Error(`it holds more than ${size(LIMITS.archiveBytes)}`);
const tooMany = (): Error => new Error(`it holds more than ${figure(LIMITS.archiveFiles)} files`);

/** The regular files of a zip or a gzipped tar. Throws, with a cause, if it is neither or is over a limit. */
export const filesIn = async (archive: Buffer): Promise<Files> =>
  archive.toString('latin1', 0, 2) === 'PK' ? filesInZip(archive) : filesInTar(archive);

/** An npm tarball and an sdist keep everything in one folder. */
export const withoutTopFolder = (files: Files): Files =>
  new Map([...files].map(([path, bytes]) => [path.replace(/^(?:\.\/)?[^/]*\//, ''), bytes]));

function filesInZip(archive: Buffer): Files {
  let [bytes, count] = [0, 0];
  const entries = unzipSync(archive, {
    filter({ name, originalSize, size: stored }) {
      if ((bytes += Math.max(originalSize, stored)) > LIMITS.archiveBytes) throw tooLarge();
      if (++count > LIMITS.archiveFiles) throw tooMany();
      return !name.endsWith('/');
    },
  });
  return new Map(
    Object.entries(entries).map(([path, data]) => [path, Buffer.from(data.buffer, data.byteOffset, data.length)]),
  );
}

function unzipped(archive: Buffer): Buffer {
  let tar: Buffer;
  try {
    tar = gunzipSync(archive, { maxOutputLength: LIMITS.archiveBytes });
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : new Error('it is no whole zip or gzip file');
  }
  // The parser would unpack a second layer by itself, with no limit.
  if (tar.toString('latin1', 257, 262) !== 'ustar' || /^(?:1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
    throw new Error('it holds no tar file');
  return tar;
}

function filesInTar(archive: Buffer): Promise<Files> {
  const tar = unzipped(archive);
  const files: Files = new Map();
  return new Promise((resolve, reject) => {
    const onReadEntry = (entry: ReadEntry): void => {
      if (files.size >= LIMITS.archiveFiles) return reject(tooMany());
      const chunks: Buffer[] = [];
      entry.on('end', () => void (entry.type.endsWith('File') && files.set(entry.path, Buffer.concat(chunks))));
      entry.on('data', (chunk) => chunks.push(chunk));
    };
    const parser = new Parser({ strict: true, onReadEntry });
    parser.on('error', reject);
    parser.on('end', () => resolve(files));
    parser.end(tar);
  });
}
