import { Disclosure, JobView, Screen, useJob } from '../ui';
import { unpack } from './packed';
import { href } from './router';

/** Each begins with a form feed and a line that names it. */
async function readNotices() {
  const sections = new TextDecoder()
    .decode(await unpack('notices.txt'))
    .split('\f')
    .slice(1);
  return sections.map((section) => {
    const end = section.indexOf('\n');
    return { name: section.slice(0, end), text: section.slice(end).trim() };
  });
}

export function About() {
  const notices = useJob(readNotices, []);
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
        <JobView job={notices} label="Unpacking the notices">
          {(all) => (
            <div>
              {all.map(({ name, text }) => (
                <Disclosure key={name} summary={name}>
                  <pre>{text}</pre>
                </Disclosure>
              ))}
            </div>
          )}
        </JobView>
      </section>
    </Screen>
  );
}
