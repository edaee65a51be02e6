import { expect, it } from 'vitest';
import { judge } from '../../tools/corpus/outcome.ts';
import { comparePace } from '../../tools/corpus/pace.ts';

const report = { code: '9', line: 10, text: 'STOP statement' };
const stopped = { status: 'finished', report, screen: ['A'] };
const running = { status: 'running', report: null, screen: ['A'] };

it.each([
  ['same', stopped, {}],
  ['outcome', stopped, { report: { ...report, line: 20 } }],
  ['outcome', running, { status: 'waiting' }],
  ['screen', stopped, { screen: ['A', 'B'] }],
  ['moving', running, { screen: ['B'] }],
])('the corpus comparison gives "%s" for %j changed by %j', (verdict, free, change) => {
  expect(judge(free, { ...free, ...change })).toBe(verdict);
});

const trace = (...starts) => starts.map(([line, seconds]) => ({ line, seconds }));

it('times a program only while both firmwares run the same lines, and names the line that is furthest out', () => {
  const free = trace([10, 0], [20, 1], [10, 4], [30, 5], [40, 50]);
  const original = trace([10, 0], [20, 1], [10, 3], [30, 4], [50, 5]);
  expect(comparePace(free, original)).toEqual({ ratio: 1.25, worst: { line: 20, ratio: 1.5 } });
  expect(comparePace(free, trace([10, 0], [20, 0.1]))).toBeNull();
});
