package load

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	tick      = "---- MODULE Tick ----\nVARIABLE on\nInit == on = TRUE\nNext == on' = ~on\n====\n"
	tickModel = "INIT Init NEXT Next"
)

// among changes to a new folder that holds Tick's spec and model under these names.
func among(t *testing.T, files string) {
	t.Chdir(t.TempDir())
	for file := range strings.FieldsSeq(files) {
		text := map[string]string{".tla": tick, ".cfg": tickModel}[filepath.Ext(file)]
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o755))
		require.NoError(t, os.WriteFile(file, []byte(text), 0o644))
	}
}

func open(t *testing.T, l *Loader, header string) (*Run, error) {
	run, err := l.Open(t.Context(), []Log{{Name: "logs/run.log", Reader: strings.NewReader(header + "\n" + `{"action":"Next"}`)}})
	run.Close()
	return run, err
}

func TestWhichFilesAreUsed(t *testing.T) {
	lib := []string{"lib"}
	for _, c := range []struct {
		files        string
		options      Options
		spec, config string
	}{
		{"logs/Tick.tla lib/Tick.tla specs/Tick.tla", Options{Include: lib}, "logs/Tick.tla", ""},
		{"lib/Tick.tla specs/Tick.tla", Options{Include: lib}, "lib/Tick.tla", ""},
		{"specs/Tick.tla specs/old/Tick.tla", Options{}, "specs/Tick.tla", ""},
		{"specs/a/Tick.tla specs/a/Tick.toolbox/Tick.tla", Options{}, "specs/a/Tick.tla", ""},
		{"logs/Tick.tla lib/Tick.tla", Options{Spec: "lib/Tick.tla"}, "lib/Tick.tla", ""},
		{"logs/Tick.tla lib/Tick.tla", Options{Spec: "lib/Tick"}, "lib/Tick.tla", ""},
		{"specs/Tick.tla", Options{Spec: "Tick"}, "specs/Tick.tla", ""},
		{"logs/Tick.tla logs/Tick.cfg", Options{}, "logs/Tick.tla", "logs/Tick.cfg"},
		{"logs/Tick.tla logs/Tick.cfg logs/Tick.trace.cfg", Options{}, "logs/Tick.tla", "logs/Tick.trace.cfg"},
		{"logs/Tick.tla logs/Tick.trace.cfg logs/Big.cfg", Options{Config: "Big"}, "logs/Tick.tla", "logs/Big.cfg"},
		{"logs/Tick.tla logs/Big.cfg Big.cfg", Options{Config: "Big.cfg"}, "logs/Tick.tla", "Big.cfg"},
	} {
		among(t, c.files)
		run, err := open(t, New(c.options), `{"tracecheck":1,"spec":"Tick"}`)
		require.NoError(t, err, c.files)
		assert.Equal(t, []string{c.spec, c.config}, []string{filepath.ToSlash(run.Spec.Path), filepath.ToSlash(run.Spec.ConfigPath)})
	}
}

func TestWhatCannotBeFound(t *testing.T) {
	for _, c := range []struct {
		files, spec string
		options     Options
		says        string
	}{
		{"", "", Options{}, "the trace names no spec"},
		{"logs/Tick.tla", "Tikc", Options{}, "did you mean Tick?"},
		{"Tick.tla", "Tick", Options{}, "for the one in the working folder, add -I ."},
		{"", "Barier", Options{}, "did you mean Barrier?"},
		{"specs/a/Tick.tla specs/b/Tick.tla", "Tick", Options{}, "choose one with --spec"},
		{"lib/Tick.tla", "", Options{Spec: "lib/Tock.tla"}, "did you mean Tick.tla?"},
		{"lib/Tick.cfg", "", Options{Spec: "lib/Tick.cfg"}, "is not a spec"},
		{"logs/Tick.tla logs/Small.cfg", "Tick", Options{Config: "Smal.cfg"}, "did you mean Small.cfg?"},
		{"logs/Tick.tla", "Tick", Options{Include: []string{"lib"}}, "-I lib: there is no such folder"},
	} {
		among(t, c.files)
		header := `{"tracecheck":1}`
		if c.spec != "" {
			header = `{"tracecheck":1,"spec":"` + c.spec + `"}`
		}
		_, err := open(t, New(c.options), header)
		assert.ErrorContains(t, err, c.says)
	}
}

func TestModelIsCompiledOnce(t *testing.T) {
	among(t, "logs/Tick.tla")
	l := New(Options{})
	first, err := open(t, l, `{"tracecheck":1,"spec":"Tick"}`)
	require.NoError(t, err)
	second, err := open(t, l, `{"tracecheck":1,"spec":"Tick","meta":2}`)
	require.NoError(t, err)
	assert.Same(t, first.Model, second.Model)
}

func TestCacheKeepsTheLastUsedAndNoFailure(t *testing.T) {
	c := cache[rune, rune]{limit: 2}
	var built string
	for _, key := range "abacab!!" {
		got, err := c.get(context.Background(), key, func() (rune, error) {
			if built += string(key); key == '!' {
				return key, errors.New("failed")
			}
			return key, nil
		})
		assert.Equal(t, key, got)
		assert.Equal(t, key == '!', err != nil)
	}
	assert.Equal(t, "abcb!!", built)
}

func TestFindingASpecCostsTheSameAmongManyLogs(t *testing.T) {
	among(t, "specs/Tick.tla logs/a.log")
	cost := func() float64 {
		l := New(Options{})
		return testing.AllocsPerRun(3, func() {
			_, err := l.named("Tick", []string{"logs"})
			require.NoError(t, err)
		})
	}
	few := cost()
	for i := range 200 {
		require.NoError(t, os.WriteFile(fmt.Sprintf("logs/%d.log", i), nil, 0o644))
	}
	assert.Less(t, cost(), few+100)
}
