// Package raft is a key-value store replicated by Raft, which logs each of its
// steps for checking against specs/raft.
//
// A [Cluster] names the members, which talk over TCP or channels. Each runs a
// [Server] on a data folder of its own, and a [Client] finds the one that leads.
// Reads go through the log like writes, so all operations are linearizable.
//
// The protocol and its logging are in impl/internal/raftcore, which has no I/O.
// This package gives it a clock, a network and a disk.
package raft
