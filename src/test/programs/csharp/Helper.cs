using System.Linq;

static class Helper {
    public static long Total(string[] words) => words.Sum(long.Parse);
}
