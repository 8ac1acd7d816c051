import type { InputSource } from '../../arena/input-file';
import { LIMITS } from '../../core/limits';
import { chunksOf } from '../../node/files';
import type { Context } from '../context';

/** An input file by its path, or stdin for "-". */
export function inputSource({ console }: Context, path: string): InputSource {
  const { pause, streams } = console;
  return path === '-'
    ? { name: 'stdin', chunks: streams.stdin, pause }
    : { name: path, chunks: chunksOf(path, LIMITS.inputFileBytes), pause };
}
