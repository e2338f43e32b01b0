// Package raftcore is the protocol of specs/raft, without I/O.
//
// Nodes elect a leader for each term. The leader appends clients' commands to
// its log and copies the log to the others. An entry is committed once a
// majority has it on disk together with an entry of the leader's own term; each
// node then applies it to its copy of the store.
//
// A [Node] has no clock or randomness of its own. Ticks and messages make it
// take steps, each of which is one action of the spec and changes only its
// memory and its outbox. A flush then saves the memory, logs that it did, and
// only then sends the outbox. So no message rests on anything that a crash can
// undo, and the trace is true wherever the crash falls.
//
// Package raft runs nodes in real time, and a [Simulation] on a seeded, faulty
// network.
package raftcore
