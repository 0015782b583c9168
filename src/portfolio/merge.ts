import { UsageError } from '../model/errors';
import type { PortfolioReport, Shard, TargetResult } from '../model/portfolio';
import { shardFor } from './roster';
import { portfolioOf } from './standing';
import { without } from './target';

export interface Piece {
  file: string;
  report: PortfolioReport;
}

/** Joins the shards of one run. The targets of a lost one are missing; a repeated or foreign one is refused. */
export function merged(pieces: [Piece, ...Piece[]], isPartial: boolean): PortfolioReport {
  const [{ file: first, report: model }] = pieces;
  const shardIn = ({ file, report }: Piece): Shard => {
    if (!report.shard) throw new UsageError(`${file} is no shard: it was not made with --shard.`);
    return report.shard;
  };
  const { count, digest, roster } = shardIn(pieces[0]);
  const found = new Map<number, Piece>();
  for (const piece of pieces) {
    const { file, report } = piece;
    const shard = shardIn(piece);
    const expected = roster.filter((_, at) => shardFor(at, count) === shard.index);
    if (shard.digest !== digest || shard.count !== count)
      throw new UsageError(
        `${file} is a shard of another run than ${first}: their targets, options or numbers of shards differ.`,
      );
    if (shard.index > count || JSON.stringify(report.targets.map(({ name }) => name)) !== JSON.stringify(expected))
      throw new UsageError(`${file} does not hold the targets of shard ${shard.index} of ${count}.`);
    if (found.has(shard.index))
      throw new UsageError(
        `${file} repeats shard ${shard.index} of ${count}, which ${found.get(shard.index)?.file} is.`,
      );
    found.set(shard.index, piece);
  }
  const targets = roster.map((name, at): TargetResult => {
    const index = shardFor(at, count);
    return (
      found.get(index)?.report.targets[Math.floor(at / count)] ??
      without(name, 'absent', `Its shard, ${index} of ${count}, is lost.`)
    );
  });
  const wereAllPartial = found.size === count && pieces.every(({ report }) => report.partial);
  return portfolioOf(targets, { manifest: model.manifest, partial: isPartial || wereAllPartial });
}
