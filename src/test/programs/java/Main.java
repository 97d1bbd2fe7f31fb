import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;

public class Main {
    static int depth(int n) {
        return n == 0 ? 0 : (depth(n - 1) * 31 + n) % 1000003;
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String task = in.readLine();
        String line = in.readLine();
        switch (task) {
            case "sum" -> System.out.println(Helper.total(line.split(" ")));
            case "text" -> System.out.println("«" + line + "»");
            case "device" ->
                System.out.println(Files.readAllLines(Path.of("/dev/stdin")).get(1));
            case "deep" -> System.out.println(depth(Integer.parseInt(line)));
            case "hold" -> {
                byte[][] blocks = new byte[Integer.parseInt(line)][];
                for (int i = 0; i < blocks.length + 4000; i++) blocks[i % blocks.length] = new byte[65536];
                System.out.println(blocks.length);
            }
            case "huge" -> System.out.println(new long[Integer.parseInt(line)].length);
            case "power" -> System.out.println(BigInteger.TWO.pow(Integer.parseInt(line)));
            case "divide" -> System.out.println(100 / Integer.parseInt(line));
            case "background" -> new Thread(() -> Integer.parseInt("x")).start();
            case "spin" -> {
                while (true) {}
            }
            case "flood" -> {
                while (true) System.out.println(line);
            }
        }
    }
}
