import { categoryKey } from './category-values.ts';

/** A category with all that is under it, or a heading such as `sport` that only `sport/football` and its like imply. */
export interface Branch {
  readonly name: string;
  /** Indices of the classifier's categories. */
  readonly categories: readonly number[];
}

/** Where a document is put, and how sure that is. */
interface Place {
  readonly branch: number;
  readonly chance: number;
}

/** Reads slashes in the names of categories as a hierarchy. */
export class Hierarchy {
  /** One for each category, in their order, and then the headings. */
  readonly branches: readonly Branch[];
  /** For each branch, itself and those above it, up to the broadest. */
  readonly lineages: readonly (readonly number[])[];
  readonly #isExclusive: boolean;

  constructor(names: readonly string[], isExclusive: boolean) {
    const byKey = new Map(names.map((name) => [categoryKey(name), { name, categories: [] as number[] }]));
    const paths = names.map((name, category) =>
      name.split('/').map((_, depth, steps) => {
        const heading = steps
          .slice(0, depth + 1)
          .join('/')
          .trim();
        const branch = byKey.get(categoryKey(heading)) ?? { name: heading, categories: [] };
        byKey.set(categoryKey(heading), branch);
        branch.categories.push(category);
        return branch;
      }),
    );
    // A heading over one category adds nothing, and "Sci/Tech" is no path at all.
    const branches = [...byKey.values()].filter(
      ({ name, categories }, at) => at < names.length || (name !== '' && categories.length > 1),
    );
    this.branches = branches;
    this.lineages = branches.map((branch) => {
      const path = paths[branch.categories[0]];
      const upwards = path.slice(0, path.indexOf(branch) + 1).reverse();
      return upwards.map((step) => branches.indexOf(step)).filter((at) => at >= 0);
    });
    this.#isExclusive = isExclusive;
  }

  /** That a document is anywhere in a branch, from its chances of each category. */
  chanceOf(branch: number, chances: Float32Array): number {
    let chance = 0;
    for (const category of this.branches[branch].categories) {
      chance = this.#isExclusive ? chance + chances[category] : Math.max(chance, chances[category]);
    }
    return Math.min(1, chance);
  }

  /** Each category if it is likely enough, else the narrowest branch above it that is, if any. */
  settle(categories: readonly number[], chances: Float32Array, least: number): Place[] {
    const places: Place[] = [];
    for (const category of categories) {
      const place =
        chances[category] >= least
          ? { branch: category, chance: chances[category] }
          : this.lineages[category]
              .map((branch) => ({ branch, chance: this.chanceOf(branch, chances) }))
              .find(({ chance }) => chance >= least);
      if (!place) continue;
      const isImplied = places.some(({ branch }) => this.lineages[branch].includes(place.branch));
      const isOwn = place.branch === category && !places.some(({ branch }) => branch === category);
      if (isOwn || !isImplied) places.push(place);
    }
    return places;
  }

  /** Every branch that holds one of the places. */
  enclosing(places: readonly Place[]): Set<number> {
    return new Set(places.flatMap(({ branch }) => this.lineages[branch]));
  }
}
