import { measured, skipped } from '../model/facts';
import { defineCollector } from './collector';

export const tuning = defineCollector({
  fact: 'tuning',
  needs: [],
  collect: (_, { options }) => measured(options.tuning),
});

export const secrets = defineCollector({
  fact: 'secrets',
  needs: [],
  collect: (_, { options }) => measured(options.secrets),
});

export const today = defineCollector({ fact: 'today', needs: [], collect: (_, { options }) => measured(options.now) });

export const neighbours = defineCollector({
  fact: 'neighbours',
  needs: [],
  collect: (_, { options }) =>
    options.neighbours ? measured(options.neighbours) : skipped("It is not one of a client's servers."),
});
