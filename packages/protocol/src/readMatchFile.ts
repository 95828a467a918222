import { GAMES, type Refusal, RULES_VERSION } from '@lairlands/core';
import { FILE_FORMAT, FILE_VERSION, type MatchFile, reelOf } from '@lairlands/core/replay';
import { z } from 'zod';
import { FILE_FAULTS, type FileFault } from './fileFaults.ts';
import { LIMITS } from './limits.ts';
import { MODE_SCHEMAS } from './modes.ts';

/** A file that is shorter than this may have been cut off before it could name its format. */
const HEAD_LENGTH = 48;

const count = z.int().nonnegative();
const typed = z.looseObject({ type: z.string() });
const outcomeSchema = z.object({ reason: z.string(), winner: count.optional() });
const headSchema = z.looseObject({ format: z.literal(FILE_FORMAT), version: z.unknown().optional() });

/** Only what every version of the rules has in common. */
const fileSchema = z.object({
  version: z.literal(FILE_VERSION),
  match: z.string().max(64),
  opening: z.object({
    mode: z.string(),
    rules: count,
    seed: z.string(),
    commitment: z.string(),
    options: z.object({}),
    players: z.array(z.object({ name: z.string() })),
  }),
  steps: z
    .array(
      z.object({ at: z.number(), seat: count, command: typed, events: z.array(typed), patch: z.object({}) }),
    )
    .min(1),
});

function fault(code: FileFault, detail = ''): Refusal<FileFault> {
  return { ok: false, code, message: `${FILE_FAULTS[code]} ${detail}`.trim() };
}

/** Whether JSON ends inside a string or with brackets open. */
function isCutOff(text: string): boolean {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted)
      depth +=
        Number(character === '{' || character === '[') - Number(character === '}' || character === ']');
  }
  return quoted || depth > 0;
}

function whyUnplayable(file: MatchFile): string | undefined {
  try {
    const { moments } = reelOf(file, 'spectator');
    if (!outcomeSchema.safeParse(file.steps.at(-1)?.patch.outcome).success)
      return 'Its last steps are missing.';
    const picks = moments[0]?.view.players.map(({ pick }) => pick) ?? [];
    if (picks.some((pick) => !MODE_SCHEMAS[file.opening.mode].pick.safeParse(pick).success))
      return 'It has a hero or faction that this game does not know.';
    const game = GAMES[file.opening.mode];
    for (const { view } of moments) game.standing(view.game as never);
    return undefined;
  } catch {
    return 'Its steps do not add up to a match.';
  }
}

export function readMatchFile(given: string): { ok: true; file: MatchFile } | Refusal<FileFault> {
  if (given.length > LIMITS.fileBytes) return fault('oversized');
  // This takes off a byte order mark too.
  const text = given.trim();
  if (text === '') return fault('empty');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const ours =
      text.startsWith('{') && (text.length < HEAD_LENGTH || /"(lairlands-match|opening|steps)"/.test(text));
    if (!ours) return fault('foreign');
    return isCutOff(text) ? fault('cutOff') : fault('damaged', 'It is not valid JSON.');
  }
  const head = headSchema.safeParse(json);
  if (!head.success) return fault('foreign');
  if (typeof head.data.version === 'number' && head.data.version > FILE_VERSION) return fault('newer');
  const shape = fileSchema.safeParse(json);
  if (!shape.success)
    return fault('damaged', `Its ${shape.error.issues[0]?.path.join('.')} is missing or wrong.`);
  if (!Object.hasOwn(GAMES, shape.data.opening.mode)) return fault('newer');
  const file = json as MatchFile;
  const why = whyUnplayable(file);
  if (!why) return { ok: true, file };
  return file.opening.rules > RULES_VERSION ? fault('newer') : fault('damaged', why);
}
