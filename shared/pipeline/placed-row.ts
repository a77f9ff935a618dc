import type { Model } from '../model/model.ts';
import { NO_TOPIC, type Placements, RUNNERS_UP } from '../model/placement.ts';
import type { DocumentRow } from '../output/document-row.ts';
import type { Identity } from './identities.ts';

/** The row of a document with a word that the model knows. It is one literal, which is far quicker to make than a spread. */
export function placedRow(document: number, { id, date }: Identity, placements: Placements, model: Model): DocumentRow {
  const { topics, scores } = placements.runnersUp;
  const [second, third] = [document * RUNNERS_UP, document * RUNNERS_UP + 1];
  const topic = placements.topics[document] === NO_TOPIC ? undefined : model.topics[placements.topics[document]];
  return {
    id,
    theme: topic ? model.themes[topic.theme].id : null,
    topic: topic ? topic.id : null,
    score: placements.scores[document],
    language: model.languages[placements.languages[document]].code,
    reason: topic ? undefined : placements.hidden[document] ? 'hidden' : 'outlier',
    second_topic: topics[second] === NO_TOPIC ? undefined : model.topics[topics[second]].id,
    second_score: scores[second] || undefined,
    third_topic: topics[third] === NO_TOPIC ? undefined : model.topics[topics[third]].id,
    third_score: scores[third] || undefined,
    date,
    duplicate_of: undefined,
    story: undefined,
  };
}
