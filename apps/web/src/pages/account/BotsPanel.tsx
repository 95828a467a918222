import { capitalised } from '@lairlands/core';
import { type Answer, type BotToken, LIMITS, type OwnBot, RATED_MODES } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { ladderPath } from '../../browser/addresses.ts';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { NewBotDialog, TokenDialog } from './BotDialogs.tsx';
import { DeviceRow, Panel } from './Panel.tsx';
import { useOwnBots, useReport } from './useOwnAccount.ts';

function standingsOf({ ratings }: OwnBot): string[] {
  return RATED_MODES.flatMap((mode) => {
    const { rating, rank } = ratings[mode];
    return rank ? `${capitalised(mode)}: rank ${rank}, rating ${Math.round(rating)}` : [];
  });
}

export function BotsPanel({ handle }: { handle: string }): ReactNode {
  const api = useApi();
  const report = useReport();
  const query = useOwnBots(handle);
  const bots = query.data?.bots ?? [];
  const [adding, setAdding] = useState(false);
  const [made, setMade] = useState<BotToken>();
  const add = async (wanted: string): Promise<Answer> => {
    const answer = await api.bots.add(wanted);
    if (!answer.ok) return answer;
    setAdding(false);
    setMade(answer);
    return answer;
  };
  const renew = async (bot: string): Promise<void> => {
    const answer = await api.bots.renewToken(bot);
    if (answer.ok) setMade(answer);
    else report(answer, '');
  };
  const forget = (): void => {
    setMade(undefined);
    void query.refetch();
  };
  return (
    <Panel icon="bot" title="Bots">
      <p className="muted">
        Write a program that plays, and send it up <Link href={ladderPath('duel')}>the bots’ ladder</Link>. It
        runs on your own computer.
      </p>
      {query.isError && <TryAgain what="Your bots" failure={query} />}
      {bots.length > 0 && (
        <ul>
          {bots.map((bot) => (
            <DeviceRow
              key={bot.handle}
              icon="bot"
              name={<PlayerName name={bot.handle} account="bot" />}
              facts={[bot.online ? 'Online' : 'Offline', ...standingsOf(bot)]}
            >
              <span className="row">
                <ConfirmButton
                  className="button"
                  label="New token"
                  question={`Make a new token for ${bot.handle}? The one that it has will stop working.`}
                  onConfirm={() => renew(bot.handle)}
                />
                <ConfirmButton
                  className="button"
                  label="Delete"
                  question={`Delete ${bot.handle}, and its ratings, for good?`}
                  onConfirm={async () => report(await api.bots.delete(bot.handle), 'The bot is deleted.')}
                />
              </span>
            </DeviceRow>
          ))}
        </ul>
      )}
      {bots.length < LIMITS.bots && (
        <button type="button" className="button" onClick={() => setAdding(true)}>
          Add a bot
        </button>
      )}
      {adding && <NewBotDialog add={add} onClose={() => setAdding(false)} />}
      {made && <TokenDialog {...made} onClose={forget} />}
    </Panel>
  );
}
