import type { OpenReport } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { DESK_KEY, useReports } from '../../api/moderationQueries.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { matchPath, tournamentPath } from '../../browser/addresses.ts';
import { ActButton } from '../../ui/civil/ActButton.tsx';
import { Quote } from '../../ui/civil/FormDialog.tsx';
import { REASONS } from '../../ui/civil/words.ts';
import { TIME_FORMAT } from '../../ui/dates.ts';
import { useChange } from '../../ui/useChange.ts';
import { DeskList } from './DeskList.tsx';
import styles from './ModerationPage.module.css';
import { PersonActs } from './PersonActs.tsx';
import { PersonHead } from './PersonHead.tsx';

export function Reports(): ReactNode {
  return (
    <DeskList title="Open reports" usePage={useReports} empty="All is quiet. No report is waiting.">
      {(report) => <ReportCard key={report.report} report={report} />}
    </DeskList>
  );
}

function ReportCard({ report }: { report: OpenReport }): ReactNode {
  const { moderation } = useApi();
  const change = useChange(DESK_KEY);
  const { accused, quotes, match, tournament, note } = report;
  const { label, monster } = REASONS[report.reason];
  const dismiss = (): void =>
    void change(() => moderation.act({ type: 'dismiss', report: report.report }), 'The report is closed.');
  const others = quotes.filter((quote) => tournament || quote !== accused.name);
  return (
    <li className="panel glass stack">
      <div className={styles.reportHead}>
        <Portrait kind={monster} tint="monster" />
        <div>
          <span className="label">{label}</span>
          <PersonHead person={accused} />
        </div>
      </div>
      <p className="muted">
        Reported by <bdi translate="no">{report.reporter}</bdi>, {TIME_FORMAT.format(report.at)}
        {note && ': '}
        {note && (
          <q className={styles.note}>
            <bdi>{note}</bdi>
          </q>
        )}
      </p>
      {others.length > 0 && (
        <span className="label">{tournament ? 'Their tournament’s title' : 'They went by'}</span>
      )}
      {others.map((quote) => (
        <Quote key={quote}>{quote}</Quote>
      ))}
      {match && report.chat.length > 0 && <Transcript report={report} match={match} />}
      <div className={styles.acts}>
        {tournament &&
          !accused.moderator &&
          (['retitle', 'hide'] as const).map((type) => (
            <ActButton key={type} draft={{ type, tournament }} quote={quotes[0] ?? ''} reason={label} />
          ))}
        <PersonActs person={accused} whom={{ report: report.report }} reason={label} />
        {(match || tournament) && (
          <Link
            className="button"
            href={match ? matchPath(match, 'spectator') : tournamentPath(tournament ?? '')}
          >
            {match ? 'See the match' : 'See the tournament'}
          </Link>
        )}
        <button type="button" className={clsx('button', styles.dismiss)} onClick={dismiss}>
          Close report
        </button>
      </div>
    </li>
  );
}

function Transcript({ report, match }: { report: OpenReport; match: string }): ReactNode {
  return (
    <ol className={styles.transcript} aria-label="The chat, as it was">
      {report.chat.map(({ number, name, text, byAccused, removed }) => (
        <li
          key={number}
          data-accused={byAccused || undefined}
          data-reported={number === report.line || undefined}
        >
          <p>
            <b>
              <bdi translate="no">{name}</bdi>
            </b>{' '}
            {number === report.line && <span className="label">Reported</span>}{' '}
            {removed && <span className="label">Removed</span>}
            <bdi data-removed={removed || undefined}>{text}</bdi>
          </p>
          {byAccused && !removed && !report.accused.moderator && (
            <ActButton
              draft={{ type: 'removeLine', match, line: number }}
              quote={text}
              reason={REASONS[report.reason].label}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
