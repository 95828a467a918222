import { refitChances } from './chances/refitChances.ts';
import { reportCalibration } from './chances/reportCalibration.ts';
import { scheduleFixtures } from './chances/scheduleFixtures.ts';
import { measure } from './conquest/measure.ts';
import { schedule } from './conquest/schedule.ts';
import { cardsIn, cardsTable } from './delve/cards.ts';
import { measureRuns } from './delve/measureRuns.ts';
import { refit } from './delve/refit.ts';
import { scheduleRuns } from './delve/scheduleRuns.ts';
import { measureDuels } from './duel/measureDuels.ts';
import { scheduleDuels } from './duel/scheduleDuels.ts';
import { asJson, asTable } from './report.ts';
import { runAll } from './runAll.ts';
import { readSettings, type Settings, USAGE } from './settings.ts';

function print({ json }: Settings, figures: object, text: string): void {
  console.log(json ? JSON.stringify(figures, null, 2) : text);
}

async function measureConquest(settings: Settings): Promise<void> {
  const measures = measure(await runAll('playBout', schedule(settings)), settings.rules);
  print(settings, asJson(measures), asTable(measures));
}

async function measureDelve(settings: Settings): Promise<void> {
  const runs = await runAll('playRun', scheduleRuns(settings));
  const [measures, cards] = [measureRuns(runs), cardsIn(runs)];
  print(settings, { ...asJson(measures), ...cards }, `${asTable(measures)}\n\n${cardsTable(cards)}`);
}

async function measureDuel(settings: Settings): Promise<void> {
  const measures = measureDuels(await runAll('playDuel', scheduleDuels(settings)));
  print(settings, asJson(measures), asTable(measures));
}

async function measureChances(settings: Settings): Promise<void> {
  const { figures, text } = reportCalibration(await runAll('forecastMatch', scheduleFixtures(settings)));
  print(settings, figures, text);
}

const MEASURERS: Record<Settings['mode'], (settings: Settings) => Promise<void>> = {
  conquest: measureConquest,
  delve: measureDelve,
  duel: measureDuel,
};

function settingsOrQuit(): Settings {
  try {
    return readSettings(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return process.exit(2);
  }
}

const settings = settingsOrQuit();
if (settings.help) console.log(USAGE);
else if (settings.calibration) await (settings.fit ? refitChances : measureChances)(settings);
else if (settings.fit) await refit(settings);
else await MEASURERS[settings.mode](settings);
