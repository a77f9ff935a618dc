import { isMainThread } from 'node:worker_threads';

void (isMainThread ? import('../main.ts') : import('../../shared/pipeline/local/worker.ts'));
