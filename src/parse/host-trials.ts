import type { HostTrial } from '../model/http';
import { describeGlance } from './replies';

/** A 401 is about the token, and a 5xx or no answer is about nothing. */
export const isRefusal = ({ answer: { status } }: HostTrial): boolean =>
  status >= 400 && status < 500 && status !== 401 && status !== 429;

export const describeTrials = (trials: HostTrial[]): string =>
  trials
    .map(({ header, withCredentials, answer }) => {
      const got = describeGlance(
        answer.status >= 200 && answer.status < 300 && answer.code === undefined ? { ...answer, text: '' } : answer,
      );
      return `${header}${withCredentials ? ', with your credentials,' : ''} got ${got}`;
    })
    .join('\n');
