import { Cron } from 'croner';
import { arrayOf, objectOf, textOf } from '../../model/json';
import type { Workflow } from './workflows';

const DAY_MS = 86_400_000;

/** In days, over the next runs from `today`. */
export function longestWait({ triggers }: Workflow, today: string): number {
  const start = Date.parse(today);
  const days = new Set<number>();
  for (const { cron } of arrayOf(triggers.schedule).map(objectOf)) {
    try {
      // Only the days matter, so one run a day stands for all.
      const daily = new Cron(
        textOf(cron)
          .trim()
          .replace(/^\S+\s+\S+/, '0 0'),
        { utcOffset: 0 },
      );
      for (const run of daily.nextRuns(40, new Date(start))) days.add(Math.round((run.getTime() - start) / DAY_MS));
    } catch {
      // GitHub never runs a schedule that it cannot read.
    }
  }
  const sorted = [...days].sort((a, b) => a - b).slice(0, 40);
  return sorted.length < 2 ? Infinity : Math.max(...sorted.slice(1).map((day, at) => day - (sorted[at] ?? day)));
}
