import type { ComponentProps } from 'react';

type FieldProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  label: string;
  onValue: (value: string) => void;
};

export function Field({ label, onValue, ...input }: FieldProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...input} onChange={(event) => onValue(event.target.value)} />
    </label>
  );
}
