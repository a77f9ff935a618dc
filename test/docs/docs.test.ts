import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { describeOptions } from '../../shared/pipeline/option-parsing.ts';
import { HEEDS } from '../../shared/pipeline/option-scopes.ts';

const INTRODUCTION = `# Options

An option is a flag on the command line, a key in a JSON file given with \`--config\` or kept as \`rubricate.json\` in an
input folder, and a setting in the library and the construct. Flags override a file. In a file, \`--sample-size\` is
\`sampleSize\` or \`sample_size\`; in the library it is \`sampleSize\`. \`rubricate COMMAND --help\` also lists the few flags
that only one command has, such as \`--out\`. \`cloud submit\`, \`compare\` and \`phrases\` take the options of \`run\` that
apply to them.

| Option | Commands | Default | Meaning |
| --- | --- | --- | --- |
`;

it('lists every option as the schema declares it', async () => {
  const rows = describeOptions().map(({ key, flag, value, fallback, description, isConfigOnly }) => {
    const usage = isConfigOnly ? key : [flag, value].filter(Boolean).join(' ');
    const commands = Object.keys(HEEDS).filter((command) => HEEDS[command](key));
    return `| \`${usage}\` | ${commands.join(', ')} | ${fallback ?? ''} | ${description.replaceAll('|', '\\|')} |\n`;
  });
  await expect(INTRODUCTION + rows.join('')).toMatchFileSnapshot('../../docs/options.md');
});

it('links only to files that exist', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const targets = pages.flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g), ([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
