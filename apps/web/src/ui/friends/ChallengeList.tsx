import { capitalised } from '@lairlands/core';
import type { Answer, Challenge, ChallengeLists } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { LOBBY_KEY } from '../../api/queries.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { challengePath, matchPath } from '../../browser/addresses.ts';
import { PlayerName } from '../PlayerName.tsx';
import { describeClock } from '../spans.ts';
import { useArming } from '../useArming.ts';
import { useChange } from '../useChange.ts';
import styles from './ChallengeList.module.css';
import { championOf } from './championOf.ts';

function describeTerms({ mode, rated, options, clock }: Challenge): string {
  return [
    `${rated ? 'Rated' : 'Casual'} ${capitalised(mode)}`,
    'size' in options && `${options.size} × ${options.size}`,
    'fog' in options && options.fog && 'fog',
    describeClock(clock),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ChallengeList({
  received = [],
  sent = [],
  declined = [],
}: Partial<ChallengeLists>): ReactNode {
  const { challenges } = useApi();
  const [, navigate] = useLocation();
  const change = useChange(LOBBY_KEY);
  const accept = async (match: string): Promise<Answer> => {
    const answer = await challenges.accept(match);
    if (!answer.ok) return answer;
    const { viewer } = answer.table.state;
    // The match's page opens a table of its own.
    answer.table.leave();
    navigate(matchPath(match, viewer));
    return answer;
  };
  return (
    <ul className={styles.challengeList}>
      {received.map((each) => (
        <Row
          key={each.match}
          rival={each.rival}
          bot={each.rivalIsBot}
          says="challenges you"
          detail={describeTerms(each)}
          urgent
        >
          <button type="button" className="button main" onClick={() => change(() => accept(each.match))}>
            Accept
          </button>
          <button
            type="button"
            className="button"
            onClick={() => change(() => challenges.decline(each.match))}
          >
            Decline
          </button>
        </Row>
      ))}
      {sent.map((each) => (
        <Row
          key={each.match}
          rival={each.rival}
          bot={each.rivalIsBot}
          says="has yet to answer"
          detail={describeTerms(each)}
        >
          <button
            type="button"
            className="button"
            onClick={() => change(() => challenges.withdraw(each.match))}
          >
            Withdraw
          </button>
        </Row>
      ))}
      {declined.map(({ match, rival, rivalIsBot, mode }) => (
        <Row
          key={match}
          rival={rival}
          bot={rivalIsBot}
          says="declined"
          detail={`Your challenge to a ${capitalised(mode)}`}
        >
          <Link href={challengePath(rival)} className="button">
            Offer another
          </Link>
        </Row>
      ))}
    </ul>
  );
}

interface RowProps {
  readonly rival: string;
  readonly bot: boolean | undefined;
  readonly says: string;
  readonly detail: string;
  readonly urgent?: boolean;
  readonly children: ReactNode;
}

function Row({ rival, bot, says, detail, urgent, children }: RowProps): ReactNode {
  const { armed } = useArming();
  return (
    <li className={clsx('panel glass', urgent && styles.gauntlet, !armed && 'early')}>
      <div className={styles.challenger}>
        <Portrait kind={championOf(rival)} tint="red" />
        <p>
          <b>
            <PlayerName name={rival} bot={bot} account />
          </b>{' '}
          {says}
          <small className="muted">{detail}</small>
        </p>
      </div>
      <div className={styles.answers}>{children}</div>
    </li>
  );
}
