import { Component, type ReactNode } from 'react';
import { Failure } from './states.tsx';

/** Mostly catches a script that could not be fetched: the server was stopped, or upgraded. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (cause: Error) => ({
    error: new Error(
      `The server may have been stopped or upgraded since this tab was opened.\n(${cause.message})`,
    ),
  });

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
