// Package specs holds the specifications of the example systems, so that
// tracecheck can judge their traces from any folder.
package specs

import "embed"

// FS has a folder for each system, with its modules and models. No two folders
// hold a module of the same name, so the pattern */NAME.tla finds at most one.
//
//go:embed */*.tla */*.cfg
var FS embed.FS
