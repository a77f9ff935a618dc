import type { BuildOptions, Plugin } from 'esbuild';

/** Once it knows a file's encoding, the detector inflates 23 MB of tables to guess its language too, which nothing asks for. */
const encodingOnly: Plugin = {
  name: 'encoding-only',
  setup: (build) =>
    build.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (_bytes, results) => results;',
    })),
};

/** Libraries are bundled, which shortens start-up, except those that read files of their own or are mostly data. */
export const bundling = {
  external: ['@node-rs/jieba', 'az', 'multilingual-stemmer', 'eld'],
  plugins: [encodingOnly],
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  charset: 'utf8',
  // Inlines constants, which a bundle would otherwise turn into variables that hot loops must load.
  minifySyntax: true,
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions & { metafile: true };
