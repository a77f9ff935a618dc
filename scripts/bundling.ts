import type { BuildOptions, Plugin } from 'esbuild';

/** Once it knows a file's encoding, the detector inflates 23 MB of tables to guess its language too, which nothing asks for. */
const encodingOnly: Plugin = {
  name: 'encoding-only',
  setup: (build) =>
    build.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (_bytes, results) => results;',
    })),
};

/** The stemmer's own start-up reads a file beside it, and loads Node's HTTP client in case that is a URL. */
const embeddedStemmer: Plugin = {
  name: 'embedded-stemmer',
  setup: (build) =>
    build.onLoad({ filter: /multilingual-stemmer.dist.wasm\.js$/ }, () => ({
      contents: `
        import { initSync } from './browser/index.js';
        import module from './browser/index_bg.wasm';
        export { Languages, Stemmer } from './browser/index.js';
        initSync({ module });`,
    })),
};

/** Libraries are bundled, which shortens start-up, except those that read files of their own or are mostly data. */
export const bundling = {
  external: ['@node-rs/jieba', 'az', 'eld'],
  plugins: [encodingOnly, embeddedStemmer],
  loader: { '.wasm': 'binary' },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // Otherwise each literal with a `\p{…}` becomes a call of `new RegExp`, in hot loops too.
  supported: { 'regexp-unicode-property-escapes': true },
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
