package stdlib

import (
	"maps"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// register is what TLCSet stored under a natural number, a name "s:..." or a property "-D...".
type register struct{ key, content value.Value }

const (
	namedPrefix    = "s:"
	propertyPrefix = "-D"
)

// CompositionProperty turns \cdot on in TLC. Here it is always on, and a spec that asks is told so.
const CompositionProperty = "tlc2.tool.impl.Tool.cdot"

func isRegister(key value.Value) bool {
	n, isInt := key.(value.Int)
	return isInt && n >= 0 || hasPrefix(key, namedPrefix)
}

func hasPrefix(key value.Value, prefix string) bool {
	return isString(key) && strings.HasPrefix(value.AsString(key), prefix)
}

// load and store take the worker that asks, or nil.
func (h *Host) load(w *Worker, key value.Value) (value.Value, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if w == nil && len(h.workers) > 0 {
		w = h.workers[0]
	}
	r, ok := h.registers[key.Hash()]
	if w != nil {
		if own, has := w.registers[key.Hash()]; has {
			return own.content, true
		}
	}
	return r.content, ok
}

func (h *Host) store(w *Worker, key, content value.Value) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if w != nil && !w.ForAll {
		w.registers[key.Hash()] = register{key, content}
		return
	}
	if h.registers == nil {
		h.registers = map[value.Hash]register{}
	}
	h.registers[key.Hash()] = register{key, content}
	for _, other := range h.workers {
		delete(other.registers, key.Hash())
	}
}

// allRegisters maps each register with a key of that kind to a tuple of its values, for the workers that have one.
func (h *Host) allRegisters(kind value.Kind) value.Value {
	h.mu.Lock()
	defer h.mu.Unlock()
	all, workers := tuple(), h.workers
	if len(workers) == 0 {
		workers = []*Worker{{}}
	}
	for _, w := range workers {
		seen := map[value.Hash]register{}
		maps.Copy(seen, h.registers)
		maps.Copy(seen, w.registers)
		for _, r := range seen {
			if !isRegister(r.key) || r.key.Kind() != kind {
				continue
			}
			contents, known := value.Lookup(all, r.key)
			if !known {
				contents = tuple()
			}
			all = value.Put(all, r.key, value.Append(contents, r.content))
		}
	}
	return all
}

// property gives the key itself for a property that is not set, as TLC does.
func (h *Host) property(key value.Value) value.Value {
	if v, ok := h.load(nil, key); ok {
		return v
	}
	if s, ok := h.Properties[strings.TrimPrefix(value.AsString(key), propertyPrefix)]; ok {
		return text(s)
	}
	if value.AsString(key) == propertyPrefix+CompositionProperty {
		return text("true")
	}
	if s, ok := systemProperties[strings.TrimPrefix(value.AsString(key), propertyPrefix)]; ok {
		return text(s)
	}
	return key
}

// systemProperties are those that every JVM sets, and by which a spec builds paths.
var systemProperties = map[string]string{"file.separator": string(os.PathSeparator), "path.separator": string(os.PathListSeparator)}

func (h *Host) progress(key string) Progress {
	if h.Search == nil {
		value.Fail("TLCGet(%q) has a value only during `tracecheck model`", key)
	}
	return h.Search.Progress()
}

func (h *Host) config() value.Value {
	settings := Settings{Workers: 1}
	if h.Search != nil {
		settings = h.Search.Settings()
	}
	return record(map[string]value.Value{
		"mode":        text("bfs"), // as in TLC, whatever the queue
		"deadlock":    value.NewBool(settings.CheckDeadlock),
		"worker":      integer(settings.Workers),
		"seed":        text(strconv.FormatInt(h.Seed, 10)),
		"fingerprint": text("0"),
		"install":     text(""),
	})
}

var statsShape = value.NewShape([]string{"queue", "distinct", "generated", "initial", "diameter", "duration", "worker"})

func (p Progress) record() value.Value {
	counts := []int64{p.Queue, p.Distinct, p.Generated, p.Initial, p.Diameter, int64(p.Elapsed / time.Second), 0}
	return statsShape.New(mapped(counts, value.NewInt))
}

func tlcGet(env Env, args []value.Value, _ []Callback) value.Value {
	host, key := env.Host(), args[0]
	switch {
	case isRegister(key):
		v, ok := host.load(env.Worker(), key)
		if !ok {
			value.Fail("TLCGet(%s) before any TLCSet of that register", value.Format(key))
		}
		return v
	case hasPrefix(key, propertyPrefix):
		return host.property(key)
	case !isString(key):
		value.Fail("TLCGet takes a natural number or a string, got %s", value.Describe(key))
	}
	name := value.AsString(key)
	if name == "level" {
		return integer(env.Level())
	}
	if v := fact(env, name); v != nil {
		return v
	}
	switch name {
	case "action", "spec":
		value.Fail("TLCGet(%q) has a value only during `tracecheck model`", name)
		return nil
	case "revision": // that of a TLC that was built outside a release
		return record(map[string]value.Value{
			"tag": text("development"), "count": integer(0), "timestamp": integer(0), "date": text(""), "calver": text("tracecheck"),
		})
	case "queue", "distinct", "generated", "diameter", "duration":
		return value.Apply(host.progress(name).record(), key)
	case "stats":
		return host.progress(name).record()
	case "config":
		return host.config()
	case "all":
		return host.allRegisters(value.IntKind)
	case "all:named":
		return host.allRegisters(value.StringKind)
	default:
		value.Fail("TLCGet(%q) is not supported; the keys are level, queue, distinct, generated, diameter, duration, "+
			"stats, config, action, spec, revision, all, all:named, s:NAME and -DNAME", name)
		return nil
	}
}

func tlcSet(env Env, args []value.Value, _ []Callback) value.Value {
	host, key, content := env.Host(), args[0], args[1]
	switch {
	case isRegister(key):
		host.store(env.Worker(), key, content)
	case hasPrefix(key, propertyPrefix):
		host.store(nil, key, text(env.Order().Format(content)))
	case isString(key) && value.AsString(key) == "exit":
		if content == value.True {
			host.Exit()
		}
	case isString(key) && value.AsString(key) == "pause":
		// Nobody is at the keyboard to resume.
	default:
		value.Fail(`TLCSet takes a natural number, "exit", "pause", "s:NAME" or "-DNAME", got %s`, value.Describe(key))
	}
	return value.True
}
