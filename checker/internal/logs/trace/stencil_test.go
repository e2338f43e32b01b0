package trace

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// In a layout, N stands for a number and T for the text of a time.
var layouts = []string{
	`"node":"a","action":"Ask","args":[{"kind":"n1","at":[N,N],"7":N}],"local":{"queue":{"#len":N,"3":N}},"vc":{"b":N,"a":N}`,
	`"time":"T","node":N,"action":"Grant","state":{"phase":{"#map":[[N,"x"],["y",N]]},"queue":N},"local":{"queue":[N]}`,
	`"action":"Grant","pid":7,"extra":{"time":"T","n":N},"state":{"phase":{"#has":[{"#tup":[N,null,true]}]}},"time":"T"`,
	`"action":"Grant", "state": {"phase": [N, {"#bigint":"1"}]}`,
	`"action":"Grant","state":{"phase":[N,{"\u0023bigint":"1"},"\""]}`,
	`"action":"Grant","time":N,"state":{"phase":{"time":"T"}},"source":"a.go:N"`,
}

var blanks = regexp.MustCompile(`N|T`)

func TestStencilsChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	odd := map[string][]string{
		"N": {"-1", "-0", "01", "1.0", "2.5", "1e2", "1E+2", "999999999999999999", "9223372036854775807", "9223372036854775808", "1 ", "", "null"},
		"T": {"", "é", "\x01", "\xff", `\n`, `"`, "{1}"},
	}
	var lines stencils
	steps, filled := newStepDecoder(vocabulary()), 0
	for range 20_000 {
		body := "," + blanks.ReplaceAllStringFunc(layouts[random.IntN(len(layouts))], func(blank string) string {
			if random.IntN(20) == 0 {
				return odd[blank][random.IntN(len(odd[blank]))]
			}
			return fmt.Sprint(random.IntN(1 << random.IntN(12)))
		}) + "}"
		if random.IntN(2) == 0 {
			body = strings.Replace(body, ",", "{", 1)
		}
		var line object
		plain := new(Step)
		valid := line.scan([]byte("{"+body[1:])) && newStepDecoder(vocabulary()).decode(&line, plain) == nil
		if step := lines.step([]byte(body), steps, 1); step != nil {
			require.True(t, valid, body)
			require.Equal(t, spell(&Event{Step: plain}), spell(&Event{Step: step}), body)
			filled++
		} else if valid {
			lines.admit()
		}
	}
	require.Greater(t, filled, 4000)
}
