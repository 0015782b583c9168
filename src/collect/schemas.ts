import { measured } from '../model/facts';
import { defineCollector } from './collector';

export const schemas = defineCollector({ fact: 'schemas', needs: ['tools'], collect: () => measured([]) });
