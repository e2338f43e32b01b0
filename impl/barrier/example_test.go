package barrier_test

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/tracecheck/tracecheck/impl/barrier"
)

type Greeter struct{ id string }

func (g Greeter) Greet(caller string, reply *string) error {
	*reply = g.id + " greets " + caller
	return nil
}

// run is the main function of one process.
func run(config, id string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	group, err := barrier.Join(ctx, config, id, barrier.Options{Services: map[string]any{"Greeter": Greeter{id}}})
	if err != nil {
		return err
	}
	defer group.Close()

	// Everyone is up now, and stays up until everyone has called Leave.
	if id == "bob" {
		var greeting string
		if err := group.Call(ctx, "carol", "Greeter.Greet", id, &greeting); err != nil {
			return err
		}
		fmt.Println(greeting)
	}
	return group.Leave(ctx)
}

// Three goroutines stand in for three processes.
func Example() {
	dir, err := os.MkdirTemp("", "barrier")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	config := filepath.Join(dir, "group.conf")
	free, err := net.Listen("tcp", "127.0.0.1:0") // finds a port for the coordinator
	if err != nil {
		log.Fatal(err)
	}
	free.Close()
	text := fmt.Sprintf("alice %s\nbob 127.0.0.1:0\ncarol 127.0.0.1:0\n", free.Addr())
	if err := os.WriteFile(config, []byte(text), 0o666); err != nil {
		log.Fatal(err)
	}

	var processes sync.WaitGroup
	for _, id := range []string{"alice", "bob", "carol"} {
		processes.Go(func() {
			if err := run(config, id); err != nil {
				log.Fatal(err)
			}
		})
	}
	processes.Wait()
	// Output: carol greets bob
}
