package main

import (
	"bytes"
	"fmt"
	"io"
	"math/big"
	"os"
	"strconv"
	"strings"
)

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return (depth(n-1)*31 + n) % 1000003
}

func main() {
	input, _ := io.ReadAll(os.Stdin)
	lines := strings.Split(string(input), "\n")
	line := lines[1]
	n, _ := strconv.Atoi(line)
	switch lines[0] {
	case "sum":
		fmt.Println(total[int64](strings.Fields(line)))
	case "text":
		fmt.Println("«" + line + "»")
	case "device":
		again, _ := os.ReadFile("/dev/stdin")
		fmt.Println(strings.Fields(string(again))[1])
	case "deep":
		fmt.Println(depth(n))
	case "hold":
		blocks := make([][]byte, n)
		for i := 0; i < n+4000; i++ {
			blocks[i%n] = bytes.Repeat([]byte{1}, 65536)
		}
		fmt.Println(len(blocks))
	case "huge":
		fmt.Println(make([]int64, n)[n-1])
	case "power":
		fmt.Println(new(big.Int).Lsh(big.NewInt(1), uint(n)))
	case "divide":
		fmt.Println(100 / n)
	case "background":
		go panic("unheard")
		select {}
	case "spin":
		for {
		}
	case "flood":
		for {
			fmt.Println(line)
		}
	}
}
