// Command porcupine judges a history for RaftStore.tla with Porcupine, split by key by hand. It exits with 1 if the
// history is not linearizable.
package main

import (
	"bufio"
	"encoding/json"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/anishathalye/porcupine"
)

type call struct {
	Action     string
	Args       [2]string // the key and the value
	Start, End int64
}

var store = porcupine.Model{
	Partition: func(history []porcupine.Operation) [][]porcupine.Operation {
		byKey := map[string][]porcupine.Operation{}
		for _, operation := range history {
			key := operation.Input.(*call).Args[0]
			byKey[key] = append(byKey[key], operation)
		}
		return slices.Collect(maps.Values(byKey))
	},
	Init: func() any { return "" },
	Step: func(value, input, _ any) (bool, any) {
		c := input.(*call)
		return c.Action == "Put" || c.Args[1] == value, c.Args[1]
	},
}

func main() {
	log.SetFlags(0)
	file, err := os.Open(os.Args[1])
	if err != nil {
		log.Panic(err)
	}
	var history []porcupine.Operation
	for lines := bufio.NewScanner(file); lines.Scan(); {
		c := new(call)
		if err := json.Unmarshal(lines.Bytes(), c); err != nil {
			log.Panic(err)
		}
		if c.Action != "" {
			history = append(history, porcupine.Operation{Input: c, Call: c.Start, Return: c.End})
		}
	}
	if !porcupine.CheckOperations(store, history) {
		os.Exit(1)
	}
}
