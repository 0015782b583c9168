import { text } from 'node:stream/consumers';
import { listening } from './scripted';

export const KEY = 'grader-key-5Tq8Wm2Xc7';

export interface Answer {
  status?: number;
  body: unknown;
}

export const completion = (content: string, more: object = {}): Answer => ({
  body: {
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 900, completion_tokens: 100, total_tokens: 1000 },
    ...more,
  },
});

export const verdict = (pass: boolean, more?: object) =>
  completion(JSON.stringify({ reason: pass ? 'It holds.' : 'It does not hold.', pass }), more);

/** An OpenAI-compatible API on loopback, until the test ends. `answer` gets the text of the last message. */
export async function standInGrader(answer: (prompt: string) => Answer = () => verdict(true)) {
  const requests: { path?: string; authorization?: string; model: string; cap: number; prompt: string }[] = [];
  const port = await listening(async (request, response) => {
    const { model, max_tokens: cap, messages } = JSON.parse(await text(request));
    const prompt = messages.at(-1).content;
    requests.push({ path: request.url, authorization: request.headers.authorization, model, cap, prompt });
    const { status = 200, body } = answer(prompt);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  return { origin: `http://127.0.0.1:${port}`, requests };
}

/** Whatever the machine has set, the only grader is at `origin`. */
export const graderEnv = (origin: string) => ({
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(?:GRADER|BUDGET|OLLAMA)_/.test(name))
      .map((name) => [name, undefined]),
  ),
  OPENAI_BASE_URL: `${origin}/v1`,
  OLLAMA_BASE_URL: origin,
  OPENAI_API_KEY: KEY,
  BUDGET_STATE: 'budget.json',
  no_proxy: '127.0.0.1',
});
