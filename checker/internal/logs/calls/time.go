package calls

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
)

// A Time is a number, or the seconds of an RFC 3339 time, to 18 decimals.
type Time struct {
	whole    int64
	fraction int64 // at least 0, and less than unit
}

const unit = 1e18

// never is the end of a call that did not return.
var never = Time{math.MaxInt64, unit - 1}

// Compare is negative if t is before u, and positive if it is after.
func (t Time) Compare(u Time) int {
	if t.whole == u.whole {
		return cmp.Compare(t.fraction, u.fraction)
	}
	return cmp.Compare(t.whole, u.whole)
}

// plus adds a span, which is not negative. A sum that is too large is never.
func (t Time) plus(span Time) Time {
	if t.whole >= math.MaxInt64-span.whole {
		return never
	}
	fraction := t.fraction + span.fraction
	return Time{t.whole + span.whole + fraction/unit, fraction % unit}
}

// ParseTime reads the JSON of a start or an end.
func ParseTime(text string) (Time, error) {
	if !isDate(text) {
		return parseNumber(text)
	}
	var date time.Time // RFC 3339 allows small letters, and a space for the T
	if err := json.Unmarshal([]byte(strings.ToUpper(strings.Replace(text, " ", "T", 1))), &date); err != nil {
		return Time{}, errNoTime
	}
	return Time{date.Unix(), int64(date.Nanosecond()) * (unit / 1e9)}, nil
}

var errNoTime = errors.New(`want a number, or an RFC 3339 time such as "2026-01-05T10:00:00.25Z"`)

// Shown is a start or an end as people write it.
func Shown(text string) string { return strings.Trim(text, `"`) }

func isDate(text string) bool { return strings.HasPrefix(text, `"`) }

func parseNumber(text string) (Time, error) {
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Time{whole: whole}, nil
	}
	// The float only bounds the number, so that an exponent cannot make the exact one huge.
	rough, err := strconv.ParseFloat(text, 64)
	if err == nil && rough == 0 {
		return Time{}, nil
	}
	if errors.Is(err, strconv.ErrRange) || math.Abs(rough) >= math.MaxInt64 {
		return Time{}, errors.New("the number does not fit 64 bits")
	}
	exact, ok := new(big.Rat).SetString(text)
	if err != nil || !ok {
		return Time{}, errNoTime
	}
	units := new(big.Int).Mul(exact.Num(), big.NewInt(unit))
	whole, fraction := units.Div(units, exact.Denom()).DivMod(units, big.NewInt(unit), new(big.Int))
	return Time{whole.Int64(), fraction.Int64()}, nil
}

// A Skew is how far the clock of any node may be off. The zero value is none.
type Skew struct {
	text    string
	span    Time
	hasUnit bool
}

// ParseSkew reads a number, or a duration such as 150ms. An empty text is no skew.
func ParseSkew(text string) (Skew, error) {
	span, err := parseNumber(cmp.Or(text, "0"))
	skew := Skew{text: text, span: span}
	if d, asDuration := time.ParseDuration(text); err != nil && asDuration == nil {
		skew.span, skew.hasUnit, err = Time{int64(d / time.Second), int64(d%time.Second) * (unit / 1e9)}, true, nil
	}
	if err != nil || strings.HasPrefix(text, "-") {
		return skew, errors.New("want a time such as 150ms or, if start and end are numbers, a number; neither may be negative")
	}
	return skew, nil
}

// fits says why s cannot be added to times of that kind.
func (s Skew) fits(dates bool) error {
	switch {
	case s.span == Time{} || s.hasUnit == dates:
		return nil
	case dates:
		return fmt.Errorf("--skew %s needs a unit, such as ms, since start and end are RFC 3339 times", s.text)
	}
	return fmt.Errorf("--skew %s has a unit, but start and end are plain numbers; give it as a number in their unit", s.text)
}
