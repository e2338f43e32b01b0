// Package grammar holds the ANTLR grammar of PlusCal, and the Go generated from it. Only package pluscal imports it.
package grammar

//go:generate go run ../../syntax/grammar/generate.go
