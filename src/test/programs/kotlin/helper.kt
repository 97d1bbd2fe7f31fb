fun total(words: List<String>): Long = words.map { it.toLong() }.sum()
