package cluster

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

func defineUp(c call) func(context.Context) error {
	run := &upRun{stdout: c.stdout}
	c.flags.StringVar(&run.dir, "dir", "", "keep the logs and data in `DIR`, which must be new or empty (required)")
	checkNodes := c.nodesFlag(&run.nodes)
	c.flags.DurationVar(&run.duration, "for", c.system.duration, "how long the nodes work")

	return func(ctx context.Context) error {
		if err := checkNodes(); err != nil {
			return err
		}
		if run.dir == "" {
			return usagef("up needs --dir, the folder for the logs")
		}
		if run.duration < 0 {
			return usagef("--for is %s, but cannot be negative", run.duration)
		}
		if err := makeEmptyDir(run.dir); err != nil {
			return err
		}
		if err := c.system.up(ctx, run); err != nil {
			return err
		}
		_, err := fmt.Fprintf(c.stdout, "Check the run with: tracecheck --merge %s\n", filepath.Join(run.dir, "*.log"))
		return err
	}
}

// makeEmptyDir refuses a folder that holds anything: the logs and data of an
// earlier run would be resumed, or merged with the new ones.
func makeEmptyDir(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return fmt.Errorf("%s is not empty; remove it or choose another --dir", dir)
	}
	return err
}

// sleep fails if ctx ends first.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
