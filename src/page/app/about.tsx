import { useState } from 'preact/hooks';
import { Disclosure, JobView, Screen, useJob } from '../ui';
import { unpack } from './packed';
import { href } from './router';

const readNotices = async () => new TextDecoder().decode(await unpack('notices.txt'));

export function About() {
  const [isOpen, setOpen] = useState(false);
  const notices = useJob(isOpen ? readNotices : undefined, []);
  return (
    <Screen title="About Umpire" back={href([])} width="narrow">
      <section class="stack tight">
        <h2>Your games stay with you</h2>
        <p>
          Umpire is this one file. It needs no connection and no account, and sends nothing
          anywhere.
        </p>
        <p>
          Games and house rules are kept in this browser, on this device. Clearing the browser’s
          data clears them too, so save a copy of any game that you care about, from{' '}
          <a href={href(['games'])}>your list of games</a>.
        </p>
      </section>
      <section class="stack tight">
        <h2>You still need the rule book</h2>
        <p>
          The rule sets belong to their authors. Umpire knows them from what has been published on
          blogs, and each one under <a href={href(['rules'])}>Rules</a> names its sources.
        </p>
      </section>
      <section class="stack tight">
        <h2>Made with</h2>
        <p>
          gnuplot draws the charts, GMP keeps the odds exact, and libxml2 reads the files. They and
          the other libraries come under their own licences.
        </p>
        <Disclosure summary="Notices and licences" onToggle={setOpen}>
          <JobView job={notices} label="Unpacking">
            {(text) => <pre>{text}</pre>}
          </JobView>
        </Disclosure>
      </section>
    </Screen>
  );
}
