<?php
require 'helper.php';

function depth($n) {
    return $n == 0 ? 0 : (depth($n - 1) * 31 + $n) % 1000003;
}

$task = trim(fgets(STDIN));
$line = trim(fgets(STDIN));
$n = (int) $line;
if ($task == 'sum') echo total(explode(' ', $line));
// The variable that was never set gives a warning, which must stay out of the answer.
if ($task == 'text') echo "«{$line}»", $unset;
if ($task == 'device') echo file('/dev/stdin')[1];
if ($task == 'deep') echo depth($n);
if ($task == 'hold') {
    for ($i = 0; $i < $n + 4000; $i++) $blocks[$i % $n] = str_repeat(chr($i % 99), 65000);
    echo count($blocks);
}
if ($task == 'huge') echo count(new SplFixedArray($n));
if ($task == 'power') echo gmp_pow(2, $n);
if ($task == 'divide') echo intdiv(100, $n);
while ($task == 'spin');
while ($task == 'flood') echo $line, "\n";
