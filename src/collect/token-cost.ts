import { measured } from '../model/facts';
import { defineCollector } from './collector';

export const tokenCost = defineCollector({
  fact: 'tokenCost',
  needs: ['tools'],
  collect: () => measured({ total: 0, dearest: [] }),
});
