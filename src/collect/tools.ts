import { measured, unmeasured } from '../model/facts';
import { gapOf, listOf, toolsOf } from '../parse/lists';
import { defineCollector } from './collector';

export const tools = defineCollector({
  fact: 'tools',
  needs: ['lists'],
  collect({ lists }) {
    const listing = listOf(lists, 'tools');
    if (!listing) return measured([]);
    const gap = gapOf(listing);
    if (gap && listing.items.length === 0) return unmeasured(gap);
    return measured(toolsOf(listing), gap ? [gap] : []);
  },
});
