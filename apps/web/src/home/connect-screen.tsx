import { Heading, Screen } from '../shell/screen.tsx';
import { FirstSteps } from './first-steps.tsx';

export default function ConnectScreen() {
  return (
    <Screen title="Connect an agent">
      <Heading title="Connect an agent">
        Agents, the command line and this site all write to one history.
      </Heading>
      <FirstSteps />
    </Screen>
  );
}
