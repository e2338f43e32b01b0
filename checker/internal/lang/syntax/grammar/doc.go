// Package grammar holds the ANTLR grammars of TLA+ and of .cfg files, and the Go generated from them.
// Only package syntax imports it.
package grammar

//go:generate go run generate.go
