import { useMemo } from 'preact/hooks';
import { useQuery } from '../app/router';
import { saveZip } from '../games/export';
import { identify } from '../games/identify';
import { nameOf } from '../store/file-names';
import {
  Button,
  Card,
  Choice,
  counted,
  IconButton,
  JobView,
  Notice,
  PageFrame,
  saveFile,
  Screen,
  Select,
  toast,
  useJob,
} from '../ui';
import { copy } from './copy';
import {
  makePost,
  pictureFiles,
  pngOf,
  previewOf,
  richTextOf,
  type Post,
  type PostPicture,
} from './post';
import type { Subject } from './subject';

const FORMS = [
  { value: 'html', label: 'HTML' },
  { value: 'markdown', label: 'Markdown' },
] as const;

const complain = (error: Error) => toast(error.message);

const previewPage = (post: Post) =>
  `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Preview</title>
<style>:root { color-scheme: light dark } body { max-width: 44rem; margin: 1rem auto; padding: 0 1rem;
font: 1rem/1.5 Georgia, serif; overflow-wrap: break-word }</style><main>${previewOf(post)}</main>`;

function PictureTile({ picture }: { picture: PostPicture }) {
  const { name, title, bytes, type, shown } = picture;
  const png = () => (type === 'image/png' ? bytes() : pngOf(shown));
  return (
    <li>
      <img src={shown} loading="lazy" alt="" />
      <span class="small">{title}</span>
      <div>
        <IconButton
          icon="copy"
          label={`Copy picture: ${title}`}
          onClick={() => copy('the picture', { 'image/png': png() })}
        />
        <IconButton
          icon="download"
          label={`Save picture: ${title}`}
          onClick={() => bytes().then((made) => saveFile(nameOf(name), made, type), complain)}
        />
      </div>
    </li>
  );
}

function PostView({ post, isHtml }: { post: Post; isHtml: boolean }) {
  const preview = useMemo(() => previewPage(post), [post]);
  const source = isHtml ? post.html : post.markdown;
  const making = useJob((options) => pictureFiles(post, options), [post]);
  const saveAll = () =>
    pictureFiles(post).then(
      (files) =>
        saveZip(
          post.stem,
          new Map([
            ...files,
            [`${post.stem}.${isHtml ? 'html' : 'md'}`, new TextEncoder().encode(source)],
          ]),
        ),
      complain,
    );
  const copyText = () => copy(isHtml ? 'the source' : 'the post', { 'text/plain': source });
  const copyRich = () =>
    copy('the post', { 'text/html': richTextOf(post), 'text/plain': post.markdown });
  return (
    <div class="blog-post">
      <div class="stack tight">
        <div class="cluster">
          <Button kind="primary" icon="copy" onClick={isHtml ? copyRich : copyText}>
            Copy the post
          </Button>
          {isHtml && <Button onClick={copyText}>Copy source</Button>}
          {post.pictures.length === 0 && (
            <Button icon="download" onClick={saveAll}>
              Save
            </Button>
          )}
        </div>
        <p class="faint small">
          {isHtml
            ? 'Paste the post into your blog’s editor, or the source into its HTML view.'
            : 'Paste it into your forum’s editor.'}
        </p>
        {post.unmapped > 0 && (
          <Notice>
            The last {counted(post.unmapped, 'turn')} of so long a game go without maps. A post of
            one turn always has its map.
          </Notice>
        )}
        {isHtml ? (
          <PageFrame class="blog-preview" html={preview} title="Preview of the post" />
        ) : (
          <pre class="blog-preview" role="group" aria-label="Preview of the post" tabIndex={0}>
            {source}
          </pre>
        )}
      </div>
      {post.pictures.length > 0 && (
        <Card
          title={counted(post.pictures.length, 'picture')}
          actions={
            <Button icon="download" onClick={saveAll}>
              Save all as a zip
            </Button>
          }
        >
          <p class="faint small">
            {isHtml
              ? 'Many blogs take the pictures in with the pasted post. If yours leaves gaps, upload each one into its gap.'
              : 'Upload each picture with your post. Then put its new address where the post has its file name.'}
          </p>
          <JobView job={making} label="Getting the pictures ready" />
          <ul class="blog-pictures">
            {post.pictures.map((picture) => (
              <PictureTile key={picture.address} picture={picture} />
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}

export function Blog({ subject, back }: { subject: Subject; back: string }) {
  const turns = useJob(
    async (options) => (await identify(subject.name, subject.files, options)).turns,
    [subject],
  );
  const [asked, setTurn] = useQuery('turn');
  const [form, setForm] = useQuery('form', 'html');
  const numbers = [...new Set(turns.value)].map(String);
  const turn = numbers.includes(asked) ? asked : '';
  const job = useJob(turns.busy ? undefined : (options) => makePost(subject, turn, options), [
    subject,
    turn,
  ]);
  const isHtml = form !== 'markdown';
  return (
    <Screen title="For your blog" lead={subject.title} back={{ href: back, label: 'the debrief' }}>
      <div class="blog-choices">
        <Select
          label="What to post"
          value={turn}
          onChange={setTurn}
          options={[
            { value: '', label: 'Whole game' },
            ...numbers.map((number) => ({ value: number, label: `Turn ${number}` })),
          ]}
        />
        <Choice
          label="Written as"
          look="segments"
          value={isHtml ? 'html' : 'markdown'}
          onChange={setForm}
          options={FORMS}
        />
      </div>
      {/* The last post is not left in sight, where it could be copied for this one. */}
      <JobView job={job.busy ? { ...job, value: undefined } : job} label="Writing the post">
        {(post) => <PostView post={post} isHtml={isHtml} />}
      </JobView>
    </Screen>
  );
}
