package pluscal

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/source"
)

// options are what `PlusCal options (...)` says, anywhere in the file.
type options struct {
	fairness          string // "wf", "sf", "wfNext", "nof" or ""
	addLabels         bool
	labelRoot         string
	noDoneDisjunct    bool
	isBeforeVersion15 bool // of PlusCal, which never left out pc
}

var (
	optionList = regexp.MustCompile(`PlusCal\s+options\s*\(([^)]*)\)`)
	labelRoot  = regexp.MustCompile(`^[a-zA-Z]\w*$`)
)

func readOptions(file *source.File) options {
	o := options{labelRoot: "Lbl_"}
	match := optionList.FindStringSubmatchIndex(file.Text)
	if match == nil {
		return o
	}
	at := source.Span{File: file, Start: match[2], End: match[3]}
	words := strings.Fields(strings.ReplaceAll(at.Text(), ",", " "))
	next := func() (word string) {
		if len(words) > 0 {
			word, words = words[0], words[1:]
		}
		return word
	}
	impliedFairness := ""
	for len(words) > 0 {
		switch option := strings.TrimPrefix(next(), "-"); option {
		case "wf", "sf", "wfNext", "nof":
			if o.fairness != "" {
				source.Fail(at, "the options %s and %s exclude each other", o.fairness, option)
			}
			o.fairness = option
		case "termination":
			impliedFairness = "wf"
		case "label":
			o.addLabels = true
		case "labelRoot":
			if o.labelRoot = next(); !labelRoot.MatchString(o.labelRoot) {
				source.Fail(at, "the option labelRoot needs a name after it")
			}
		case "noDoneDisjunct":
			o.noDoneDisjunct = true
		case "version":
			version, err := strconv.ParseFloat(next(), 64)
			if err != nil {
				source.Fail(at, "the option version needs a number after it")
			}
			o.isBeforeVersion15 = version < 1.5
		case "lineWidth":
			next()
		case "nocfg", "noold": // about files that are never written here
		default:
			source.Fail(at, "%s is no option: there are wf, sf, wfNext, nof, termination, label, labelRoot, noDoneDisjunct and version", option)
		}
	}
	o.fairness = cmp.Or(o.fairness, impliedFairness)
	return o
}
