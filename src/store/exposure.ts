import { isExpected } from '../core/errors';
import type { DataFolder } from './data-folder';

/** How a ranked game was exposed. It is kept by the game's id, so that it holds for every copy of its file. */
export type Exposure = 'seen' | 'revealed' | 'ended';

const pathOf = ({ storage }: DataFolder, id: string, exposure: Exposure) =>
  storage.pathOf('exposed', `${id}.${exposure}`);

/** A data folder that cannot take this can take no score either, so a failure is let pass. */
export function noteExposure(folder: DataFolder, id: string, exposure: Exposure): void {
  try {
    folder.storage.append(pathOf(folder, id, exposure), '');
  } catch (error) {
    if (!isExpected(error)) throw error;
  }
}

export function wasExposed(folder: DataFolder, id: string, exposure: Exposure): boolean {
  return folder.storage.size(pathOf(folder, id, exposure)) !== undefined;
}
