class Helper {
    static long total(String[] words) {
        long sum = 0;
        for (String word : words) sum += Long.parseLong(word);
        return sum;
    }
}
