// Package raft is a key-value store replicated by Raft, which logs each of its
// steps for checking against specs/raft.
//
// Nodes elect a leader for each term. The leader appends clients' commands to
// its log and copies the log to the others. An entry is committed once a
// majority has it on disk together with an entry of the leader's own term; each
// node then applies it to its copy of the store. Reads go through the log too,
// so all operations are linearizable.
//
// The core, a node, has no I/O, clock or randomness of its own. Ticks and
// messages make it take steps, each of which is one action of the spec and
// changes only its memory and its outbox. A flush then saves the memory, logs
// that it did, and only then sends the outbox. So no message rests on anything
// that a crash can undo, and the trace is true wherever the crash falls.
//
// A [Server] runs the core in real time, over TCP or channels, and [Simulate]
// runs it on a seeded, faulty network.
package raft
