import createTangle, { type TangleModule } from 'tangle-rules';

let loading: Promise<TangleModule> | undefined;

/** The rules and the physics, in WebAssembly. It works in a page and in a worker. */
export function loadRules(): Promise<TangleModule> {
  loading ??= createTangle().catch((cause: unknown) => {
    loading = undefined;
    throw new Error(
      'The ropes could not be loaded. Check the connection, and that the browser is up to date.',
      { cause },
    );
  });
  return loading;
}
