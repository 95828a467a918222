import { type ReactNode, useId } from 'react';
import styles from './Choice.module.css';

interface ChoiceProps<T> {
  readonly legend: ReactNode;
  readonly options: readonly T[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly children: (option: T) => ReactNode;
}

/** One of several cards. They are radio buttons, so the arrow keys move between them. */
export function Choice<T>({ legend, options, value, onChange, children }: ChoiceProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="cards">
        {options.map((option) => (
          <label key={String(option)} className="card panel">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {children(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <label className={styles.switch}>
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={({ target }) => props.onChange(target.checked)}
      />
      <span>
        {props.label} <small className="muted">{props.hint}</small>
      </span>
    </label>
  );
}
