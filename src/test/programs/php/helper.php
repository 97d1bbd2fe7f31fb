<?php
function total($words) {
    return array_sum($words);
}
