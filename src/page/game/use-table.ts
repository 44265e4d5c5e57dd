import { useEffect, useMemo, useState } from 'preact/hooks';
import { onChange } from '../store';
import { GameClient, type TableState } from './client';

/** A stored game as it stands, whichever tab changes it, and the client that runs it. */
export function useTable(id: string): [TableState, GameClient] {
  const [, repaint] = useState<TableState>();
  const client = useMemo(() => new GameClient(id, repaint), [id]);
  useEffect(() => {
    void client.catchUp();
    return onChange((changed) => {
      if (changed === undefined || changed === id) void client.catchUp();
    });
  }, [client, id]);
  return [client.state, client];
}
