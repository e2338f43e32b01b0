package cli

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/model"
	"github.com/tracecheck/tracecheck/checker/internal/lang/stdlib"
)

// The Java properties that the help names.
const (
	queueProperty   = "tlc2.tool.queue.IStateQueue"
	libraryProperty = "TLA-Library"
)

// idleProperty fits those that tune TLC's storage, caches and messages, or that name the editor which started it.
var idleProperty = regexp.MustCompile(`^tlc2\.(?:tool\.(?:fp|queue|distributed)\.|tool\.ModelChecker\.(?:BAQueue|vetoCleanup)$|` +
	`TLC\.(?:ide|asMilliSeconds|nohalt|nosuspend)$|output\.MP\.no(?:Debug|Timestamps)$|value\.|TLCGlobals\.chkpt$|` +
	`tool\.impl\.Tool\.TLCStateMutExt$|tool\.Simulator\.extendedStatistics\.naive$)`)

func (m *modelling) setProperty(text string) (err error) {
	name, setting, _ := strings.Cut(text, "=")
	m.host.Properties[name] = setting
	switch on := strings.EqualFold(setting, "true"); name {
	case libraryProperty:
		// As in TLC, a folder that is not there holds no modules.
		m.include = append(m.include, slices.DeleteFunc(filepath.SplitList(setting), func(folder string) bool { return !exists(folder) })...)
	case queueProperty:
		if !slices.Contains([]string{"StateDeque", "MemStateQueue", "DiskStateQueue", "DiskByteArrayQueue"}, setting) {
			return errors.New("want StateDeque, for a depth-first search, or one of TLC's other queues")
		}
		m.options.DepthFirst = m.options.DepthFirst || setting == "StateDeque"
	case "tlc2.TLC.stopAfter":
		m.options.StopAfter, err = seconds(setting)
	case "tlc2.TLC.progressInterval":
		m.options.Period, err = seconds(setting)
	case "tlc2.tool.impl.ModelConfig.nosymmetry":
		m.noSymmetry = on
	case "tlc2.tool.impl.Tool.probabilistic":
		m.simulation.Generate = m.simulation.Generate || on
	case "tlc2.tool.Simulator.extendedStatistics":
		m.simulation.Statistics = on
	case "tlc2.TLCGlobals.coverage":
		m.options.Coverage = m.options.Coverage || setting != "0"
	case stdlib.CompositionProperty, model.CyclicProperty:
	default:
		if idleProperty.MatchString(name) {
			m.ignored = append(m.ignored, "-D"+text)
		} else if strings.HasPrefix(name, "tlc2.") {
			m.unsupported = append(m.unsupported, "-D"+text)
		}
	}
	return err
}

// seconds gives 0, which is no setting, for a number below 1.
func seconds(text string) (time.Duration, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, errors.New("want a whole number of seconds")
	}
	return time.Duration(max(n, 0)) * time.Second, nil
}
