/** Makes tasks take turns: each starts when the one before has ended, however it ended. */
export function takingTurns(): <T>(task: () => T | Promise<T>) => Promise<T> {
  let queue: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  };
}
