using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Threading;

class Program {
    static int Depth(int n) => n == 0 ? 0 : (Depth(n - 1) * 31 + n) % 1000003;

    static void Main() {
        string task = Console.ReadLine(), line = Console.ReadLine();
        int.TryParse(line, out int n);
        if (task == "sum") Console.WriteLine(Helper.Total(line.Split()));
        if (task == "text") Console.WriteLine($"«{line}»");
        if (task == "device") Console.WriteLine(File.ReadAllLines("/dev/stdin")[1]);
        if (task == "deep") Console.WriteLine(Depth(n));
        if (task == "hold") {
            var blocks = new byte[n][];
            var ones = Enumerable.Repeat((byte) 1, 65536).ToArray();
            for (int i = 0; i < n + 4000; i++) blocks[i % n] = (byte[]) ones.Clone();
            Console.WriteLine(blocks.Length);
        }
        if (task == "huge") Console.WriteLine(new long[n].Length);
        if (task == "power") Console.WriteLine(BigInteger.Pow(2, n));
        if (task == "divide") Console.WriteLine(100 / n);
        if (task == "background") new Thread(() => int.Parse("x")).Start();
        while (task == "spin") {}
        while (task == "flood") Console.WriteLine(line);
    }
}
