package fanin_test

import (
	"context"
	"log"
	"strings"

	"github.com/tracecheck/tracecheck/impl/fanin"
)

func Example() {
	shout := fanin.Func([]string{"in"}, []string{"out"}, func(_ context.Context, ports *fanin.Ports) error {
		for {
			word, err := ports.Receive("in")
			if err != nil {
				return err
			}
			if err := ports.Send("out", strings.ToUpper(word.(string))); err != nil {
				return err
			}
		}
	})
	program, err := fanin.Compile(&fanin.Graph{
		Nodes: map[string]fanin.Component{"words": fanin.Emit("first", "second"), "shout": shout, "print": fanin.Println()},
		Connections: []fanin.Connection{
			{From: "words.out", To: "shout.in"},
			{From: "shout.out", To: "print.in"},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := program.Run(context.Background(), fanin.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// FIRST
	// SECOND
}
