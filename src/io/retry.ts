import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../model/limits';
import { exchange, HttpError, type HttpRequest, type HttpResponse } from './http';

export interface PatientRequest extends Pick<HttpRequest, 'url'>, Partial<Omit<HttpRequest, 'url' | 'signal'>> {
  /** For each try, until the body has been read. */
  timeout: number;
  /** The timeout ends with the headers: the caller watches over a body that may take long. */
  isStreamed?: boolean;
}

const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const PASSING_FAULTS = /^(?:ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN)$/;

/** A request that is safe to repeat, tried again after a passing fault. Gives the last response, or throws HttpError. */
export async function exchangePatiently({ timeout, isStreamed, ...request }: PatientRequest): Promise<HttpResponse> {
  for (let tried = 1; ; tried++) {
    const isLast = tried >= LIMITS.tries;
    const deadline = new AbortController();
    const [{ signal }, timer] = [deadline, setTimeout(() => deadline.abort(), timeout).unref()];
    let wait = LIMITS.retryMs * 2 ** (tried - 1);
    try {
      const response = await exchange({ method: 'GET', headers: {}, credentials: {}, ...request, signal });
      if (isStreamed) clearTimeout(timer);
      wait = waitAsked(response.header('retry-after')) ?? wait;
      if (isLast || !PASSING_STATUSES.includes(response.status) || wait > LIMITS.retryAfterMs) return response;
      response.body.destroy();
    } catch (error) {
      if (signal.aborted) throw new HttpError(`${request.url.host} did not answer within ${timeout / 1000} s.`);
      if (isLast || !(error instanceof HttpError && PASSING_FAULTS.test(error.code ?? ''))) throw error;
    }
    await pause(wait);
  }
}

/** Retry-After is a number of seconds, or a date. */
export function waitAsked(header: string): number | undefined {
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
