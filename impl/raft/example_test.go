package raft_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/tracecheck/tracecheck/impl/raft"
)

func Example() {
	dir, err := os.MkdirTemp("", "raft")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	ids := []string{"a", "b", "c"}
	cluster, err := raft.InProcess(ids...)
	if err != nil {
		log.Fatal(err)
	}
	var servers sync.WaitGroup
	defer servers.Wait()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	for _, id := range ids {
		server, err := cluster.Open(id, filepath.Join(dir, id))
		if err != nil {
			log.Fatal(err)
		}
		servers.Go(func() {
			defer server.Close()
			if err := server.Run(ctx, nil); err != nil {
				log.Fatal(err)
			}
		})
	}

	client := cluster.Connect()
	defer client.Close()
	if err := client.Put(ctx, "colour", "red"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(client.Get(ctx, "colour"))
	// Output: red true <nil>
}
