import type { Board, TournamentView } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useCommand } from '../useCommand.ts';
import { describeBoard, entrantOf, isLive } from '../words.ts';
import styles from './Correct.module.css';

/** Indexes of a tournament's `boards`. */
export interface BoardAt {
  readonly round: number;
  readonly board: number;
}

interface Props {
  readonly view: TournamentView;
  readonly board: Board;
  readonly at: BoardAt;
}

/** The organiser's button for setting a board's result. */
export function Correct({ className, ...props }: Props & { className: string | undefined }): ReactNode {
  const [open, setOpen] = useState(false);
  const names = props.board.players.map((number) => entrantOf(props.view, number)?.name);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={`Correct the result of ${names.join(' and ')}`}
        title="Correct the result"
        onClick={() => setOpen(true)}
      >
        <Icon name="correct" />
      </button>
      {open && <Correction {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Correction({ view, board, at, onClose }: Props & { onClose: () => void }): ReactNode {
  const { send } = useCommand(view);
  const [chosen, setChosen] = useState<number | 'draw'>();
  const winners = board.players.filter((number) => number !== null);
  const confirm = (): void => {
    onClose();
    void send({ type: 'correct', ...at, winner: chosen === 'draw' ? undefined : chosen });
  };
  return (
    <Dialog label="Correct the result" className={styles.correction} onClose={onClose}>
      <h2>Correct the result</h2>
      <p>{describeBoard(view, board)}</p>
      <Choice<typeof chosen>
        legend="It should be"
        options={view.format === 'knockout' ? winners : [...winners, 'draw']}
        value={chosen}
        onChange={setChosen}
      >
        {(option) => <b>{option === 'draw' ? 'A draw' : `A win for ${entrantOf(view, option)?.name}`}</b>}
      </Choice>
      <p className="muted">
        Everyone will see that you set it.{isLive(board) && ' The match that is being played is called off.'}
      </p>
      <div className="row">
        <button type="button" className="button" onClick={onClose}>
          Not yet
        </button>
        <button type="button" className="button main" disabled={chosen === undefined} onClick={confirm}>
          Set the result
        </button>
      </div>
    </Dialog>
  );
}
