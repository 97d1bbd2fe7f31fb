package main

import "strconv"

func total[T int | int64](words []string) (sum T) {
	for _, word := range words {
		number, _ := strconv.Atoi(word)
		sum += T(number)
	}
	return
}
