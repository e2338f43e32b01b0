//go:build ignore

// Generate runs ANTLR, which must be on PATH as antlr4, on the grammars of the current folder, and keeps the Go that it writes.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

const version = "4.13.2"

// ANTLR keeps each rule's label in use with a goto after the return, which `go vet` reports.
var unreachable = regexp.MustCompile(`(\treturn localctx\n)\s*goto errorExit.*\n`)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	scratch, err := os.MkdirTemp("", "grammar")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	grammars, err := filepath.Glob("*.g4")
	if err != nil {
		return err
	}
	antlr := exec.Command("antlr4", append([]string{
		"-Dlanguage=Go", "-package", "grammar", "-encoding", "UTF-8", "-Werror", "-no-listener", "-o", scratch,
	}, grammars...)...)
	antlr.Stdout, antlr.Stderr = os.Stdout, os.Stderr
	if err := antlr.Run(); err != nil {
		return fmt.Errorf("running ANTLR %s: %w", version, err)
	}
	paths, err := filepath.Glob(filepath.Join(scratch, "*.go"))
	if err != nil {
		return err
	}
	for _, path := range paths {
		code, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if !bytes.Contains(code, []byte("by ANTLR "+version)) {
			return fmt.Errorf("the antlr4 on PATH is not version %s", version)
		}
		code, err = format.Source(unreachable.ReplaceAll(code, []byte("\tif false {\ngoto errorExit\n}\n$1")))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Base(path), code, 0o644); err != nil {
			return err
		}
	}
	return nil
}
