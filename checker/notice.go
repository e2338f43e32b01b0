package checker

import (
	"fmt"
	"sync"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/search/match"
)

// growthNotices returns a listener that words the growth of each check once, or nil if say is.
func growthNotices(say func(string)) func(match.Growth) {
	if say == nil {
		return nil
	}
	var said sync.Map
	return func(g match.Growth) {
		if _, again := said.LoadOrStore(g.Name, true); !again {
			say(fmt.Sprintf("%s costs more as the run grows: %v for each step after %d steps, and %v after %d; --profile shows where",
				g.Name, g.Early.PerStep.Round(time.Microsecond), g.Early.Level, g.Later.PerStep.Round(time.Microsecond), g.Later.Level))
		}
	}
}
