//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	"time"
)

type cost struct {
	wall, cpu time.Duration
	megabytes int64
}

func (c cost) String() string {
	text := seconds(c.wall) + " / " + seconds(c.cpu) + " s"
	if c.megabytes > 0 {
		text += fmt.Sprintf(", %d MB", c.megabytes)
	}
	return text
}

func seconds(d time.Duration) string { return rounded(d.Seconds()) }

func rounded(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func times(a, b time.Duration) string { return rounded(float64(a)/float64(b)) + "×" }

func ratios(a, b cost) string { return times(a.wall, b.wall) + " / " + times(a.cpu, b.cpu) }

func compare(ours, tlc cost) cells {
	if tlc == (cost{}) {
		return cells{ours: ours.String()}
	}
	return cells{ours.String(), "TLC " + tlc.String(), ratios(tlc, ours)}
}

// A job is a command, and the exit code that it must give.
type job struct {
	dir       string
	env, args []string
	exit      int
}

func (j job) command() *exec.Cmd {
	cmd := exec.Command(j.args[0], j.args[1:]...)
	cmd.Dir, cmd.Env = j.dir, append(os.Environ(), j.env...)
	return cmd
}

func (j job) once() (cost, []byte, error) {
	cmd := j.command()
	forgetOwnPeak()
	start := time.Now()
	output, err := cmd.CombinedOutput()
	wall := time.Since(start)
	if cmd.ProcessState == nil {
		return cost{}, nil, err
	}
	if got := cmd.ProcessState.ExitCode(); got != j.exit {
		return cost{}, nil, fmt.Errorf("%s gave exit code %d, not %d:\n%s", cmd, got, j.exit, output[max(0, len(output)-2000):])
	}
	return costOf(cmd.ProcessState, wall), output, nil
}

// forgetOwnPeak keeps this program's memory out of the next job's figure: on Linux, a child starts with its parent's peak.
func forgetOwnPeak() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // other systems have no such file
}

func costOf(done *os.ProcessState, wall time.Duration) cost {
	peak := int64(done.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // it has 32 bits on some systems
	if runtime.GOOS == "darwin" {
		peak >>= 10 // bytes there, kilobytes elsewhere
	}
	return cost{wall, done.UserTime() + done.SystemTime(), peak >> 10}
}

func ownCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// median runs a job several times, and gives the middle cost and the last output.
func (b *bench) median(j job) (middle cost, output []byte, err error) {
	costs, err := b.inTurn(func() (one cost, err error) {
		one, output, err = j.once()
		return one, err
	})
	return costs[0], output, err
}

func (j job) cost() (cost, error) {
	one, _, err := j.once()
	return one, err
}

// inTurn takes the measures in turn, several times, so that a slow minute falls on all alike. It gives the middle cost of each.
func (b *bench) inTurn(measures ...func() (cost, error)) ([]cost, error) {
	taken, middles := make([][]cost, len(measures)), make([]cost, len(measures))
	for start := time.Now(); len(taken[0]) < b.runs || time.Since(start) < b.span; {
		for i, measure := range measures {
			one, err := measure()
			if err != nil {
				return middles, err
			}
			taken[i] = append(taken[i], one)
		}
	}
	for i, costs := range taken {
		slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.cpu, y.cpu) })
		middles[i] = costs[len(costs)/2]
	}
	return middles, nil
}

func (b *bench) tool(name string) string { return filepath.Join(b.work, name) }

// tlc runs TLC once, where there is one. Its own home and hosts file keep it from looking up a statistics host.
func (b *bench) tlc(dir string, env, javaFlags []string, args ...string) (cost, []byte, error) {
	if b.tlcPath == "" {
		return cost{}, nil, nil
	}
	home := filepath.Join(b.work, "home")
	host, err := os.Hostname()
	if err != nil {
		return cost{}, nil, err
	}
	err = cmp.Or(os.MkdirAll(filepath.Join(home, ".tlaplus"), 0o777),
		os.WriteFile(filepath.Join(home, ".tlaplus/esc.txt"), []byte("NO_STATISTICS\n"), 0o666),
		os.WriteFile(filepath.Join(home, "hosts"), []byte("127.0.0.1 localhost "+host+"\n"), 0o666))
	if err != nil {
		return cost{}, nil, err
	}
	java := []string{"java", "-XX:+UseParallelGC", "-Duser.home=" + home, "-Djdk.net.hosts.file=" + filepath.Join(home, "hosts"), "-cp", b.tlcPath}
	tlc := []string{"tlc2.TLC", "-metadir", filepath.Join(b.work, "states")}
	return job{dir: dir, env: env, args: slices.Concat(java, javaFlags, tlc, args)}.once()
}
