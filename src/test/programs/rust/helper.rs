pub fn total(words: &str) -> i64 {
    words.split(' ').map(|word| word.parse::<i64>().unwrap()).sum()
}
