import { counted } from './wording';

const DAY_MS = 86_400_000;

/** "2027-07-28, in 215 days", for a day on which something may be removed. */
export function removalText(day: string, today: string): string {
  const days = Math.round((Date.parse(day) - Date.parse(today)) / DAY_MS);
  const distance =
    days === 0
      ? 'which is today'
      : days > 0
        ? `with ${counted(days, 'day')} left`
        : `which passed ${counted(-days, 'day')} ago`;
  return `${day}, ${distance}`;
}
