import type { Match } from '@lairlands/core';
import { fileHeadOf, fileStepOf, isLastStep, PastRecorder } from '@lairlands/core/replay';
import type { Step } from '../store/Step.ts';

type Pages = AsyncIterable<readonly Step[]>;

/** The JSON of `head` with one more field, a list that comes in parts. */
async function* withList(
  head: object,
  name: string,
  parts: AsyncIterable<readonly object[]>,
): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"${name}":[`;
  let comma = '';
  for await (const part of parts) {
    if (part.length === 0) continue;
    yield comma + JSON.stringify(part).slice(1, -1);
    comma = ',';
  }
  yield ']}';
}

/** A finished match's file, in pieces. */
export function fileJson(id: string, opening: Match, pages: Pages): AsyncGenerator<string> {
  async function* steps(): AsyncGenerator<object[]> {
    for await (const page of pages) {
      const last = page.findIndex(isLastStep);
      yield (last < 0 ? page : page.slice(0, last + 1)).map(fileStepOf);
      if (last >= 0) return;
    }
  }
  return withList(fileHeadOf(id, opening), 'steps', steps());
}

/** The answer with a match's past, in pieces. */
export function pastJson(opening: Match, pages: Pages): AsyncGenerator<string> {
  const recorder = new PastRecorder(opening);
  async function* updates(): AsyncGenerator<readonly object[]> {
    for await (const page of pages) yield recorder.updatesOf(page);
  }
  return withList({ ok: true, view: recorder.firstView }, 'updates', updates());
}
