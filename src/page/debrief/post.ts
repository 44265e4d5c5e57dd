// A post for a blog: the request of src/request/post.c, with its pictures made into PNG files.
import type { RunOptions } from '../engine/engine';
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
  bytes: Uint8Array;
  type: string;
  dataUrl: string;
}

export interface Post extends Pick<Reply, 'html' | 'markdown' | 'unmapped'> {
  stem: string;
  pictures: PostPicture[];
}

export function dataUrlOf(content: Uint8Array | string, type: string): Promise<string> {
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
  const add = async (name: string, address: string, title: string, bytes: Uint8Array) => {
    const type = pictureType(bytes) ?? '';
    pictures.set(address, {
      name,
      address,
      title,
      bytes,
      type,
      dataUrl: await dataUrlOf(bytes, type),
    });
  };
  for (const { name, address, title, svg, pixels } of reply.pictures) {
    options.signal?.throwIfAborted();
    await add(name, address, title, await pngOf(await dataUrlOf(svg, 'image/svg+xml'), pixels));
  }
  const photos = await subject.photos();
  for (const [at, { name, address }] of reply.photos.entries()) {
    const bytes = photos.get(photoPath(subject.name, name) ?? '');
    if (bytes) await add(tidyPath(name), address, `Your photo ${at + 1}`, bytes);
  }
  return { stem, html, markdown, unmapped, pictures: [...pictures.values()] };
}

/** The post with its pictures inside it. A preview only names any others, so that it fetches none. */
export function withPictures(
  post: { html: string; pictures: Pick<PostPicture, 'address' | 'dataUrl'>[] },
  { isPreview = false } = {},
): string {
  // The C escapes every "<" and quote of a user's, so this meets only its own tags.
  return post.html.replace(
    /(<img [^<>]*src=")([^"]*)">/g,
    (tag, start: string, address: string) => {
      const picture = post.pictures.find((one) => one.address === address);
      if (picture) return `${start}${picture.dataUrl}">`;
      return isPreview ? `[Picture: ${address}]` : tag;
    },
  );
}
