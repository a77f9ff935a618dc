declare module 'az' {
  /** OpenCorpora's grammemes are keys that hold `true`; a category, such as `CAse`, holds its grammeme. */
  export type Tag = Readonly<Record<string, string | true | undefined>>;

  export interface Parse {
    readonly tag: Tag;
    readonly score: number;
    /** The name of the parser that found it. */
    readonly parser: string;
    /** How many forms a word of the dictionary has. */
    readonly formCnt?: number;
    /** To the given grammemes, or to a form by its number. */
    inflect(form: readonly string[] | number): Parse | false;
    normalize(): Parse | false;
    toString(): string;
  }

  const Az: {
    Morph: {
      (word: string, settings: { ignoreCase: boolean; stutter: number; parsers: string[] }): Parse[];
      init(done: (error: Error | null) => void): void;
    };
  };
  export default Az;
}
