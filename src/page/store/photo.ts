// Makes a camera's photo small enough to keep and to post.
import { randomName } from './documents';

const LONGEST_SIDE = 1600;
const QUALITY = 0.85;

/** Draws on white, since a JPEG has no transparency and a blog may be dark. */
export async function paint(
  image: CanvasImageSource,
  width: number,
  height: number,
  type: string,
): Promise<Uint8Array> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) {
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  const blob =
    pen &&
    (await new Promise<Blob | null>((resolve) => {
      canvas.toBlob(resolve, type, QUALITY);
    }));
  canvas.width = 0; // Safari is slow to give a canvas's memory back
  if (!blob) throw new Error('This device has too little memory for that picture.');
  return new Uint8Array(await blob.arrayBuffer());
}

/** Upright, and without the camera's notes of where it was taken. Rejects with a sentence for the
 * player. */
export async function scaleDown(picture: Blob, type: string): Promise<Uint8Array> {
  const image = await createImageBitmap(picture, { imageOrientation: 'from-image' }).catch(() => {
    throw new Error('That is not a picture that this browser can open. Try a JPEG or a PNG.');
  });
  try {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    return await paint(image, image.width * scale, image.height * scale, type);
  } finally {
    image.close();
  }
}

/** The same as a JPEG, under a name of its own. */
export async function scalePhoto(picture: Blob): Promise<{ name: string; bytes: Uint8Array }> {
  return { name: `photo-${randomName(8)}.jpg`, bytes: await scaleDown(picture, 'image/jpeg') };
}
