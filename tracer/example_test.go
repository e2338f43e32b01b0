package tracer_test

import (
	"log"
	"os"

	"github.com/tracecheck/tracecheck/tracer"
)

func Example() {
	t := tracer.New(os.Stdout, tracer.Options{Spec: "Lease", Constants: map[string]any{"Client": []string{"c1"}}})
	client, server := t.Node("c1"), t.Node("server")

	client.Step("Ask", tracer.Args("c1"), tracer.Local("phase", "asking"))
	carried := client.Clock() // travels with the request

	server.Observe(carried)
	server.Step("Enqueue", tracer.State("waiting", []string{"c1"}))

	if err := t.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"tracecheck":1,"spec":"Lease","constants":{"Client":["c1"]}}
	// {"seq":1,"node":"c1","action":"Ask","args":["c1"],"local":{"phase":"asking"},"vc":{"c1":1}}
	// {"seq":2,"node":"server","action":"Enqueue","state":{"waiting":["c1"]},"vc":{"c1":1,"server":1}}
}
