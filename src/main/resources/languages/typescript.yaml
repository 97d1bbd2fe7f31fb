name: TypeScript
like: javascript
endings: [.ts]
install: [nodejs, node-typescript]
version: tsc --version
editor: application/typescript
files:
  # Stands in for @types/node. What reads the input has its true type, since other types are inferred from it.
  .node-types: |
    declare var require: any, module: any, exports: any, global: any, __dirname: string, __filename: string;
    declare var console: any, performance: any, Buffer: any, TextDecoder: any, TextEncoder: any, queueMicrotask: any;
    declare var setTimeout: any, clearTimeout: any, setInterval: any, clearInterval: any, setImmediate: any;
    declare function structuredClone<T>(value: T): T;
    declare var process: {argv: string[]; [member: string]: any};
    interface Buffer extends Uint8Array {
      toString(encoding?: string, start?: number, end?: number): string;
      [member: string]: any;
    }
    declare namespace NodeJS {
      type ReadStream = any; type WriteStream = any; type ReadableStream = any; type WritableStream = any;
      type Timeout = any; type ErrnoException = any;
    }
    declare module 'fs' {
      function readFileSync(file: any, encoding: string | {encoding: string; flag?: string}): string;
      function readFileSync(file: any, options?: any): Buffer;
      function readSync(...all: any[]): number;
      const writeSync: any, writeFileSync: any, appendFileSync: any, openSync: any, closeSync: any, existsSync: any;
      const statSync: any, fstatSync: any, read: any, write: any, readFile: any, writeFile: any, promises: any;
      const createReadStream: any, createWriteStream: any, readdirSync: any, mkdirSync: any, unlinkSync: any;
      type ReadStream = any; type WriteStream = any;
    }
    declare module 'readline' {
      interface Interface extends AsyncIterable<string> {
        on(event: string, listener: (line: string) => void): this;
        once(event: string, listener: (line: string) => void): this;
        question(prompt: string, listener: (line: string) => void): void;
        [member: string]: any;
      }
      type ReadLine = Interface;
      function createInterface(...all: any[]): Interface;
    }
    declare module 'node:fs' { export * from 'fs'; }
    declare module 'node:readline' { export * from 'readline'; }
    declare module 'node:*';
    declare module 'assert'; declare module 'buffer'; declare module 'console'; declare module 'crypto';
    declare module 'events'; declare module 'fs/promises'; declare module 'os'; declare module 'path';
    declare module 'perf_hooks'; declare module 'process'; declare module 'readline/promises'; declare module 'stream';
    declare module 'util'; declare module 'worker_threads';
main:
  names: [main.ts, index.ts]
compile:
  - sh
  - -c
  # Every file is a module, so that a program may declare require and process itself.
  - |
    rm -f tsconfig.json
    mv .node-types .node.d.ts && echo '{"type": "commonjs"}' >package.json || exit
    tsc --target es2022 --lib esnext --module commonjs --moduleDetection force --esModuleInterop --strict false \
      --useDefineForClassFields false --typeRoots .none --skipLibCheck --inlineSourceMap .node.d.ts "$@" >&2 &&
      rm .node.d.ts
  - sh
  - "{main}"
  - "{sources}"
run: >-
  node --stack-size=262144 --max-old-space-size={memory_mib} --max-semi-space-size=8 --single-threaded-gc
  --enable-source-maps {folder}/{main_stem}.js
self_test:
  file: next.ts
  program: |
    import * as fs from 'fs';
    console.log(Number(fs.readFileSync(0, 'utf8')) + 1);
