// A post for a blog: the request of src/request/post.c, with its pictures made into PNG files.
import type { Files, RunOptions } from '../engine/engine';
import { request } from '../game/request';
import { pictureType } from '../games/intake';
import { photoPath, tidyPath } from '../store/file-names';
import { paint } from '../store/photo';
import type { Subject } from './subject';

interface Reply {
  html: string;
  markdown: string;
  /** `pixels` is how wide the PNG should be. */
  pictures: { name: string; address: string; title: string; svg: string; pixels: number }[];
  photos: { name: string; address: string }[];
  /** How many turns at the end have no map. */
  unmapped: number;
}

export interface PostPicture {
  /** Its path beside the post, and that as the post writes it. */
  name: string;
  address: string;
  title: string;
  type: string;
  /** What to show meanwhile, since a long game's PNG files take seconds to make. */
  shown: string;
  /** Its file, which is made only once. */
  bytes: () => Promise<Uint8Array>;
}

export interface Post extends Pick<Reply, 'html' | 'markdown' | 'unmapped'> {
  stem: string;
  pictures: PostPicture[];
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

function dataUrlOf(content: Uint8Array, type: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('A picture could not be read.'));
    reader.readAsDataURL(new Blob([content as BlobPart], { type }));
  });
}

/** As an image, an SVG runs no script and fetches nothing. Without `width`, it keeps its own. */
export async function pngOf(dataUrl: string, width?: number): Promise<Uint8Array> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('A picture could not be drawn.'));
    image.src = dataUrl;
  });
  const { naturalWidth, naturalHeight } = image;
  const scale =
    width === undefined ? 1 : Math.min(width / naturalWidth, (2 * width) / naturalHeight);
  return paint(image, naturalWidth * scale, naturalHeight * scale, 'image/png');
}

export async function makePost(subject: Subject, turn: string, options: RunOptions): Promise<Post> {
  const stem = turn === '' ? subject.stem : `${subject.stem}-turn-${turn}`;
  const words = [
    'post',
    `file=${subject.name}`,
    `stem=${stem}`,
    ...(turn === '' ? [] : [`turn=${turn}`]),
  ];
  const { html, markdown, unmapped, ...reply } = await request<Reply>(
    words,
    subject.files,
    options,
  );
  const pictures = new Map<string, PostPicture>();
  for (const { name, address, title, svg, pixels } of reply.pictures) {
    const shown = svgUrl(svg);
    let made: Promise<Uint8Array> | undefined;
    const bytes = () =>
      (made ??= pngOf(shown, pixels).catch((error: unknown) => {
        made = undefined;
        throw error;
      }));
    pictures.set(address, { name, address, title, type: 'image/png', shown, bytes });
  }
  const photos = await subject.photos();
  for (const [at, { name, address }] of reply.photos.entries()) {
    const bytes = photos.get(photoPath(subject.name, name) ?? '');
    const type = bytes && pictureType(bytes);
    if (!bytes || !type) continue;
    pictures.set(address, {
      name: tidyPath(name),
      address,
      title: `Your photo ${at + 1}`,
      type,
      shown: await dataUrlOf(bytes, type),
      bytes: () => Promise.resolve(bytes),
    });
  }
  return { stem, html, markdown, unmapped, pictures: [...pictures.values()] };
}

/** By name. They are made one at a time, to spare a phone's memory. */
export async function pictureFiles({ pictures }: Post, options: RunOptions = {}): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  const began = performance.now();
  for (const [at, { name, bytes }] of pictures.entries()) {
    options.signal?.throwIfAborted();
    options.onProgress?.({ elapsed: performance.now() - began, fraction: at / pictures.length });
    files.set(name, await bytes());
  }
  return files;
}

// The C escapes every "<" and quote of a user's, so this meets only its own tags.
const IMAGE = /(<img [^<>]*src=")([^"]*)">/g;

/** It only names a picture that is not at hand, and so fetches none. */
export const previewOf = ({ html, pictures }: Post): string =>
  html.replace(IMAGE, (_, start: string, address: string) => {
    const picture = pictures.find((one) => one.address === address);
    return picture ? `${start}${picture.shown}">` : `[Picture: ${address}]`;
  });

/** The post with its pictures' files inside it, to be pasted. */
export async function richTextOf(post: {
  html: string;
  pictures: Pick<PostPicture, 'address' | 'type' | 'bytes'>[];
}): Promise<string> {
  const inside = new Map<string, string>();
  for (const { address, bytes, type } of post.pictures)
    inside.set(address, await dataUrlOf(await bytes(), type));
  return post.html.replace(
    IMAGE,
    (_, start: string, address: string) => `${start}${inside.get(address) ?? address}">`,
  );
}
