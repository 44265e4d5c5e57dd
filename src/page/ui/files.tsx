import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button';
import './files.css';
import { Icon } from './icon';

interface Picking {
  onFiles: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
}

interface FileButtonProps extends Picking, ButtonProps {
  /** Goes straight to the camera. */
  capture?: 'environment';
}

export function FileButton({ onFiles, accept, multiple, capture, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ''; // so that the same file can be chosen again
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        capture={capture}
        onChange={take}
      />
    </>
  );
}

interface FileDropProps extends Picking {
  /** On the button. */
  label?: string;
  /** In place of taking just the dropped files, as for opening folders. */
  readDrop?: (dropped: DataTransfer) => Promise<File[]>;
  children?: ComponentChildren;
}

export function FileDrop({
  label = 'Choose files',
  multiple = true,
  readDrop,
  children,
  ...picking
}: FileDropProps) {
  const [isOver, setOver] = useState(false);
  const hover = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    setOver(true);
  };
  const drop = async (event: DragEvent) => {
    event.preventDefault();
    setOver(false);
    if (!event.dataTransfer) return;
    const files = readDrop ? await readDrop(event.dataTransfer) : [...event.dataTransfer.files];
    if (files.length > 0) picking.onFiles(files);
  };
  return (
    <div
      class="ui-drop"
      data-over={isOver}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <Icon name="upload" size={28} />
      {children && <div>{children}</div>}
      <FileButton {...picking} multiple={multiple}>
        {label}
      </FileButton>
    </div>
  );
}

const SAVING_MS = 60_000;

/** Hands a file to the browser, to be saved with the player's downloads. */
export function saveFile(
  name: string,
  content: Blob | Uint8Array | string,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content as BlobPart], { type }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}
