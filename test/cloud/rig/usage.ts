import { billedOf, useFrom } from '../../../shared/aws/estimate/prices.ts';
import { sum } from '../../../shared/math/grouping.ts';

/** S3's actions by what they are billed as. Deleting is free. */
const BILLED = { 's3:GetObject': 'reads', 's3:PutObject': 'writes', 's3:ListBucket': 'writes' };

/** What AWS would bill for, and how near each function came to its limits. Times are this machine's. */
export class Usage {
  transitions = 0;
  /** The most bytes in a state's input, result or output. */
  largestPayload = 0;
  /** By function. */
  functions = {};

  /** Of all the functions together, in the terms of the price table. */
  billed() {
    const total = (figure) => sum(Object.values(this.functions).map((use) => use[figure]));
    return billedOf(useFrom(total), total('invocations'), this.transitions);
  }

  /** A client's own requests are no part of a run. */
  countRequest({ name, action }) {
    if (name && action in BILLED) this.#of(name)[BILLED[action]]++;
  }

  countWriteUnits(name, units) {
    if (name) this.#of(name).writeUnits += units;
  }

  /** The peak is the process's, which may have served earlier invocations, as in Lambda's own report. */
  countInvocation({ shortName, MemorySize, Timeout }, { tasks = 0, seconds, cpuSeconds = 0, peakMb = 0 }) {
    const use = this.#of(shortName);
    use.invocations++;
    use.tasks += tasks;
    use.seconds += seconds;
    use.cpuSeconds += cpuSeconds;
    use.gbSeconds += (seconds * MemorySize) / 1024;
    use.longestSeconds = Math.max(use.longestSeconds, seconds);
    use.peakMb = Math.max(use.peakMb, peakMb);
    Object.assign(use, { memoryMb: MemorySize, timeoutSeconds: Timeout });
  }

  #of(name) {
    this.functions[name] ??= {
      ...{ invocations: 0, tasks: 0, seconds: 0, cpuSeconds: 0, gbSeconds: 0, longestSeconds: 0, peakMb: 0 },
      ...{ reads: 0, writes: 0, writeUnits: 0 },
    };
    return this.functions[name];
  }
}
