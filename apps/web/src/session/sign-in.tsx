import './sign-in.css';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import icon from '../../assets/icon.svg';
import { api } from '../api/client.ts';
import { Field } from '../components/field.tsx';
import { Callout } from '../components/states.tsx';

export default function SignIn() {
  const [token, setToken] = useState('');
  const signIn = useMutation({
    mutationFn: () => api.signIn(token.trim()),
    // Nothing that an earlier token read may be shown to this one.
    onSuccess: () => location.reload(),
  });
  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          signIn.mutate();
        }}
      >
        <img src={icon} alt="" width={36} height={36} />
        <h1>Sign in to the wiki</h1>
        <Field
          label="Access token"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
          value={token}
          onValue={setToken}
        />
        {signIn.error && <Callout tone="danger">{signIn.error.message}</Callout>}
        <button type="submit" className="button primary" disabled={signIn.isPending}>
          Sign in
        </button>
        <p className="muted">
          An administrator makes a token with <code>wiki token create NAME --role editor</code>
        </p>
      </form>
    </main>
  );
}
