package pattern

import (
	"fmt"
	"strconv"
	"strings"
)

// Integer reads a JSON number that is whole and fits in 64 bits, however it is spelled: 7, 7.0, 0.7e1.
// It works on the digits, as a float64 would round 9007199254740993 and 1.0000000000000000001.
func Integer(number []byte) (int64, error) {
	if n, err := strconv.Atoi(string(number)); err == nil {
		return int64(n), nil
	}
	const maxDigits = 19
	text := string(number)
	unsigned, negative := strings.CutPrefix(text, "-")
	mantissa, exponent, _ := strings.Cut(strings.ToLower(unsigned), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits := strings.TrimRight(whole+fraction, "0")
	if digits == "" {
		return 0, nil
	}
	zeros, _ := strconv.ParseInt(exponent, 10, 40) // 0 if absent, and far out of range if too large
	zeros += int64(len(whole) - len(digits))
	if zeros < 0 {
		return 0, fmt.Errorf("%s is not an integer, and TLA+ specs have no other numbers", Abridge(text))
	}
	if negative {
		digits = "-" + digits
	}
	n, err := strconv.ParseInt(digits+strings.Repeat("0", int(min(zeros, maxDigits))), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s does not fit in the limit of 64 bits", Abridge(text))
	}
	return n, nil
}
