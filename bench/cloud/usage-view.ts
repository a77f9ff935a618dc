import { formatColumns } from '../../cli/terminal.ts';
import { billedOf, costOf } from '../../shared/aws/estimate/prices.ts';
import { WORKFLOWS } from '../../shared/pipeline/workflows.ts';

const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;

/** A row for each function. Seconds are those of all its calls, end to end. */
export function formatUsage(usage) {
  const names = ['trigger', 'begin', ...WORKFLOWS.run, 'finish'].filter((name) => name in usage.functions);
  const rows = names.map((name) => {
    const use = usage.functions[name];
    return [
      name,
      ...[use.tasks || '', use.invocations].map(String),
      ...[use.seconds, use.cpuSeconds, use.longestSeconds].map((seconds) => seconds.toFixed(1)),
      percent(use.longestSeconds, use.timeoutSeconds),
      `${Math.round(use.peakMb)}`,
      percent(use.peakMb, use.memoryMb),
      ...[use.reads, use.writes].map(String),
      costOf(billedOf(use, use.invocations, 0)).total.toFixed(5),
    ];
  });
  const heading = 'Function,Tasks,Calls,Seconds,CPU,Longest,Of limit,Peak MB,Of memory,GET,PUT,$'.split(',');
  return `${formatColumns([heading, ...rows])}\n\n${formatTotals(usage)}`;
}

function formatTotals(usage) {
  const billed = usage.billed();
  const cost = costOf(billed);
  const rows = Object.entries(billed).map(([item, used]) => [item, used.toFixed(0), cost[item].toFixed(5)]);
  return formatColumns([['At list prices', 'Used', '$'], ...rows, ['total', '', cost.total.toFixed(5)]]);
}
