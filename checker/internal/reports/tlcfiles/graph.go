package tlcfiles

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
	"github.com/tracecheck/tracecheck/checker/internal/search/explore"
)

// GraphOptions are the words that may follow dot in -dump dot,WORD,WORD FILE.
var GraphOptions = []string{"actionlabels", "colorize", "constrained", "stuttering", "strict", "snapshot"}

// A Graph is the file of -dump: a list of the states, or with their steps a graph for GraphViz.
type Graph struct {
	file *os.File
	out  *bufio.Writer
	err  error

	has     map[string]bool // "dot" and GraphOptions
	states  int
	levels  [][]int64 // the states of each, which are drawn side by side
	actions []string  // in the order of their colours
	edges   map[[2]value.Hash]bool
}

// The colours of actions are those of a scheme of GraphViz, but its first.
const scheme, colours = "paired12", 11

// CreateGraph starts the file. As in TLC, its name gets the ending that it lacks.
func CreateGraph(path string, format []string) (*Graph, error) {
	g := &Graph{has: map[string]bool{}, edges: map[[2]value.Hash]bool{}}
	for _, word := range format {
		g.has[word] = true
	}
	ending := ".dump"
	if g.has["dot"] {
		ending = ".dot"
	}
	var err error
	if g.file, err = create(strings.TrimSuffix(path, ending) + ending); err != nil {
		return nil, err
	}
	if g.out = bufio.NewWriter(g.file); g.has["dot"] {
		g.printf("strict digraph DiskGraph {\nnode [shape=box,style=rounded]\n")
		if g.has["colorize"] {
			g.printf("edge [colorscheme=%q]\n", scheme)
		}
		g.printf("nodesep=0.35;\nsubgraph cluster_graph {\ncolor=\"white\";\n")
	}
	return g, nil
}

// printf leaves an error to the writer, which keeps it for Close.
func (g *Graph) printf(format string, args ...any) { fmt.Fprintf(g.out, format, args...) }

// Add is for explore.Options.Observe.
func (g *Graph) Add(m *model.Model, t explore.Transition) {
	if fault := value.Try(func() {
		if g.has["dot"] {
			g.draw(m, t)
		} else if t.New {
			g.states++
			g.printf("State %d:\n%s\n\n", g.states, stateText(m.Order, explore.Variables(m, t.State)))
		}
	}); fault != nil && g.err == nil {
		g.err = fault
	}
}

func (g *Graph) draw(m *model.Model, t explore.Transition) {
	if t.Outside && !g.has["constrained"] {
		return
	}
	id := int64(t.To.Lo)
	if ends := [2]value.Hash{t.From, t.To}; t.Level > 1 && !g.edges[ends] {
		if g.has["strict"] {
			g.edges[ends] = true
		}
		label, colour := "", "black"
		if g.has["actionlabels"] {
			label = t.Action.Signature(m.Order)
		}
		if g.has["colorize"] {
			colour = g.colour(t.Action.Name())
		}
		g.printf("%d -> %d [label=%s,color=%q,fontcolor=%[4]q];\n", int64(t.From.Lo), id, quoted(label), colour)
	}
	if !t.New && !t.Outside {
		return
	}
	label, whole := quoted(stateText(m.Order, t.Shown())), quoted(stateText(m.Order, explore.Variables(m, t.State)))
	switch {
	case t.Outside:
		g.printf("%d [label=%s,tooltip=%s,style = filled, fillcolor=lightyellow];\n", id, label, whole)
		return
	case t.Level == 1:
		g.printf("%d [label=%s,style = filled]\n", id, label)
	default:
		g.printf("%d [label=%s,tooltip=%s];\n", id, label, whole)
	}
	if g.has["stuttering"] {
		g.printf("%d -> %[1]d [style=\"dashed\",color=\"lightgray\"];\n", id)
	}
	for len(g.levels) < t.Level {
		g.levels = append(g.levels, nil)
	}
	g.levels[t.Level-1] = append(g.levels[t.Level-1], id)
}

func (g *Graph) colour(action string) string {
	if !slices.Contains(g.actions, action) {
		g.actions = append(g.actions, action)
	}
	return strconv.Itoa(2 + slices.Index(g.actions, action)%colours)
}

// Close ends the file, and returns the first error in writing it.
func (g *Graph) Close() error {
	if g.has["dot"] {
		for _, level := range g.levels {
			g.printf("{rank = same; ")
			for _, id := range level {
				g.printf("%d;", id)
			}
			g.printf("}\n")
		}
		g.printf("}\n")
		g.legend()
		g.printf("}\n")
	}
	return errors.Join(g.err, g.out.Flush(), g.file.Close())
}

func (g *Graph) legend() {
	if len(g.actions) < 2 {
		return
	}
	g.printf("subgraph cluster_legend {graph[style=bold];label = \"Next State Actions\" style=\"solid\"\n")
	g.printf("node [ labeljust=\"l\",colorscheme=%q,style=filled,shape=box ]\n", scheme)
	for _, action := range g.actions {
		g.printf("%s [label=%[1]s,fillcolor=%s]\n", quoted(action), g.colour(action))
	}
	g.printf("}\n")
}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func quoted(text string) string { return `"` + dotEscapes.Replace(text) + `"` }
