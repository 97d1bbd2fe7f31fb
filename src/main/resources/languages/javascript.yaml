name: JavaScript
endings: [.js, .mjs, .cjs]
install: [nodejs]
version: node --version
editor: text/javascript
files:
  # Node before 20.19 takes a .js file for a module only if package.json says so.
  .check: |
    const fs = require('fs');
    let type = 'commonjs';
    for (const file of process.argv.slice(2)) {
      const text = fs.readFileSync(file, 'utf8').replace(/^\uFEFF?#!/, '//');
      let isModule = file.endsWith('.mjs');
      try {
        if (!isModule) require('vm').compileFunction(text, ['exports', 'require', 'module'], {filename: file});
      } catch (error) {
        const awaits = /\bawait\b|reserved word/.test(error.message) && !/\brequire\(/.test(text);
        isModule = file.endsWith('.js') && (awaits || /\b(import|export)\b|already been declared/.test(error.message));
        if (!isModule) fail(error.stack);
        type = 'module';
      }
      if (isModule) {
        const check = require('child_process')
          .spawnSync(process.execPath, ['--input-type=module', '--check'], {input: text, encoding: 'utf8'});
        if (check.status !== 0) fail(check.stderr.replace('[stdin]', () => file));
      }
    }
    if (!fs.existsSync('package.json')) fs.writeFileSync('package.json', JSON.stringify({type}));

    function fail(message) {
      console.error(message.split('\n    at ')[0]);
      process.exit(1);
    }
main:
  names: [main.js, main.mjs, main.cjs, index.js, index.mjs, index.cjs]
  pattern: \brequire\.main\s*===?\s*module\b|\bimport\.meta\.main\b
compile: [sh, -c, 'exec node - "$@" <.check', sh, "{sources}"]
# The stack has a fixed size, since Node takes 2 GiB for a negative number.
run: >-
  node --stack-size=262144 --max-old-space-size={memory_mib} --max-semi-space-size=8 --single-threaded-gc
  {folder}/{main}
memory:
  runtime_mib: 80
  runtime_share: 0.125
  least_mib: 16
  exhausted: Last few GCs|heap out of memory|Array buffer allocation failed|Fatal .*(out of memory|invalid size)
speed: {start_ms: 50, slowness: 1.5}
crashes:
  exit_code: 1
  message: (?m)^(?=\w*Error\b.*(\n.*)*?\n    at )
  frame: (?m)^    at .*/program/(?:.*/)?([^/:]+):(\d{1,9}):\d+\)?$
  trace: after
  signs:
    - DEEP_RECURSION: "RangeError: Maximum call stack"
    - DIVISION_BY_ZERO: "RangeError: Division by zero"
    - BAD_SIZE: "RangeError: Invalid (typed )?array length"
    - EMPTY: "TypeError: Reduce of empty array"
    - WRONG_TYPE: "TypeError: Cannot (mix BigInt|convert a BigInt)"
    - 'NULL': "TypeError: (Cannot (read|set) propert.* of |Cannot convert )?(undefined|null)"
    - NOT_A_NUMBER: "SyntaxError: Cannot convert .* to a BigInt"
    - UNDEFINED_NAME: ReferenceError
    - ASSERTION: AssertionError
    - MISSING_FILE: "Error: ENOENT"
    - MISSING_MODULE: "Error.*: Cannot find (module|package)"
    - EXCEPTION: ""
self_test:
  file: next.js
  program: |
    console.log(Number(require('fs').readFileSync(0, 'utf8')) + 1);
