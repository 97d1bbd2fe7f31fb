import java.io.File
import kotlin.concurrent.thread

fun depth(n: Int): Int = if (n == 0) 0 else (depth(n - 1) * 31 + n) % 1000003

fun main() {
    val task = readLine()!!
    val line = readLine()!!
    when (task) {
        "sum" -> println(total(line.split(" ")))
        "text" -> println("«$line»")
        "device" -> println(File("/dev/stdin").readLines()[1])
        "deep" -> println(depth(line.toInt()))
        "hold" -> {
            val blocks = arrayOfNulls<ByteArray>(line.toInt())
            for (i in 0 until blocks.size + 4000) blocks[i % blocks.size] = ByteArray(65536)
            println(blocks.size)
        }
        "huge" -> println(LongArray(line.toInt()).size)
        "power" -> println(2.toBigInteger().pow(line.toInt()))
        "divide" -> println(100 / line.toInt())
        "background" -> thread { error("unheard") }
        "spin" -> while (true) {}
        "flood" -> while (true) println(line)
    }
}
