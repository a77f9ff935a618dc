import { requirePart } from './parts.ts';

requirePart('program', new URL('./', import.meta.url));
